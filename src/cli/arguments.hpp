#pragma once

#include "level/pose.hpp"

// The values of flags. Each throws std::invalid_argument with a message for the user.
namespace cub {

glm::ivec2 parseSize(const std::string& text, int largest);
Pose parsePose(const std::string& text);
double parseReal(const std::string& text, double least, double most);

}  // namespace cub
