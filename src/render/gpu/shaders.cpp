#include "render/gpu/shaders.hpp"

#include "render/gpu/variant.hpp"

namespace cub::gpu {

Shaders::Shaders(ShaderFolder folder, const Shaders& earlier)
    : folder_(std::move(folder)),
      earlierPrograms_(earlier.programs_),
      earlierTweaks_(earlier.tweaks_) {}

const gl::Program& Shaders::use(const Defines& defines) {
  if (const auto failed = failures_.find(defines); failed != failures_.end()) {
    throw Failure(failed->second);
  }
  auto found = programs_.find(defines);
  if (found == programs_.end()) {
    try {
      found = programs_.emplace(defines, compile(defines)).first;
    } catch (const Failure& failure) {
      failures_.emplace(defines, failure);
      throw;
    }
    adoptTweaks(found->second->declared);
    useTime_ = useTime_ || found->second->program.has("uTime");
  }
  const gl::Program& program = found->second->program;
  program.use();
  applyTweaks(tweaks_, program);
  return program;
}

std::shared_ptr<const Shaders::Compiled> Shaders::compile(const Defines& defines) {
  const ShaderSource vertex = flattenShader(folder_, "tile.vert", defines);
  const ShaderSource fragment = flattenShader(folder_, entryOf(defines), defines);
  std::string text = vertex.text + fragment.text;
  if (auto earlier = earlierPrograms_.extract(defines); earlier && earlier.mapped()->text == text) {
    return earlier.mapped();
  }
  ++compilations_;
  gl::Program program(vertex, fragment);
  Tweaks declared = findTweaks(program, text);
  return std::make_shared<Compiled>(
      Compiled{std::move(text), std::move(program), std::move(declared)});
}

void Shaders::adoptTweaks(const Tweaks& declared) {
  for (const auto& [name, tweak] : declared) {
    const auto [adopted, isNew] = tweaks_.emplace(name, tweak);
    // A slider keeps its place, unless its author has just written a new value.
    const auto earlier = earlierTweaks_.find(name);
    if (isNew && earlier != earlierTweaks_.end() && earlier->second.initial == tweak.initial) {
      adopted->second.value = earlier->second.value;
    }
  }
}

}  // namespace cub::gpu
