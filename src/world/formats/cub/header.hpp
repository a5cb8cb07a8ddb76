#pragma once

#include <map>

#include "world/formats/cub/dialect.hpp"
#include "world/formats/cub/legend.hpp"

namespace cub {

/// Reads the lines above a .cub map.
class Header {
 public:
  Header(Findings& findings, ImageLibrary& images)
      : findings_(findings),
        images_(images),
        legend_(findings, images),
        dialect_(findings, images) {}

  /// Whether the line starts with one of the identifiers.
  static bool recognises(const Line& line);
  /// Whether the rules allow a line with this identifier.
  bool allows(const Line& line) const;

  void read(const Line& line);
  /// Reports, or guesses, the elements that should have come before `end`.
  void checkComplete(const Line& end);

  bool has(Element element) const { return entries_.contains(element); }
  std::optional<int> material(Element element) const;
  const Legend& legend() const { return legend_; }
  Dialect& dialect() { return dialect_; }
  std::optional<glm::ivec2> windowSize() const { return windowSize_; }

 private:
  struct Entry {
    Line line;
    int material = 0;
  };

  void checkSubjectForm(const Line& line, std::string_view identifier, std::string_view value);
  void reportUnknown(const Line& line, std::string_view identifier);
  void reportMissing(const Identifier& identifier, const Line& end);
  int readValue(Element element, const Line& line, std::string_view value);

  Findings& findings_;
  ImageLibrary& images_;
  Legend legend_;
  Dialect dialect_;
  std::map<Element, Entry> entries_;
  std::set<Element> misspelt_;
  std::optional<glm::ivec2> windowSize_;
};

}  // namespace cub
