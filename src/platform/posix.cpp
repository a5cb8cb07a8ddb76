#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "platform/platform.hpp"

namespace cub::platform {
namespace {

void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

}  // namespace

bool isTerminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

bool flushToDisk(std::FILE* stream) {
  // EINVAL: a device or pipe, which has no disk to reach.
  return std::fflush(stream) == 0 && (fsync(fileno(stream)) == 0 || errno == EINVAL);
}

void surviveFailedWrites() {
  std::signal(SIGXFSZ, SIG_IGN);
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

FileStamp stampOf(const std::filesystem::path& file) {
  struct stat status {};
  if (stat(file.c_str(), &status) != 0) return {};
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  return {status.st_ino, status.st_size, changed.tv_sec * 1'000'000'000 + changed.tv_nsec};
}

}  // namespace cub::platform
