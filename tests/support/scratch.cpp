#include "support/scratch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <random>

#include "core/base/text.hpp"

namespace cub::test {

Scratch::Scratch()
    : path_(fs::temp_directory_path() / fmt::format("cub3D-test-{:x}", std::random_device{}())) {
  fs::create_directory(path_);
  fs::current_path(path_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::current_path(previous_, ignored);
  fs::remove_all(path_, ignored);
}

void save(const fs::path& file, std::string_view bytes) {
  fs::create_directories(fs::absolute(file).parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  if (!contains(text, from)) throw std::logic_error(fmt::format("no '{}' to replace", from));
  return text.replace(text.find(from), from.size(), to);
}

std::string replacedAll(std::string_view text, char from, std::string_view to) {
  return fmt::format("{}", fmt::join(split(text, from), to));
}

bool contains(std::string_view text, std::string_view part) {
  return text.contains(part);
}

void copyShaders() {
  fs::copy(SOURCE_FOLDER "/shaders", "shaders", fs::copy_options::recursive);
}

void edit(const fs::path& file, std::string_view from, std::string_view to) {
  save(file, replaced(readFile(file), from, to));
}

}  // namespace cub::test
