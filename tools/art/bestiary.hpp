#pragma once

#include "image/image.hpp"

namespace cub::art::creature {

Image paintKnight();
Image paintMage();
Image paintScarab();
Image paintWarden();
Image paintEmber();
Image paintSpark();

}  // namespace cub::art::creature
