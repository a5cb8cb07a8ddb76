#include "render/gl/device_choice.hpp"

#include <fmt/format.h>

namespace cub::gl {

bool isDeviceWished(const std::string& wish, int number, const std::string& name) {
  // A card's model, such as 4090, is a number too, but never so small a one.
  constexpr int kMostDevices = 100;
  if (const auto wished = parseNumber<int>(wish); wished && *wished < kMostDevices)
    return *wished == number;
  return upperCase(name).contains(upperCase(wish));
}

Failure noSuchDevice(const std::string& wish, std::span<const std::string> names) {
  Diagnostic fault{"no-device", "there is no device " + inQuotes(wish),
                   "give --device one of these numbers, or a part of a name"};
  for (const std::string& name : names)
    fault.notes.push_back({fmt::format("{}: {}", fault.notes.size(), name)});
  return Failure(fault);
}

}  // namespace cub::gl
