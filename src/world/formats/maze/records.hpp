#pragma once

#include <glm/vec3.hpp>

#include <array>

#include "core/base/diagnostic.hpp"
#include "core/image/image.hpp"

namespace cub {

/// The numbers of a maze file, with every index and range checked. Each record's `at` is where it
/// begins in the text.
struct MazeRecords {
  struct Vertex {
    glm::dvec2 point;
    const char* at;
  };
  struct Edge {
    int start, end, left, right;
    Rgba colour;  ///< Clear for an opening.
    const char* at;
  };
  struct Cell {
    std::array<int, 4> edges;
    const char* at;
  };

  std::string file;
  std::string_view text;
  std::vector<Vertex> vertices;
  std::vector<Edge> edges;
  std::vector<Cell> cells;
  glm::dvec3 eye;
  double direction;
  double fov;
  const char* viewerAt;

  [[noreturn]] void fail(const char* at, const char* code, std::string message,
                         std::string hint) const;
};

/// Throws a located Failure. One wrong number puts all later ones in doubt, so it stops there.
MazeRecords readMazeRecords(const std::string& file, std::string_view text);

}  // namespace cub
