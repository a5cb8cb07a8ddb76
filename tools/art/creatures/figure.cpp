#include "creatures/figure.hpp"

namespace cub::art::creature {
namespace {

float sideOf(int limb) {
  return limb == 0 ? -1 : 1;
}

Stance walking(const Build& build, Moment moment) {
  const float stride = moment.stride();
  Stance stance{{0, build.ankle + build.legBone * (1.96F - 0.14F * abs(stride)), 0}};
  stance.lean = 0.05F + 0.05F * abs(stride);
  stance.twist = 0.16F * stride;
  stance.roll = 0.04F * stride;
  for (int limb = 0; limb < 2; ++limb) {
    const float side = sideOf(limb);
    const float ahead = stride * side;
    // The first pass lifts its foot less, because it also serves for standing.
    const float lift =
        max(0.0F, moment.passing() * side) * (limb == 0 ? 0.4F : 0.08F) + 0.3F * max(0.0F, -ahead);
    stance.feet[limb] = {side * build.footOut, build.ankle + lift * build.step, ahead * build.step};
    stance.hands[limb] = build.hand * vec3(side, 1, 1) +
                         build.step * vec3(0, 0.35F * max(0.0F, -ahead), -0.75F * ahead);
  }
  return stance;
}

void brace(Stance& stance, const Build& build, float ahead) {
  stance.hips.y -= 0.2F * build.legBone;
  stance.feet[0] += vec3(-0.035, 0, ahead * build.step);
  stance.feet[1] += vec3(0.035, 0, -ahead * build.step);
}

}  // namespace

Limb reach(vec3 root, vec3 target, float bone, vec3 bend) {
  const vec3 way = glm::normalize(target - root);
  const float half = min(glm::distance(root, target) / 2, bone * 0.995F);
  const vec3 out = aimed(root, way, bend).axes[2];
  const vec3 joint = root + way * half + out * glm::sqrt(bone * bone - half * half);
  const vec3 end = root + way * half * 2.0F;
  return {aimed(root, joint - root, out), aimed(joint, end - joint, out), end};
}

Stance stanceAt(const Build& build, Moment moment) {
  Stance stance = walking(build, moment);
  if (moment.act == Act::WindUp) {
    brace(stance, build, -0.7F);
    stance.lean = -0.15F;
    stance.twist = -0.35F;
    stance.nod = 0.15F;
  } else if (moment.act == Act::Strike) {
    brace(stance, build, 1);
    stance.hips += vec3(0, -0.02, -0.04);
    stance.lean = 0.3F;
    stance.twist = 0.4F;
    stance.nod = -0.25F;
  } else if (moment.act >= Act::Hurt) {
    brace(stance, build, 0.5F);
    stance.lean = -0.33F;
    stance.roll = -0.1F;
    stance.nod = -0.2F;
    stance.hands[0] += build.armBone * vec3(-0.35, 0.9, 0.3);
    stance.hands[1] += build.armBone * vec3(0.35, 0.6, 0.3);
  }
  if (moment.act == Act::Die) {
    const float sag = smoothstep(0.0F, 0.4F, moment.dying);
    stance.hips.y -= 0.65F * build.legBone * sag;
    stance.lean += 0.65F * sag;
    stance.roll += 0.22F * sag;
    stance.nod += 0.3F * sag;
    for (vec3& hand : stance.hands) hand.y -= 0.8F * build.armBone * sag;
  }
  return stance;
}

Figure pose(const Build& build, const Stance& stance) {
  Figure figure;
  figure.hips = Place{stance.hips}.turned(0, -0.3F * stance.twist);
  figure.chest = Place{stance.hips}.turned(stance.lean, stance.twist, stance.roll);
  figure.head = figure.chest.moved(build.head).turned(stance.nod, -0.85F * stance.twist);
  for (int limb = 0; limb < 2; ++limb) {
    const float side = sideOf(limb);
    const Place shoulder = figure.chest.sided(side).moved(build.shoulder);
    const Limb arm =
        reach(shoulder.origin, stance.hips + stance.hands[limb], build.armBone, {side, -0.4, -0.8});
    figure.arms[limb] = arm;
    figure.shoulders[limb] = shoulder.turned(0, 0, 0.45F * (arm.upper.axes[1].y + 0.8F));
    figure.legs[limb] = reach(figure.hips.toWorld({side * build.hipOut, 0, 0}), stance.feet[limb],
                              build.legBone, {0.3F * side, 0, 1});
    figure.feet[limb] =
        Place{figure.legs[limb].end}.turned(9 * (stance.feet[limb].y - build.ankle), 0.25F * side);
  }
  return figure;
}

}  // namespace cub::art::creature
