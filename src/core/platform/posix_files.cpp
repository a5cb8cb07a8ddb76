#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <thread>

#include "core/platform/on_exit.hpp"
#include "core/platform/platform.hpp"

namespace cub::platform {
namespace {

std::error_code errorOf(int result) {
  return {result == 0 ? 0 : errno, std::generic_category()};
}

}  // namespace

bool isLink(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_symlink(path, ignored);
}

std::FILE* createFile(const std::filesystem::path& file) {
  return std::fopen(file.c_str(), "wbx");
}

bool flushToDisk(std::FILE* stream) {
  // EINVAL: a device or pipe, which has no disk to reach.
  return std::fflush(stream) == 0 && (fsync(fileno(stream)) == 0 || errno == EINVAL);
}

std::FILE* openUnnamedFile([[maybe_unused]] const std::filesystem::path& folder,
                           [[maybe_unused]] std::optional<std::filesystem::perms> permissions) {
#ifdef O_TMPFILE
  const int file = open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  if (file < 0) return nullptr;
  if (permissions) fchmod(file, static_cast<mode_t>(*permissions));
  if (std::FILE* stream = fdopen(file, "wb")) return stream;
  close(file);
#endif
  return nullptr;
}

std::error_code nameFile(std::FILE* unnamed, const std::filesystem::path& name) {
  // Linking the descriptor itself takes a privilege.
  const std::string self = "/proc/self/fd/" + std::to_string(fileno(unnamed));
  return errorOf(linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW));
}

std::error_code renameToNew(const std::filesystem::path& from, const std::filesystem::path& to) {
#ifdef RENAME_NOREPLACE
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) return {};
#elifdef RENAME_EXCL
  if (renamex_np(from.c_str(), to.c_str(), RENAME_EXCL) == 0) return {};
#endif
  if (link(from.c_str(), to.c_str()) == 0) return errorOf(unlink(from.c_str()));
  // On a file system that can do neither, looking first is all that is left.
  if (struct stat status{}; lstat(to.c_str(), &status) == 0)
    return std::make_error_code(std::errc::file_exists);
  return errorOf(std::rename(from.c_str(), to.c_str()));
}

void withFolderLocked(const std::filesystem::path& folder, const std::function<void()>& work) {
  const int lock = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock < 0) return work();
  const OnExit unlock([&] { close(lock); });
  const auto deadline = std::chrono::steady_clock::now() + kLockPatience;
  while (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
         std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  work();
}

FileStamp stampOf(const std::filesystem::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) return {};
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  return {status.st_ino, status.st_size, changed.tv_sec * 1'000'000'000 + changed.tv_nsec};
}

}  // namespace cub::platform
