#include "render/gpu/tweaks.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>

#include "core/base/text.hpp"

namespace cub::gpu {
namespace {

std::optional<Tweak> tweakOfType(GLenum type) {
  switch (type) {
    case GL_FLOAT: return Tweak{};
    case GL_FLOAT_VEC2: return Tweak{.components = 2};
    case GL_FLOAT_VEC3: return Tweak{.components = 3};
    case GL_FLOAT_VEC4: return Tweak{.components = 4};
    case GL_INT: return Tweak{.type = Tweak::Type::Integer, .range = {0, 10}};
    case GL_BOOL: return Tweak{.type = Tweak::Type::Boolean};
    default: return std::nullopt;
  }
}

bool isEngines(const std::string& name) {
  return name == "uTime" || name == "uBlocks" || name.starts_with("uFrame.");
}

std::optional<glm::vec2> declaredRange(std::string_view source, const std::string& name) {
  for (const std::string_view line : split(source, '\n')) {
    const size_t comment = line.find("//");
    const size_t dots = line.find("..", comment);
    const auto declaration = words(line.substr(0, line.find_first_of("=;")));
    if (dots == std::string_view::npos || declaration.empty() || declaration.front() != "uniform" ||
        declaration.back() != name) {
      continue;
    }
    const auto low = parseNumber<float>(trimmed(line.substr(comment + 2, dots - comment - 2)));
    const auto high = parseNumber<float>(firstWord(line.substr(dots + 2)));
    constexpr float kWidest = 1e9;  // A slider cannot span more.
    if (low && high && *low < *high && *low >= -kWidest && *high <= kWidest)
      return glm::vec2(*low, *high);
  }
  return std::nullopt;
}

}  // namespace

Tweaks findTweaks(const gl::Program& program, std::string_view source) {
  GLint count = 0;
  glGetProgramiv(program.name(), GL_ACTIVE_UNIFORMS, &count);
  Tweaks tweaks;
  for (GLint index = 0; index < count; ++index) {
    std::array<char, 256> buffer{};
    GLint elements = 0;
    GLenum type = 0;
    glGetActiveUniform(program.name(), index, buffer.size(), nullptr, &elements, &type,
                       buffer.data());
    const std::string name = buffer.data();
    std::optional<Tweak> tweak = tweakOfType(type);
    if (!tweak || isEngines(name) || !program.has(name.c_str())) continue;

    glGetUniformfv(program.name(), glGetUniformLocation(program.name(), name.c_str()),
                   glm::value_ptr(tweak->initial));
    tweak->value = tweak->initial;
    for (int i = 0; i < tweak->components; ++i) {
      const float roomy = std::clamp(
          tweak->initial[i] * (std::abs(tweak->initial[i]) > 1 ? 4.0F : 1.0F), -1e9F, 1e9F);
      tweak->range = {std::min(tweak->range.x, roomy), std::max(tweak->range.y, roomy)};
    }
    tweak->range = declaredRange(source, name).value_or(tweak->range);
    tweaks.emplace(name, *tweak);
  }
  return tweaks;
}

void applyTweaks(const Tweaks& tweaks, const gl::Program& program) {
  for (const auto& [name, tweak] : tweaks) {
    if (tweak.type != Tweak::Type::Float) {
      program.set(name.c_str(), static_cast<int>(tweak.value.x));
      continue;
    }
    switch (tweak.components) {
      case 1: program.set(name.c_str(), tweak.value.x); break;
      case 2: program.set(name.c_str(), glm::vec2(tweak.value)); break;
      case 3: program.set(name.c_str(), glm::vec3(tweak.value)); break;
      default: program.set(name.c_str(), tweak.value);
    }
  }
}

}  // namespace cub::gpu
