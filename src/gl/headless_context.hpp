#pragma once

namespace cub::gl {

/// A current OpenGL 3.3 context that needs no display. Throws Failure if there is none.
class HeadlessContext {
 public:
  HeadlessContext();
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

 private:
  bool open(void* display);
  void close();

  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace cub::gl
