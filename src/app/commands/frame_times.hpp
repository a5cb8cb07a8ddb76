#pragma once

#include "game/replay/script.hpp"
#include "render/gpu/renderer.hpp"
#include "render/still/still_frame.hpp"

namespace cub {

struct FrameTimes {
  double medianMs;
  double p99Ms;
  double worstMs;
  double cpuMs;  ///< The median until a frame has been handed to the driver.
  int frames;
  double firstMs;  ///< Of the frame that compiles the shaders, which the others leave out.
};

/// Times a full turn on the spot, each frame drawn anew and finished.
FrameTimes timeTurn(gpu::Renderer& renderer, const Level& level, StillFrame frame, int frames,
                    bool withMinimap = false);

/// Plays a script from the level's start, and times a frame after each `stepsInFrame` steps.
FrameTimes timeScript(gpu::Renderer& renderer, const Level& level, const StillFrame& frame,
                      const Script& script, int stepsInFrame, bool withMinimap);

}  // namespace cub
