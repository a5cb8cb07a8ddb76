#pragma once

#include <glm/common.hpp>
#include <glm/mat2x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cmath>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

// The reference gives the exact picture. With these it also gives each picture that a driver's
// rounding could make of it.
namespace cub::reference {

/// The most that one unit in a float's last place can be, as a share of the float.
constexpr double kUlp = 0x1p-23;

/// Takes the decisions along a ray: which cell, which face, opaque or clear. A decision is a tie if
/// a float's error could turn it. By default every one is taken exactly.
class Ties {
 public:
  /// Calls `run(ties)` once for each combination of the ties that it meets, the exact one first,
  /// until it returns true. Returns whether it did.
  template <typename Run>
  static bool anyCombination(Run run) {
    Ties ties;
    ties.isOpen_ = true;
    do {
      if (run(ties)) return true;
    } while (ties.advance());
    return false;
  }

  bool isExact() const { return !isOpen_; }

  bool decide(bool exact, bool isTie) { return isOpen_ && isTie ? exact != fork() : exact; }
  bool less(double a, double b, double error) { return decide(a < b, std::abs(a - b) <= error); }
  /// `exact`, or the whole number beside it if `value` is within `error` of that one's span.
  int whole(int exact, double value, double error) {
    if (decide(false, value - exact <= error)) return exact - 1;
    return decide(false, exact + 1 - value <= error) ? exact + 1 : exact;
  }
  int floor(double value, double error) {
    return whole(static_cast<int>(std::floor(value)), value, error);
  }

  /// Two ways round a corner come to the same cell, and what lies beyond need be tried only once.
  /// Otherwise a ray along a diagonal would have twice the combinations with each cell.
  void arrive(glm::ivec2 cell) {
    if (isOpen_ && taken_ >= turned_.size() && !isRepeat_)
      isRepeat_ = !reached_.emplace(cell.x, cell.y, history_).second;
  }
  /// Tells it of a surface that the ray has passed, after which no cell is the same as before.
  void pass(glm::ivec2 cell, int face) {
    for (const int part : {cell.x, cell.y, face}) history_ = (history_ + part + 1) * kHashFactor;
  }

  /// Takes the same decisions again, for a second run within one combination.
  void rewind() {
    taken_ = 0;
    isRepeat_ = true;
  }

 private:
  static constexpr std::uint64_t kHashFactor = 0x9E3779B97F4A7C15;

  /// Whether to turn the next tie.
  bool fork();
  bool advance();

  bool isOpen_ = false;
  bool isRepeat_ = false;
  std::vector<bool> turned_;
  size_t taken_ = 0;
  std::uint64_t history_ = 0;
  std::set<std::tuple<int, int, std::uint64_t>> reached_;
};

/// Which way rounding moves a colour: as dark as it can be, not at all, or as bright. All shading
/// is brighter for brighter parts, so leaning every part one way bounds the whole.
enum class Lean { Dark = -1, None, Bright };

inline Lean opposite(Lean lean) {
  return static_cast<Lean>(-static_cast<int>(lean));
}

/// A value moved by its error, but not below zero.
template <typename Value>
Value leaning(Lean lean, Value value, Value error) {
  return glm::max(value + static_cast<double>(lean) * error, 0.0);
}

/// A value after it has been rounded to a half float some number of times. Each may cost a share of
/// it, or all that is below the least normal one.
template <typename Value>
Value inHalfFloats(Lean lean, Value value, double roundings) {
  return value + static_cast<double>(lean) * roundings * (glm::abs(value) * 0x1p-10 + 0x1p-14);
}

template <typename Colour>
Colour furthest(Lean lean, Colour a, Colour b) {
  return lean == Lean::Dark ? glm::min(a, b) : glm::max(a, b);
}

inline glm::dmat2x4 furthest(Lean lean, const glm::dmat2x4& a, const glm::dmat2x4& b) {
  return {furthest(lean, a[0], b[0]), furthest(lean, a[1], b[1])};
}

/// `colourAt(0)`; or when leaning, the furthest of that and `colourAt` -1 and 1 times an error.
template <typename ColourAt>
auto overError(Lean lean, ColourAt colourAt) {
  const auto exact = colourAt(0.0);
  if (lean == Lean::None) return exact;
  return furthest(lean, exact, furthest(lean, colourAt(-1.0), colourAt(1.0)));
}

/// `colourOf(ties)` with each tie taken exactly; or when leaning, the furthest of all combinations.
template <typename ColourOf>
auto overTies(Lean lean, ColourOf colourOf) {
  Ties exact;
  if (lean == Lean::None) return colourOf(exact);
  std::optional<decltype(colourOf(exact))> most;
  Ties::anyCombination([&](Ties& ties) {
    const auto colour = colourOf(ties);
    most = furthest(lean, most.value_or(colour), colour);
    return false;
  });
  return most.value_or(decltype(colourOf(exact))(0));
}

}  // namespace cub::reference
