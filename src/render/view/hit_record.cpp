#include "render/view/hit_record.hpp"

#include <fmt/format.h>

#include <array>

namespace cub {

std::string describe(const HitRecord& record) {
  constexpr std::array kFaceNames{"north wall", "east wall", "south wall",     "west wall", "floor",
                                  "ceiling",    "sky",       "door or sprite", "nothing"};
  if (record.face == HitRecord::kUnwritten) return "never written";
  const bool known = record.face >= 0 && record.face < std::ssize(kFaceNames);
  return fmt::format("cell {},{}, {}, texel {},{}", record.cell.x, record.cell.y,
                     known ? kFaceNames[record.face] : "unknown face", record.texel.x,
                     record.texel.y);
}

}  // namespace cub
