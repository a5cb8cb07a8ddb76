#include "app/ui/menu.hpp"

#include <algorithm>
#include <utility>

#include "app/ui/summary.hpp"

namespace cub {
namespace {

using Kind = Choice::Kind;

constexpr glm::vec2 kMargin{0.05, 0.07};  // As shares of the screen, as are these.
constexpr float kLogoHeight = 0.2F;
constexpr float kListTop = 0.32F;

std::string winNote(const Score& best) {
  return best.seconds > 0 ? "best " + clockTime(best.seconds) : "won";
}

}  // namespace

Menu::Menu(const Progress& progress) : progress_(&progress), logo_(builtinPicture("ui/logo")) {}

std::vector<Menu::Entry> Menu::entries() const {
  const Entry settings{{"Settings"}, {}, Page::Settings};
  const Entry controls{{"Controls"}, {}, Page::Controls};
  const Entry quit{{"Quit"}, {Kind::Quit}};
  if (!isTitle()) {
    return {
        {{"Resume"}, {Kind::Resume}},      controls, settings, {{"Start again"}, {Kind::Restart}},
        {{"Title screen"}, {Kind::Title}}, quit};
  }
  const std::vector<Chapter> all = chapters();
  if (page_ == Page::Levels) {
    std::vector<Entry> levels;
    for (const Chapter& chapter : all) {
      const auto won = progress_->best.find(chapter.file);
      const std::string note = won == progress_->best.end() ? "" : winNote(won->second);
      levels.push_back({{chapter.label, note}, {Kind::Open, chapter.file}, Page::Levels});
    }
    levels.push_back({{"Back"}});
    return levels;
  }
  const Chapter& next = nextChapter(all, *progress_);
  const bool begun = &next != all.data();
  return {{{begun ? "Continue" : "Play", begun ? "level " + next.label.substr(0, 1) : ""},
           {Kind::Open, next.file}},
          {{"Choose a level"}, {}, Page::Levels},
          {{"Gallery"}, {Kind::Open, "builtin:gallery.cub"}},
          {{"so_long"}, {Kind::Open, "builtin:slimes.ber"}},
          {{"A fresh maze"}, {Kind::FreshMaze}},
          settings,
          controls,
          quit};
}

Choice Menu::drawEntries(const Devices& devices) {
  const std::vector<Entry> all = entries();
  std::vector<ChoiceList::Item> items(all.size());
  std::ranges::transform(all, items.begin(), &Entry::item);
  const std::optional<size_t> taken =
      (page_ == Page::Levels ? levels_ : main_).draw(items, devices);
  if (!taken) return {};
  page_ = all[*taken].page;
  return all[*taken].choice;
}

void Menu::drawBackdrop() const {
  if (!logo_) return;
  const glm::vec2 screen = screenSize();
  shade({0, 0}, {std::max(0.45F * screen.x, 300 * uiPixel()), screen.y}, {0.02, 0.015, 0.03, 0.9},
        0);
  logo_->draw(kMargin * screen, {0, 0}, kLogoHeight * screen.y);
  drawText("Drop a map on the window to play it",
           {kMargin.x * screen.x, (1 - kMargin.y / 2) * screen.y}, {0, 1}, uiPixel(),
           kParchment * glm::vec4(1, 1, 1, 0.45));
}

bool Menu::goBack() {
  return std::exchange(page_, Page::Main) != Page::Main;
}

Choice Menu::draw(const Devices& devices, Settings& settings) {
  Choice choice;
  const auto list = [&] { choice = drawEntries(devices); };
  if (page_ == Page::Settings || page_ == Page::Controls) {
    if (page_ == Page::Settings ? settings_.draw(devices, settings)
                                : controls_.draw(devices, settings))
      page_ = Page::Main;
  } else if (isTitle()) {
    drawBackdrop();
    drawBare(glm::vec2(kMargin.x, kListTop) * screenSize() - 10 * uiPixel(), list);
  } else {
    drawDialog("Paused", true, list);
  }
  return choice;
}

}  // namespace cub
