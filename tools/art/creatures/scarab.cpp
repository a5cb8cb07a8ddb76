#include "creatures/figure.hpp"
#include "creatures/turntable.hpp"
#include "gallery.hpp"

namespace cub::art::creature {
namespace {

constexpr float kLegBone = 0.19F;
constexpr Coat kChitin{rgb(0x2c4a48), 0.8F};

/// Green where the shell faces up, through teal to violet at its flanks.
Coat sheen(vec3 outwards, float shade = 1) {
  const vec3 way = glm::normalize(outwards);
  const float slant = way.y + 0.25F * abs(way.z) + 0.12F * sin(6 * way.x + 4 * way.z);
  const vec3 flank = mix(rgb(0x443c94), rgb(0x147c88), smoothstep(0.1F, 0.5F, slant));
  const vec3 back = mix(flank, rgb(0x1c8040), smoothstep(0.5F, 0.8F, slant));
  return {mix(back, rgb(0x709428), smoothstep(0.95F, 1.25F, slant)) * shade, 1};
}

/// One of the pair, hinged at the origin.
Patch wingCase(vec3 p) {
  const vec3 q = p - vec3(0, -0.13, -0.15);
  const float rib = smoothstep(0.0F, 0.07F, fromMultiple(glm::atan(q.x, q.y), 0.36F));
  const float dome = ball(q, vec3(0), {0.235, 0.225, 0.26}) + 0.005F * (1 - rib);
  const float edge = std::max({0.004F - q.x, -q.y - 0.015F, q.z - 0.19F});
  const bool rim = q.x < 0.017F || q.y < 0.008F;
  return Patch{max(abs(dome + 0.012F) - 0.012F, edge),
               rim ? kTrim : sheen(q, 0.45F + 0.55F * rib)} |
         Patch{min(horn(q, {0.14, 0.14, 0.07}, {0.2, 0.2, 0.06}, {0.21, 0.24, -0.01}, 0.025F),
                   horn(q, {0.13, 0.13, -0.08}, {0.17, 0.18, -0.1}, {0.17, 0.2, -0.17}, 0.022F)),
               kTrim};
}

Patch belly(vec3 p) {
  const float ring = glm::fract(p.z * 16);
  return {ball(p, {0, 0.015, -0.09}, {0.195, 0.125, 0.27}) - 0.007F * ring,
          {mix(kWalnut * 0.5F, kBrass * 0.75F, ring), 0.5F}};
}

Patch thorax(vec3 p) {
  const vec3 m = mirrored(p);
  const vec3 q = p - vec3(0, 0.02, 0.085);
  const float edge = max(-q.y - 0.03F, -q.z - 0.045F + 0.15F * m.x);
  const float ray = fromMultiple(glm::atan(q.x, q.y), 0.52F);
  const bool stud = glm::length(vec2(ray * 0.17F, q.z - 0.055F)) < 0.013F;
  return Patch{max(ball(q, vec3(0), {0.195, 0.175, 0.135}) - (stud ? 0.003F : 0), edge),
               edge > -0.02F || stud ? kTrim : sheen(q)} |
         Patch{horn(m, {0.16, 0.05, 0.11}, {0.25, 0.08, 0.12}, {0.25, 0.13, 0.2}, 0.028F), kTrim};
}

Patch scarabHead(vec3 p, float life) {
  const vec3 m = mirrored(p);
  const float nose =
      min(horn(p, {0, 0.035, 0.04}, {0, 0.1, 0.18}, {0, 0.25, 0.09}, 0.034F),
          horn(m, {0, 0.16, 0.125}, {0.045, 0.19, 0.125}, {0.05, 0.235, 0.1}, 0.014F));
  const bool mouth = p.z > 0.05F && p.y < -0.015F && m.x < 0.05F;
  const Coat teeth =
      fromMultiple(p.x, 0.028F) < 0.007F && p.y > -0.04F ? Coat{kPlaster} : Coat{kCrimson * 0.4F};
  return Patch{ball(p, vec3(0), {0.12, 0.078, 0.095}), mouth ? teeth : kChitin} |
         Patch{nose, kTrim} |
         Patch{taper(m, {0.03, 0.032, 0.088}, {0.125, 0.075, 0.04}, 0.016F, 0.011F), kChitin} |
         Patch{bead(m, {0.074, 0.023, 0.057}, 0.032F),
               {mix(kHollow.colour, rgb(0xff6418), life), 1, life}};
}

Patch mandible(vec3 p) {
  const float jaw = horn(p, vec3(0), {0.11, -0.015, 0.1}, {-0.035, -0.04, 0.175}, 0.027F);
  const float teeth = min(taper(p, {0.04, -0.012, 0.06}, {-0.01, -0.02, 0.08}, 0.014F, 0.002F),
                          taper(p, {0.04, -0.02, 0.11}, {-0.005, -0.028, 0.118}, 0.012F, 0.002F));
  return {min(jaw, teeth), {mix(kRust, kPlaster, smoothstep(0.0F, 0.15F, p.z)), 0.5F}};
}

Patch femur(vec3 p) {
  return Patch{taper(p, vec3(0), {0, kLegBone - 0.03F, 0}, 0.02F, 0.028F), {rgb(0x1c584c), 1}} |
         Patch{bead(p, {0, kLegBone, 0}, 0.026F), kTrim};
}

Patch tibia(vec3 p) {
  const vec3 barb(p.x, p.y - 0.045F * glm::clamp(glm::round(p.y / 0.045F), 1.0F, 2.0F), p.z);
  return Patch{horn(p, vec3(0), {0, 0.1, 0.035}, {0, kLegBone, 0}, 0.026F),
               p.y > 0.135F ? kTrim : Coat{rgb(0x28605c), 1}} |
         Patch{taper(barb, {0, -0.005, 0.02}, {0, 0.008, 0.058}, 0.011F, 0.002F), kTrim};
}

struct Crouch {
  Place body{{0, 0.185, -0.02}};
  float gape = 0.15F;
  float wings = 0;
  float rear = 0;  ///< How far the front legs are off the ground.
  float curl = 0;
};

Crouch crouchAt(Moment moment) {
  Crouch crouch;
  if (moment.act == Act::WindUp) {
    crouch = {Place{{0, 0.27, -0.04}}.turned(-0.55F), 0.85F, 0.75F, 1};
  } else if (moment.act == Act::Strike) {
    crouch = {Place{{0, 0.19, 0.04}}.turned(0.12F), -0.25F, 0.2F, 0.25F};
  } else if (moment.act == Act::Hurt) {
    crouch = {Place{{0, 0.21, -0.04}}.turned(-0.25F, 0, 0.2F), 0.6F, 0.2F, 0.5F};
  } else if (moment.act == Act::Die) {
    const float over = smoothstep(0.0F, 0.72F, moment.dying);
    const float height = mix(0.22F, 0.14F, over) + 0.17F * sin(over * glm::pi<float>());
    crouch = {Place{{0, height, 0}}.turned(-0.25F + 0.2F * over, 1.15F * over, 0.2F + 3.05F * over),
              0.6F, 0.2F * (1 - over), 0.5F, moment.dying};
  } else {
    crouch.body = crouch.body.moved({0, -0.012F * abs(moment.stride()), 0})
                      .turned(0, 0.05F * moment.stride(), 0.04F * moment.stride());
    crouch.gape += 0.2F * moment.passing();
  }
  return crouch;
}

/// `row` is 1 for the front pair of legs, and -1 for the back.
Limb leg(Moment moment, const Crouch& crouch, float side, float row) {
  const Place body = crouch.body.sided(side);
  // Three feet are always down: the middle one of a side keeps time with the other side's ends.
  const float beat = row == 0 ? -side : side;
  const float lift =
      max(0.0F, moment.passing() * beat) * (moment.act == Act::Pass ? 0.02F : 0.08F) +
      0.04F * max(0.0F, moment.stride() * beat);
  vec3 foot(side * (0.43F - 0.14F * abs(row)), lift, 0.25F * row + 0.08F * moment.stride() * beat);
  if (row > 0) foot = mix(foot, body.toWorld({0.35, 0.12, 0.3}), crouch.rear);
  vec3 bend(0.4F * side, 1, 0);
  if (moment.act == Act::Die) {
    const float kick = 0.04F * sin(19 * crouch.curl + 2 * row + side);
    foot =
        body.toWorld(mix(vec3(0.38, -0.16F + kick, 0.22F * row),
                         vec3(0.04, -0.16F + 0.4F * kick, 0.24F * row), crouch.curl * crouch.curl));
    bend = body.axes * vec3(1, 0.6F - 0.75F * crouch.curl, 0);
  }
  return reach(body.toWorld({0.14, -0.04, 0.11F * row}), foot, kLegBone, bend);
}

Puppet scarab(Moment moment) {
  const Crouch crouch = crouchAt(moment);
  const float life = 1 - smoothstep(0.5F, 0.95F, moment.dying);
  const Place neck = crouch.body.moved({0, -0.005, 0.205})
                         .turned(0.3F * crouch.rear - 1.0F * crouch.curl * crouch.curl);
  Puppet puppet{{{crouch.body, {0, 0.015, -0.09}, 0.29F, belly},
                 {crouch.body, {0, 0.05, 0.1}, 0.29F, thorax},
                 {neck, {0, 0.08, 0.05}, 0.2F, [=](vec3 p) { return scarabHead(p, life); }}}};
  for (const float side : {-1.0F, 1.0F}) {
    const Place hinge =
        crouch.body.sided(side)
            .moved({0, 0.14, 0.02})
            .turned(0.75F * crouch.wings, -0.35F * crouch.wings, 0.8F * crouch.wings);
    puppet.parts.push_back({hinge, {0.06, -0.08, -0.15}, 0.3F, wingCase});
    puppet.parts.push_back({neck.sided(side).moved({0.07, -0.035, 0.05}).turned(0.15F, crouch.gape),
                            {0.01, -0.02, 0.08},
                            0.125F,
                            mandible});
    for (const float row : {-1.0F, 0.0F, 1.0F}) {
      const Limb limb = leg(moment, crouch, side, row);
      puppet.parts.push_back({limb.upper, {0, 0.1, 0}, 0.13F, femur});
      puppet.parts.push_back({limb.lower, {0, 0.085, 0}, 0.12F, tibia});
    }
  }
  return puppet;
}

}  // namespace

Gallery paintScarab() {
  return {{"scarab", shootCreature(scarab, 96, 0.24F)}};
}

}  // namespace cub::art::creature
