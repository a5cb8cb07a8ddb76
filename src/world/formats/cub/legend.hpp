#pragma once

#include "world/formats/cub/cell_spec.hpp"

namespace cub {

/// Reads the `cell` and `level` lines of a header: the one way in for our own features.
class Legend {
 public:
  Legend(Findings& findings, ImageLibrary& images) : findings_(findings), images_(images) {}

  static bool recognises(std::string_view identifier);
  /// Whether a `cell` line can give this character a meaning.
  static bool canDefine(std::string_view character);
  void read(const Line& line);

  const std::map<char, CellSpec>& specs() const { return specs_; }
  std::optional<Fog> fog() const { return fog_; }
  double bump() const { return bump_; }
  /// What the `level` line says of light, if anything.
  const std::optional<Lighting>& lighting() const { return lighting_; }

  /// What the `level` line says of the game.
  const GameRules& rules() const { return rules_; }

 private:
  void readCell(const Line& line, std::string_view text);
  void readLevel(const Line& line, std::string_view text);
  bool claim(char symbol, const Line& line, std::string_view part);

  Findings& findings_;
  ImageLibrary& images_;
  std::map<char, CellSpec> specs_;
  std::map<char, Place> claimed_;
  std::optional<Fog> fog_;
  double bump_ = 0;
  std::optional<Lighting> lighting_;
  GameRules rules_{.ammo = 12};
};

}  // namespace cub
