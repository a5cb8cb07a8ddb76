#pragma once

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "app/cli/arguments.hpp"
#include "app/options/options.hpp"
#include "core/base/limits.hpp"
#include "render/gl/headless_context.hpp"

namespace cub {

/// Declares the flags of one command, each of which fills in its field of the options.
class Flags {
 public:
  Flags(CLI::App* command, Options& options) : command_(command), options_(options) {}

  CLI::App* operator->() const { return command_; }

  template <typename Field, typename Parse>
  CLI::Option* value(const char* name, const char* type, const std::string& help, Field& field,
                     Parse parse) const {
    const auto store = [&field, name, parse](const std::string& text) {
      try {
        field = parse(text);
      } catch (const std::invalid_argument& error) {
        throw CLI::ValidationError(name, error.what());
      }
    };
    return command_->add_option_function<std::string>(name, store, help)->type_name(type);
  }

  template <typename Enum, typename Field>
  void choice(const char* name, const char* help, Field& field,
              const std::vector<std::string>& names) const {
    const auto store = [&field, names](const std::string& text) {
      field = static_cast<Enum>(std::ranges::find(names, text) - names.begin());
    };
    command_->add_option_function<std::string>(name, store, help)
        ->check(CLI::IsMember(names))
        ->type_name("");
  }

  void rules() const {
    const auto choose = [&rules = options_.load.rules](Rules chosen) {
      return [&rules, chosen] { rules = chosen; };
    };
    command_->add_flag_callback("--strict", choose(Rules::Strict),
                                "Accept only what the 42 subject allows");
    command_
        ->add_flag_callback("--lenient", choose(Rules::Lenient), "Guess at other authors' dialects")
        ->excludes("--strict");
  }

  void picture(const std::string& defaultSize) const {
    rules();
    value("--size", "WxH", fmt::format("In pixels (default: {})", defaultSize), options_.size,
          [](const std::string& text) { return parseSize(text, kMaxFrameSide); });
    value("--pose", "X,Y,HEADING[,PITCH]", "In cells and degrees (default: the start)",
          options_.pose, parsePose);
    value("--fov", "DEGREES", "Horizontal field of view (default: 66 at 4:3)", options_.fov,
          [](const std::string& text) { return parseReal(text, 1, 179); });
    choice<Viewpoint>("--view", "Through the player's eyes, or from above", options_.viewpoint,
                      {"first", "top"});
    choice<Look>("--look", "Exact texels, or the best picture (default: full)", options_.look,
                 {"classic", "full"});
    choice<Quality>("--quality", "The grade of the full look (default: high)", options_.quality,
                    {"low", "high"});
    value("--brightness", "FACTOR", "Of the full look, 0.5 to 2 (default: 1)", options_.brightness,
          [](const std::string& text) { return parseReal(text, 0.5, 2); });
    value("--shaders", "DIR", "Read the shaders from this folder", options_.shaders,
          [](const std::string& text) { return fs::path(text); })
        ->envname("CUB3D_SHADERS");
    command_->add_flag("--swap-walls", options_.load.swapWalls,
                       "NO is the face that points north, not the one seen looking north");
  }

  /// What a still frame needs in place of a running game.
  void moment() const {
    command_->add_flag("--antialias", options_.antialias, "Four rays for each pixel");
    value("--doors", "SHARE", "How far open the doors and secret walls nearby are, 0 to 1",
          options_.doors, [](const std::string& text) { return parseReal(text, 0, 1); });
    value("--eye-height", "HEIGHT", "Above the floor, where a wall is 1 (default: 0.5)",
          options_.eyeHeight, [](const std::string& text) { return parseReal(text, 0, 1); });
    value("--zoom", "PIXELS", "Pixels to a cell with --view top (default: all the map)",
          options_.zoom, [](const std::string& text) { return parseReal(text, 0.01, 1000); });
    value("--time", "SECONDS", "The moment to show of what is animated", options_.time,
          [](const std::string& text) { return parseReal(text, 0, 1e9); });
  }

  /// Without a value it lists them, as --help would, whatever else is missing.
  void device() const {
    const auto store = [&device = options_.device](const std::string& text) {
      device = text;
      if (!text.empty() && text != "list") return;
      for (int number = 0; const std::string& name : gl::listDevices())
        fmt::print("{}: {}\n", number++, printable(name));
      throw CLI::Success();
    };
    command_
        ->add_option_function<std::string>("--device", store,
                                           "The GPU, by number or name; 'list' shows them")
        ->expected(0, 1)
        ->trigger_on_parse()
        ->type_name("GPU");
  }

  void json() const { command_->add_flag("--json", options_.json, "Write the result as JSON"); }

 private:
  CLI::App* command_;
  Options& options_;
};

}  // namespace cub
