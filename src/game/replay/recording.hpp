#pragma once

#include <optional>

#include "core/base/files.hpp"
#include "game/replay/script.hpp"

namespace cub {

/// A script that is written as it is played. Its file appears with the first step that is saved,
/// and from then on is always a whole script, however the process ends.
class Recording {
 public:
  /// Throws Failure if the file exists or could not be written.
  explicit Recording(fs::path file);

  const fs::path& file() const { return path_; }
  bool isEmpty() const { return unsettled_.empty(); }

  void add(const Input& input);
  /// Writes the steps added since it last succeeded, cheaply enough for every frame. Throws
  /// Failure.
  void save();
  /// Also waits for the disk.
  void finish();

 private:
  fs::path path_;
  std::optional<GrowingFile> file_;
  Script unsettled_;      ///< The file's last line, which a held key lengthens, and all after it.
  std::string lastLine_;  ///< As the file has it.
};

}  // namespace cub
