#include "app/ui/picture.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <imgui.h>

#include <bit>

#include "app/ui/widgets.hpp"
#include "core/builtin/builtin.hpp"
#include "core/image/codec.hpp"

namespace cub {

Picture::Picture(const Image& image, int frames)
    : texture_({"a picture", gl::kRgba8, image.size(), 0, GL_NEAREST, GL_TEXTURE_2D}),
      frames_(frames) {
  texture_.write(image);
}

void Picture::draw(glm::vec2 place, glm::vec2 anchor, float height, glm::vec4 tint,
                   int frame) const {
  const glm::vec2 texels(texture_.size().x / frames_, texture_.size().y);
  const glm::vec2 size = texels * height / texels.y;
  const glm::vec2 low = glm::round(place - anchor * size);
  const glm::vec2 span = glm::vec2(frame, frame + 1) / static_cast<float>(frames_);
  ImGui::GetBackgroundDrawList()->AddImage(
      std::bit_cast<ImTextureID>(std::uintptr_t{texture_.name()}), {low.x, low.y},
      {low.x + size.x, low.y + size.y}, {span[0], 0}, {span[1], 1}, packed(tint));
}

Picture builtinPicture(std::string_view name, int frames) {
  const std::string file = fmt::format("textures/{}.png", name);
  return Picture(decodeImage(findBuiltin(file).value(), file), frames);
}

}  // namespace cub
