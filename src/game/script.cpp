#include "game/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/diagnostic.hpp"
#include "game/game.hpp"

namespace cub {
namespace {

constexpr std::int64_t kMostSteps = 100'000'000;
constexpr size_t kMostFaults = 20;
constexpr size_t kLongestLine = 1024;
constexpr double kHuge = 1e15;

struct Amount {
  std::string_view name;
  double Input::*field;
  double most;
};
struct Switch {
  std::string_view name;
  bool Input::*field;
};
constexpr std::array<Amount, 4> kAmounts{{{"forward", &Input::forward, 1},
                                          {"right", &Input::right, 1},
                                          {"turn", &Input::turn, kHuge},
                                          {"look", &Input::look, kHuge}}};
constexpr std::array<Switch, 6> kSwitches{{{"run", &Input::run},
                                           {"crouch", &Input::crouch},
                                           {"jump", &Input::jump},
                                           {"use", &Input::use},
                                           {"fire", &Input::fire},
                                           {"restart", &Input::restart}}};
constexpr auto kActions = std::to_array<std::string_view>(
    {"forward", "back", "left", "right", "turn", "look", "use", "fire", "jump", "wait", "run",
     "crouch", "hold", "step", "restart"});
constexpr int kStepsInAHop = 9;

/// Reads one line's words into a script.
class LineParser {
 public:
  LineParser(const std::string& file, const Line& line, double wallHeight, Input& stance,
             Script& script)
      : file_(file),
        line_(line),
        words_(words(line.text.substr(0, line.text.find('#')))),
        wallHeight_(wallHeight),
        stance_(stance),
        script_(script) {}

  void parse() {
    if (words_.empty()) return;
    const std::string_view action = choice(kActions, "action");
    Input input = stance_;
    if (action == "hold") {
      hold();
    } else if (action == "wait") {
      script_.push_back({input, std::llround(number(next(), 0, kHuge) * kStepsPerSecond)});
    } else if (action == "run" || action == "crouch") {
      (action == "run" ? stance_.run : stance_.crouch) =
          choice(std::array<std::string_view, 2>{"on", "off"}, "setting") == "on";
    } else if (action == "turn" || action == "look") {
      (action == "turn" ? input.turn : input.look) = number(next(), -kHuge, kHuge);
      script_.push_back({input});
    } else if (const auto on = std::ranges::find(kSwitches, action, &Switch::name);
               on != kSwitches.end()) {
      input.*on->field = true;
      script_.push_back({input});
    } else if (action == "step") {
      input.hop = kNeighbours[std::ranges::find(kWayNames, choice(kWayNames, "direction")) -
                              kWayNames.begin()];
      script_.insert(script_.end(), {{input}, {stance_, kStepsInAHop - 1}});
    } else {
      move(action);
    }
    if (taken_ < words_.size())
      fail(next(), "there is more here than the action takes", "put one action on each line");
  }

 private:
  [[noreturn]] void fail(std::string_view part, std::string message, std::string hint) const {
    throw Failure(
        {"script-syntax", std::move(message), std::move(hint), placeOf(file_, line_, part)});
  }

  std::string_view next() {
    return taken_ < words_.size() ? words_[taken_++] : words_.back().substr(words_.back().size());
  }

  std::string_view choice(std::span<const std::string_view> names, std::string_view what) {
    const std::string_view word = next();
    const auto found = std::ranges::find(names, upperCase(word), upperCase);
    if (found != names.end()) return *found;
    const auto nearest = word.empty() ? std::nullopt : nearestSpelling(word, names);
    fail(word, fmt::format("unknown {} {}", what, inQuotes(word)),
         nearest ? fmt::format("did you mean {}?", *nearest)
                 : fmt::format("write one of {}", fmt::join(names, ", ")));
  }

  double number(std::string_view text, double least, double most) const {
    const auto value = parseNumber<double>(text.substr(text.starts_with('+') ? 1 : 0));
    if (value && *value >= least && *value <= most) return *value;
    if (value)
      fail(text, inQuotes(text) + " is out of range",
           *value < least ? fmt::format("the least is {:g}", least)
                          : fmt::format("the most is {:g}", most));
    fail(text, text.empty() ? "a number is missing here" : inQuotes(text) + " is not a number",
         "write it like 'forward 1.5', 'turn -90' or 'wait 2'");
  }

  /// Whole steps, then a gentler one for what is left of the distance.
  void move(std::string_view action) {
    double Input::*axis = action == "forward" || action == "back" ? &Input::forward : &Input::right;
    const double sign = action == "forward" || action == "right" ? 1 : -1;
    const double steps =
        number(next(), 0, kHuge) * kStepsPerSecond / (speedOf(stance_) * wallHeight_);
    Input input = stance_;
    input.*axis = sign;
    script_.push_back({input, static_cast<std::int64_t>(steps)});
    input.*axis = sign * (steps - std::floor(steps));
    if (input.*axis != 0) script_.push_back({input});
  }

  void hold() {
    Held held{.steps = std::llround(number(next(), 0, kHuge))};
    while (taken_ < words_.size()) {
      const std::string_view word = next();
      const std::string_view name = word.substr(0, word.find('='));
      const auto amount = std::ranges::find(kAmounts, name, &Amount::name);
      if (const auto on = std::ranges::find(kSwitches, word, &Switch::name);
          on != kSwitches.end()) {
        held.input.*on->field = true;
      } else if (const auto way = std::ranges::find(kWayNames, word); way != kWayNames.end()) {
        held.input.hop = kNeighbours[way - kWayNames.begin()];
      } else if (amount != kAmounts.end()) {
        held.input.*amount->field = number(word.substr(std::min(name.size() + 1, word.size())),
                                           -amount->most, amount->most);
      } else {
        fail(word, "unknown input " + inQuotes(word),
             "write it like 'hold 30 forward=1 turn=0.5 run'");
      }
    }
    script_.push_back(held);
  }

  const std::string& file_;
  const Line& line_;
  std::vector<std::string_view> words_;
  size_t taken_ = 0;
  double wallHeight_;
  Input& stance_;
  Script& script_;
};

}  // namespace

Script parseScript(const std::string& file, std::string_view text, double wallHeight) {
  checkIsText(file, text);
  Script script;
  Input stance;
  std::int64_t steps = 0;
  std::vector<Diagnostic> faults;
  LineReader lines(text);
  for (auto line = lines.next(); line && faults.size() < kMostFaults && steps <= kMostSteps;
       line = lines.next()) {
    const size_t known = script.size();
    try {
      if (trimmed(line->text.substr(0, line->text.find('#'))).size() > kLongestLine) {
        throw Failure({"limit-line-length",
                       fmt::format("this line is past the limit of {} bytes", kLongestLine),
                       "put one action on each line", placeOf(file, *line, line->text)});
      }
      LineParser(file, *line, wallHeight, stance, script).parse();
    } catch (const Failure& failure) {
      faults.push_back(failure.faults()[0]);
    }
    for (const Held& held : std::span(script).subspan(known)) steps += held.steps;
    if (steps > kMostSteps) {
      faults.push_back({"limit-script-length",
                        fmt::format("the script runs past the limit of {} steps here", kMostSteps),
                        "shorten it", placeOf(file, *line, line->text)});
    }
  }
  if (!faults.empty()) throw Failure(std::move(faults));
  return script;
}

void runScript(Game& game, const Level& level, const Script& script) {
  for (const auto& [input, steps] : script) {
    for (std::int64_t i = 0; i < steps; ++i) step(game, level, input);
  }
}

void record(Script& script, const Input& input) {
  if (script.empty() || script.back().input != input) script.push_back({input, 0});
  ++script.back().steps;
}

std::string scriptText(const Script& script) {
  std::string text;
  for (const auto& [input, steps] : script) {
    text += fmt::format("hold {}", steps);
    for (const Amount& amount : kAmounts) {
      if (input.*amount.field != 0) text += fmt::format(" {}={}", amount.name, input.*amount.field);
    }
    for (const Switch& on : kSwitches) {
      if (input.*on.field) text += fmt::format(" {}", on.name);
    }
    for (size_t side = 0; side < kWayNames.size(); ++side) {
      if (input.hop == kNeighbours[side]) text += fmt::format(" {}", kWayNames[side]);
    }
    text += '\n';
  }
  return text;
}

}  // namespace cub
