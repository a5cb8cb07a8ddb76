#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/files.hpp"

namespace cub {

/// Where shader files come from. Each is read once, so that all programs made from one
/// ShaderFolder see the same text whatever happens on disk.
class ShaderFolder {
 public:
  /// Without a path, the built-in shaders.
  explicit ShaderFolder(std::optional<fs::path> path = {}) : path_(std::move(path)) {}

  /// `name` is relative to the folder. Throws Failure.
  const std::string& read(const std::string& name);
  /// Gives a file its text, whatever is on disk.
  void provide(const std::string& name, std::string_view text) { texts_[name] = text; }
  std::string displayName(const std::string& name) const;

  /// The files on disk that were asked for, found or not.
  const std::vector<fs::path>& sources() const { return sources_; }

 private:
  std::optional<fs::path> path_;
  std::map<std::string, std::string> texts_;
  std::vector<fs::path> sources_;
};

}  // namespace cub
