#include "app/window/frame_timer.hpp"

#include <algorithm>

namespace cub {
namespace {

void record(FrameTimer::History& history, double milliseconds) {
  std::ranges::rotate(history, history.begin() + 1);
  history.back() = static_cast<float>(milliseconds);
}

}  // namespace

void FrameTimer::begin() {
  const GLuint query = queries_[frames_ % queries_.size()].name();
  if (frames_++ >= queries_.size()) {
    GLuint64 nanoseconds = 0;
    glGetQueryObjectui64v(query, GL_QUERY_RESULT, &nanoseconds);
    record(gpuTimes_, static_cast<double>(nanoseconds) / 1e6);
    record(frameTimes_, sinceLastFrame_.milliseconds());
  }
  sinceLastFrame_ = {};
  glBeginQuery(GL_TIME_ELAPSED, query);
}

void FrameTimer::end() {
  glEndQuery(GL_TIME_ELAPSED);
}

}  // namespace cub
