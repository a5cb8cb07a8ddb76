#include "support/goldens.hpp"

namespace cub::test {

std::vector<Golden> goldens() {
  const auto golden = [](const std::string& name, const std::string& map, const View& view) {
    return Golden{SOURCE_FOLDER "/tests/golden/" + name + ".png",
                  levelOrFailure(loadLevel(SOURCE_FOLDER "/maps/" + map)), view};
  };
  return {
      golden("start", "subject.cub", {{{12.5, 9.5}, 0}, {160, 90}, {}, Look::Classic}),
      golden("diagonal", "subject.cub", {{{15.5, 8.5}, 225}, {121, 91}, 100, Look::Classic}),
      golden("courtyard", "keep.cub", {{{13.4, 15.2}, 338, 6}, {160, 90}, {}, Look::Full, 0.3}),
      golden("door", "keep.cub", {{{11.9, 9.4}, 345}, {120, 90}, {}, Look::Classic}),
      golden("maze", "maze-8x6", {{{3.3, 4.7}, 40}, {120, 90}, {}, Look::Full}),
      golden("hedges", "garden.ber", {{{7.5, 5.4}, 80}, {120, 90}, {}, Look::Full}),
      golden("gallery", "gallery.cub", {{{23.4, 12.6}, 70}, {160, 90}, {}, Look::Full}),
      golden("pitched", "subject.cub", {{{8.3, 5.7}, 71, -24}, {160, 90}, {}, Look::Classic}),
  };
}

}  // namespace cub::test
