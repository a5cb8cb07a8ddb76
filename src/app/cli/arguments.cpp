#include "app/cli/arguments.hpp"

#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

#include "core/base/text.hpp"

namespace cub {

glm::ivec2 parseSize(const std::string& text, int largest) {
  const std::string upper = upperCase(text);
  const auto sides = split(upper, 'X');
  const glm::ivec2 size(parseNumber<int>(sides.front()).value_or(0),
                        parseNumber<int>(sides.back()).value_or(0));
  if (sides.size() != 2 || size.x < 1 || size.y < 1 || size.x > largest || size.y > largest) {
    throw std::invalid_argument(fmt::format(
        "{} is not WxH with each side from 1 to the limit of {}", inQuotes(text), largest));
  }
  return size;
}

glm::dvec2 parseCellSize(const std::string& text) {
  const std::string upper = upperCase(text);
  const auto sides = split(upper, 'X');
  if (sides.size() > 2) throw std::invalid_argument(inQuotes(text) + " is not WxH");
  return {parseReal(std::string(sides.front()), 1, 100),
          parseReal(std::string(sides.back()), 1, 100)};
}

glm::dvec4 parseViewer(const std::string& text) {
  const auto fields = split(text, ',');
  if (fields.size() != 4) throw std::invalid_argument(inQuotes(text) + " is not X,Y,Z,DIRECTION");
  const auto field = [&](size_t index, double most) {
    return parseReal(std::string(trimmed(fields[index])), -most, most);
  };
  return {field(0, 1e7), field(1, 1e7), field(2, 0.8), field(3, 1e5)};
}

Pose parsePose(const std::string& text) {
  std::vector<double> numbers;
  const auto fields = split(text, ',');
  for (const std::string_view field : fields) {
    const auto number = parseNumber<double>(trimmed(field));
    if (number && std::isfinite(*number)) numbers.push_back(*number);
  }
  if (numbers.size() != fields.size() || numbers.size() < 3 || numbers.size() > 4) {
    throw std::invalid_argument(inQuotes(text) + " is not X,Y,HEADING or X,Y,HEADING,PITCH");
  }
  numbers.resize(4);
  if (std::abs(numbers[3]) > 90) throw std::invalid_argument("the pitch must be from -90 to 90");
  return {{numbers[0], numbers[1]}, wrapHeading(numbers[2]), numbers[3]};
}

double parseReal(const std::string& text, double least, double most) {
  const auto number = parseNumber<double>(text);
  if (number && *number >= least && *number <= most) return *number;
  throw std::invalid_argument(
      fmt::format("{} is not a number from {} to {}", inQuotes(text), least, most));
}

}  // namespace cub
