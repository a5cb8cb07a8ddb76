#pragma once

#include "render/acceleration/tiles.hpp"

namespace cub {

/// Remembers what the scene has in the cells that a frame's beams come to, and what they see there.
class RoomLog {
 public:
  struct Entry {
    glm::ivec2 cell{-1};
    const CellType* type = nullptr;
    std::span<const Panel> added;
  };

  RoomLog(const Level& level, const Scene& scene) : level_(level), scene_(scene) {}

  Entry at(glm::ivec2 cell) { return slotOf(cell).entry; }

  void see(glm::ivec2 cell, int parts) {
    Slot& slot = slotOf(cell);
    if (slot.listed < 0) {
      slot.listed = static_cast<int>(rooms_.size());
      rooms_.push_back({cell, 0});
    }
    rooms_[slot.listed].parts |= parts;
  }

  std::vector<SeenRoom> rooms() && { return std::move(rooms_); }

 private:
  static constexpr int kSide = 64;  // Only cells this far apart share a slot.

  struct Slot {
    Entry entry;
    int listed = -1;
  };

  Slot& slotOf(glm::ivec2 cell) {
    Slot& slot = slots_[cell & (kSide - 1)];
    if (slot.entry.cell == cell) return slot;
    const auto change = scene_.changes().find(cell);
    if (change == scene_.changes().end()) return slot = {{cell, &level_.typeAt(cell)}};
    return slot = {{cell, &level_.palette[change->second.type], change->second.panels}};
  }

  const Level& level_;
  const Scene& scene_;
  Grid<Slot> slots_{{kSide, kSide}};
  std::vector<SeenRoom> rooms_;
};

}  // namespace cub
