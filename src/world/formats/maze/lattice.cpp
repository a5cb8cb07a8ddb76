#include "world/formats/maze/lattice.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <set>

#include "core/base/limits.hpp"

namespace cub {
namespace {

constexpr int kMostSquares = kMaxMapSide - 2;  // A ring of outside cells goes round them.
constexpr double kSmallestSpacing = 1e-3;
constexpr double kLargestSpacing = 1e4;

/// Numbers are written with six digits.
double toleranceAt(double magnitude) {
  return 6e-6 * magnitude;
}

void checkNoneSlanted(const MazeRecords& maze) {
  for (const MazeRecords::Edge& edge : maze.edges) {
    const glm::dvec2 from = maze.vertices[edge.start].point;
    const glm::dvec2 to = maze.vertices[edge.end].point;
    const glm::dvec2 slack = glm::abs(to - from) - toleranceAt(1) * (glm::abs(from) + glm::abs(to));
    if (slack.x <= 0 || slack.y <= 0) continue;
    maze.fail(edge.at, "maze-slanted-edge",
              fmt::format("edge {} is slanted, from ({:g}, {:g}) to ({:g}, {:g})",
                          &edge - maze.edges.data(), from.x, from.y, to.x, to.y),
              "only edges that run along x or y can be played");
  }
}

std::optional<int> fewestSquares(const std::set<double>& lines) {
  const double low = *lines.begin();
  const double extent = *lines.rbegin() - low;
  const double tolerance =
      toleranceAt(std::abs(low) + 2 * std::max(std::abs(low), std::abs(low + extent)));
  for (int squares = 1; squares <= kMostSquares; ++squares) {
    const double spacing = extent / squares;
    if (spacing < kSmallestSpacing) break;
    // On a fine grid the tolerance alone would let anything fit.
    const auto fits = [&](double line) {
      return std::abs(std::remainder(line - low, spacing)) <= std::min(tolerance, spacing / 8);
    };
    if (spacing <= kLargestSpacing && std::ranges::all_of(lines, fits)) return squares;
  }
  return std::nullopt;
}

}  // namespace

glm::ivec2 Lattice::crossingAt(glm::dvec2 point) const {
  return glm::round((point - low) / spacing);
}

Lattice fitLattice(const MazeRecords& maze) {
  checkNoneSlanted(maze);
  std::vector<bool> used(maze.vertices.size());
  for (const MazeRecords::Edge& edge : maze.edges) used[edge.start] = used[edge.end] = true;
  Lattice lattice{};
  for (int axis = 0; axis < 2; ++axis) {
    std::set<double> lines;
    for (size_t i = 0; i < used.size(); ++i) {
      if (used[i]) lines.insert(maze.vertices[i].point[axis]);
    }
    lattice.squares[axis] = fewestSquares(lines).value_or(0);
    lattice.low[axis] = *lines.begin();
    lattice.spacing[axis] = (*lines.rbegin() - *lines.begin()) / std::max(lattice.squares[axis], 1);
  }
  const std::int64_t cells = std::int64_t{lattice.squares.x} * lattice.squares.y;
  if (cells > 0 && cells <= kMaxMapCells) return lattice;
  maze.fail(maze.vertices[0].at, "limit-maze-grid",
            fmt::format("the vertices lie on no even grid within the limit of {} squares a side "
                        "and {} million in all, each from {} to {} units wide",
                        kMostSquares, kMaxMapCells / 1'000'000, kSmallestSpacing, kLargestSpacing),
            "round the coordinates to a common step, such as 0.1");
}

}  // namespace cub
