#include "world/formats/cub/finishes.hpp"

#include <fmt/format.h>

#include <set>

#include "core/base/limits.hpp"
#include "core/builtin/builtin.hpp"
#include "core/image/codec.hpp"
#include "core/image/relief.hpp"

namespace cub {
namespace {

/// All but those of billboards and skies.
std::set<int> surfacesOf(const Level& level) {
  std::set<int> materials;
  for (const CellType& type : level.palette) {
    materials.insert_range(std::span(type.faces).first(type.hasSky ? kFaceCeiling : kFaceCount));
    for (const Panel& panel : type.panels) {
      if (!panel.isBillboard()) materials.insert(panel.material);
    }
  }
  return materials;
}

class ReliefMaker {
 public:
  ReliefMaker(Level& level, const ImageLibrary& images, double bump, const std::string& file)
      : level_(level), images_(images), bump_(bump), file_(file) {}

  /// As an image's index; none for one that is flat and dull.
  std::optional<int> reliefOf(const Material& material, size_t frame) {
    const auto [normals, bump, gloss, ripple] = material.finish;
    const int picture = material.frames[frame];
    const std::string name = fmt::format("textures/normals/{}.png", images_.builtinNameOf(picture));
    const std::optional<std::string_view> builtin = normals ? std::nullopt : findBuiltin(name);
    const double height = bump.value_or(normals || builtin ? 1 : bump_);
    if (!builtin && height == 0 && gloss.value_or(0) == 0) return std::nullopt;

    int source = picture;
    if (normals) {
      const std::vector<int>& frames = level_.materials[*normals].frames;
      source = frames[frame % frames.size()];
    }
    const auto [known, isNew] = made_.try_emplace({source, normals.has_value(), height, gloss});
    if (!isNew) return known->second;
    if (builtin)
      return known->second = add(reliefFromNormals(decodeImage(*builtin, name), height, gloss));
    const Image& image = level_.images[source];
    return known->second = add(normals ? reliefFromNormals(image, height, gloss.value_or(0))
                                       : reliefFromBrightness(image, height, gloss.value_or(0)));
  }

  int add(Image relief) {
    texels_ += std::ssize(relief.values());
    if (texels_ > kMaxLevelTexels / 2) {
      throw Failure(
          {"limit-image-budget",
           fmt::format("the level is past the limit of {} pixels of relief", kMaxLevelTexels / 2),
           "use fewer or smaller images with normal=, bump= or gloss=",
           {file_}});
    }
    level_.images.push_back(std::move(relief));
    return static_cast<int>(level_.images.size()) - 1;
  }

 private:
  Level& level_;
  const ImageLibrary& images_;
  double bump_;
  const std::string& file_;
  std::map<std::tuple<int, bool, double, std::optional<double>>, int> made_;
  std::int64_t texels_ = 0;
};

}  // namespace

int withFinish(Level& level, int material, const Finish& finish) {
  if (finish == Finish()) return material;
  Material changed = level.materials[material];
  const auto take = [](auto& value, const auto& said) { value = said ? said : value; };
  take(changed.finish.normals, finish.normals);
  take(changed.finish.bump, finish.bump);
  take(changed.finish.gloss, finish.gloss);
  take(changed.finish.ripple, finish.ripple);
  const auto index = std::ranges::find(level.materials, changed) - level.materials.begin();
  if (index == std::ssize(level.materials)) level.materials.push_back(changed);
  return static_cast<int>(index);
}

void addReliefs(Level& level, const ImageLibrary& images, double bump, const std::string& file) {
  const std::set<int> surfaces = surfacesOf(level);
  for (const int index : surfaces) {
    Material& material = level.materials[index];
    if (!material.finish.ripple && images.builtinNameOf(material.frames[0]) == "water")
      material.finish.ripple = 1;
  }
  if (!level.lighting) return;

  const auto pictures = static_cast<int>(level.images.size());
  ReliefMaker maker(level, images, bump, file);
  for (const int index : surfaces) {
    Material& material = level.materials[index];
    for (size_t frame = 0; frame < material.frames.size(); ++frame)
      material.reliefs.push_back(maker.reliefOf(material, frame).value_or(-1));
  }
  const bool hasAny = std::ssize(level.images) > pictures;
  const int flat = hasAny ? maker.add(Image({1, 1}, normalTexel({0, 0, 1}, 0))) : 0;
  for (Material& material : level.materials) {
    material.reliefs.resize(hasAny ? material.frames.size() : 0, flat);
    std::ranges::replace(material.reliefs, -1, flat);
  }
  level.mipmaps = LazyMipmaps(pictures);
}

}  // namespace cub
