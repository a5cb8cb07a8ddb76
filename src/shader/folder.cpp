#include "shader/folder.hpp"

#include <algorithm>

#include "builtin/builtin.hpp"

namespace cub {

const std::string& ShaderFolder::read(const std::string& name) {
  if (const auto found = texts_.find(name); found != texts_.end()) return found->second;
  if (!path_) return texts_[name] = findBuiltin("shaders/" + name).value();
  const fs::path file = *path_ / name;
  if (std::ranges::count(sources_, file) == 0) sources_.push_back(file);
  return texts_.emplace(name, readFile(file)).first->second;
}

std::string ShaderFolder::displayName(const std::string& name) const {
  return (path_.value_or("builtin:shaders") / name).string();
}

}  // namespace cub
