#pragma once

#include "creatures/puppet.hpp"

namespace cub::art::creature {

/// Eight by eight frames: a row for each Act, and a column for each eighth of a turn, except that
/// the last row's columns are the stages of dying. The camera looks down by `tilt`, as a slope.
Image shootCreature(const std::function<Puppet(Moment)>& puppetAt, int side, float tilt);

}  // namespace cub::art::creature
