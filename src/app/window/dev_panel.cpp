#include "app/window/dev_panel.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <imgui.h>

#include "app/controls/keys.hpp"
#include "render/gl/driver.hpp"

namespace cub {
namespace {

bool section(const char* title) {
  return ImGui::CollapsingHeader(title, ImGuiTreeNodeFlags_DefaultOpen);
}

glm::ivec2 pixelAt(glm::vec2 share, glm::ivec2 size) {
  return glm::clamp(glm::ivec2(share * glm::vec2(size)), glm::ivec2(0), size - 1);
}

void drawSample(const char* side, const reference::Sample& sample) {
  const glm::vec4 colour = glm::vec4(sample.colour) / 255.0F;
  const float height = 2 * ImGui::GetFontSize();
  ImGui::ColorButton(side, {colour.r, colour.g, colour.b, 1}, ImGuiColorEditFlags_NoTooltip,
                     {height, height});
  ImGui::SameLine();
  ImGui::Text("%s: %d,%d,%d\n%s", side, sample.colour.r, sample.colour.g, sample.colour.b,
              describe(sample.hit).c_str());
}

void drawTweak(const std::string& name, gpu::Tweak& tweak) {
  const std::string upper = upperCase(name);
  const auto mentions = [&](const char* word) { return upper.contains(word); };
  float* values = glm::value_ptr(tweak.value);
  if (tweak.type == gpu::Tweak::Type::Boolean) {
    bool on = *values != 0;
    if (ImGui::Checkbox(name.c_str(), &on)) *values = on ? 1 : 0;
  } else if (tweak.type == gpu::Tweak::Type::Integer) {
    int whole = static_cast<int>(*values);
    const glm::ivec2 range = tweak.range;
    if (ImGui::SliderInt(name.c_str(), &whole, range.x, range.y))
      *values = static_cast<float>(whole);
  } else if (tweak.components == 3 && (mentions("COLO") || mentions("TINT"))) {
    ImGui::ColorEdit3(name.c_str(), values, ImGuiColorEditFlags_Float);
  } else {
    ImGui::SliderScalarN(name.c_str(), ImGuiDataType_Float, values, tweak.components,
                         &tweak.range.x, &tweak.range.y, "%.3f");
  }
}

void drawTweaks(gpu::Tweaks& tweaks) {
  for (auto& [name, tweak] : tweaks) drawTweak(name, tweak);
  if (tweaks.empty()) {
    ImGui::TextDisabled(
        "Use a uniform in a shader to get a slider:\nuniform float uGlow = 0.5;  // 0..2");
  } else if (ImGui::Button("Reset")) {
    for (auto& [name, tweak] : tweaks) tweak.value = tweak.initial;
  }
}

}  // namespace

void DevPanel::inspect(gpu::Renderer& renderer, const Level& level, const View& view) {
  pixel_ = pixelAt(inspected_, view.size);
  reference_ = reference::Renderer(level, view).sample(centreOf(pixel_));
  std::tie(gpu_.hit, gpu_.colour) = renderer.inspect(view, pixel_);
}

void DevPanel::drawTimes() const {
  ImGui::TextDisabled("%s", gl::driverName().c_str());
  const float top = 1.2F * std::ranges::max(timer_.frameTimes());
  for (const auto& [name, times] :
       {std::pair{"frame", &timer_.frameTimes()}, {"GPU", &timer_.gpuTimes()}}) {
    ImGui::PlotLines(fmt::format("{} {:.1f} ms###{}", name, times->back(), name).c_str(),
                     times->data(), static_cast<int>(times->size()), 0, nullptr, 0, top,
                     {0, 2.5F * ImGui::GetFontSize()});
  }
}

void DevPanel::drawInspector() {
  const ImGuiIO& io = ImGui::GetIO();
  if (!io.WantCaptureMouse && ImGui::IsMousePosValid()) {
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) pinned_ = !pinned_;
    if (!pinned_) {
      inspected_ = (glm::vec2(io.MousePos.x, io.MousePos.y) + 0.5F) /
                   glm::vec2(io.DisplaySize.x, io.DisplaySize.y);
    }
  }
  const ImVec2 mark(inspected_.x * io.DisplaySize.x, inspected_.y * io.DisplaySize.y);
  ImGui::GetBackgroundDrawList()->AddCircle(mark, 6, IM_COL32_BLACK, 0, 4);
  ImGui::GetBackgroundDrawList()->AddCircle(mark, 6, IM_COL32_WHITE, 0, 1.5F);

  ImGui::Text("Pixel %d,%d: %s", pixel_.x, pixel_.y,
              gpu_.hit == reference_.hit ? "same hit" : "THE HITS DIFFER");
  ImGui::SameLine();
  ImGui::TextDisabled(pinned_ ? "(click to free)" : "(click to pin)");
  drawSample("GPU", gpu_);
  drawSample("Reference", reference_);
}

void DevPanel::draw(const Pose& pose, gpu::Tweaks& tweaks) {
  if (!open_) return;
  const float em = ImGui::GetFontSize();
  ImGui::SetNextWindowPos({em, em}, ImGuiCond_FirstUseEver);
  ImGui::SetNextWindowSizeConstraints({29 * em, 0},
                                      {60 * em, ImGui::GetIO().DisplaySize.y - 2 * em});
  if (ImGui::Begin(fmt::format("Developer ({})", functionKeyLabel(GLFW_KEY_F1)).c_str(), &open_,
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoNav)) {
    ImGui::PushItemWidth(18 * em);
    drawTimes();
    if (ImGui::Button("Copy pose")) ImGui::SetClipboardText(poseArgument(pose).c_str());
    ImGui::SameLine();
    ImGui::Text("%.3f, %.3f, %.1f, %.1f", pose.position.x, pose.position.y, pose.heading,
                pose.pitch);
    int output = static_cast<int>(output_);
    ImGui::Combo("view", &output, "Picture\0DDA steps\0Depth\0Normals\0UV\0Material\0Tiles\0");
    output_ = static_cast<gpu::Output>(output);
    if (output_ == gpu::Output::Steps)
      ImGui::TextDisabled("black 0, red 3, yellow 15, white 63 or more");
    if (section("Pixel")) drawInspector();
    if (section("Uniforms")) drawTweaks(tweaks);
    ImGui::PopItemWidth();
  }
  ImGui::End();
}

}  // namespace cub
