#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>

#include "core/platform/platform.hpp"

#ifdef __ELF__
// Weak, as a GLFW built for Wayland alone lacks it.
extern "C" [[gnu::weak]] void* glfwGetX11Display();
#endif

namespace cub::platform {
namespace {

void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

}  // namespace

bool isTerminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

void hushAudioLogs() {
  setenv("ALSOFT_LOGLEVEL", "0", 0);  // OpenAL Soft sends JACK's messages to this log too.
  setenv("PIPEWIRE_DEBUG", "0", 0);
}

void hushAudioDriver() {
  // ALSA has no such variable. It stays loaded, or it would forget the handler.
  void* alsa = dlopen("libasound.so.2", RTLD_LAZY);
  if (alsa == nullptr) return;
  using Handler = void (*)(const char*, int, const char*, int, const char*, ...);
  if (void* setHandler = dlsym(alsa, "snd_lib_error_set_handler")) {
    reinterpret_cast<int (*)(Handler)>(setHandler)(ignoreAlsaError);
  }
}

std::filesystem::path configFolder() {
  const char* chosen = std::getenv("XDG_CONFIG_HOME");
  if (chosen != nullptr && chosen[0] == '/') return chosen;
  const char* home = std::getenv("HOME");
  if (home == nullptr || home[0] == '\0') return {};
#ifdef __APPLE__
  return std::filesystem::path(home) / "Library/Application Support";
#else
  return std::filesystem::path(home) / ".config";
#endif
}

std::optional<std::uint32_t> keysymOf([[maybe_unused]] int scancode) {
#ifdef __ELF__
  void* display = glfwGetX11Display == nullptr ? nullptr : glfwGetX11Display();
  if (display == nullptr) return std::nullopt;
  // GLFW has loaded Xlib by now, so the game need not be linked with it.
  using LookUp = unsigned long (*)(void*, unsigned char, int, int);
  static const auto lookUp = [] {
    void* xlib = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
    return reinterpret_cast<LookUp>(xlib == nullptr ? nullptr : dlsym(xlib, "XkbKeycodeToKeysym"));
  }();
  if (lookUp != nullptr)
    return static_cast<std::uint32_t>(lookUp(display, static_cast<unsigned char>(scancode), 0, 0));
#endif
  return std::nullopt;
}

}  // namespace cub::platform
