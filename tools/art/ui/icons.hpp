#pragma once

#include <string>

#include "core/image/image.hpp"

// The program's icon as Windows and macOS want it. Each format is a short header and a PNG.
namespace cub::art {

std::string encodeIco(const Image& picture);
/// The picture is centred in a square of 128 pixels.
std::string encodeIcns(const Image& picture);

}  // namespace cub::art
