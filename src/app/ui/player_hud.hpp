#pragma once

#include "app/ui/picture.hpp"
#include "game/simulation/state.hpp"
#include "render/view/view.hpp"

namespace cub {

/// The player's gun, health, ammunition, keys and wounds. It needs a GL
/// context, and is for one version of one level.
class PlayerHud {
 public:
  /// `fraction` is of the way through the last step.
  void draw(const Game& game, const Level& level, const View& eyes, double fraction);
  void drawSupplies(const Game& game, const Level& level);

 private:
  void drawGun(const Game& game, const Level& level, const View& eyes, double fraction) const;

  static constexpr int kGunFrames = 6;
  Picture gun_ = builtinPicture("ui/gun", kGunFrames);
  Picture health_ = builtinPicture("potion");
  Picture ammo_ = builtinPicture("powder");
  std::map<int, Picture> keys_;  ///< By image.
};

}  // namespace cub
