#pragma once

#include <map>
#include <string>

#include "core/image/image.hpp"

namespace cub::art {

/// Images by name.
using Gallery = std::map<std::string, Image>;

// Surfaces
Gallery paintCastle();
Gallery paintCrypt();
Gallery paintPalace();
Gallery paintForge();
Gallery paintDoors();
Gallery paintPanes();
Gallery paintScenery();

// Things
Gallery paintFurniture();
Gallery paintProps();
Gallery paintItems();
Gallery paintEffects();

// Creatures
Gallery paintCartoons();
namespace creature {
Gallery paintKnight();
Gallery paintMage();
Gallery paintScarab();
Gallery paintWarden();
}  // namespace creature

// Interface
Gallery paintGun();
Gallery paintLogo();

}  // namespace cub::art
