#include "gallery.hpp"
#include "paint/layers.hpp"
#include "sculpt/studio.hpp"

// The barrel runs from its breech at the origin to its muzzle at z = -kLength.
namespace cub::art {
namespace {

using enum Finish;

constexpr int kGunSide = 192;
constexpr float kLength = 1.3F;
constexpr vec3 kSteel = rgb(0x9099a8);
constexpr vec3 kGlove = rgb(0x7c5636);

struct Pose {
  float kick;    ///< 1 at the height of the recoil.
  float cocked;  ///< 0 when the flint has struck.
  float smoke;   ///< How far the smoke has drifted, from 0 to 1.
};

Solid gunBarrel(vec3 p) {
  const float out = glm::length(vec2(p));
  const float flare = glm::clamp((-p.z - kLength) / 0.45F + 1, 0.0F, 1.0F);
  const float radius = 0.108F + 0.125F * flare * flare;
  const float tube = std::max({(out - radius) * 0.8F, p.z + 0.3F, -kLength - p.z});
  const float fluting = glm::cos(glm::atan(p.x, p.y) * 14);
  const float chased =
      smoothstep(0.2F, 0.9F, fluting) * smoothstep(0.33F, 0.28F, abs(flare - 0.62F));
  const vec2 folded = abs(vec2(p));
  const float octagon = std::max({folded.x, folded.y, (folded.x + folded.y) * 0.707F});
  const float chamber = max(octagon - 0.135F, abs(p.z + 0.19F) - 0.19F);
  const float mouldings =
      std::min({hoop(p, {0, 0, -kLength}, 0.232F, 0.028F), hoop(p, {0, 0, -0.96F}, 0.113F, 0.016F),
                hoop(p, {0, 0, -0.39F}, 0.13F, 0.028F), hoop(p, {0, 0, -0.01F}, 0.128F, 0.026F),
                ball(p, {0, 0, 0}, {0.12, 0.12, 0.07})});
  const float scroll = sin(p.z * 48 + 2.2F * glm::cos(glm::atan(p.x, p.y) * 8));
  const float engraved =
      smoothstep(0.6F, 0.95F, scroll) * smoothstep(0.14F, 0.12F, abs(p.z + 0.2F));
  const float strap =
      max(ball({p.x, p.y, 0}, {0, -0.055, 0}, {0.145, 0.18, 1}), abs(p.z + 0.7F) - 0.035F);
  return nearest(
      {{tube, kBrass * (1 - 0.3F * chased) * (1 - 0.25F * flare * flare * flare), kMetal},
       {chamber, kBrass * (1 - 0.35F * engraved), kMetal},
       {mouldings, kBrass * 1.1F, kMetal},
       {strap, kSteel * 0.75F, kMetal},
       {taper(p, {0, 0.24, -kLength}, {0, 0.285, -kLength}, 0.024F, 0.014F), kSteel, kMetal}});
}

Solid stock(vec3 p) {
  const vec3 m = mirrored(p);
  const float bed = taper(m, {0.04, -0.11, 0}, {0.03, -0.1, -0.85}, 0.125F, 0.095F);
  const float grip = fused(taper(p, {0, -0.07, 0.04}, {0, -0.15, 0.3}, 0.135F, 0.1F),
                           taper(p, {0, -0.17, 0.32}, {0, -0.55, 0.45}, 0.095F, 0.1F), 0.03F);
  const float body = fused(bed, grip, 0.05F);
  const float tang = std::max({body - 0.008F, abs(p.x) - 0.042F + 0.06F * p.z, -0.1F - p.y, -p.z});
  const float plate =
      max(body - 0.012F, rod({0, p.y, p.z}, {0, -0.1, 0.1}, {0, -0.11, -0.3}, 0.055F));
  return nearest({{body, kWalnut * vec3(1.25, 0.95, 0.85), kVarnish},
                  {tang, kBrass, kMetal},
                  {ball(p, {0, 0.022, 0.18}, vec3(0.024F)), kSteel, kMetal},
                  {plate, kSteel * 0.7F, kMetal},
                  {ball(p, {0, -0.64, 0.46}, {0.125, 0.09, 0.135}), kBrass, kMetal},
                  {hoop({p.z, p.y, p.x}, {0.04, -0.27, 0}, 0.13F, 0.018F), kBrass, kMetal}});
}

/// Turns about the x axis through `pivot`, leaning what is above it towards the muzzle.
vec3 hinged(vec3 p, vec3 pivot, float angle) {
  p -= pivot;
  const vec3 turned = turnedAboutY({p.y, p.x, p.z}, angle);
  return {turned.y, turned.x, turned.z};
}

/// On the left, where the player can see it.
Solid lock(vec3 p, float cocked) {
  const vec3 cock = hinged(p, {-0.2, -0.1, 0.03}, mix(0.7F, -0.2F, cocked)) * 1.12F;
  const float neck = std::min(
      {ball(cock, vec3(0), {0.035, 0.05, 0.05}),
       taper(cock, vec3(0), {0, 0.11, 0.05}, 0.032F, 0.027F),
       taper(cock, {0, 0.11, 0.05}, {0, 0.2, 0.01}, 0.027F, 0.03F),
       taper(cock, {0, 0.2, 0.03}, {0, 0.32, 0.09}, 0.026F, 0.018F),
       box({cock.x, abs(cock.y - 0.23F), cock.z}, {0, 0.03, -0.03}, {0.036, 0.013, 0.06})});
  const vec3 frizzen = hinged(p, {-0.195, -0.06, -0.27}, mix(0.7F, -0.15F, cocked));
  return nearest({{neck / 1.12F, kSteel * 0.9F, kMetal},
                  {ball(cock, {0, 0.305, -0.02}, vec3(0.026F)), kBrass, kMetal},
                  {box(cock, {0, 0.23, -0.08}, {0.028, 0.018, 0.05}), kIron * 0.6F, kGlass},
                  {box(frizzen, {0, 0.07, 0}, {0.034, 0.075, 0.014}), kSteel, kMetal},
                  {ball(p, {-0.185, -0.075, -0.21}, {0.06, 0.03, 0.07}), kBrass, kMetal}});
}

Solid hand(vec3 p) {
  constexpr vec3 kWrist(0.06, -0.35, 0.58);
  constexpr vec3 kElbow(0.1, -0.85, 1.15);
  float glove = fused(ball(p, {0.1, -0.33, 0.42}, {0.14, 0.21, 0.22}),
                      ball(p, {-0.03, -0.32, 0.5}, {0.13, 0.13, 0.15}), 0.06F);
  glove = fused(glove, rod(p, {0.07, -0.36, 0.5}, kWrist, 0.135F), 0.05F);
  const float thumb = min(taper(p, {-0.05, -0.28, 0.5}, {-0.14, -0.17, 0.35}, 0.09F, 0.066F),
                          taper(p, {-0.14, -0.17, 0.35}, {-0.175, -0.18, 0.19}, 0.066F, 0.052F));
  glove = fused(glove, thumb, 0.03F);
  glove = fused(glove, taper(p, {0.13, -0.22, 0.42}, {0.18, -0.14, 0.22}, 0.085F, 0.068F), 0.03F);
  glove = fused(glove, taper(p, {0.18, -0.14, 0.22}, {0.17, -0.22, 0.04}, 0.066F, 0.055F), 0.01F);
  for (int finger = 0; finger < 3; ++finger) {
    const vec3 at = p - static_cast<float>(finger) * vec3(0, -0.1, 0.035);
    glove = std::min({glove, rod(at, {0.12, -0.32, 0.22}, {-0.11, -0.33, 0.19}, 0.058F),
                      taper(at, {-0.11, -0.33, 0.19}, {-0.15, -0.32, 0.33}, 0.06F, 0.05F)});
  }
  const vec3 along = glm::normalize(kElbow - kWrist);
  const float up = glm::dot(p - kWrist, along);
  const float out = glm::length(p - kWrist - along * up);
  const float creases = 0.004F * sin(up * 70 + 5 * sin(p.x * 14)) * smoothstep(-0.25F, -0.1F, up);
  const float fromSeam = abs(abs(p.x - 0.11F) - 0.05F);
  const float seam = smoothstep(0.011F, 0.003F, fromSeam) * smoothstep(0.3F, 0.36F, p.z);
  const float cuff = max(out - 0.15F - 0.22F * up, abs(up - 0.12F) - 0.13F);
  const vec3 cuffColour = abs(up - 0.02F) < 0.012F ? kBrass * 0.85F : kWalnut * 0.8F;
  return nearest({{glove + creases + 0.004F * seam, kGlove * (1 - 0.35F * seam), kLeather},
                  {cuff, cuffColour, kLeather},
                  {max(out - 0.18F, 0.2F - up), rgb(0x3a62b8)}});
}

std::optional<vec3> flash(vec2 fromMuzzle) {
  const vec2 at = fromMuzzle + vec2(0.015, 0.05);
  const float angle = glm::atan(at.x, -at.y);
  const float spoke = angle / kTurn * 11 + 11.3F;
  const float spike = 1 - 2 * abs(glm::fract(spoke) - 0.5F);
  const float billow = noise(at + 0.5F, {16, 16}, 12);
  const float reach = 0.185F + 0.03F * glm::cos(angle + 0.3F) + 0.035F * billow +
                      spike * spike * (0.06F + 0.09F * hash(static_cast<int>(spoke) % 11, 4));
  const float heat = 1 - glm::length(at) / reach;
  if (heat < 0) return std::nullopt;
  return fireColour(0.2F + 1.6F * heat + 0.12F * billow);
}

std::optional<vec3> gunSmoke(vec2 fromMuzzle, float drift) {
  const vec2 at = fromMuzzle + 0.02F * vec2(noise(fromMuzzle + 0.5F, {16, 16}, 3),
                                            noise(fromMuzzle + 0.5F, {16, 16}, 7));
  std::optional<vec3> colour;
  float front = 0;
  for (int puff = 0; puff < 26; ++puff) {
    const float rise = hash(puff, 21);
    const vec2 centre((hash(puff, 22) - 0.55F) * (0.26F + 0.1F * rise) - 0.03F - 0.03F * drift,
                      -0.02F - 0.13F * rise - drift * (0.08F + 0.1F * rise));
    const float radius = 0.04F + 0.035F * hash(puff, 23) - 0.052F * drift;
    const vec2 offset = (at - centre) / radius;
    if (radius < 0.012F || glm::length(offset) >= 1) continue;
    const float bulge = glm::sqrt(1 - glm::dot(offset, offset));
    const float depth = bulge * radius + 0.03F * hash(puff, 24);
    if (depth < front) continue;
    front = depth;
    colour =
        mix(rgb(0x585864), rgb(0xdcd8d0), 0.4F + 0.25F * bulge - 0.2F * offset.x - 0.3F * offset.y);
  }
  return colour;
}

Image gunFrame(int frame) {
  constexpr std::array<Pose, 6> kPoses{{{0, 1, 0},
                                        {0.2F, 0, 0},
                                        {1, 0, 0.05F},
                                        {0.6F, 0, 0.45F},
                                        {0.2F, 0.4F, 0.85F},
                                        {-0.08F, 0.85F, 0}}};
  const Pose pose = kPoses[frame];
  const bool firing = frame == 1;
  Camera camera{.target = {0, -0.3, 0.4},
                .yaw = 0.5F,
                .pitch = 0.4F + 0.19F * pose.kick,
                .roll = 0.13F + 0.1F * pose.kick,
                .range = 3.3F - 0.2F * pose.kick,
                .height = 1.66F - 0.08F * pose.kick,
                .centre = vec2(0.675, 0.875) + vec2(0.01, 0.05) * pose.kick};
  if (firing) camera.backlight = vec3(0.9, 0.55, 0.2);
  const Image gun = shoot(
      [&](vec3 p) { return nearest({gunBarrel(p), stock(p), lock(p, pose.cocked), hand(p)}); },
      camera, glm::ivec2(kGunSide));
  const vec2 muzzle = camera.project({0, 0, -kLength});
  const Image blast = cutOut(kGunSide, [&](vec2 uv) -> std::optional<vec3> {
    if (firing) return flash(uv - muzzle);
    return pose.smoke > 0 ? gunSmoke(uv - muzzle, pose.smoke) : std::nullopt;
  });
  return stacked(blast, outlined(gun));
}

}  // namespace

Gallery paintGun() {
  return {{"ui/gun", strip(6, gunFrame)}};
}

}  // namespace cub::art
