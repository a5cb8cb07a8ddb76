#include "verify/sweep/random_sweep.hpp"

#include "render/gpu/renderer.hpp"
#include "verify/compare/sweep.hpp"

namespace cub::test {

void sweepRandomMap(
    std::uint64_t seed, gpu::Shaders& shaders, glm::ivec2 size,
    const std::function<void(const RandomMap&, const StillFrame&, const Verdict&)>& told) {
  Random random(seed);
  const RandomMap map = randomMap(random);
  const Level& level = map.level;
  gpu::Renderer renderer(level, shaders, Look::Classic);
  Sweep sweep(level, {{level.start, size}}, seed);
  for (int pose = 0; pose < kPosesOnRandomMap; ++pose) {
    StillFrame frame = sweep.next().frame;
    frame.eyes.look = pose <= kPosesOnRandomMap / 2 ? Look::Classic : Look::Full;
    frame.eyes.quality = random.chance(0.3) ? Quality::Low : Quality::High;
    frame.eyes.brightness = random.chance(0.2) ? 1.75 : 1;
    frame.eyes.antialias = random.chance(0.15);
    // There and back, so that the pose can be given on the command line.
    frame.eyes.pose = poseFromUser(level, poseForUser(level, frame.eyes.pose));
    const View view = viewOf(level, renderer.field(), frame);
    told(map, frame, judge(level, view, renderer.drawingOf(view)).verdict);
  }
}

}  // namespace cub::test
