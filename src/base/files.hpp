#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace cub {

namespace fs = std::filesystem;

bool isRegularFile(const fs::path& path);

/// Throws Failure unless `path` is a readable regular file within the size limit.
std::string readFile(const fs::path& path);

/// Replaces the file whole or leaves it as it was. Throws Failure.
void writeFile(const fs::path& path, std::string_view bytes);

/// Writes a file whole unless its name is taken, and says whether it did. Throws Failure.
bool writeNewFile(const fs::path& path, std::string_view bytes);

/// Makes a folder and its parents. Throws Failure.
void makeFolder(const fs::path& path);

}  // namespace cub
