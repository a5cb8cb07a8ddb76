#pragma once

#include <limits>

#include "render/view/drawing.hpp"
#include "verify/reference/renderer.hpp"

namespace cub {

enum class Mark : std::uint8_t { Same, Excused, Unexplained };

struct Mismatch {
  glm::ivec2 pixel;
  reference::Sample gpu;
  reference::Sample reference;
};

/// How one frame of the GPU's stands against the reference.
struct Verdict {
  int excused = 0;
  int unexplained = 0;
  std::vector<Mismatch> examples;  ///< Some of the unexplained pixels, spread over the frame.

  bool passed() const { return unexplained == 0; }
  bool isWorseThan(const Verdict& other) const;
};

struct Comparison {
  Verdict verdict;
  Image gpu;
  Image reference;
  Grid<Mark> marks;
};

/// A pixel that differs is excused only if a conforming driver's rounding can give it. Past
/// `enough` unexplained pixels it excuses no more, which is far quicker. Bloom is judged from the
/// GPU's own picture before it, so that no excuse spreads.
Comparison judge(const Level& level, const View& view, const Drawing& drawing,
                 int enough = std::numeric_limits<int>::max());

/// The reference in dim grey, with excused pixels amber and unexplained ones red.
Image differenceOf(const Comparison& comparison);

}  // namespace cub
