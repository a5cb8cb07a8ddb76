#include "game/simulation/flow_field.hpp"

#include "game/simulation/enemy_movement.hpp"

namespace cub {
namespace {

constexpr int kStepsBetweenSearches = 30;

std::optional<glm::ivec2> stepFrom(const Game& game, const Level& level, glm::ivec2 cell,
                                   glm::ivec2 way) {
  return cellEntered(game, level, cell + way, level.typeAt(cell).floor);
}

}  // namespace

void stepFlowField(Game& game, const Level& level) {
  auto& [strength, cells] = game.flowField;
  const glm::ivec2 player = cellOf(game.player.pose.position);
  if (cells.empty()) {
    strength = Grid<std::uint8_t>(level.cells.size());
  } else if (cells[0] == player && game.steps % kStepsBetweenSearches != 0) {
    return;
  }
  for (const glm::ivec2 cell : cells) strength[cell] = 0;
  cells = {player};
  strength[player] = kLongestChase;
  for (size_t done = 0; done < cells.size() && strength[cells[done]] > 1; ++done) {
    const glm::ivec2 cell = cells[done];
    for (const glm::ivec2 way : kNeighbours) {
      if (strength[cell + way] != 0) continue;
      const std::optional<glm::ivec2> next = stepFrom(game, level, cell, way);
      if (!next || strength[*next] != 0) continue;
      strength[*next] = strength[cell] - 1;
      cells.push_back(*next);
    }
  }
}

std::optional<glm::dvec2> followFlowField(const Game& game, const Level& level, glm::ivec2 cell) {
  const Grid<std::uint8_t>& strength = game.flowField.strength;
  const auto leadsOn = [&](glm::ivec2 from, glm::ivec2 way) {
    const std::optional<glm::ivec2> next = stepFrom(game, level, from, way);
    return next && strength[*next] > strength[from];
  };
  std::optional<glm::ivec2> first;
  for (const glm::ivec2 way : kNeighbours) {
    if (!leadsOn(cell, way)) continue;
    // Two ways that both lead on, to the same open corner, make a diagonal.
    if (first && strength[cell + *first] != 0 && strength[cell + way] != 0 &&
        strength[cell + *first + way] > strength[cell] + 1 && leadsOn(cell + way, *first) &&
        leadsOn(cell + *first, way))
      return centreOf(cell + *first + way);
    if (!first) first = way;
  }
  return first ? std::optional(centreOf(cell + *first)) : std::nullopt;
}

}  // namespace cub
