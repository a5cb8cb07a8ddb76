#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace cub {

/// The tables that lead to a value, and then its own key.
using KeyPath = std::vector<std::string_view>;
using TomlValue = std::variant<bool, double, std::vector<std::string>>;

/// A valid TOML text with one value replaced or added, and every other byte as it was. The result
/// is parsed to prove that it differs in that value alone; if it cannot be made so, there is none.
std::optional<std::string> withValue(const std::string& text, const KeyPath& path,
                                     const TomlValue& value);

}  // namespace cub
