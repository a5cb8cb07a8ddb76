#include "render/shader/folder.hpp"

#include <algorithm>

#include "core/base/diagnostic.hpp"
#include "core/builtin/builtin.hpp"

namespace cub {

const std::string& ShaderFolder::read(const std::string& name) {
  if (const auto found = texts_.find(name); found != texts_.end()) return found->second;
  if (!path_) return texts_[name] = findBuiltin("shaders/" + name).value();
  const fs::path file = *path_ / name;
  if (!std::ranges::contains(sources_, file)) sources_.push_back(file);
  if (std::error_code ignored; !fs::is_directory(*path_, ignored)) {
    throw Failure({"shader-folder",
                   "there is no such folder of shaders",
                   "'cub3D shaders DIR' makes one",
                   {path_->string()}});
  }
  return texts_.emplace(name, readFile(file)).first->second;
}

std::string ShaderFolder::displayName(const std::string& name) const {
  return (path_.value_or("builtin:shaders") / name).generic_string();
}

}  // namespace cub
