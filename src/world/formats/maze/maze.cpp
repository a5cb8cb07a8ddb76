#include "world/formats/maze/maze.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <utility>

#include "world/formats/maze/lattice.hpp"

namespace cub {
namespace {

constexpr double kWallHeight = 2;
constexpr int kWallSets =
    16;  // A cell's type is its set of thin walls; as many again are in sight.
constexpr std::uint8_t kOutside = 2 * kWallSets;
constexpr Rgba kFloorColour{51, 51, 51, 255};
constexpr Rgba kCeilingColour{102, 102, 102, 255};
constexpr Rgba kFloorColourInSight{83, 56, 0, 255};
constexpr Rgba kHaze{22, 24, 32, 255};

void addPalette(Level& level) {
  for (const Rgba colour : {kFloorColour, kCeilingColour, kFloorColourInSight}) {
    level.materials.push_back({{static_cast<int>(level.images.size())}});
    level.images.emplace_back(glm::ivec2(1), colour);
  }
  for (int index = 0; std::cmp_less(index, kOutside); ++index) {
    level.palette.push_back({.faces = {0, 0, 0, 0, index < kWallSets ? 0 : 2, 1},
                             .inSight = static_cast<std::uint8_t>(index | kWallSets),
                             .thinWalls = static_cast<std::uint8_t>(index % kWallSets)});
  }
  level.palette.push_back({.shape = Shape::Outside, .faces = level.palette[0].faces});
}

class MazeBuilder {
 public:
  explicit MazeBuilder(const MazeRecords& maze) : maze_(maze), lattice_(fitLattice(maze)) {
    const glm::ivec2 size = lattice_.squares + 2;
    level_.cells = Grid<std::uint8_t>(size, kOutside);
    level_.edgeColours.fill(Image(size, Rgba(0)));
    level_.cellSize = lattice_.spacing / kWallHeight;
    level_.fileFrame = {lattice_.low + lattice_.spacing * glm::dvec2(-1, lattice_.squares.y + 1),
                        kWallHeight};
    level_.fog = {kHaze, 14 / std::sqrt(level_.cellSize.x * level_.cellSize.y)};
    level_.fov = maze.fov;
    level_.windowSize = {600, 600};
    level_.mapStyle = MapStyle::Plan;
    level_.border = 1;
    addPalette(level_);
  }

  Level build() && {
    for (const MazeRecords::Cell& cell : maze_.cells) lay(cell);
    for (const MazeRecords::Cell& cell : maze_.cells) raiseWalls(cell);
    placeViewer();
    return std::move(level_);
  }

 private:
  struct Span {
    glm::ivec2 low;
    glm::ivec2 high;
    bool operator==(const Span&) const = default;
  };

  /// On the level's grid, where y grows the other way.
  Span spanOf(int edge) const {
    const auto corner = [&](int vertex) {
      const glm::ivec2 crossing = lattice_.crossingAt(maze_.vertices[vertex].point);
      return glm::ivec2(crossing.x + 1, lattice_.squares.y + 1 - crossing.y);
    };
    const glm::ivec2 from = corner(maze_.edges[edge].start);
    const glm::ivec2 to = corner(maze_.edges[edge].end);
    return {glm::min(from, to), glm::max(from, to)};
  }

  /// A cell's squares, and its edges in the order of kNeighbours.
  std::pair<Span, std::array<int, 4>> shapeOf(const MazeRecords::Cell& cell) const {
    std::array<Span, 4> spans{};
    std::ranges::transform(cell.edges, spans.begin(), [&](int edge) { return spanOf(edge); });
    Span box = spans[0];
    for (const Span& span : spans)
      box = {glm::min(box.low, span.low), glm::max(box.high, span.high)};
    std::array<int, 4> edges{};
    for (int side = 0; side < 4; ++side) {
      const glm::ivec2 size = box.high - box.low;
      const auto found =
          std::ranges::find(spans, Span{box.low + size * glm::max(kNeighbours[side], 0),
                                        box.high + size * glm::min(kNeighbours[side], 0)});
      if (found == spans.end() || size.x == 0 || size.y == 0) {
        maze_.fail(
            cell.at, "maze-cell",
            fmt::format("the edges of cell {} make no rectangle", &cell - maze_.cells.data()),
            "list its four sides, each once");
      }
      edges[side] = cell.edges[found - spans.begin()];
    }
    return {box, edges};
  }

  void lay(const MazeRecords::Cell& cell) {
    const Span box = shapeOf(cell).first;
    for (int y = box.low.y; y < box.high.y; ++y) {
      for (std::uint8_t& square : level_.cells.row(y).subspan(box.low.x, box.high.x - box.low.x)) {
        if (std::exchange(square, 0) == kOutside) continue;
        maze_.fail(cell.at, "maze-cell",
                   fmt::format("cell {} overlaps an earlier one", &cell - maze_.cells.data()),
                   "correct its edges, or remove it");
      }
    }
    // The player must fit through the narrowest cell.
    const glm::dvec2 size = glm::dvec2(box.high - box.low) * level_.cellSize;
    level_.playerRadius = std::min({level_.playerRadius, 0.3 * size.x, 0.3 * size.y});
  }

  void raiseWalls(const MazeRecords::Cell& cell) {
    const auto [box, edges] = shapeOf(cell);
    for (int side = 0; side < 4; ++side) {
      const glm::ivec2 way = kNeighbours[side];
      const int axis = way.x == 0 ? 0 : 1;
      glm::ivec2 square = way.x + way.y > 0 ? box.high - 1 : box.low;
      for (square[axis] = box.low[axis]; square[axis] < box.high[axis]; ++square[axis]) {
        raiseWall(square, side, maze_.edges[edges[side]]);
      }
    }
  }

  void raiseWall(glm::ivec2 square, int side, const MazeRecords::Edge& edge) {
    const glm::ivec2 way = kNeighbours[side];
    std::uint8_t& beyond = level_.cells[square + way];
    if (edge.colour.a == 0) {
      if (beyond != kOutside) return;
      maze_.fail(edge.at, "open-map",
                 fmt::format("the maze is open: edge {} leads outside", &edge - maze_.edges.data()),
                 "make it a wall: its fifth number must not be 0");
    }
    level_.cells[square] |= static_cast<std::uint8_t>(1 << side);
    if (beyond != kOutside) beyond |= static_cast<std::uint8_t>(1 << (side ^ 2));
    level_.edgeColours[way.x == 0 ? 1 : 0][square + glm::max(way, 0)] = edge.colour;
  }

  void placeViewer() {
    level_.start = poseFromUser(
        level_, {maze_.eye, wrapHeading(maze_.direction), 0, (maze_.eye.z + 1) / kWallHeight});
    const glm::dvec2 place = level_.start.position;
    const auto isOnWall = [&](int axis, int side) {
      return place[axis] == std::floor(place[axis]) &&
             level_.typeAt(cellOf(place)).hasThinWall(side);
    };
    if (level_.isOpen(place) && !isOnWall(0, kFaceWest) && !isOnWall(1, kFaceNorth)) return;
    maze_.fail(maze_.viewerAt, "maze-viewer",
               "the viewer is outside the maze, or exactly on a wall", "move it into a cell");
  }

  const MazeRecords& maze_;
  Lattice lattice_;
  Level level_;
};

}  // namespace

bool beginsLikeMaze(std::string_view text) {
  std::string opening(withoutByteOrderMark(text).substr(0, 4096));
  std::ranges::replace_if(opening, [](char c) { return c == '\r' || c == '\n'; }, ' ');
  const std::vector<std::string_view> found = words(opening);
  const auto isNumeric = [](std::string_view word) {
    return word.find_first_not_of("0123456789+-.e") == std::string_view::npos;
  };
  if (found.empty() ||
      !std::all_of(found.begin(), found.begin() + std::min<ptrdiff_t>(std::ssize(found), 3),
                   isNumeric))
    return false;
  // Not the top wall of a map in another format, with a row as long beneath it.
  return found.size() < 2 || found[0].size() < 3 || found[1].size() != found[0].size() ||
         found[0].find_first_not_of('1') != std::string_view::npos;
}

bool isWholeMaze(std::string_view text) {
  if (!beginsLikeMaze(text)) return false;
  try {
    readMazeRecords("", text);
    return true;
  } catch (const Failure&) {
    return false;
  }
}

Level readMaze(const std::string& file, std::string_view text) {
  const MazeRecords maze = readMazeRecords(file, text);
  return MazeBuilder(maze).build();
}

}  // namespace cub
