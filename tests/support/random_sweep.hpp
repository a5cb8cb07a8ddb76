#pragma once

#include <functional>

#include "compare/judge.hpp"
#include "compare/shot.hpp"
#include "gpu/shaders.hpp"
#include "support/random_maps.hpp"

namespace cub::test {

/// The start, and each kind of hard pose four times.
constexpr int kPosesOnRandomMap = 53;

/// Compares the map that a seed gives from kPosesOnRandomMap poses, in both looks, with and without
/// antialiasing. It needs a GL context, and the images of saveRandomImages.
void sweepRandomMap(std::uint64_t seed, gpu::Shaders& shaders, glm::ivec2 size,
                    const std::function<void(const RandomMap&, const Shot&, const Verdict&)>& told);

}  // namespace cub::test
