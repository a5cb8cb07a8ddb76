#pragma once

#include <functional>

#include "render/gpu/shaders.hpp"
#include "render/still/still_frame.hpp"
#include "verify/compare/judge.hpp"
#include "verify/sweep/random_maps.hpp"

namespace cub::test {

/// The start, and each kind of hard pose four times.
constexpr int kPosesOnRandomMap = 53;

/// Compares the map that a seed gives from kPosesOnRandomMap poses, in both looks, with and without
/// antialiasing. It needs a GL context, and the images of saveRandomImages.
void sweepRandomMap(
    std::uint64_t seed, gpu::Shaders& shaders, glm::ivec2 size,
    const std::function<void(const RandomMap&, const StillFrame&, const Verdict&)>& told);

}  // namespace cub::test
