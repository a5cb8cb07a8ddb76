#pragma once

#include <map>
#include <string>

#include "core/image/image.hpp"

namespace cub::art {

/// An image, and its relief if it has one.
struct Painting {
  Painting(Image colours = {}, Image normals = {})  // NOLINT(google-explicit-constructor)
      : image(std::move(colours)), relief(std::move(normals)) {}

  Image image;
  Image relief;
};

using Gallery = std::map<std::string, Painting>;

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
