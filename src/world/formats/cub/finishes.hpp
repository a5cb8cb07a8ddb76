#pragma once

#include "world/formats/image_library.hpp"

namespace cub {

/// A material like another, but for what `finish` says.
int withFinish(Level& level, int material, const Finish& finish);

/// Settles what the map left unsaid of each surface, and makes the reliefs if it has lighting.
/// `bump` is for images that have no normal map. Throws Failure if they would take too much room.
void addReliefs(Level& level, const ImageLibrary& images, double bump, const std::string& file);

}  // namespace cub
