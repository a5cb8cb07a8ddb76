#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A map's name is a path, or `builtin:` and the name of a bundled map.
namespace cub {

constexpr std::string_view kBuiltinPrefix = "builtin:";

/// Without the prefix, in order.
std::vector<std::string> bundledMaps();

/// `.cub` or `.ber`, if the name ends so in any letter case.
std::optional<std::string_view> mapExtensionOf(std::string_view file);

bool mapExists(const std::string& file);
/// Throws Failure.
std::string readMap(const std::string& file);

/// The map that `file` means by `written`.
std::string mapBeside(const std::string& file, std::string_view written);

}  // namespace cub
