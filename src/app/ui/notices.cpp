#include "app/ui/notices.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <utility>

#include "app/ui/widgets.hpp"
#include "core/base/files.hpp"

namespace cub {

void Notices::report(const std::string& trouble, std::span<const Diagnostic> faults) {
  if (faults.empty()) {
    changed_ = notices_.erase(trouble) > 0 || changed_;
    return;
  }
  std::string described;
  for (const Diagnostic& fault : faults) described += describe(fault);
  Notice& notice = notices_[trouble];
  if (described != notice.printed) printDiagnostics(faults);
  const Place& place = faults[0].place;
  notice = {
      fmt::format("{}. {}{}: {}", trouble, printable(fs::path(place.file).filename().string()),
                  place.line > 0 ? fmt::format(", line {}", place.line) : "",
                  printable(faults[0].message)),
      described};
  changed_ = true;
}

bool Notices::attempt(const std::string& trouble, const std::function<void()>& save) {
  std::vector<Diagnostic> faults;
  try {
    save();
  } catch (const Failure& failure) {
    faults = failure.faults();
  }
  report(trouble, faults);
  return faults.empty();
}

bool Notices::update() {
  constexpr double kShownMs = 10'000;
  for (auto& [trouble, notice] : notices_) {
    if (notice.text.empty() || notice.shownFor.milliseconds() < kShownMs) continue;
    notice.text.clear();
    changed_ = true;
  }
  return std::exchange(changed_, false);
}

void Notices::draw() const {
  ImDrawList& canvas = *ImGui::GetForegroundDrawList();
  const float size = kFontPixels * uiPixel();
  const float pad = 4 * uiPixel();
  const float width = screenSize().x - 2 * pad;
  float top = 0;
  for (const auto& [trouble, notice] : notices_) {
    if (notice.text.empty()) continue;
    const char* text = notice.text.c_str();
    const float bottom =
        top + ImGui::GetFont()->CalcTextSizeA(size, FLT_MAX, width, text).y + 2 * pad;
    canvas.AddRectFilled({0, top}, {screenSize().x, bottom}, packed(kFaultPlate));
    canvas.AddText(ImGui::GetFont(), size, {pad, top + pad}, packed(kParchment), text, nullptr,
                   width);
    top = bottom;
  }
}

}  // namespace cub
