#include "core/base/files.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cerrno>
#include <random>

#include "core/base/diagnostic.hpp"
#include "core/base/limits.hpp"
#include "core/platform/platform.hpp"

namespace cub {
namespace {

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

/// The name that the last of a chain of links gives, whether or not a file has it.
fs::path targetOf(const fs::path& path) {
  std::error_code error;
  // This finds a loop, and a link that the system would refuse to follow.
  if (fs::status(path, error).type() == fs::file_type::none) throw cannotWrite(path, error);
  fs::path target = fs::absolute(path, error);
  while (fs::is_symlink(target, error))
    target = target.parent_path() / fs::read_symlink(target, error);
  return target;
}

bool isTaken(const fs::path& target) {
  std::error_code ignored;
  return fs::exists(target, ignored);
}

fs::path draftBeside(const fs::path& target) {
  return target.parent_path() / fmt::format(".cub3D-{:x}", std::random_device{}());
}

/// Has `make` create a file under a passing name, and moves that to `target` or removes it.
std::error_code throughDraft(const fs::path& target, bool replaces,
                             const std::function<std::error_code(const fs::path&)>& make) {
  const fs::path draft = draftBeside(target);
  std::error_code error;
  platform::withSignalsHeld([&] {
    error = make(draft);
    if (!error && replaces) fs::rename(draft, target, error);
    if (!error && !replaces) error = platform::renameToNew(draft, target);
    if (std::error_code ignored; error) fs::remove(draft, ignored);
  });
  return error;
}

/// The bytes are on the disk before they get the name. Until then they have no name at all, where
/// the system allows it, so that not even a killed process leaves a draft.
std::error_code writeWhole(const fs::path& target, std::string_view bytes, bool replaces) {
  std::error_code ignored;
  const fs::file_status old = fs::status(target, ignored);
  const auto permissions = fs::exists(old) ? std::optional(old.permissions()) : std::nullopt;
  if (const File file{platform::openUnnamedFile(target.parent_path(), permissions)}) {
    if (const std::error_code error = writeAll(file, bytes)) return error;
    const auto name = [&](const fs::path& path) { return platform::nameFile(file.get(), path); };
    const std::error_code error = name(target);
    if (!error) return {};
    // Only a file that has a name can take another's place.
    if (error == std::errc::file_exists) return replaces ? throughDraft(target, true, name) : error;
  }
  return throughDraft(target, replaces, [&](const fs::path& draft) {
    const File file(platform::createFile(draft));
    if (file && permissions) fs::permissions(draft, *permissions, ignored);
    return writeAll(file, bytes);
  });
}

}  // namespace

fs::path pathWritten(std::string_view text) {
  if constexpr (platform::kSystem != platform::System::Windows) return text;
  std::string name(text);
  std::ranges::replace(name, '\\', '\xFF');  // Elsewhere it is no separator.
  name = utf8::replace_invalid(name);
  // With two slashes it would name another computer, which Windows would then log in to.
  if (name.starts_with("//")) name.replace(0, name.find_first_not_of('/'), "/");
  return name;
}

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
    error = writeWhole(targetOf(path), bytes, true);
  }
  if (error) throw cannotWrite(path, error);
}

bool writeNewFile(const fs::path& path, std::string_view bytes) {
  if (isTaken(path)) return false;
  const std::error_code error = writeWhole(targetOf(path), bytes, false);
  if (error && error != std::errc::file_exists) throw cannotWrite(path, error);
  return !error;
}

bool canWriteNewFile(const fs::path& path) {
  if (isTaken(path)) return false;
  const fs::path trial = draftBeside(targetOf(path));
  platform::withSignalsHeld([&] {
    if (!File(platform::createFile(trial))) throw cannotWrite(path, lastError());
    std::error_code ignored;
    fs::remove(trial, ignored);
  });
  return true;
}

void makeFolder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw cannotWrite(path, error);
}

GrowingFile::GrowingFile(fs::path path)
    : path_(std::move(path)), file_(std::fopen(path_.string().c_str(), "r+b")) {
  if (!file_) throw cannotWrite(path_, lastError());
  std::setvbuf(file_.get(), nullptr, _IONBF, 0);  // Each change is then one write.
}

void GrowingFile::replaceEnd(std::string_view old, std::string_view bytes) {
  std::FILE* file = file_.get();
  std::fseek(file, -static_cast<long>(old.size()), SEEK_END);
  const long start = std::ftell(file);
  if (std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size()) return;
  const std::error_code error = lastError();
  // A full disk may have taken a part.
  std::error_code ignored;
  fs::resize_file(path_, start + old.size(), ignored);
  std::fseek(file, start, SEEK_SET);
  std::fwrite(old.data(), 1, old.size(), file);
  throw cannotWrite(path_, error);
}

void GrowingFile::flushToDisk() {
  if (!platform::flushToDisk(file_.get())) throw cannotWrite(path_, lastError());
}

}  // namespace cub
