#include "creatures/armoury.hpp"
#include "creatures/figure.hpp"
#include "creatures/turntable.hpp"
#include "gallery.hpp"

namespace cub::art::creature {
namespace {

constexpr Build kKnightBuild{
    0.175F,           0.12F, 0.055F, 0.08F, 0.04F, 0.13F, {0.128, 0.235, 0}, {0, 0.345, 0.012},
    {0.2, 0.05, 0.05}};
constexpr Coat kMail{rgb(0x30333c), 0.3F};

Patch helm(vec3 p, float life) {
  const vec3 m = mirrored(p);
  const vec3 keeled(p.x, p.y, p.z > 0 ? p.z * 0.8F + 0.3F * m.x : p.z);
  const float shell =
      max(taper(keeled, {0, -0.06, 0}, {0, 0.02, 0}, 0.054F, 0.062F), -0.064F - p.y);
  const float brow = p.y - 0.22F * m.x;
  Coat coat = kSteel;
  if (abs(brow - 0.022F) < 0.006F || (m.x < 0.006F && brow > 0.02F)) coat = kTrim;
  if (p.z > 0.02F && abs(brow + 0.003F) < 0.017F) coat = kHollow;
  if (p.z > 0.03F && p.y < -0.028F && p.y > -0.054F && fromMultiple(p.x + 0.01F, 0.021F) < 0.005F)
    coat = kHollow;
  if (p.z > 0.02F && m.x < 0.046F && abs(brow + 0.003F) < 0.008F) coat = {kGhostLight * life, 0, 1};
  return Patch{shell, coat} | Patch{taper(p, {0, 0.07, 0}, {0, 0.095, 0}, 0.017F, 0.01F), kTrim} |
         Patch{horn(m, {0.058, 0.015, 0}, {0.09, 0.03, -0.01}, {0.085, 0.09, -0.04}, 0.013F),
               kTrim};
}

Patch plume(vec3 p) {
  const float barbs = sin(15 * glm::atan(p.y - 0.03F, p.z + 0.04F) + 90 * abs(p.x));
  const float crest = min(taper(p, {0, 0.1, 0}, {0, 0.125, -0.035}, 0.016F, 0.03F),
                          horn(p, {0, 0.125, -0.035}, {0, 0.14, -0.14}, {0, 0, -0.15}, 0.031F));
  return {(crest + 0.003F * barbs) * 0.8F, {kCrimson * (1.15F - 0.2F * barbs)}};
}

Patch cuirass(vec3 p) {
  const vec3 m = mirrored(p);
  const vec3 keeled(p.x, p.y, p.z > 0 ? p.z + 0.25F * m.x - 0.012F : p.z);
  const float chevron = p.y + 0.55F * m.x;
  const float plate = ball(keeled, {0, 0.185, 0}, {0.118, 0.105, 0.088});
  const float lames = taper(p * vec3(1, 1, 1.2), {0, 0.05, 0}, {0, 0.13, 0}, 0.072F, 0.088F) -
                      0.004F * glm::fract(chevron * 30);
  const bool badge = p.z > 0 && m.x * 1.3F + abs(p.y - 0.2F) < 0.036F;
  const bool stone = m.x * 1.3F + abs(p.y - 0.2F) < 0.02F;
  const Coat badgeCoat = stone ? kCloth : kTrim;
  return Patch{plate - (badge ? 0.003F : 0), badge ? badgeCoat : kSteel} |
         Patch{max(lames, 0.03F - p.y), glm::fract(chevron * 30) < 0.3F ? kMail : kSteel} |
         Patch{drum(p, 0.064F, 0.26F, 0.287F), p.y > 0.275F ? kTrim : kMail};
}

Patch faulds(vec3 p) {
  const vec3 oval = p * vec3(1, 1, 1.22);
  const float lame = glm::fract(-p.y * 26);
  const float skirt = drum(oval, 0.094F - 0.3F * p.y + 0.005F * lame, -0.075F, 0.04F);
  const Coat plate = lame < 0.22F ? kMail : kSteel;
  return Patch{skirt * 0.8F, p.y < -0.064F ? kTrim : plate} |
         Patch{drum(oval, 0.092F, 0.026F, 0.054F) * 0.8F, kLeather} |
         Patch{box(p, {0, 0.04, 0.073}, {0.02, 0.018, 0.012}), kTrim};
}

/// Hangs down from the origin, wrapping towards -z, with a torn hem.
Patch drape(vec3 p, float width, float length) {
  const float down = -p.y / length;
  const float fold = sin(p.x * 105 / (1 + 0.4F * abs(down)));
  const float fromSide = abs(p.x) - width * (1 + 0.3F * down);
  const float fromHem = -p.y - length + 0.9F * fromMultiple(p.x, 0.052F) + 0.008F * sin(p.x * 47);
  const float sheet = abs(p.z + 2.6F * p.x * p.x - 0.009F * fold * down) - 0.006F;
  const Coat cloth{kCrimson * (0.95F + 0.15F * fold)};
  return {std::max({sheet, fromSide, fromHem, p.y}) * 0.65F, fromSide > -0.01F ? kTrim : cloth};
}

Patch pauldron(vec3 p) {
  Patch plates{horn(p, {0.025, 0.04, 0}, {0.05, 0.06, 0}, {0.055, 0.105, 0}, 0.016F), kSteel};
  for (const float lame : {0.0F, 1.0F, 2.0F}) {
    const vec3 q = p - vec3(0.012F + 0.016F * lame, -0.025F * lame, 0);
    const float edge = -0.006F - q.y - 0.25F * q.x;
    plates = plates | Patch{max(bead(q, vec3(0), 0.062F - 0.009F * lame), edge),
                            edge > -0.009F ? kTrim : kSteel};
  }
  return plates;
}

/// A tube of plate, with mail showing at its top and a cop over the joint at its bottom.
Patch upperPlate(vec3 p, float length, float radius) {
  return Patch{taper(p, vec3(0), {0, length, 0}, radius, radius * 0.72F),
               p.y > length - 0.04F || p.z < -0.02F ? kMail : kSteel} |
         Patch{ball(p, {0, length, 0.012}, vec3(0.9, 0.8, 0.9) * radius), kSteel} |
         Patch{bead(p, {0, length, 0.008F + 0.9F * radius}, 0.01F), kTrim};
}

Patch greave(vec3 p) {
  const vec3 keeled(p.x, p.y, p.z + 0.25F * abs(p.x));
  return {taper(keeled, {0, 0.055, 0}, {0, 0.17, 0}, 0.039F, 0.026F),
          abs(p.y - 0.15F) < 0.006F ? kTrim : kSteel};
}

Patch sabaton(vec3 p) {
  const float foot = taper(p, {0, -0.022, -0.005}, {0, -0.034, 0.085}, 0.038F, 0.014F);
  return {max(foot, -0.04F - p.y), fromMultiple(p.z, 0.028F) < 0.004F ? kMail : kSteel};
}

Patch gauntlet(vec3 p) {
  return Patch{max(taper(p, {0, 0.035, 0}, {0, 0.1, 0}, 0.037F, 0.022F), 0.035F - p.y),
               p.y < 0.046F ? kTrim : kSteel} |
         Patch{rod(p, vec3(0), {0, 0.05, 0}, 0.024F), kMail} |
         Patch{box(p, {0, 0.12, 0}, vec3(0.02F)) - 0.005F, kSteel};
}

Puppet knight(Moment moment) {
  Stance stance = stanceAt(kKnightBuild, moment);
  vec3 blade(-0.42, 1, 0.38F - 0.12F * moment.stride());
  vec3 flat(-0.5, 0, 1);
  float guard = 0.4F;
  stance.hands[1] = mix(stance.hands[1], {0.14, 0.1, 0.12}, 0.5F);
  if (moment.act == Act::WindUp) {
    stance.hands = {vec3(-0.19, 0.45, -0.02), vec3(0.13, 0.13, 0.15)};
    blade = {0.8, 0.42, -0.6};
    flat = {0.5, 0, 1};
  } else if (moment.act == Act::Strike) {
    stance.hands = {vec3(0, 0.12, 0.17), vec3(0.23, 0.12, -0.04)};
    blade = {0.65, -0.75, 0.45};
    flat = {0.6, 0, -1};
    guard = 1.1F;
  } else if (moment.act >= Act::Hurt) {
    blade = {-0.45, 1 - 1.4F * min(moment.dying, 0.4F), 0.5};
    guard = 0.8F;
  }
  const Figure figure = pose(kKnightBuild, stance);
  const float life = 1 - smoothstep(0.4F, 0.9F, moment.dying);
  const float billow = 0.1F + 0.12F * abs(moment.stride());
  const Place grip = aimed(figure.arms[0].end, blade, flat);

  std::vector<Part> parts{
      {figure.chest, {0, 0.16, 0}, 0.16F, cuirass},
      {figure.hips, {0, -0.01, 0}, 0.15F, faulds},
      {figure.hips.moved({0, 0.03, 0.085}).turned(-billow - 0.14F),
       {0, -0.11, 0},
       0.15F,
       [](vec3 p) { return drape(p, 0.042F, 0.23F); }},
      {Place{figure.chest.toWorld({0, 0.27, -0.085})}.turned(
           -billow - 1.2F * max(stance.lean, 0.0F), glm::pi<float>() + stance.twist),
       {0, -0.24, 0},
       0.3F,
       [](vec3 p) { return drape(p, 0.1F, 0.48F); }}};
  for (int limb = 0; limb < 2; ++limb) {
    parts.insert(parts.end(), {{figure.shoulders[limb], {0.02, 0.01, 0}, 0.11F, pauldron},
                               {figure.arms[limb].upper,
                                {0, 0.06, 0},
                                0.11F,
                                [](vec3 p) { return upperPlate(p, kKnightBuild.armBone, 0.033F); }},
                               {figure.arms[limb].lower, {0, 0.07, 0}, 0.1F, gauntlet},
                               {figure.legs[limb].upper,
                                {0, 0.09, 0},
                                0.14F,
                                [](vec3 p) { return upperPlate(p, kKnightBuild.legBone, 0.046F); }},
                               {figure.legs[limb].lower, {0, 0.1, 0}, 0.11F, greave},
                               {figure.feet[limb], {0, -0.02, 0.03}, 0.085F, sabaton}});
  }
  collapse(parts, moment.dying * 1.3F - 0.3F, 0.26F, 0.11F);

  // The parts that say what the heap was come to rest in plain view.
  const float fallen = smoothstep(0.25F, 1.0F, moment.dying);
  const Place head =
      between(figure.head, Place{{-0.06, 0.125, 0.2}}.turned(-0.1F, -0.3F, 0.5F), fallen);
  parts.push_back({head, {0, 0.015, 0}, 0.125F, [=](vec3 p) { return helm(p, life); }});
  parts.push_back({head, {0, 0.08, -0.07}, 0.135F, plume});
  parts.push_back({between(grip, aimed({-0.08, 0.03, 0.27}, {-1, 0.05, -0.1}, {0, 0.5, 1}), fallen),
                   {0, 0.145, 0},
                   0.215F,
                   [=](vec3 p) { return sword(p, moment.act == Act::WindUp); }});
  parts.push_back({between(Place{figure.arms[1].end}.turned(0, guard),
                           Place{{0.2, 0.06, 0.18}}.turned(-0.8F, 0.2F, 1.1F), fallen),
                   {0, -0.01, 0.03},
                   0.16F,
                   shield});
  if (moment.act == Act::Strike) parts.push_back({grip, {0.1, 0.1, 0}, 0.3F, streak});
  return {parts};
}

}  // namespace

Gallery paintKnight() {
  return {{"knight", shootCreature(knight, 96, 0.1F)}};
}

}  // namespace cub::art::creature
