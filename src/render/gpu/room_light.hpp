#pragma once

#include "render/acceleration/light_lists.hpp"
#include "render/acceleration/light_path.hpp"
#include "render/acceleration/room_log.hpp"

namespace cub::gpu {

/// All that lights a room at one moment. While it stays the same, so do the room's pages.
struct RoomLight {
  /// A light that needs shadow rays.
  struct Shadowed {
    Source light;
    int texel;  ///< Its first in the list.
    bool passesPanels;
  };

  /// As relight.frag reads it, with places from the room's corner:
  /// - the number of lights, which is never 0, the number of feet, and 1 more than how far the
  /// room's leaf has slid, times the way that it does;
  /// - for each light, its place and reach, then its colour and twice the number of billboards that
  ///   may shade it, plus 1 if it needs shadow rays;
  /// - after that, for each of those billboards: its centre, bottom and top; the way to the light,
  ///   its width and the light's radius; and the place of its image;
  /// - last, the foot of each billboard nearby, and the radius that it darkens.
  std::vector<glm::vec4> list;
  std::vector<Shadowed> shadowed;
  bool hasBillboards = false;
};

/// Works out the light of each room in one view. All that it is given must outlive it.
class RoomLights {
 public:
  /// `lights` are the level's, as they are now, and `places` those of its images.
  RoomLights(const Level& level, const LightLists& lists, const View& view,
             std::span<const Source> lights, std::span<const glm::vec4> places);

  /// It stands until the next call.
  const RoomLight& of(glm::ivec2 room);

 private:
  template <typename Visit>
  void forPanels(glm::ivec2 cell, Visit visit);
  void addLight(glm::ivec2 room, const Source& light, bool isShadowed);
  bool addShade(glm::ivec2 room, const Source& light, glm::dvec2 centre, const Panel& billboard);

  const Level& level_;
  const LightLists& lists_;
  const View& view_;
  std::span<const Source> lights_;
  std::span<const glm::vec4> places_;
  bool hasPanels_;
  double climb_;
  double widest_ = 1;  ///< Of the billboards.
  RoomLog log_;
  RoomLight light_;
};

}  // namespace cub::gpu
