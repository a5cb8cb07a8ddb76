#include "verify/compare/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/base/text.hpp"
#include "core/builtin/builtin.hpp"
#include "core/image/codec.hpp"

namespace cub {
namespace {

using nlohmann::json;

std::string dataUrl(const Image& image) {
  return "data:image/png;base64," + base64(encodePng(image));
}

json toJson(const reference::Sample& sample) {
  const Rgba colour = sample.colour;
  return {{"hit", describe(sample.hit)}, {"colour", {colour.r, colour.g, colour.b, colour.a}}};
}

json toJson(const Outcome& outcome) {
  const Comparison& comparison = outcome.comparison;
  const Verdict& verdict = comparison.verdict;
  json frame{{"file", printable(outcome.file)},
             {"kind", outcome.kind},
             {"pose", outcome.pose},
             {"command", outcome.command},
             {"width", outcome.size.x},
             {"height", outcome.size.y},
             {"passed", verdict.passed()},
             {"unexplained", verdict.unexplained},
             {"excused", verdict.excused},
             {"examples", json::array()}};
  if (comparison.gpu.values().empty()) return frame;
  frame["pictures"] = {{"gpu", dataUrl(comparison.gpu)},
                       {"reference", dataUrl(comparison.reference)},
                       {"difference", dataUrl(differenceOf(comparison))}};
  for (const Mismatch& example : verdict.examples) {
    frame["examples"].push_back({{"x", example.pixel.x},
                                 {"y", example.pixel.y},
                                 {"gpu", toJson(example.gpu)},
                                 {"reference", toJson(example.reference)}});
  }
  return frame;
}

}  // namespace

void Ranking::add(Outcome outcome) {
  const auto place =
      std::ranges::upper_bound(outcomes_, outcome, [](const Outcome& a, const Outcome& b) {
        return a.comparison.verdict.isWorseThan(b.comparison.verdict);
      });
  const auto added = outcomes_.insert(place, std::move(outcome));
  const size_t dropped = std::max<size_t>(added - outcomes_.begin(), pictured_);
  if (dropped < outcomes_.size()) {
    Comparison& comparison = outcomes_[dropped].comparison;
    comparison = {std::move(comparison.verdict)};
  }
}

std::string reportPage(const Ranking& ranking, const DriverReport& driver,
                       std::span<const std::string> refused) {
  json data{{"driver", driver.name},
            {"facts", json::array()},
            {"timings", json::array()},
            {"refused", json::array()},
            {"frames", json::array()}};
  for (const auto& [name, value] : driver.facts) data["facts"].push_back({name, value});
  for (const auto& [file, size, median, p99] : driver.timings) {
    data["timings"].push_back({printable(file), fmt::format("{}x{}", size.x, size.y),
                               fmt::format("{:.2f}", median), fmt::format("{:.2f}", p99)});
  }
  for (const std::string& file : refused) data["refused"].push_back(printable(file));
  for (const Outcome& outcome : ranking.outcomes()) data["frames"].push_back(toJson(outcome));

  // With no "<" left in it, no file name can end the script element or start another.
  const std::string text = data.dump(-1, ' ', true, json::error_handler_t::replace);
  const std::string inert = fmt::format("{}", fmt::join(split(text, '<'), "\\u003c"));
  constexpr std::string_view kSlot = "{{data}}";
  std::string page(findBuiltin("src/verify/compare/report.html").value());
  return page.replace(page.find(kSlot), kSlot.size(), inert);
}

}  // namespace cub
