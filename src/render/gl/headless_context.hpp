#pragma once

#include <memory>
#include <string>
#include <vector>

namespace cub::gl {

/// The renderer's name on each GPU, or software driver, that offers OpenGL 3.3. The hardware comes
/// first. No context may be current.
std::vector<std::string> listDevices();

/// A current OpenGL 3.3 context that shows nothing. Throws Failure if there is none.
/// The build chooses its source: EGL, which needs no display, or else a hidden window.
class HeadlessContext {
 public:
  /// `device` is an index into listDevices() or a part of a name there. Without one it takes the
  /// first, or the first in software if LIBGL_ALWAYS_SOFTWARE is set.
  explicit HeadlessContext(const std::string& device = "");
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

 private:
  class Source;
  std::unique_ptr<Source> source_;
};

}  // namespace cub::gl
