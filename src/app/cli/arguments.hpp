#pragma once

#include <glm/vec4.hpp>

#include "world/level/pose.hpp"

// The values of flags. Each throws std::invalid_argument with a message for the user.
namespace cub {

glm::ivec2 parseSize(const std::string& text, int largest);
glm::dvec2 parseCellSize(const std::string& text);
/// X,Y,Z,DIRECTION, as a maze file has them.
glm::dvec4 parseViewer(const std::string& text);
Pose parsePose(const std::string& text);
double parseReal(const std::string& text, double least, double most);

}  // namespace cub
