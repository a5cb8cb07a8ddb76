#pragma once

#include "formats/cub/properties.hpp"

namespace cub {

enum class Kind { Floor, Wall, Door, Secret, Sprite };

/// What a map character means. Whatever is left unsaid comes from the header or the cells around.
struct Meaning {
  Kind kind = Kind::Floor;
  std::array<std::optional<int>, kFaceCount> faces;  ///< Materials, as are `image` and `jamb`.
  bool hasSky = false;
  int image = 0;
  int jamb = 0;
  std::optional<double> size;  ///< Without it, a sprite is stretched to fill its cell.
  double lift = 0;
  bool solid = false;
  double shutsAfter = 0;
};

/// Reads the `cell` and `level` lines of a header: the one way in for our own features.
class Legend {
 public:
  Legend(Findings& findings, ImageLibrary& images) : findings_(findings), images_(images) {}

  static bool recognises(std::string_view identifier);
  void read(const Line& line);

  const std::map<char, Meaning>& meanings() const { return meanings_; }
  std::optional<Fog> fog() const { return fog_; }

 private:
  void readCell(const Line& line, std::string_view text);
  void readLevel(const Line& line, std::string_view text);
  bool claim(char symbol, const Line& line, std::string_view part);
  Meaning readMeaning(Kind kind, const Line& line, Properties& properties);

  Findings& findings_;
  ImageLibrary& images_;
  std::map<char, Meaning> meanings_;
  std::map<char, Place> claimed_;
  std::optional<Fog> fog_;
};

/// A door with the built-in frame, and the built-in leaf unless given another.
Meaning doorMeaning(ImageLibrary& images, std::optional<int> leaf, std::optional<int> jamb = {});

}  // namespace cub
