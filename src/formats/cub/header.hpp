#pragma once

#include <map>

#include "formats/cub/legend.hpp"

namespace cub {

/// What a header line can set. Some have several identifiers.
enum class Element {
  North,
  South,
  West,
  East,
  Floor,
  Ceiling,
  FloorImage,
  CeilingImage,
  Door,
  Sprite,
  Size
};

/// Reads the lines above a .cub map.
class Header {
 public:
  Header(Findings& findings, ImageLibrary& images)
      : findings_(findings), images_(images), legend_(findings, images) {}

  /// Whether the line starts with one of the identifiers.
  static bool recognises(const Line& line);

  void read(const Line& line);
  /// Reports the elements that should have come before `end`.
  void checkComplete(const Line& end);

  bool has(Element element) const { return entries_.contains(element); }
  std::optional<int> material(Element element) const;
  const Legend& legend() const { return legend_; }
  std::optional<glm::ivec2> windowSize() const { return windowSize_; }

 private:
  struct Entry {
    Line line;
    int material = 0;
  };

  void checkSubjectForm(const Line& line, std::string_view identifier, bool isBonus);
  void reportUnknown(const Line& line, std::string_view identifier);
  int readValue(Element element, const Line& line, std::string_view value);

  Findings& findings_;
  ImageLibrary& images_;
  Legend legend_;
  std::map<Element, Entry> entries_;
  std::set<Element> misspelt_;
  std::optional<glm::ivec2> windowSize_;
};

}  // namespace cub
