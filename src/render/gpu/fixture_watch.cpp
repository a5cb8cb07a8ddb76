#include "render/gpu/fixture_watch.hpp"

namespace cub::gpu {

FixtureWatch::Fixtures FixtureWatch::fixturesOf(const Scene::Change& change) const {
  const CellType& type = level_->palette[change.type];
  Fixtures fixtures{type.isBlock(), {type.floor, type.ceiling}};
  for (const std::vector<Panel>* panels : {&change.panels, &type.panels})
    std::ranges::remove_copy_if(*panels, std::back_inserter(fixtures.flatPanels),
                                &Panel::isBillboard);
  return fixtures;
}

std::vector<FixtureWatch::Change> FixtureWatch::changesTo(const Scene& scene) {
  const auto original = [&](glm::ivec2 cell) { return fixturesOf({level_->cells[cell]}); };
  CellMap<Fixtures> moved;
  for (const auto& [cell, change] : scene.changes()) {
    if (Fixtures now = fixturesOf(change); now != original(cell))
      moved.emplace(cell, std::move(now));
  }
  std::vector<Change> changes;
  const auto note = [&](glm::ivec2 cell, const Fixtures& before, const Fixtures& after) {
    if (before != after)
      changes.push_back({cell, before.isBlock != after.isBlock || before.heights != after.heights});
  };
  for (const auto& [cell, before] : moved_) {
    const auto after = moved.find(cell);
    note(cell, before, after == moved.end() ? original(cell) : after->second);
  }
  for (const auto& [cell, after] : moved) {
    if (!moved_.contains(cell)) note(cell, original(cell), after);
  }
  moved_ = std::move(moved);
  return changes;
}

}  // namespace cub::gpu
