#include "world/formats/image_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/base/limits.hpp"
#include "core/base/parallel.hpp"
#include "core/image/codec.hpp"
#include "core/image/sheet.hpp"

namespace cub {
namespace {

constexpr Rgba kUnread{128, 128, 128, 255};
constexpr size_t kMostGuessedFrames = 64;

std::vector<Image> decodeFrames(const std::string& file, const ImageUse& use) {
  Image sheet = decodeImage(readImageFile(file), file);
  if (sheet.size() % use.sheet != glm::ivec2(0)) {
    throw Failure({"image-sheet",
                   fmt::format("{}x{} pixels do not divide into {}x{} frames", sheet.width(),
                               sheet.height(), use.sheet.x, use.sheet.y),
                   "give frames=COLUMNS or frames=COLUMNSxROWS to match the sheet; an enemy's is "
                   "always 8x8"});
  }
  std::vector<Image> frames = cutSheet(std::move(sheet), use.sheet);
  if (use.blackIsClear) std::ranges::for_each(frames, clearBlackBackground);
  if (use.cutOut) std::ranges::for_each(frames, makeCutOut);
  return frames;
}

/// Our own animations are strips of square frames. Skies are wide for another reason.
int builtinFrames(const std::string& file) {
  if (!file.starts_with(kBuiltinPrefix) || file.starts_with("builtin:sky") ||
      isRegularFile(pathWritten(file)))
    return 1;
  const glm::ivec2 size = measureImage(readImageFile(file), file);
  return std::max(size.x / size.y, 1);
}

std::string builtinFile(std::string_view name) {
  return fmt::format("{}{}", kBuiltinPrefix, name);
}

}  // namespace

bool ImageLibrary::finds(std::string_view value) {
  const auto exists = [&](std::string_view path) { return search_.find(path).has_value(); };
  return !value.empty() && (exists(value) || std::ranges::all_of(words(value), exists));
}

bool ImageLibrary::canGuess(std::string_view value) {
  if (readsImages_) return !guessFiles(value).empty();
  return value.find_first_of("./:") != std::string_view::npos;
}

int ImageLibrary::material(const Line& line, std::string_view value, const ImageUse& use) {
  std::vector<std::string_view> paths = words(value);
  if (findings_.isStrict() && value.find_first_of(kBlanks) != std::string_view::npos) {
    findings_.beyondSubject("path-spaces", "anything after a path", "give one path with no spaces",
                            line, paths[1]);
    return 0;
  }
  if (!readsImages_)
    return materialOf(std::array{std::string(value)}, findings_.at(line, value), use);
  if (paths.size() > 1 && (findings_.isStrict() || search_.find(value))) paths = {value};
  std::vector<std::string> files;
  for (const std::string_view path : paths) {
    if (auto file = search_.find(path)) {
      files.push_back(std::move(*file));
      continue;
    }
    // With no frame found, this was more likely meant as one path with spaces in it.
    const std::string_view missing = files.empty() ? value : path;
    const Diagnostic fault = search_.explainMissing(missing, findings_.at(line, missing));
    if (findings_.isLenient() && !use.standIn.empty()) return guessMaterial(fault, value, use);
    findings_.fault(fault);
    return 0;
  }
  Material material{.framesPerSecond = use.framesPerSecond};
  for (size_t i = 0; i < files.size(); ++i)
    addFrames(material, files[i], findings_.at(line, paths[i]), use);
  return indexOf(material);
}

std::vector<std::string> ImageLibrary::guessFiles(std::string_view value) {
  std::vector<std::string_view> paths = words(value);
  paths.resize(std::min(paths.size(), kMostGuessedFrames));
  std::vector<std::string> files;
  for (const std::string_view path : paths) {
    if (auto file = search_.guess(path)) files.push_back(std::move(*file));
  }
  if (files.empty() && paths.size() > 1) {
    if (auto file = search_.guess(value)) files.push_back(std::move(*file));
  }
  return files;
}

int ImageLibrary::guessMaterial(const Diagnostic& missing, std::string_view value,
                                const ImageUse& use) {
  std::vector<std::string> files = guessFiles(value);
  if (files.empty()) files = {builtinFile(use.standIn)};
  findings_.faultOrGuess(missing,
                         fmt::format("used {}{}", inQuotes(files[0]),
                                     files.size() > 1 ? " and the other frames found" : ""));
  return materialOf(files, missing.place, use);
}

int ImageLibrary::builtin(std::string_view name, const ImageUse& use) {
  return materialOf(std::array{builtinFile(name)}, {findings_.file()}, use);
}

int ImageLibrary::materialOf(std::span<const std::string> files, const Place& namedAt,
                             const ImageUse& use) {
  Material material{.framesPerSecond = use.framesPerSecond};
  for (const std::string& file : files) addFrames(material, file, namedAt, use);
  return indexOf(material);
}

int ImageLibrary::plain(Rgba colour) {
  entries_.push_back({.frames = {Image({1, 1}, colour)}});
  return indexOf({{imageCount_++}});
}

FrameRange ImageLibrary::framesOf(int material) {
  if (findings_.hasFaults()) return {};
  const std::vector<int> frames = materials_[material].frames;
  const auto [known, isNew] = frameRanges_.try_emplace(
      material, FrameRange{static_cast<int>(materials_.size()), static_cast<int>(frames.size())});
  for (size_t frame = 0; isNew && frame < frames.size(); ++frame)
    materials_.push_back({{frames[frame]}});
  return known->second;
}

void ImageLibrary::addFrames(Material& material, const std::string& file, const Place& namedAt,
                             ImageUse use) {
  if (readsImages_ && use.sheet == glm::ivec2(1)) use.sheet.x = builtinFrames(file);
  std::error_code error;
  const fs::path canonical = fs::canonical(pathWritten(file), error);
  const auto [first, isNew] =
      firstImages_.emplace(std::tuple(error ? file : canonical.string(), use.cutOut,
                                      use.blackIsClear, use.sheet.x, use.sheet.y),
                           imageCount_);
  const int count = use.sheet.x * use.sheet.y;
  if (isNew) {
    entries_.push_back(readsImages_ ? Entry{file, namedAt, use}
                                    : Entry{.frames = std::vector(count, Image({1, 1}, kUnread))});
    imageCount_ += count;
  }
  for (int frame = 0; frame < count; ++frame) material.frames.push_back(first->second + frame);
}

int ImageLibrary::indexOf(const Material& material) {
  const auto index = std::ranges::find(materials_, material) - materials_.begin();
  if (index == std::ssize(materials_)) materials_.push_back(material);
  return static_cast<int>(index);
}

bool ImageLibrary::fitsBudget() {
  std::int64_t texels = 0;
  int count = 0;
  for (Entry& entry : entries_) {
    if (entry.file.empty()) continue;
    try {
      const glm::ivec2 size = measureImage(readImageFile(entry.file), entry.file);
      texels += std::int64_t{size.x} * size.y;
    } catch (const Failure& failure) {
      entry.fault = failure.faults()[0];
    }
    count += entry.use.sheet.x * entry.use.sheet.y;
    if (texels > kMaxLevelTexels || count > kMaxLevelImages) {
      findings_.fault(
          {"limit-image-budget",
           fmt::format("this image takes the level past the limit of {} pixels in {} images",
                       kMaxLevelTexels, kMaxLevelImages),
           "use fewer or smaller images", entry.namedAt});
      return false;
    }
  }
  return true;
}

void ImageLibrary::report(Entry& entry) {
  if (!entry.fault) return;
  Diagnostic fault = *entry.fault;
  if (findings_.isLenient() && !entry.use.standIn.empty() && !fault.code.starts_with("limit-")) {
    const std::string standIn = builtinFile(entry.use.standIn);
    findings_.faultOrGuess(
        {fault.code, fmt::format("{}: {}", inQuotes(entry.file), fault.message), "", entry.namedAt},
        "used " + inQuotes(standIn));
    entry.frames = decodeFrames(standIn, entry.use);
    return;
  }
  if (fault.place.line > 0) {
    fault.notes.push_back({"the image is named here", entry.namedAt});
  } else {
    fault.message = fmt::format("{}: {}", inQuotes(entry.file), fault.message);
    fault.place = entry.namedAt;
  }
  findings_.fault(std::move(fault));
}

std::string_view ImageLibrary::builtinNameOf(int image) const {
  for (const auto& [key, first] : firstImages_) {
    const std::string_view file = std::get<0>(key);
    if (first == image && readsImages_ && file.starts_with(kBuiltinPrefix))
      return file.substr(kBuiltinPrefix.size());
  }
  return {};
}

void ImageLibrary::finish(Level& level) {
  if (fitsBudget()) {
    parallelFor(static_cast<int>(entries_.size()), [&](int index) {
      Entry& entry = entries_[index];
      if (entry.file.empty() || entry.fault) return;
      try {
        entry.frames = decodeFrames(entry.file, entry.use);
      } catch (const Failure& failure) {
        entry.fault = failure.faults()[0];
      }
    });
  }
  for (Entry& entry : entries_) {
    report(entry);
    std::ranges::move(entry.frames, std::back_inserter(level.images));
  }
  if (findings_.hasFaults()) return;
  level.silhouettes =
      level.images | std::views::transform(silhouetteOf) | std::ranges::to<std::vector>();
  level.tones = level.images | std::views::transform(toneOf) | std::ranges::to<std::vector>();
  level.materials = std::move(materials_);
}

}  // namespace cub
