#pragma once

#include <memory>

#include "core/base/diagnostic.hpp"
#include "render/gpu/tweaks.hpp"

namespace cub::gpu {

/// The variants of the raycaster from one reading of the files, each compiled when first asked for.
class Shaders {
 public:
  explicit Shaders(ShaderFolder folder = ShaderFolder()) : folder_(std::move(folder)) {}
  /// Takes over from `earlier` the programs whose text is unchanged, and the tweaks' values.
  Shaders(ShaderFolder folder, const Shaders& earlier);

  /// Puts a variant in use. Throws Failure.
  const gl::Program& use(const Defines& defines);

  /// It changes whenever what these variants draw may, by an edit, a slider or the time.
  size_t fingerprintOf(std::span<const Defines> variants, double seconds);

  Tweaks& tweaks() { return tweaks_; }
  /// Whether a picture may change with time alone.
  bool useTime() const { return useTime_; }
  const std::vector<fs::path>& sources() const { return folder_.sources(); }
  /// How many programs the driver has been given to compile, leaving out those taken over.
  int compilations() const { return compilations_; }

 private:
  struct Compiled {
    std::string text;
    size_t hash;
    gl::Program program;
    Tweaks declared;
  };
  using Programs = std::map<Defines, std::shared_ptr<const Compiled>>;

  std::shared_ptr<const Compiled> compile(const Defines& defines);
  void adoptTweaks(const Tweaks& declared);

  ShaderFolder folder_;
  Programs programs_;
  Programs earlierPrograms_;
  std::map<Defines, Failure> failures_;
  Tweaks tweaks_;
  Tweaks earlierTweaks_;
  bool useTime_ = false;
  int compilations_ = 0;
};

}  // namespace cub::gpu
