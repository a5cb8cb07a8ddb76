#pragma once

#include <memory>

namespace cub::gl {

/// A current OpenGL 3.3 context that shows nothing. Throws Failure if there is none.
/// The build chooses its source: EGL, which needs no display, or else a hidden window.
class HeadlessContext {
 public:
  HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

 private:
  class Source;
  std::unique_ptr<Source> source_;
};

}  // namespace cub::gl
