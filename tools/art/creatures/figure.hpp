#pragma once

#include <array>

#include "creatures/puppet.hpp"

// The skeleton of whatever walks on two legs. In each pair the creature's right (-x) comes first.
namespace cub::art::creature {

struct Build {
  float legBone;  ///< The length of a thigh, and of a shin.
  float armBone;
  float hipOut;
  float footOut;
  float ankle;
  float step;
  vec3 shoulder;  ///< From the waist, as are the head and the hand at rest.
  vec3 head;
  vec3 hand;
};

struct Stance {
  vec3 hips;
  float lean = 0;
  float twist = 0;
  float roll = 0;
  float nod = 0;
  std::array<vec3, 2> hands;  ///< From the hips, but not turning with them.
  std::array<vec3, 2> feet;
};

/// A bone's y runs from its joint to the next, and its z points the way the limb bends.
struct Limb {
  Place upper;
  Place lower;
  vec3 end;
};

struct Figure {
  Place hips;
  Place chest;
  Place head;
  std::array<Limb, 2> arms;
  std::array<Limb, 2> legs;
  std::array<Place, 2> shoulders;  ///< With x outwards.
  std::array<Place, 2> feet;
};

/// Two bones of one length that reach from `root` as near to `target` as they can.
Limb reach(vec3 root, vec3 target, float bone, vec3 bend);
/// The whole body's part in each act; a creature then places its own hands to attack.
Stance stanceAt(const Build& build, Moment moment);
Figure pose(const Build& build, const Stance& stance);

}  // namespace cub::art::creature
