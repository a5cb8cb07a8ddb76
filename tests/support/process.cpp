#include "support/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

#include "core/base/files.hpp"
#include "core/base/stopwatch.hpp"

#ifdef __APPLE__
extern char** environ;  // NOLINT: no header there declares it.
#endif

namespace cub::test {

Process::Process(Arguments arguments)
    : log_(fs::absolute(fmt::format(".log-{:x}", std::random_device{}()))) {
  std::vector<char*> argv;
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, 0, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, 1, (log_ + ".out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&streams, 2, (log_ + ".err").c_str(), O_WRONLY | O_CREAT, 0600);
  const int error = posix_spawnp(&id_, argv[0], &streams, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::runtime_error("cannot start " + arguments[0]);
}

Process::~Process() {
  if (!isRunning()) return;
  kill(id_, SIGTERM);
  constexpr double kGraceMs = 5000;
  for (const Stopwatch waiting; isRunning(); pause(0.002)) {
    if (waiting.milliseconds() > kGraceMs) kill(id_, SIGKILL);
  }
}

void Process::reap(int options) {
  rusage usage{};
  if (int status = 0; !status_ && wait4(id_, &status, options, &usage) == id_) {
    peakKilobytes_ = usage.ru_maxrss;
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  }
}

bool Process::isRunning() {
  reap(WNOHANG);
  return !status_;
}

Finished Process::finish() {
  eventually([&] { return !isRunning(); });
  return {status_.value_or(-1), out(), err()};
}

Finished Process::wait() {
  reap(0);
  return finish();
}

std::string Process::out() const {
  return readFile(log_ + ".out");
}

std::string Process::err() const {
  return readFile(log_ + ".err");
}

std::string program() {
  const char* chosen = std::getenv("CUB3D_TEST_PROGRAM");
  return chosen == nullptr ? PROGRAM : chosen;
}

Finished run(Arguments arguments) {
  return Process(std::move(arguments)).finish();
}

Finished cub3D(Arguments arguments) {
  arguments.insert(arguments.begin(),
                   {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "CUB3D_SHADERS",
                    "XDG_CONFIG_HOME=" + fs::current_path().string(), program()});
  return run(std::move(arguments));
}

bool eventually(const std::function<bool()>& condition) {
  constexpr double kPatienceMs = 120'000;
  for (const Stopwatch waiting; waiting.milliseconds() < kPatienceMs; pause(0.005)) {
    if (condition()) return true;
  }
  return false;
}

void pause(double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

}  // namespace cub::test
