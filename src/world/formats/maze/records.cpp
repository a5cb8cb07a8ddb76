#include "world/formats/maze/records.hpp"

#include <fmt/format.h>

#include <cmath>

namespace cub {
namespace {

bool isSpace(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

class NumberReader {
 public:
  explicit NumberReader(const MazeRecords& maze)
      : maze_(maze), rest_(withoutByteOrderMark(maze.text)) {}

  /// Where the next number begins.
  const char* place() {
    while (!rest_.empty() && isSpace(rest_[0])) rest_.remove_prefix(1);
    return rest_.data();
  }

  template <typename Number>
  Number read(std::string_view what) {
    last_ = place();
    size_t length = 0;
    while (length < rest_.size() && !isSpace(rest_[length])) ++length;
    const std::string_view word = rest_.substr(0, length);
    rest_.remove_prefix(length);
    if (word.empty()) {
      maze_.fail(last_, "maze-syntax", fmt::format("the file ends where {} should be", what),
                 "it is cut short, or one of its counts is too large");
    }
    const auto value = parseNumber<Number>(word.substr(word.starts_with('+') ? 1 : 0));
    if (!value || std::abs(static_cast<double>(*value)) > 1e30 ||
        std::isnan(static_cast<double>(*value))) {
      maze_.fail(last_, "maze-syntax",
                 fmt::format("{} is not a {}number, for {}", inQuotes(word),
                             std::is_integral_v<Number> ? "whole " : "", what),
                 "check this number, and the counts and records before it");
    }
    return *value;
  }

  template <typename Number>
  Number within(std::string_view what, Number least, Number most) {
    const auto value = read<Number>(what);
    if (value >= least && value <= most) return value;
    maze_.fail(last_, "maze-range", fmt::format("{} is out of range for {}", value, what),
               fmt::format("it must be from {} to {}", least, most));
  }

  int count(std::string_view what) { return within(what, 1, std::numeric_limits<int>::max()); }
  int index(std::string_view what, size_t size) {
    return within(what, 0, static_cast<int>(size) - 1);
  }

 private:
  const MazeRecords& maze_;
  std::string_view rest_;
  const char* last_ = nullptr;
};

MazeRecords::Edge readEdge(NumberReader& numbers, size_t vertices) {
  MazeRecords::Edge edge{.at = numbers.place()};
  edge.start = numbers.index("an edge's first vertex", vertices);
  edge.end = numbers.index("an edge's second vertex", vertices);
  edge.left = numbers.read<int>("the cell on an edge's left");
  edge.right = numbers.read<int>("the cell on an edge's right");
  const bool opaque = numbers.read<int>("whether an edge is a wall") != 0;
  for (int channel = 0; channel < 3; ++channel) {
    // An opening's colour is never used, so it may be anything.
    const double level = opaque ? numbers.within("a wall's colour", 0.0, 1.0)
                                : 0 * numbers.read<double>("an edge's colour");
    edge.colour[channel] = static_cast<std::uint8_t>(std::lround(level * 255));
  }
  edge.colour.a = opaque ? 255 : 0;
  return edge;
}

void checkNeighbours(const MazeRecords& maze) {
  const auto cells = static_cast<int>(maze.cells.size());
  for (const MazeRecords::Edge& edge : maze.edges) {
    if (std::min(edge.left, edge.right) >= -1 && std::max(edge.left, edge.right) < cells) continue;
    maze.fail(edge.at, "maze-range",
              fmt::format("this edge lies between cells {} and {}, but there are {}", edge.left,
                          edge.right, cells),
              "cells count from 0, and -1 is the outside");
  }
  for (int cell = 0; cell < cells; ++cell) {
    for (const int index : maze.cells[cell].edges) {
      if (maze.edges[index].left == cell || maze.edges[index].right == cell) continue;
      maze.fail(maze.cells[cell].at, "maze-cell",
                fmt::format("cell {} lists edge {}, which has it on neither side", cell, index),
                "correct the cell, or the edge's left and right");
    }
  }
}

}  // namespace

void MazeRecords::fail(const char* at, const char* code, std::string message,
                       std::string hint) const {
  const std::string_view rest = text.substr(at - text.data());
  throw Failure(
      {code, std::move(message), std::move(hint), placeOf(file, lineHolding(text, rest), rest)});
}

MazeRecords readMazeRecords(const std::string& file, std::string_view text) {
  MazeRecords maze{file, text};
  NumberReader numbers(maze);
  // No room is reserved for a count, which may be a lie.
  for (int left = numbers.count("the number of vertices"); left > 0; --left) {
    const char* at = numbers.place();
    maze.vertices.push_back(
        {{numbers.read<double>("a vertex's x"), numbers.read<double>("a vertex's y")}, at});
  }
  for (int left = numbers.count("the number of edges"); left > 0; --left)
    maze.edges.push_back(readEdge(numbers, maze.vertices.size()));
  for (int left = numbers.count("the number of cells"); left > 0; --left) {
    MazeRecords::Cell& cell = maze.cells.emplace_back(MazeRecords::Cell{.at = numbers.place()});
    for (int& edge : cell.edges) edge = numbers.index("a cell's edge", maze.edges.size());
  }
  maze.viewerAt = numbers.place();
  maze.eye = {numbers.read<double>("the viewer's x"), numbers.read<double>("the viewer's y"),
              numbers.within("the viewer's height", -0.9999, 0.9999)};
  maze.direction = numbers.read<double>("the viewer's direction");
  maze.fov = numbers.within("the field of view", 0.1, 179.9);
  checkNeighbours(maze);
  return maze;
}

}  // namespace cub
