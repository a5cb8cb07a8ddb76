#include "creatures/basalt.hpp"
#include "creatures/figure.hpp"
#include "creatures/turntable.hpp"
#include "gallery.hpp"

namespace cub::art::creature {
namespace {

constexpr Build kWardenBuild{0.145F,
                             0.165F,
                             0.085F,
                             0.125F,
                             0.05F,
                             0.11F,
                             {0.215, 0.3, -0.01},
                             {0, 0.395, 0.11},
                             {0.32, -0.005, 0.08}};
constexpr float kHeadScale = 1.15F;
constexpr Coat kHorn{rgb(0xb09c7c), 0.3F};
constexpr Coat kForged{rgb(0x9c7434), 0.8F};

Patch chest(vec3 p) {
  const vec3 m = mirrored(p);
  const vec3 wedge(p.x * (1 + 1.3F * (0.28F - p.y)), p.y, p.z);
  const vec2 door(p.x, p.y - 0.205F);
  const float out = glm::length(door);
  const float rock = min(boulder(wedge, {0, 0.24, -0.02}, {0.2, 0.125, 0.14}) * 0.85F,
                         boulder(p, {0, 0.335, -0.08}, {0.125, 0.095, 0.11}));
  const float coals = ball(p, {0, 0.205, 0.11}, {0.072, 0.072, 0.04});
  const float ring = max(abs(out - 0.078F) - 0.012F, abs(p.z - 0.12F) - 0.022F);
  const float bars = max(fromMultiple(p.x + 0.018F, 0.036F) - 0.005F, coals - 0.004F);
  const float bolts =
      glm::length(vec3(0.078F * fromMultiple(glm::atan(door.x, door.y), glm::quarter_pi<float>()),
                       out - 0.078F, p.z - 0.141F)) -
      0.008F;
  const float spines = min(taper(m, {0.07, 0.34, -0.13}, {0.12, 0.45, -0.24}, 0.04F, 0.004F),
                           taper(m, {0.06, 0.22, -0.13}, {0.1, 0.26, -0.26}, 0.035F, 0.004F));
  const bool vent = p.z < -0.1F && m.x < 0.03F && p.y < 0.39F && fromMultiple(p.y, 0.04F) < 0.009F;
  return Patch{rock, vent ? kMolten : kBasalt} | Patch{coals, {vec3(0.95F - 9 * out), 0, 1}} |
         Patch{min(ring, bolts), kForged} | Patch{bars, {kIron * 0.4F}} |
         Patch{spines, {kIron, 0.6F}};
}

Patch pelvis(vec3 p) {
  const vec3 m = mirrored(p);
  const float belt =
      drum(p * vec3(1, 1, 1.3), 0.142F, 0.012F, 0.056F) * 0.77F -
      (fromMultiple(angleRound(p), 0.45F) < 0.07F && abs(p.y - 0.034F) < 0.009F ? 0.003F : 0);
  const float apron = max(box(p, {0, -0.03, 0.1}, {0.06, 0.1, 0.012}), 0.7F * (m.x - p.y - 0.125F));
  const float rune = abs(m.x * 1.4F + abs(p.y + 0.015F) - 0.035F);
  return Patch{min(boulder(p, vec3(0), {0.115, 0.06, 0.08}),
                   boulder(m, {0.045, 0.095, 0.01}, {0.05, 0.035, 0.08})),
               kBasalt} |
         Patch{ball(p, {0, 0.09, 0}, {0.085, 0.08, 0.075}), kMolten} | Patch{belt, kForged} |
         Patch{apron, rune < 0.007F ? kMolten : kForged};
}

Patch head(vec3 p, float roar) {
  const vec3 m = mirrored(p);
  constexpr Coat kFace{rgb(0x6c6874), 0.2F};
  const float jaw = -0.058F - roar;
  const float stone =
      std::min({boulder(p, {0, 0.012, 0}, {0.062, 0.045, 0.062}),
                boulder(p, {0, jaw - 0.006F, 0.018}, {0.06, 0.02, 0.056}),
                taper(m, {0.004, 0.018, 0.066}, {0.06, 0.043, 0.052}, 0.012F, 0.014F)});
  const vec3 slanted(m.x, p.y - 0.4F * m.x, p.z);
  const float horns = horn(m, {0.05, 0.035, -0.005}, {0.2, 0.035, 0}, {0.135, 0.16, 0.08}, 0.031F);
  const float ridge = sin(170 * (m.x + p.y));
  const float tusks = min(taper(m, {0.04, jaw, 0.064}, {0.05, jaw + 0.042F, 0.078}, 0.011F, 0.003F),
                          taper(m, {0.013, -0.025, 0.058}, {0.013, -0.046, 0.064}, 0.008F, 0.003F));
  const bool socket = p.z > 0.04F && abs(slanted.y + 0.012F) < 0.014F && p.z < 0.064F;
  return Patch{stone, socket ? kHollow : kFace} | Patch{tusks, kHorn} |
         Patch{horns + 0.001F * ridge, {kHorn.colour * (0.55F + 4 * p.y + 0.12F * ridge), 0.3F}} |
         Patch{ball(slanted, {0.03, -0.011, 0.056}, {0.018, 0.008, 0.013}), {vec3(0.85F), 0, 1}} |
         Patch{box(p, {0, -0.04F - roar / 2, 0.01}, {0.045, 0.02F + roar / 2, 0.044}),
               {vec3(0.25F), 0, 1}};
}

Patch shoulder(vec3 p) {
  const vec3 sloped(p.x * 0.94F - p.y * 0.34F, p.x * 0.34F + p.y * 0.94F, p.z);
  return Patch{boulder(sloped, {0.015, 0.025, 0}, {0.088, 0.065, 0.092}), kBasalt} |
         Patch{min(taper(p, {0.04, 0.06, 0.01}, {0.075, 0.145, 0.01}, 0.028F, 0.003F),
                   taper(p, {0.08, 0.03, 0}, {0.145, 0.075, 0}, 0.022F, 0.003F)),
               {kIron, 0.6F}};
}

/// An upper arm or a thigh, with lava for a joint.
Patch bone(vec3 p, float length, float girth) {
  return Patch{boulder(p, {0, length * 0.42F, 0}, {girth, length * 0.48F, girth}), kBasalt} |
         Patch{bead(p, {0, length - 0.008F, 0}, girth * 0.72F), kMolten};
}

Patch forearm(vec3 p) {
  const vec3 finger(fromMultiple(p.x + 0.0145F, 0.029F), p.y, p.z);
  const float fingers =
      max(boulder(finger, {0, 0.205, 0}, {0.0145, 0.026, 0.046}), abs(p.x) - 0.058F);
  const float studs =
      glm::length(vec3(0.07F * fromMultiple(angleRound(p), glm::quarter_pi<float>()), p.y - 0.125F,
                       fromAxis(p) - 0.072F)) -
      0.009F;
  return Patch{std::min({boulder(p, {0, 0.07, 0}, {0.064, 0.062, 0.064}),
                         boulder(p, {0, 0.17, 0}, {0.058, 0.04, 0.052}), fingers}),
               kBasalt} |
         Patch{min(drum(p, 0.072F, 0.108F, 0.142F), studs), kForged};
}

Patch shin(vec3 p) {
  return {min(boulder(p, {0, 0.085, 0}, {0.064, 0.07, 0.062}),
              boulder(p, {0, 0.015, 0.04}, {0.042, 0.042, 0.035})),
          kBasalt};
}

Patch foot(vec3 p) {
  const vec3 toe(p.x - 0.044F * glm::clamp(glm::round(p.x / 0.044F), -1.0F, 1.0F), p.y, p.z);
  return Patch{boulder(p, {0, -0.018, 0.015}, {0.074, 0.033, 0.085}), kBasalt} |
         Patch{taper(toe, {0, -0.026, 0.085}, {0, -0.042, 0.13}, 0.02F, 0.006F), {kIron, 0.6F}};
}

Puppet warden(Moment moment) {
  Stance stance = stanceAt(kWardenBuild, moment);
  stance.lean += 0.1F;
  stance.nod -= 0.12F;
  float heat = 1 - smoothstep(0.35F, 1.0F, moment.dying);
  const float roar = moment.act >= Act::WindUp ? 0.025F : 0;
  if (moment.act == Act::WindUp) {
    stance.hands = {vec3(-0.31, 0.42, 0.02), vec3(0.33, 0.2, 0.13)};
    stance.twist *= 0.5F;
    heat = 1.45F;
  } else if (moment.act == Act::Strike) {
    stance.hands = {vec3(-0.12, 0.17, 0.3), vec3(0.32, 0.08, -0.08)};
    heat = 1.2F;
  } else if (moment.act >= Act::Hurt) {
    for (vec3& hand : stance.hands) hand.x *= 0.82F;
  }
  const Figure figure = pose(kWardenBuild, stance);
  std::vector<Part> parts{{figure.hips, {0, 0.01, 0}, 0.2F, pelvis}};
  for (int limb = 0; limb < 2; ++limb) {
    parts.insert(parts.end(), {{figure.shoulders[limb], {0.03, 0.03, 0}, 0.15F, shoulder},
                               {figure.arms[limb].upper,
                                {0, 0.09, 0},
                                0.13F,
                                [](vec3 p) { return bone(p, kWardenBuild.armBone, 0.052F); }},
                               {figure.arms[limb].lower, {0, 0.12, 0}, 0.14F, forearm},
                               {figure.legs[limb].upper,
                                {0, 0.08, 0},
                                0.13F,
                                [](vec3 p) { return bone(p, kWardenBuild.legBone, 0.062F); }},
                               {figure.legs[limb].lower, {0, 0.07, 0}, 0.125F, shin},
                               {figure.feet[limb], {0, -0.02, 0.03}, 0.13F, foot}});
  }
  collapse(parts, moment.dying * 1.3F - 0.3F, 0.3F, 0.12F);
  const float fallen = smoothstep(0.25F, 1.0F, moment.dying);
  parts.push_back(
      {between(figure.chest, Place{{-0.12, -0.1, 0.08}}.turned(-0.7F, 0, -0.3F), fallen),
       {0, 0.28, -0.04},
       0.3F,
       chest});
  parts.push_back(
      {between(figure.head, Place{{0.1, 0.105, 0.25}}.turned(-0.1F, -0.3F, -0.35F), fallen),
       {0, 0.04, 0.02},
       0.23F,
       [=](vec3 p) {
         Patch patch = head(p / kHeadScale, roar);
         patch.distance *= kHeadScale;
         return patch;
       }});
  for (Part& part : parts)
    part.detail = [=](vec3 p, Patch patch) { return seamed(p, patch, heat); };

  Puppet puppet{parts, figure.chest.toWorld({0, 0.15, 0.19}), vec3(0.4, 0.14, 0.02) * heat};
  if (moment.act == Act::WindUp || moment.act == Act::Strike) {
    const bool thrown = moment.act == Act::Strike;
    puppet.lamp = figure.arms[0].lower.toWorld({0, 0.215, 0});
    puppet.lampColour *= 3;
    puppet.parts.push_back(
        fireball(aimed(puppet.lamp, thrown ? vec3(-0.4, 0.6, -1) : vec3(0.3, 0.8, -0.7), {1, 0, 0}),
                 0.095F));
  }
  return puppet;
}

}  // namespace

Gallery paintWarden() {
  return {{"warden", shootCreature(warden, 128, 0.1F)}};
}

}  // namespace cub::art::creature
