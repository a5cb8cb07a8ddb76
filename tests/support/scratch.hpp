#pragma once

#include "core/base/files.hpp"

namespace cub::test {

/// A folder that is the working directory while this lives, and then goes.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

 private:
  fs::path previous_ = fs::current_path();
  fs::path path_;
};

/// Writes in place, as a plain editor does, making folders as needed.
void save(const fs::path& file, std::string_view bytes);

/// The text with the first `from` changed to `to`. Throws if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string replacedAll(std::string_view text, char from, std::string_view to);
bool contains(std::string_view text, std::string_view part);

/// Copies the checkout's shaders to ./shaders.
void copyShaders();
void edit(const fs::path& file, std::string_view from, std::string_view to);

}  // namespace cub::test
