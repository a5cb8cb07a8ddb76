#include "world/formats/map_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/base/diagnostic.hpp"
#include "core/base/files.hpp"
#include "core/builtin/builtin.hpp"

namespace cub {
namespace {

constexpr std::string_view kFolder = "maps/";

std::optional<std::string_view> findBundled(std::string_view file) {
  return findBuiltin(fmt::format("{}{}", kFolder, file.substr(kBuiltinPrefix.size())));
}

}  // namespace

std::vector<std::string> bundledMaps() {
  std::vector<std::string> names;
  for (const BuiltinFile& file : builtinFiles()) {
    if (file.name.starts_with(kFolder) && !file.name.ends_with(".replay"))
      names.emplace_back(file.name.substr(kFolder.size()));
  }
  std::ranges::sort(names);
  return names;
}

std::optional<std::string_view> mapExtensionOf(std::string_view file) {
  for (const std::string_view extension : {".cub", ".ber"}) {
    if (upperCase(file).ends_with(upperCase(extension))) return extension;
  }
  return std::nullopt;
}

bool mapExists(const std::string& file) {
  return file.starts_with(kBuiltinPrefix) ? findBundled(file).has_value() : isRegularFile(file);
}

std::string readMap(const std::string& file) {
  if (!file.starts_with(kBuiltinPrefix)) return readFile(file);
  if (const auto bytes = findBundled(file)) return std::string(*bytes);
  throw Failure({"file-unreadable",
                 "there is no such built-in map",
                 fmt::format("after builtin: write one of {}", fmt::join(bundledMaps(), " ")),
                 {file}});
}

std::string mapBeside(const std::string& file, std::string_view written) {
  std::string path(written);
  std::ranges::replace(path, '\\', '/');
  if (path.starts_with(kBuiltinPrefix)) return path;
  if (file.starts_with(kBuiltinPrefix)) return std::string(kBuiltinPrefix) + path;
  return (fs::path(file).parent_path() / pathWritten(path)).generic_string();
}

}  // namespace cub
