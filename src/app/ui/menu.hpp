#pragma once

#include "app/ui/choice.hpp"
#include "app/ui/picture.hpp"
#include "app/ui/settings_pages.hpp"
#include "app/ui/widgets.hpp"
#include "game/campaign/progress.hpp"

namespace cub {

/// The title screen or the pause menu, and the pages that they lead to. It needs a GL context.
class Menu {
 public:
  /// The pause menu.
  Menu() = default;
  /// The title screen. It shows `progress` as that changes, and must not outlive it.
  explicit Menu(const Progress& progress);

  bool isTitle() const { return logo_.has_value(); }
  ControlsPage& controls() { return controls_; }

  /// Leaves an inner page, if it is on one.
  bool goBack();
  Choice draw(const Devices& devices, Settings& settings);

 private:
  enum class Page { Main, Levels, Settings, Controls };
  struct Entry {
    ChoiceList::Item item;
    Choice choice;
    Page page = Page::Main;  ///< That it leads to.
  };

  std::vector<Entry> entries() const;
  Choice drawEntries(const Devices& devices);
  void drawBackdrop() const;

  Page page_ = Page::Main;
  ChoiceList main_;
  ChoiceList levels_;
  SettingsPage settings_;
  ControlsPage controls_;
  const Progress* progress_ = nullptr;
  std::optional<Picture> logo_;
};

}  // namespace cub
