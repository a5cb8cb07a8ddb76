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

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA sets its form.
void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

std::filesystem::path pathIn(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

}  // namespace

bool isTerminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

bool leaveOwnConsole() {
  return false;
}

void alert(const std::string& message) {
  std::fputs(message.c_str(), stderr);
}

bool hasWaylandDisplay() {
  if (std::getenv("WAYLAND_SOCKET") != nullptr) return true;
  const std::filesystem::path socket = pathIn("XDG_RUNTIME_DIR") / pathIn("WAYLAND_DISPLAY");
  std::error_code ignored;
  return socket.is_absolute() && std::filesystem::is_socket(socket, ignored);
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
  if (auto chosen = pathIn("XDG_CONFIG_HOME"); chosen.is_absolute()) return chosen;
  const std::filesystem::path home = pathIn("HOME");
  if (home.empty()) return {};
  return home / (kSystem == System::MacOs ? "Library/Application Support" : ".config");
}

std::filesystem::path picturesFolder() {
  const std::filesystem::path home = pathIn("HOME");
  std::error_code ignored;
  return std::filesystem::is_directory(home / "Pictures", ignored) ? home / "Pictures" : home;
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
