// Before GCC 12.3, and so on Debian 12, MinGW's std::filesystem::path gives its text as UTF-8 but
// takes it a byte at a time (GCC bug 95048). The linker sends that conversion here instead.

#include <windows.h>

#include <locale>

extern "C" std::codecvt_base::result widenUtf8(const void* /*facet*/, std::mbstate_t& /*state*/,
                                               const char* from, const char* fromEnd,
                                               const char*& fromNext, wchar_t* to, wchar_t* toEnd,
                                               wchar_t*& toNext) asm("__wrap_" CUB3D_WIDENING);

std::codecvt_base::result widenUtf8(const void* /*facet*/, std::mbstate_t& /*state*/,
                                    const char* from, const char* fromEnd, const char*& fromNext,
                                    wchar_t* to, wchar_t* toEnd, wchar_t*& toNext) {
  const int written = MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(fromEnd - from), to,
                                          static_cast<int>(toEnd - to));
  fromNext = fromEnd;
  toNext = to + written;
  return written > 0 || from == fromEnd ? std::codecvt_base::ok : std::codecvt_base::error;
}
