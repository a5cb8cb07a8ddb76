#pragma once

#include "render/gpu/renderer.hpp"
#include "render/still/still_frame.hpp"

namespace cub {

struct FrameTimes {
  double medianMs;
  double p99Ms;
  double totalMs;  ///< Without the frame that compiles the shaders.
};

/// Times a full turn on the spot, each frame drawn anew and finished.
FrameTimes timeTurn(gpu::Renderer& renderer, const Level& level, StillFrame frame, int frames,
                    bool withMinimap = false);

}  // namespace cub
