#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

#include "core/platform/on_exit.hpp"
#include "core/platform/platform.hpp"

namespace cub::platform {
namespace {

constexpr std::int64_t kNever = -1;
// NOLINTNEXTLINE(*-non-const-global-variables): a signal handler can reach nothing else.
std::atomic<std::int64_t> askedToQuitAt = kNever;  // In milliseconds.

void onQuitSignal(int signal) {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  const std::int64_t now = std::int64_t{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000;
  std::int64_t first = kNever;
  if (askedToQuitAt.compare_exchange_strong(first, now)) return;
  // One request often comes twice: to the process, and to its group. A closing terminal may repeat
  // itself at any time.
  if (signal == SIGHUP || now - first < 1000) return;
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void surviveFailedWrites() {
  std::signal(SIGXFSZ, SIG_IGN);
}

void surviveClosedOutput() {
  std::signal(SIGPIPE, SIG_IGN);
  // Or the next file to be opened would take the stream's number, and get its text.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
}

void catchQuitSignals() {
  struct sigaction action{};
  action.sa_handler = onQuitSignal;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  struct sigaction hangUp{};
  sigaction(SIGHUP, nullptr, &hangUp);
  if (hangUp.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // nohup ignores it.
}

bool isAskedToQuit() {
  return askedToQuitAt != kNever;
}

void withSignalsHeld(const std::function<void()>& work) {
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  const OnExit release([&] { pthread_sigmask(SIG_SETMASK, &before, nullptr); });
  work();
}

}  // namespace cub::platform
