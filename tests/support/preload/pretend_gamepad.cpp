// Preloaded to stand in for a gamepad that GLFW has never heard of. ./input takes the place of
// /dev/input, and a pipe in it gives the pad's events.

#include <dirent.h>
#include <dlfcn.h>
#include <linux/input.h>

#include <cstdarg>
#include <cstring>
#include <string_view>

namespace {

const char* redirected(const char* path) {
  return std::string_view(path).starts_with("/dev/input") ? path + std::strlen("/dev/") : path;
}

template <typename Function>
Function* real(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

/// Four buttons and two axes.
void describePad(unsigned request, unsigned char* answer) {
  std::memset(answer, 0, _IOC_SIZE(request));
  const auto offer = [&](int type, std::initializer_list<int> codes) {
    if (_IOC_NR(request) != _IOC_NR(EVIOCGBIT(type, 0))) return;
    for (const int code : codes) answer[code / 8] |= static_cast<unsigned char>(1 << code % 8);
  };
  offer(0, {EV_KEY, EV_ABS});
  offer(EV_KEY, {BTN_0, BTN_1, BTN_2, BTN_3});
  offer(EV_ABS, {ABS_X, ABS_Y});
  constexpr input_id kIdentity{BUS_USB, 0xC0B3, 0xD00D, 1};
  constexpr input_absinfo kAxis{.minimum = -100, .maximum = 100};
  if (request == EVIOCGID) std::memcpy(answer, &kIdentity, sizeof kIdentity);
  if (request == EVIOCGABS(ABS_X) || request == EVIOCGABS(ABS_Y))
    std::memcpy(answer, &kAxis, sizeof kAxis);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" DIR* opendir(const char* path) {
  return real<DIR*(const char*)>("opendir")(redirected(path));
}

extern "C" int open(const char* path, int flags, ...) {
  va_list rest;
  va_start(rest, flags);
  const int mode = va_arg(rest, int);
  va_end(rest);
  return real<int(const char*, int, ...)>("open")(redirected(path), flags, mode);
}

extern "C" int ioctl(int file, unsigned long request, ...) noexcept {
  va_list rest;
  va_start(rest, request);
  auto* answer = va_arg(rest, unsigned char*);
  va_end(rest);
  if (_IOC_TYPE(request) != 'E')
    return real<int(int, unsigned long, ...)>("ioctl")(file, request, answer);
  describePad(static_cast<unsigned>(request), answer);
  return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
