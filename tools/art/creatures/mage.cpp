#include "creatures/figure.hpp"
#include "creatures/turntable.hpp"
#include "gallery.hpp"

namespace cub::art::creature {
namespace {

constexpr Build kMageBuild{0.185F,          0.125F,           0.045F,
                           0.06F,           0.035F,           0.115F,
                           {0.1, 0.235, 0}, {0, 0.34, 0.025}, {0.19, 0.09, 0.1}};
constexpr vec3 kViolet = rgb(0x523484);
constexpr vec3 kTeal = rgb(0x1c7474);
constexpr Coat kFingers{rgb(0xb4b09c), 0.1F};

/// Hangs `length` from the waist, pushed about by the legs.
Patch skirt(vec3 p, float length, float flare, float stride) {
  const float down = glm::clamp(-p.y / length, 0.0F, 1.0F);
  p.z = (p.z + 0.025F * down * down - 0.4F * stride * p.x * down) /
        (0.9F + 0.18F * abs(stride) * down);
  const float angle = angleRound(p);
  const float fold = 2 * abs(sin(angle * 5.5F + 1.2F * sin(angle * 3 + stride) + down)) - 1;
  const float radius = 0.068F + flare * down * (0.8F + 0.2F * down) + 0.015F * fold * down;
  const float hem = p.y + length - 0.007F * fold - 0.16F * max(p.z, 0.0F) * (1 + 6 * stride * p.x);
  const float fromPanel = abs(angle) - 0.2F - 0.2F * down;
  Coat coat{(fromPanel < 0 ? kTeal : kViolet) * (0.85F + 0.22F * fold)};
  const float zigzag = hem - 0.04F - 0.16F * fromMultiple(angle, 0.5F);
  if (fromPanel > 0 && zigzag < 0) coat = {kTeal * (0.8F + 0.2F * fold)};
  if (hem < 0.017F || abs(fromPanel) * radius < 0.006F) coat = kTrim;
  if (fromPanel < 0 && down > 0.3F && abs(p.x) * 1.4F + fromMultiple(p.y, 0.075F) < 0.02F)
    coat = kTrim;
  return {std::max({(fromAxis(p) - radius) * 0.6F, -hem, p.y - 0.01F}), coat};
}

Patch torso(vec3 p) {
  const vec3 oval = p * vec3(1, 1, 1.2);
  const float fold = sin(110 * (p.y - 1.3F * abs(p.x)));
  return Patch{(taper(oval, {0, 0.05, 0}, {0, 0.18, 0}, 0.066F, 0.088F) - 0.002F * fold) * 0.8F,
               {kViolet * (0.9F + 0.1F * fold)}} |
         Patch{drum(oval, 0.078F, 0.04F, 0.075F) * 0.8F, {kWalnut * 1.2F}} |
         Patch{ball(p, {0, 0.058, 0.064}, {0.024, 0.024, 0.012}), kTrim} |
         Patch{box(p, {0.078, 0, 0.035}, {0.018, 0.04, 0.032}),
               abs(p.y) < 0.008F ? kTrim : Coat{kCrimson * 0.8F}};
}

Patch mantle(vec3 p, float life) {
  const vec3 m = mirrored(p);
  const float angle = angleRound(p);
  const float hem = p.y - 0.215F +
                    0.075F * abs(glm::cos(angle)) * (1 - 2.2F * fromMultiple(angle, 0.9F)) -
                    0.02F * sin(abs(angle));
  const float cape = ball(p, {0, 0.18, 0}, {0.145, 0.115, 0.103}) - 0.002F * sin(angle * 14);
  return Patch{max(cape, -hem * 0.6F), hem < 0.012F ? kTrim : Coat{kTeal}} |
         Patch{horn(m, {0.085, 0.258, 0}, {0.15, 0.245, 0}, {0.18, 0.305, -0.01}, 0.028F), kTrim} |
         Patch{ball(p, {0, 0.215, 0.097}, {0.023, 0.027, 0.012}), kTrim} |
         Patch{bead(p, {0, 0.215, 0.104}, 0.012F), {fireColour(0.25F) * life, 0, 1}};
}

Patch hood(vec3 p, float life) {
  const vec3 m = mirrored(p);
  const float cloth =
      std::min({ball(p, {0, -0.01, 0}, {0.077, 0.085, 0.082}),
                taper(p, vec3(0), {0, 0.062, 0.055}, 0.066F, 0.014F),
                horn(p, {0, 0.02, -0.01}, {0, 0.16, -0.04}, {0.015, 0.085, -0.15}, 0.064F)});
  const float arch = max(glm::length(vec2(m.x + 0.035F, (p.y + 0.018F) * 0.95F)) - 0.083F,
                         -0.07F - p.y + 0.6F * m.x);
  const float opening = max(arch, 0.035F - p.z);
  Coat coat{kViolet * (1 + 0.1F * sin(70 * p.z + 50 * p.y))};
  if (p.z > 0.025F && arch < 0.01F) coat = kTrim;
  if (cloth < -0.008F) coat = kHollow;
  const vec3 slanted(m.x, p.y - 0.4F * m.x, p.z);
  return Patch{max(cloth, -opening), coat} |
         Patch{ball(slanted, {0.023, -0.014, 0.05}, {0.015, 0.008, 0.016}),
               {mix(kHollow.colour, fireColour(0.55F), life), 0, life}};
}

Patch upperSleeve(vec3 p) {
  return {taper(p, vec3(0), {0, kMageBuild.armBone, 0}, 0.034F, 0.031F) +
              0.002F * sin(p.y * 130 + p.x * 90),
          {kViolet}};
}

/// A wide cuff, which sags towards `down`, and a bony hand.
Patch sleevedForearm(vec3 p, vec3 down) {
  const float fold = sin(angleRound(p) * 6);
  const float bell = min(taper(p, vec3(0), {0, 0.1, 0}, 0.03F, 0.04F),
                         taper(p, vec3(0), vec3(0, 0.1, 0) + down * 0.05F, 0.028F, 0.034F)) +
                     0.002F * fold;
  Coat coat{kViolet * (1 - 0.14F * fold)};
  if (p.y > 0.078F) coat = bell < -0.007F ? kHollow : kTrim;
  const vec3 m = mirrored(p);
  const float hand =
      std::min({ball(p, {0, 0.118, 0}, {0.02, 0.025, 0.014}),
                horn(m, {0.012, 0.125, 0}, {0.036, 0.15, 0}, {0.028, 0.172, -0.02}, 0.008F),
                horn(p, {0, 0.13, 0}, {0, 0.165, 0.008}, {0, 0.182, -0.015}, 0.008F)});
  return Patch{max(bell, p.y - 0.094F), coat} | Patch{hand, kFingers};
}

Patch boot(vec3 p) {
  return {min(taper(p, {0, -0.01, 0}, {0, 0.06, -0.025}, 0.025F, 0.018F),
              horn(p, {0, -0.01, 0}, {0, -0.03, 0.09}, {0, 0.005, 0.115}, 0.027F)),
          p.z > 0.085F ? kTrim : Coat{kOak * 0.85F, 0.2F}};
}

constexpr vec3 kStaffEmber(0, 0.325, 0);

Patch staff(vec3 p) {
  const vec3 gnarled = p + 0.003F * vec3(sin(p.y * 50), 0, sin(p.y * 37));
  const vec3 claw = turnedAboutY(
      p, glm::round(angleRound(p) / glm::half_pi<float>() - 0.5F) * glm::half_pi<float>() +
             glm::quarter_pi<float>());
  return Patch{taper(gnarled, {0, -0.4, 0}, {0, 0.25, 0}, 0.009F, 0.013F),
               p.y < -0.35F || abs(p.y - 0.19F) < 0.01F ? kTrim : Coat{kOak}} |
         Patch{horn(claw, {0, 0.25, 0.004}, {0, 0.29, 0.1}, {0, 0.375, 0.04}, 0.012F), kTrim};
}

Puppet mage(Moment moment) {
  Stance stance = stanceAt(kMageBuild, moment);
  stance.hands[1] = {0.215, 0.1, 0.11F - 0.05F * moment.stride()};
  vec3 shaft(0.04, 1, 0.06F - 0.1F * moment.stride());
  if (moment.act == Act::WindUp) {
    stance.hands = {vec3(-0.21, 0.36, -0.04), vec3(0.25, 0.2, 0.08)};
    shaft = {0.25, 1, 0.1};
  } else if (moment.act == Act::Strike) {
    stance.hands = {vec3(-0.05, 0.19, 0.33), vec3(0.24, 0.17, -0.04)};
    shaft = {0.3, 1, -0.2};
  } else if (moment.act >= Act::Hurt) {
    stance.hands[1] = {0.25, 0.17, 0.03};
    shaft = {0.3, 1, -0.15};
  }
  // Feet stay within the hem.
  for (vec3& foot : stance.feet)
    foot.x = glm::clamp(foot.x, -kMageBuild.footOut, kMageBuild.footOut);
  // Whatever wore the robe is gone, and it sinks in on itself.
  const float sunk = smoothstep(0.2F, 1.0F, moment.dying);
  const float life = 1 - smoothstep(0.45F, 0.85F, moment.dying);
  const float length = mix(stance.hips.y + 0.015F, 0.1F, sunk);
  stance.hips = mix(stance.hips, vec3(0.02, -0.07, -0.17), sunk);
  stance.lean += 0.45F * sunk;
  stance.nod -= 0.3F * sunk;
  stance.roll += 0.25F * sunk;
  stance.hands[0] = mix(stance.hands[0], vec3(-0.3, 0.13, 0.33), sunk);
  stance.hands[1] = mix(stance.hands[1], vec3(0.28, 0.13, 0.3), sunk);
  const Figure figure = pose(kMageBuild, stance);
  const float stride =
      glm::clamp((stance.feet[1].z - stance.feet[0].z) / (2 * kMageBuild.step), -1.0F, 1.0F);
  const Place waist{{stance.hips.x, length + 0.025F, stance.hips.z * (1 - sunk)}};
  const Place grip = between(aimed(figure.arms[1].end, shaft, {0, 0, 1}),
                             aimed({0.03, 0.03, 0.3}, {1, 0.05, -0.1}, {0, 0, 1}), sunk);

  Puppet puppet{{{waist,
                  {0, -0.65F * length, 0},
                  0.32F,
                  [=](vec3 p) { return skirt(p, length, 0.1F + 0.14F * sunk, stride); }},
                 {figure.chest, {0, 0.11, 0}, 0.2F, torso},
                 {figure.chest, {0, 0.23, 0}, 0.21F, [=](vec3 p) { return mantle(p, life); }},
                 {figure.head, {0, 0.02, -0.03}, 0.16F, [=](vec3 p) { return hood(p, life); }},
                 {grip, {0, -0.01, 0}, 0.41F, staff}}};
  for (int limb = 0; limb < 2; ++limb) {
    const Limb& arm = figure.arms[limb];
    const vec3 down = vec3(0, -1, 0) * arm.lower.axes;
    puppet.parts.insert(
        puppet.parts.end(),
        {{arm.upper, {0, 0.06, 0}, 0.11F, upperSleeve},
         {arm.lower, {0, 0.08, 0}, 0.125F, [=](vec3 p) { return sleevedForearm(p, down); }},
         {figure.feet[limb], {0, 0.02, 0.03}, 0.11F, boot}});
  }
  puppet.lamp = grip.toWorld(kStaffEmber);
  puppet.lampColour = vec3(0.9, 0.4, 0.08) * life;
  if (life > 0)
    puppet.parts.push_back(
        fireball(Place{puppet.lamp}.turned(0, 2 * static_cast<float>(moment.act)), 0.037F * life));
  if (moment.act == Act::WindUp || moment.act == Act::Strike) {
    const bool thrown = moment.act == Act::Strike;
    puppet.lamp = figure.arms[0].end + (thrown ? vec3(0, 0, 0.085) : vec3(-0.02, 0.1, 0));
    puppet.lampColour *= 2.5F;
    puppet.parts.push_back(fireball(
        aimed(puppet.lamp, thrown ? vec3(-0.5, 0.5, -1) : vec3(-0.5, 1, -0.3), {1, 0, 0}), 0.078F));
  }
  return puppet;
}

}  // namespace

Gallery paintMage() {
  return {{"mage", shootCreature(mage, 96, 0.1F)}};
}

}  // namespace cub::art::creature
