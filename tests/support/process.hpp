#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace cub::test {

using Arguments = std::vector<std::string>;

struct Finished {
  int status;  ///< Negative if a signal ended it, or it would not end.
  std::string out;
  std::string err;
};

/// A child whose output goes to files in the working directory. It ends when this does.
class Process {
 public:
  explicit Process(Arguments arguments);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  bool isRunning();
  Finished finish();
  /// With no time limit, and so no delay.
  Finished wait();
  /// Of memory, once it has ended.
  long peakKilobytes() const { return peakKilobytes_; }
  std::string out() const;
  std::string err() const;

 private:
  void reap(int options);

  std::string log_;
  pid_t id_ = 0;
  std::optional<int> status_;
  long peakKilobytes_ = 0;
};

/// The cub3D under test: this build's, or the one that $CUB3D_TEST_PROGRAM names. A test that
/// another system cannot run names what it needs, "linux" or "x11", as its suite.
std::string program();

Finished run(Arguments arguments);
/// Runs the program with no display and with its settings in the working directory.
Finished cub3D(Arguments arguments);

/// Waits, far longer than it should take, for a condition to hold.
bool eventually(const std::function<bool()>& condition);
void pause(double seconds);

}  // namespace cub::test
