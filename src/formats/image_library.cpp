#include "formats/image_library.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "image/codec.hpp"

namespace cub {

Material ImageLibrary::material(const Line& line, std::string_view value) {
  const auto paths = words(value);
  if (paths.size() > 1) {
    findings_.beyondSubject("path-spaces", "anything after a path", "give one path with no spaces",
                            line, paths[1]);
    if (findings_.rules() == Rules::Strict) return {};
  }
  if (const auto file = search_.find(value)) return {{add(*file, findings_.at(line, value))}};

  Material animation;
  for (const std::string_view path : paths) {
    const auto file = search_.find(path);
    if (!file) {
      // With no frame found, this was more likely meant as one path with spaces in it.
      const std::string_view missing = animation.frames.empty() ? value : path;
      findings_.fault(search_.explainMissing(missing, findings_.at(line, missing)));
      return {};
    }
    animation.frames.push_back(add(*file, findings_.at(line, path)));
  }
  return animation;
}

Material ImageLibrary::builtin(std::string_view name) {
  return {{add(fmt::format("{}{}", kBuiltinPrefix, name), {findings_.file()})}};
}

Material ImageLibrary::plain(Rgba colour) {
  entries_.push_back({.image = Image({1, 1}, colour)});
  return {{static_cast<int>(entries_.size()) - 1}};
}

int ImageLibrary::add(const std::string& file, const Place& namedAt) {
  std::error_code error;
  const fs::path canonical = fs::canonical(file, error);
  const auto [found, isNew] =
      indexOfFile_.emplace(error ? file : canonical.string(), static_cast<int>(entries_.size()));
  if (isNew) entries_.push_back({file, namedAt});
  return found->second;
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
    if (texels > kMaxLevelTexels || ++count > kMaxLevelImages) {
      findings_.fault({"limit-image-budget",
                       fmt::format("this image takes the level past the limit of {} pixels in {} "
                                   "images",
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

std::vector<Image> ImageLibrary::decodeAll() {
  if (fitsBudget()) {
    parallelFor(static_cast<int>(entries_.size()), [&](int index) {
      Entry& entry = entries_[index];
      if (entry.file.empty() || entry.fault) return;
      try {
        entry.image = decodeImage(readImageFile(entry.file), entry.file);
      } catch (const Failure& failure) {
        entry.fault = failure.faults()[0];
      }
    });
  }
  std::vector<Image> images;
  for (Entry& entry : entries_) {
    report(entry);
    images.push_back(std::move(entry.image));
  }
  return images;
}

}  // namespace cub
