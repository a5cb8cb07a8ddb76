#include "game/replay/recording.hpp"

#include <utility>

#include "core/base/diagnostic.hpp"

namespace cub {
namespace {

Failure nameIsTaken(const fs::path& file) {
  return Failure({"file-exists",
                  "this file exists, and a recording replaces none",
                  "choose another name, or delete it",
                  {file.string()}});
}

}  // namespace

Recording::Recording(fs::path file) : path_(std::move(file)) {
  if (!canWriteNewFile(path_)) throw nameIsTaken(path_);
}

void Recording::add(const Input& input) {
  record(unsettled_, input);
}

void Recording::save() {
  const std::string text = scriptText(unsettled_);
  if (text == lastLine_) return;
  if (file_) {
    file_->replaceEnd(lastLine_, text);
  } else {
    if (!writeNewFile(path_, text)) throw nameIsTaken(path_);
    file_.emplace(path_);
  }
  unsettled_ = {unsettled_.back()};
  lastLine_ = scriptText(unsettled_);
}

void Recording::finish() {
  save();
  if (file_) file_->flushToDisk();
}

}  // namespace cub
