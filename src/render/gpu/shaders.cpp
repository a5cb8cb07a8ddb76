#include "render/gpu/shaders.hpp"

#include <fmt/format.h>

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

size_t Shaders::fingerprintOf(std::span<const Defines> variants, double seconds) {
  size_t print = 0;
  const auto add = [&]<typename Value>(Value value) {
    print = print * 1'000'003 + std::hash<Value>()(value);
  };
  for (const Defines& variant : variants) {
    if (use(variant).has("uTime")) add(seconds);
    const Compiled& compiled = *programs_.at(variant);
    add(compiled.hash);
    for (const auto& [name, declared] : compiled.declared) {
      for (int component = 0; component < declared.components; ++component)
        add(tweaks_.at(name).value[component]);
    }
  }
  return print;
}

std::shared_ptr<const Shaders::Compiled> Shaders::compile(const Defines& defines) {
  const Entries entries = entriesOf(defines);
  const ShaderSource vertex = flattenShader(folder_, entries.vertex, defines);
  const ShaderSource fragment = flattenShader(folder_, entries.fragment, defines);
  std::string text = vertex.text + fragment.text;
  if (!text.contains(fmt::format("kLayoutVersion = {};", kLayoutVersion))) {
    throw Failure({"shader-folder",
                   "these shaders are from another version of cub3D",
                   "run 'cub3D shaders DIR' on a new folder, and repeat your edits there",
                   {folder_.displayName(entries.vertex)}});
  }
  if (auto earlier = earlierPrograms_.extract(defines); earlier && earlier.mapped()->text == text) {
    return earlier.mapped();
  }
  ++compilations_;
  gl::Program program(vertex, fragment);
  Tweaks declared = findTweaks(program, text);
  const size_t hash = std::hash<std::string>()(text);
  return std::make_shared<Compiled>(
      Compiled{std::move(text), hash, std::move(program), std::move(declared)});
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
