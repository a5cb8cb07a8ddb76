#include "formats/image_library.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "image/codec.hpp"
#include "image/sheet.hpp"

namespace cub {
namespace {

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
  if (use.cutOut) std::ranges::for_each(frames, makeCutOut);
  return frames;
}

/// Our own animations are strips of square frames. Skies are wide for another reason.
int builtinFrames(const std::string& file) {
  if (!file.starts_with(kBuiltinPrefix) || file.starts_with("builtin:sky") || isRegularFile(file))
    return 1;
  const glm::ivec2 size = measureImage(readImageFile(file), file);
  return std::max(size.x / size.y, 1);
}

}  // namespace

int ImageLibrary::material(const Line& line, std::string_view value, const ImageUse& use) {
  std::vector<std::string_view> paths = words(value);
  if (paths.size() > 1) {
    findings_.beyondSubject("path-spaces", "anything after a path", "give one path with no spaces",
                            line, paths[1]);
    if (findings_.rules() == Rules::Strict) return 0;
    if (search_.find(value)) paths = {value};
  }
  Material material{.framesPerSecond = use.framesPerSecond};
  for (const std::string_view path : paths) {
    const auto file = search_.find(path);
    if (!file) {
      // With no frame found, this was more likely meant as one path with spaces in it.
      const std::string_view missing = material.frames.empty() ? value : path;
      findings_.fault(search_.explainMissing(missing, findings_.at(line, missing)));
      return 0;
    }
    addFrames(material, *file, findings_.at(line, path), use);
  }
  return indexOf(material);
}

int ImageLibrary::builtin(std::string_view name, const ImageUse& use) {
  Material material{.framesPerSecond = use.framesPerSecond};
  addFrames(material, fmt::format("{}{}", kBuiltinPrefix, name), {findings_.file()}, use);
  return indexOf(material);
}

int ImageLibrary::plain(Rgba colour) {
  entries_.push_back({.frames = {Image({1, 1}, colour)}});
  return indexOf({{imageCount_++}});
}

Stills ImageLibrary::stillsOf(int material) {
  if (findings_.hasFaults()) return {};
  const std::vector<int> frames = materials_[material].frames;
  const auto [known, isNew] = stills_.try_emplace(
      material, Stills{static_cast<int>(materials_.size()), static_cast<int>(frames.size())});
  for (size_t frame = 0; isNew && frame < frames.size(); ++frame)
    materials_.push_back({{frames[frame]}});
  return known->second;
}

void ImageLibrary::addFrames(Material& material, const std::string& file, const Place& namedAt,
                             ImageUse use) {
  if (use.sheet == glm::ivec2(1)) use.sheet.x = builtinFrames(file);
  std::error_code error;
  const fs::path canonical = fs::canonical(file, error);
  const auto [first, isNew] = firstImages_.emplace(
      std::tuple(error ? file : canonical.string(), use.cutOut, use.sheet.x, use.sheet.y),
      imageCount_);
  const int count = use.sheet.x * use.sheet.y;
  if (isNew) {
    entries_.push_back({file, namedAt, use});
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

void ImageLibrary::report(const Entry& entry) {
  if (!entry.fault) return;
  Diagnostic fault = *entry.fault;
  if (fault.place.line > 0) {
    fault.notes.push_back({"the image is named here", entry.namedAt});
  } else {
    fault.message = fmt::format("{}: {}", inQuotes(entry.file), fault.message);
    fault.place = entry.namedAt;
  }
  findings_.fault(std::move(fault));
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
  std::vector<double> opaqueWidths;
  std::ranges::transform(level.images, std::back_inserter(opaqueWidths), opaqueWidthOf);
  for (Material& material : materials_) {
    material.opaqueWidth = opaqueWidths[std::ranges::max(
        material.frames, {}, [&](int frame) { return opaqueWidths[frame]; })];
  }
  level.materials = std::move(materials_);
}

}  // namespace cub
