#pragma once

#include "core/base/diagnostic.hpp"

namespace cub::gl {

/// Whether `wish`, a number or a part of a name in any letter case, means this device.
bool isDeviceWished(const std::string& wish, int number, const std::string& name);

/// For when `wish` means none of them.
Failure noSuchDevice(const std::string& wish, std::span<const std::string> names);

}  // namespace cub::gl
