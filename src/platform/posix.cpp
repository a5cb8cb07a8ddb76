#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "platform/platform.hpp"

namespace cub::platform {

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
