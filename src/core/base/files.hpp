#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace cub {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// A path from the text of a file, which may hold any bytes. It means the same on every system.
fs::path pathWritten(std::string_view text);

bool isRegularFile(const fs::path& path);

/// Throws Failure unless `path` is a readable regular file within the size limit.
std::string readFile(const fs::path& path);

/// Replaces the file whole or leaves it as it was, however the process ends. A link stays a link,
/// even one that leads nowhere yet. Throws Failure.
void writeFile(const fs::path& path, std::string_view bytes);

/// The same, unless the name is taken; it says whether it wrote. Throws Failure.
bool writeNewFile(const fs::path& path, std::string_view bytes);
/// Answers or throws as writeNewFile would, but leaves no file.
bool canWriteNewFile(const fs::path& path);

/// Makes a folder and its parents. Throws Failure.
void makeFolder(const fs::path& path);

/// An existing file that is added to. Each change outlasts the process at once, and one that fails
/// is undone. All of it throws Failure.
class GrowingFile {
 public:
  explicit GrowingFile(fs::path path);

  /// The file must end with `old`, and `bytes` be no shorter.
  void replaceEnd(std::string_view old, std::string_view bytes);
  void flushToDisk();

 private:
  fs::path path_;
  File file_;
};

}  // namespace cub
