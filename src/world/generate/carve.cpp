#include "world/generate/carve.hpp"

namespace cub {

Passages carveMaze(glm::ivec2 rooms, Random& random) {
  Passages passages(rooms);
  std::vector<std::pair<glm::ivec2, int>> pool;
  // A room has been reached once it has a passage.
  const auto offerSides = [&](glm::ivec2 room) {
    for (int side = 0; side < 4; ++side) {
      const glm::ivec2 next = room + kNeighbours[side];
      if (passages.contains(next) && passages[next] == 0) pool.emplace_back(room, side);
    }
  };
  offerSides({random.below(rooms.x), random.below(rooms.y)});
  while (!pool.empty()) {
    std::swap(pool[random.below(static_cast<int>(pool.size()))], pool.back());
    const auto [room, side] = pool.back();
    pool.pop_back();
    const glm::ivec2 next = room + kNeighbours[side];
    if (passages[next] != 0) continue;
    passages[room] |= static_cast<std::uint8_t>(1 << side);
    passages[next] |= static_cast<std::uint8_t>(1 << (side ^ 2));
    offerSides(next);
  }
  return passages;
}

}  // namespace cub
