#include "game/replay/script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/base/diagnostic.hpp"
#include "game/simulation/game.hpp"

namespace cub {
namespace {

constexpr std::int64_t kMostSteps = 100'000'000;
constexpr size_t kMostFaults = 20;
constexpr size_t kLongestLine = 1024;
constexpr double kHuge = 1e15;

struct Amount {
  std::string_view name;
  double Input::* field;
  double most;
};
struct Switch {
  std::string_view name;
  bool Input::* field;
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

bool isBlank(char letter) {
  return letter == ' ' || letter == '\t';
}

/// `name` is in lower case.
bool spells(std::string_view word, std::string_view name) {
  return std::ranges::equal(word, name, [](char a, char b) { return (a | ('a' - 'A')) == b; });
}

/// Turns lines into inputs, and hands each to `take`. It allocates only for a fault, since a script
/// may have a hundred million lines.
template <typename Take>
class LineParser {
 public:
  LineParser(const std::string& file, double wallHeight, Take take)
      : file_(file), wallHeight_(wallHeight), take_(take) {}

  std::int64_t steps() const { return steps_; }

  void parse(const Line& line) {
    line_ = line;
    rest_ = {line.text.begin(), std::ranges::find(line.text, '#')};
    while (!rest_.empty() && isBlank(rest_.back())) rest_.remove_suffix(1);
    if (rest_.empty()) return;
    if (rest_.size() > kLongestLine && trimmed(rest_).size() > kLongestLine) {
      throw Failure({"limit-line-length",
                     fmt::format("this line is past the limit of {} bytes", kLongestLine),
                     "put one action on each line", placeOf(file_, line, line.text)});
    }
    act(choice(kActions, "action"));
    if (!rest_.empty())
      fail(next(), "there is more here than the action takes", "put one action on each line");
  }

 private:
  void act(std::string_view action) {
    Input input = stance_;
    if (action == "hold") {
      hold();
    } else if (action == "wait") {
      add({input, std::llround(number(next(), 0, kHuge) * kStepsPerSecond)});
    } else if (action == "run" || action == "crouch") {
      (action == "run" ? stance_.run : stance_.crouch) =
          choice(std::array<std::string_view, 2>{"on", "off"}, "setting") == "on";
    } else if (action == "turn" || action == "look") {
      (action == "turn" ? input.turn : input.look) = number(next(), -kHuge, kHuge);
      add({input});
    } else if (action == "step") {
      input.hop = kNeighbours[std::ranges::find(kWayNames, choice(kWayNames, "direction")) -
                              kWayNames.begin()];
      add({input});
      add({stance_, kStepsInAHop - 1});
    } else if (const auto on = std::ranges::find(kSwitches, action, &Switch::name);
               on != kSwitches.end()) {
      input.*on->field = true;
      add({input});
    } else {
      move(action);
    }
  }

  void add(const Held& held) {
    steps_ += held.steps;
    take_(held);
  }

  [[noreturn]] void fail(std::string_view part, std::string message, std::string hint) const {
    throw Failure(
        {"script-syntax", std::move(message), std::move(hint), placeOf(file_, line_, part)});
  }

  /// Empty, at the end of the last word, if there are no more.
  std::string_view next() {
    const auto start = std::ranges::find_if_not(rest_, isBlank);
    const auto end = std::find_if(start, rest_.end(), isBlank);
    rest_ = {end, rest_.end()};
    return {start, end};
  }

  std::string_view choice(std::span<const std::string_view> names, std::string_view what) {
    const std::string_view word = next();
    for (const std::string_view name : names) {
      if (spells(word, name)) return name;
    }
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
    double Input::* const axis =
        action == "forward" || action == "back" ? &Input::forward : &Input::right;
    const double sign = action == "forward" || action == "right" ? 1 : -1;
    const double steps = std::min(
        number(next(), 0, kHuge) * kStepsPerSecond / (speedOf(stance_) * wallHeight_), kHuge);
    Input input = stance_;
    input.*axis = sign;
    add({input, static_cast<std::int64_t>(steps)});
    input.*axis = sign * (steps - std::floor(steps));
    if (input.*axis != 0) add({input});
  }

  void hold() {
    Held held{.steps = std::llround(number(next(), 0, kHuge))};
    while (!rest_.empty()) {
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
    add(held);
  }

  const std::string& file_;
  double wallHeight_;
  Take take_;
  Line line_;
  std::string_view rest_;  ///< Of the line, without its comment or the blanks that end it.
  Input stance_;
  std::int64_t steps_ = 0;
};

template <typename Take>
void readScript(const std::string& file, std::string_view text, double wallHeight, Take take) {
  checkIsText(file, text);
  LineParser parser(file, wallHeight, take);
  std::vector<Diagnostic> faults;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    try {
      parser.parse(*line);
    } catch (const Failure& failure) {
      faults.push_back(failure.faults()[0]);
    }
    if (parser.steps() > kMostSteps) {
      faults.push_back({"limit-script-length",
                        fmt::format("the script runs past the limit of {} steps here", kMostSteps),
                        "shorten it", placeOf(file, *line, line->text)});
    }
    if (parser.steps() > kMostSteps || faults.size() >= kMostFaults) break;
  }
  if (!faults.empty()) throw Failure(std::move(faults));
}

void run(Game& game, const Level& level, const Held& held) {
  for (std::int64_t i = 0; i < held.steps; ++i) step(game, level, held.input);
}

}  // namespace

Script parseScript(const std::string& file, std::string_view text, double wallHeight) {
  Script script;
  readScript(file, text, wallHeight, [&](const Held& held) { script.push_back(held); });
  return script;
}

void runScript(Game& game, const Level& level, const Script& script) {
  for (const Held& held : script) run(game, level, held);
}

void playScript(Game& game, const Level& level, const std::string& file, std::string_view text) {
  const double wallHeight = level.wallHeightInFile();
  bool acts = false;
  readScript(file, text, wallHeight, [&](const Held& held) { acts = acts || held.steps > 0; });
  if (acts) readScript(file, text, wallHeight, [&](const Held& held) { run(game, level, held); });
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
