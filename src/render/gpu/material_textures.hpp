#pragma once

#include "render/acceleration/mirror_window.hpp"
#include "render/gl/program.hpp"
#include "render/gpu/atlas.hpp"

namespace cub::gpu {

/// A level's images, and the table of surfaces that show them. The level must outlive this.
class MaterialTextures {
 public:
  MaterialTextures(const Level& level, Look look);

  /// The number of a panel's surface, or of the first of its sides'. `page` is its first of light.
  int surfaceOf(const Panel& panel, int page);
  /// Follows the view's look, and shows the frames of animation that are due at its time.
  void update(const View& view);
  std::span<const glm::vec4> places() const { return atlas_.places(); }
  void bind(const gl::Program& program) const;

 private:
  struct Surface {
    int material = 0;
    double glow = 0;
    double polish = 0;
    int page = 0;

    auto operator<=>(const Surface&) const = default;
  };

  const Level* level_;
  Atlas atlas_;
  std::optional<MirrorWindow> mirror_;
  std::vector<Surface> surfaces_;
  std::map<std::pair<Surface, bool>, int> ofPanels_;  ///< And whether they have sides.
  gl::Texture table_;
  Grid<glm::vec4> texels_;
};

}  // namespace cub::gpu
