#pragma once

#include <map>
#include <tuple>

#include "world/formats/image_search.hpp"

namespace cub {

struct ImageUse {
  bool cutOut = false;  ///< For a panel, whose clear texels show what is behind.
  glm::ivec2 sheet{1};  ///< How many frames the file holds, across and down.
  double framesPerSecond = 8;
  bool blackIsClear = false;  ///< If the image seems drawn that way.
  /// A built-in image that the lenient rules show if this one cannot be had.
  std::string_view standIn;
};

/// Turns the images that a map names into materials, and gives their indices. Each file is decoded
/// once for each way that it is used, and only after all are known to fit the level's budget.
class ImageLibrary {
 public:
  /// Unless it `readsImages`, every image is one grey texel, and none is a fault.
  ImageLibrary(Findings& findings, bool readsImages)
      : findings_(findings), search_(findings), readsImages_(readsImages) {}

  /// Whether `value` names a file, or each of its words does.
  bool finds(std::string_view value);
  /// Whether the lenient rules would make an image of `value`, other than a stand-in.
  bool canGuess(std::string_view value);

  /// `value`, a view into `line`, is one path or the paths of an animation's frames.
  int material(const Line& line, std::string_view value, const ImageUse& use = {});
  int builtin(std::string_view name, const ImageUse& use = {});
  int plain(Rgba colour);
  /// Each frame of a material as a material of its own.
  FrameRange framesOf(int material);

  /// If an image is a built-in one, or its first frame; else empty.
  std::string_view builtinNameOf(int image) const;

  /// Decodes the images, and moves them and the materials into the level.
  void finish(Level& level);

 private:
  struct Entry {
    std::string file;  ///< Empty if there is nothing to decode.
    Place namedAt;
    ImageUse use;
    std::vector<Image> frames;
    std::optional<Diagnostic> fault;
  };

  std::vector<std::string> guessFiles(std::string_view value);
  int guessMaterial(const Diagnostic& missing, std::string_view value, const ImageUse& use);
  int materialOf(std::span<const std::string> files, const Place& namedAt, const ImageUse& use);
  void addFrames(Material& material, const std::string& file, const Place& namedAt, ImageUse use);
  int indexOf(const Material& material);
  bool fitsBudget();
  void report(Entry& entry);

  Findings& findings_;
  ImageSearch search_;
  bool readsImages_;
  std::vector<Entry> entries_;
  std::vector<Material> materials_;
  std::map<std::tuple<std::string, bool, bool, int, int>, int> firstImages_;
  std::map<int, FrameRange> frameRanges_;
  int imageCount_ = 0;
};

}  // namespace cub
