#include "base/files.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <memory>
#include <random>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"
#include "platform/platform.hpp"

namespace cub {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code lastError() {
  return {errno, std::generic_category()};
}

Failure cannotRead(const fs::path& path, const std::error_code& error) {
  return Failure({"file-unreadable",
                  "cannot read this file: " + error.message(),
                  "check the file's name and permissions",
                  {path.string()}});
}

Failure cannotWrite(const fs::path& path, const std::error_code& error) {
  return Failure({"write-failed",
                  "cannot write this file: " + error.message(),
                  "choose a file in a folder that exists, is writable and has room",
                  {path.string()}});
}

std::string_view kindOf(fs::file_type type) {
  switch (type) {
    case fs::file_type::directory: return "a folder";
    case fs::file_type::fifo: return "a pipe";
    case fs::file_type::socket: return "a socket";
    default: return "a device";
  }
}

std::error_code writeAll(const File& file, std::string_view bytes) {
  const bool written = file &&
                       std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                       platform::flushToDisk(file.get());
  return written ? std::error_code{} : lastError();
}

std::error_code writeThroughDraft(const fs::path& target, std::string_view bytes) {
  const fs::path draft = target.parent_path() / fmt::format(".cub3D-{:x}", std::random_device{}());
  File file(std::fopen(draft.string().c_str(), "wbx"));
  if (!file) return lastError();
  std::error_code error = writeAll(file, bytes);
  file.reset();  // Windows will not rename an open file.
  std::error_code ignored;
  if (const fs::file_status old = fs::status(target, ignored); fs::exists(old)) {
    fs::permissions(draft, old.permissions(), ignored);
  }
  if (!error) fs::rename(draft, target, error);
  if (error) fs::remove(draft, ignored);
  return error;
}

}  // namespace

bool isRegularFile(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::string readFile(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) throw cannotRead(path, error);
  if (!fs::is_regular_file(status)) {
    throw Failure({"not-a-file",
                   fmt::format("this is {}, not a file", kindOf(status.type())),
                   "name a regular file",
                   {path.string()}});
  }
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) throw cannotRead(path, error);
  if (size > kMaxFileBytes) {
    throw Failure(
        {"limit-file-size",
         fmt::format("this file has {} bytes; the limit is {} MiB", size, kMaxFileBytes >> 20),
         "use a smaller file",
         {path.string()}});
  }
  const File file(std::fopen(path.string().c_str(), "rb"));
  if (!file) throw cannotRead(path, lastError());
  std::string bytes(size, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get())) throw cannotRead(path, lastError());
  return bytes;
}

void writeFile(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  if (fs::is_other(fs::status(path, error))) {
    // Renaming over a device or pipe would destroy it.
    error = writeAll(File(std::fopen(path.string().c_str(), "wb")), bytes);
  } else {
    const fs::path target = fs::weakly_canonical(path, error);  // Keeps a link a link.
    if (!error) error = writeThroughDraft(target, bytes);
  }
  if (error) throw cannotWrite(path, error);
}

bool writeNewFile(const fs::path& path, std::string_view bytes) {
  // Creating the file claims its name, so that no other writer's file is replaced.
  if (!File(std::fopen(path.string().c_str(), "wbx"))) {
    if (errno == EEXIST) return false;
    throw cannotWrite(path, lastError());
  }
  if (const std::error_code error = writeThroughDraft(path, bytes)) {
    std::error_code ignored;
    fs::remove(path, ignored);
    throw cannotWrite(path, error);
  }
  return true;
}

void makeFolder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw cannotWrite(path, error);
}

}  // namespace cub
