#pragma once

#include <string>
#include <string_view>

#include "core/image/image.hpp"

// The two text formats of 42's graphics libraries: XPM 3 and XPM42.
namespace cub {

bool isXpm(std::string_view bytes);

/// Throws a Failure located in the image's own text.
glm::ivec2 measureXpm(std::string_view bytes, const std::string& name);
/// The size must have been checked against the limit. Throws as measureXpm does.
Image decodeXpm(std::string_view bytes, const std::string& name);

}  // namespace cub
