#pragma once

#include <functional>
#include <map>

#include "core/base/diagnostic.hpp"
#include "core/base/stopwatch.hpp"

namespace cub {

/// Trouble with the player's own files, which the game goes on without. It shows for a while over
/// everything, menus included, and takes no input.
class Notices {
 public:
  /// Shows the trouble, a sentence, and its first fault. The terminal gets them all, unless they
  /// are the same as last time. No faults mean that the trouble is over.
  void report(const std::string& trouble, std::span<const Diagnostic> faults);
  /// Reports the Failure that `save` throws, and returns false; or else that all is well.
  bool attempt(const std::string& trouble, const std::function<void()>& save);

  /// True once after what is to be shown has changed.
  bool update();
  void draw() const;

 private:
  struct Notice {
    std::string text;  ///< Empty once it has had its time.
    std::string printed;
    Stopwatch shownFor;
  };

  std::map<std::string, Notice> notices_;
  bool changed_ = false;
};

}  // namespace cub
