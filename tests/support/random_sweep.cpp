#include "support/random_sweep.hpp"

#include "compare/sweep.hpp"
#include "gpu/renderer.hpp"

namespace cub::test {

void sweepRandomMap(
    std::uint64_t seed, gpu::Shaders& shaders, glm::ivec2 size,
    const std::function<void(const RandomMap&, const Shot&, const Verdict&)>& told) {
  Random random(seed);
  const RandomMap map = randomMap(random);
  const Level& level = map.level;
  gpu::Renderer renderer(level, shaders, Look::Classic);
  Sweep sweep(level, {{level.start, size}}, seed);
  for (int pose = 0; pose < kPosesOnRandomMap; ++pose) {
    Shot shot = sweep.next().shot;
    shot.eyes.look = pose <= kPosesOnRandomMap / 2 ? Look::Classic : Look::Full;
    shot.eyes.antialias = random.chance(0.15);
    // There and back, so that the pose can be given on the command line.
    shot.eyes.pose = poseFromUser(level, poseForUser(level, shot.eyes.pose));
    const View view = viewOf(level, renderer.field(), shot);
    told(map, shot, judge(level, view, renderer.render(view), renderer.recordHits(view)).verdict);
  }
}

}  // namespace cub::test
