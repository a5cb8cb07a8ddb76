#include "render/gl/device_choice.hpp"
#include "render/gl/driver.hpp"
#include "render/gl/glfw_context.hpp"
#include "render/gl/headless_context.hpp"

namespace cub::gl {

/// Nothing is drawn to its window, as a hidden one may have no pixels.
class HeadlessContext::Source : public Glfw {
  using Glfw::Glfw;
};

/// A window is on whichever device the system gives it.
std::vector<std::string> listDevices() {
  const HeadlessContext context;
  return {driverName()};
}

HeadlessContext::HeadlessContext(const std::string& device) {
  glfwInitHint(GLFW_COCOA_MENUBAR, GLFW_FALSE);  // Keeps it out of the Dock.
  source_ = std::make_unique<Source>(
      "this build has no EGL, so run it from a desktop session; 'check' and 'render --backend cpu' "
      "need no display");
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  source_->open({1, 1});
  if (!isDeviceWished(device, 0, driverName())) throw noSuchDevice(device, {{driverName()}});
}

HeadlessContext::~HeadlessContext() = default;

}  // namespace cub::gl
