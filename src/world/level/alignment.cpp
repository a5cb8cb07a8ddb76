#include "world/level/alignment.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>
#include <tuple>

namespace cub {
namespace {

using Fates = std::vector<Alignment::Fate>;
using Bytes = Grid<std::uint8_t>;

constexpr int kSlack = 16;  // Lines that may be inserted in one place and removed in another.
constexpr std::int64_t kMostComparisons = 1 << 23;  // Of cells, in one pass.
constexpr std::int64_t kLargestTable = 1 << 25;
constexpr int kFewestSamples = 16;
constexpr int kWeightOfABit = 4;

/// Numbers the kinds of cell alike in two levels, whose palettes may be in any order.
class Kinds {
 public:
  Bytes of(const Level& level) {
    constexpr int kEnemy = 254;
    constexpr int kStart = 255;
    std::vector<std::uint8_t> byType;
    for (const CellType& type : level.palette) {
      const int face = type.faces[type.isBlock() ? kFaceNorth : kFaceFloor];
      const Image& image =
          level.images[level.imageOf(type.panels.empty() ? face : type.panels[0].material, 0)];
      const Key key{type.shape,      type.thinWalls,
                    type.floor,      type.ceiling,
                    type.effect.key, std::bit_cast<std::uint32_t>(image[image.size() / 2])};
      const size_t number = numbers_.try_emplace(key, numbers_.size()).first->second;
      byType.push_back(static_cast<std::uint8_t>(number % kEnemy));
    }
    Bytes kinds = level.cells;
    for (std::uint8_t& cell : kinds.values()) cell = byType[cell];
    for (const auto& [home, enemyType] : level.rules.enemies) kinds[home] = kEnemy;
    kinds[cellOf(level.start.position)] = kStart;
    return kinds;
  }

 private:
  using Key = std::tuple<Shape, int, double, double, std::string, std::uint32_t>;
  std::map<Key, size_t> numbers_;
};

glm::ivec2 cellAt(int axis, int line, int across) {
  return axis == 0 ? glm::ivec2(line, across) : glm::ivec2(across, line);
}

/// Every line moved by the same amount.
Fates shifted(int count, int newCount, int shift) {
  Fates fates;
  for (int line = shift; line < count + shift; ++line)
    fates.push_back({line, line >= 0 && line < newCount});
  return fates;
}

/// Finds the order-keeping match of lines in which most cells agree. A rare kind of cell, such as a
/// key, counts for more than a common one.
class Aligner {
 public:
  Aligner(Bytes before, Bytes after) : before_(std::move(before)), after_(std::move(after)) {
    std::array<double, 256> counts{};
    for (const std::uint8_t kind : before_.values()) ++counts[kind];
    const auto total = static_cast<double>(before_.values().size());
    std::ranges::transform(counts, weights_.begin(), [&](double count) {
      return static_cast<std::uint8_t>(1 + kWeightOfABit * std::log2(total / std::max(count, 1.0)));
    });
    for (size_t kind = 0; kind < counts.size(); ++kind)
      chanceAgreement_ += weights_[kind] * std::pow(counts[kind] / total, 2);
    lineWeights_ = {std::vector<int>(before_.width()), std::vector<int>(before_.height())};
    for (int y = 0; y < before_.height(); ++y) {
      for (int x = 0; const std::uint8_t kind : before_.row(y)) {
        lineWeights_[0][x++] += weights_[kind];
        lineWeights_[1][y] += weights_[kind];
      }
    }
  }

  /// How well the cells agree when both axes are matched so.
  std::int64_t agreement(const std::array<Fates, 2>& fates) const {
    std::int64_t sum = 0;
    for (int y = 0; y < before_.height(); ++y) {
      if (!fates[1][y].isKept) continue;
      const auto row = after_.row(fates[1][y].index);
      for (int x = 0; const std::uint8_t kind : before_.row(y)) {
        const auto [index, isKept] = fates[0][x++];
        if (isKept && row[index] == kind) sum += weights_[kind];
      }
    }
    return sum;
  }

  /// Needleman and Wunsch's method, in a band about the diagonal. `across` is the other axis.
  Fates align(int axis, const Fates& across) const {
    const int count = before_.size()[axis];
    const int growth = after_.size()[axis] - count;
    const int leastShift = std::min(growth, 0) - kSlack;
    const int band = std::abs(growth) + 2 * kSlack + 1;
    const std::int64_t table = std::int64_t{count + 1} * band;
    if (table > kLargestTable) return shifted(count, count + growth, 0);
    const Samples samples = sample(axis, across, kMostComparisons / table);
    // No single thing that its author moved can pay for both an insertion and a removal. But the
    // pair forgoes a match, and is excused what any two lines would score by chance.
    const int gap = std::ranges::max(weights_) / 2 + 1 -
                    static_cast<int>(chanceAgreement_ * samples.before.width() / 2);

    // From the far end, so that of equal matches the one that moves fewest early lines is read out.
    enum Move : std::uint8_t { kKeep, kRemove, kInsert };
    constexpr int kImpossible = -(1 << 30);
    Bytes moves({band, count + 1});
    std::vector<int> best(band + 2, kImpossible);
    for (int line = count; line >= 0; --line) {
      const std::vector<int> later = best;
      for (int slot = band - 1; slot >= 0; --slot) {
        const int other = line + leastShift + slot;
        std::array scores{kImpossible, later[slot] - gap, best[slot + 2] - gap};
        if (other < 0 || other > count + growth) scores.fill(kImpossible);
        if (line < count && other >= 0 && other < count + growth)
          scores[kKeep] = later[slot + 1] + samples.agreement(line, other);
        if (line == count && other == count + growth) scores[kKeep] = 0;
        const auto chosen = std::ranges::max_element(scores);
        best[slot + 1] = *chosen;
        moves[{slot, line}] = static_cast<std::uint8_t>(chosen - scores.begin());
      }
    }

    Fates fates;
    for (int slot = -leastShift; std::ssize(fates) < count;) {
      const int line = static_cast<int>(fates.size());
      const std::uint8_t move = moves[{slot, line}];
      if (move != kInsert) fates.push_back({line + leastShift + slot, move == kKeep});
      slot += (move == kInsert) - (move == kRemove);
    }
    return fates;
  }

 private:
  /// A row for each line, with the same few cells of each.
  struct Samples {
    Bytes before;
    Bytes weights;
    Bytes after;

    int agreement(int line, int other) const {
      const std::uint8_t* old = before.row(line).data();
      const std::uint8_t* fresh = after.row(other).data();
      const std::uint8_t* weight = weights.row(line).data();
      int sum = 0;
      for (int i = 0; i < before.width(); ++i) sum += weight[i] * (old[i] == fresh[i]);
      return sum;
    }
  };

  /// On a large map, only the crossing lines that hold the rarest things.
  Samples sample(int axis, const Fates& across, std::int64_t most) const {
    std::vector<int> chosen(across.size());
    std::ranges::iota(chosen, 0);
    std::erase_if(chosen, [&](int line) { return !across[line].isKept; });
    std::ranges::stable_sort(chosen, std::greater(),
                             [&](int line) { return lineWeights_[1 - axis][line]; });
    chosen.resize(std::min<size_t>(chosen.size(), std::max<size_t>(most, kFewestSamples)));

    const int width = std::max(static_cast<int>(chosen.size()), 1);
    Samples samples{Bytes({width, before_.size()[axis]}), Bytes({width, before_.size()[axis]}),
                    Bytes({width, after_.size()[axis]})};
    for (int i = 0; i < std::ssize(chosen); ++i) {
      for (int line = 0; line < samples.before.height(); ++line) {
        samples.before[{i, line}] = before_[cellAt(axis, line, chosen[i])];
        samples.weights[{i, line}] = weights_[samples.before[{i, line}]];
      }
      for (int line = 0; line < samples.after.height(); ++line)
        samples.after[{i, line}] = after_[cellAt(axis, line, across[chosen[i]].index)];
    }
    return samples;
  }

  Bytes before_;
  Bytes after_;
  std::array<std::uint8_t, 256> weights_{};
  double chanceAgreement_ = 0;  ///< Of two unrelated cells.
  std::array<std::vector<int>, 2> lineWeights_;
};

}  // namespace

Alignment::Alignment(const Level& before, const Level& after) {
  Kinds kinds;
  Bytes old = kinds.of(before);
  Bytes fresh = kinds.of(after);
  // A few cells painted over are by far the commonest edit.
  if (old.size() == fresh.size() &&
      std::transform_reduce(old.values().begin(), old.values().end(), fresh.values().begin(), 0,
                            std::plus(), std::not_equal_to()) <= 3)
    return;
  const glm::ivec2 size = old.size();
  const glm::ivec2 newSize = fresh.size();
  const Aligner aligner(std::move(old), std::move(fresh));

  // Rows can be matched only by their columns, and columns by their rows. So begin with one axis
  // held by its first or its last line, and match each by the other in turn.
  std::int64_t best = -1;
  for (const int held : {0, 1}) {
    const int growth = newSize[held] - size[held];
    for (const int shift : growth == 0 ? std::vector{0} : std::vector{0, growth}) {
      std::array<Fates, 2> fates;
      fates[held] = shifted(size[held], newSize[held], shift);
      for (const int axis : {1 - held, held, 1 - held})
        fates[axis] = aligner.align(axis, fates[1 - axis]);
      if (const std::int64_t score = aligner.agreement(fates); score > best) {
        best = score;
        fates_ = std::move(fates);
      }
    }
  }
}

Alignment::Fate Alignment::fateOf(int axis, int line) const {
  return line >= 0 && line < std::ssize(fates_[axis]) ? fates_[axis][line] : Fate{line, true};
}

std::optional<glm::ivec2> Alignment::cellAfter(glm::ivec2 cell) const {
  const Fate column = fateOf(0, cell.x);
  const Fate row = fateOf(1, cell.y);
  if (!column.isKept || !row.isKept) return std::nullopt;
  return glm::ivec2(column.index, row.index);
}

glm::dvec2 Alignment::pointAfter(glm::dvec2 point) const {
  const glm::ivec2 cell = cellOf(point);
  return point + glm::dvec2(glm::ivec2(fateOf(0, cell.x).index, fateOf(1, cell.y).index) - cell);
}

}  // namespace cub
