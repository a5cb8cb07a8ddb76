#pragma once

#include "render/gpu/quad_mesh.hpp"
#include "world/level/scene.hpp"

namespace cub::gpu {

/// Where a page of light lies in its room.
struct PageShape {
  int part = 0;  ///< The bit of SeenRoom::parts that asks for it.
  glm::vec3 corner{0};
  glm::vec3 across{0};  ///< To the next luxel, as is the next.
  glm::vec3 down{0};
  glm::vec3 normal{0};
};

/// A room's run of pages, and its word, if the run began at page 0. layout.glsl describes both.
struct RoomLayout {
  std::vector<PageShape> pages;
  std::uint32_t word = 0;
};

RoomLayout layoutOf(const Level& level, const Scene& scene, glm::ivec2 room);

/// Covers a page, in a texture of pages with this side.
Quad quadOn(int page, const std::array<glm::vec4, 4>& facts, int side = kPageSide);

}  // namespace cub::gpu
