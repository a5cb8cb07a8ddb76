#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <sys/stat.h>
#include <windows.h>

#include <atomic>
#include <cstdlib>

#include "core/platform/on_exit.hpp"
#include "core/platform/platform.hpp"

#ifdef __MINGW32__
// Windows' shells leave it to the program to expand *.cub.
extern "C" {
int _dowildcard = -1;
}
#endif

namespace cub::platform {
namespace {

/// The manifest makes arguments and paths UTF-8, but the console has a code page of its own. Lines
/// end as they do elsewhere, so that output is the same bytes on every system.
class Utf8Console {
 public:
  Utf8Console() {
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    std::setvbuf(stderr, nullptr, _IONBF, 0);  // Here it would be buffered when redirected.
  }
  Utf8Console(const Utf8Console&) = delete;
  Utf8Console& operator=(const Utf8Console&) = delete;
  ~Utf8Console() { SetConsoleOutputCP(before_); }

 private:
  UINT before_ = GetConsoleOutputCP();
};

const Utf8Console kConsole;

HANDLE handleOf(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));  // NOLINT(*-int-to-ptr)
}

std::filesystem::path knownFolder(REFKNOWNFOLDERID id) {
  wchar_t* name = nullptr;
  const OnExit release([&] { CoTaskMemFree(name); });
  return SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &name)) ? name : L"";
}

std::uint64_t joined(DWORD high, DWORD low) {
  return std::uint64_t{high} << 32U | low;
}

std::int64_t nanosecondsSince1970(LARGE_INTEGER ticks) {
  constexpr std::int64_t kTicksFrom1601To1970 = 116'444'736'000'000'000;
  return (ticks.QuadPart - kTicksFrom1601To1970) * 100;
}

// NOLINTNEXTLINE(*-non-const-global-variables): a console's handler can reach nothing else.
std::atomic<ULONGLONG> askedToQuitAt = 0;  // In milliseconds.

BOOL WINAPI onQuitEvent(DWORD event) {
  const ULONGLONG now = GetTickCount64();
  ULONGLONG first = 0;
  const bool isFirst = askedToQuitAt.compare_exchange_strong(first, now);
  // When the console closes, the process ends as soon as this thread returns.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return isFirst || now - first < 1000;
}

}  // namespace

bool isTerminal(std::FILE* stream) {
  // Callers go on to write escape codes, which a console obeys only once asked to.
  DWORD mode = 0;
  return GetConsoleMode(handleOf(stream), &mode) &&
         SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool leaveOwnConsole() {
  DWORD process = 0;
  if (!isTerminal(stderr) || GetConsoleProcessList(&process, 1) != 1) return false;
  for (std::FILE* stream : {stdout, stderr}) {
    if (isTerminal(stream)) std::freopen("NUL", "wb", stream);
  }
  return FreeConsole();
}

void alert(const std::string& message) {
  MessageBoxA(nullptr, message.c_str(), "cub3D", MB_ICONERROR);
}

bool hasWaylandDisplay() {
  return false;
}

WaylandSurface* waylandSurfaceOf(GLFWwindow* /*window*/) {
  return nullptr;
}

void awaitFrameCallback(WaylandSurface* /*surface*/, bool& /*isAwaited*/) {}

bool isLink(const std::filesystem::path& path) {
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(path.c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return false;
  FindClose(search);
  // OneDrive's folders are reparse points too, of another kind. Wine gives no kind.
  return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         (entry.dwReserved0 == 0 || IsReparseTagNameSurrogate(entry.dwReserved0));
}

std::FILE* createFile(const std::filesystem::path& file) {
  // The C library that every Windows has knows no "x" in fopen.
  const int handle =
      _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return handle < 0 ? nullptr : _fdopen(handle, "wb");
}

bool flushToDisk(std::FILE* stream) {
  return std::fflush(stream) == 0 &&
         (GetFileType(handleOf(stream)) != FILE_TYPE_DISK || _commit(_fileno(stream)) == 0);
}

void surviveFailedWrites() {}  // No write ends the process here.

void surviveClosedOutput() {}  // Nor is a closed stream's handle given to another file.

void catchQuitSignals() {
  SetConsoleCtrlHandler(onQuitEvent, TRUE);
}

bool isAskedToQuit() {
  return askedToQuitAt != 0;
}

void withSignalsHeld(const std::function<void()>& work) {
  // Ctrl-C runs its handlers on a thread of its own, the newest first. This one waits its turn.
  static SRWLOCK working = SRWLOCK_INIT;
  constexpr PHANDLER_ROUTINE kWait = [](DWORD) -> BOOL {
    AcquireSRWLockExclusive(&working);
    ReleaseSRWLockExclusive(&working);
    return FALSE;
  };
  AcquireSRWLockShared(&working);
  SetConsoleCtrlHandler(kWait, TRUE);
  const OnExit release([&] {
    ReleaseSRWLockShared(&working);
    SetConsoleCtrlHandler(kWait, FALSE);
  });
  work();
}

std::optional<std::uint32_t> keysymOf(int /*scancode*/) {
  return std::nullopt;
}

void hushAudioLogs() {
  if (std::getenv("ALSOFT_LOGLEVEL") == nullptr) _putenv_s("ALSOFT_LOGLEVEL", "0");
}

void hushAudioDriver() {}  // WASAPI prints nothing.

std::filesystem::path configFolder() {
  return knownFolder(FOLDERID_RoamingAppData);
}

std::filesystem::path picturesFolder() {
  return knownFolder(FOLDERID_Pictures);
}

std::FILE* openUnnamedFile(const std::filesystem::path& /*folder*/,
                           std::optional<std::filesystem::perms> /*permissions*/) {
  return nullptr;
}

std::error_code nameFile(std::FILE* /*unnamed*/, const std::filesystem::path& /*name*/) {
  return std::make_error_code(std::errc::not_supported);
}

std::error_code renameToNew(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_WRITE_THROUGH)) return {};
  const DWORD error = GetLastError();
  if (error == ERROR_ALREADY_EXISTS || error == ERROR_FILE_EXISTS)
    return std::make_error_code(std::errc::file_exists);
  return {static_cast<int>(error), std::system_category()};
}

void withFolderLocked(const std::filesystem::path& /*folder*/, const std::function<void()>& work) {
  // A folder cannot be locked, so one lock stands for all of this user's.
  HANDLE lock = CreateMutexW(nullptr, FALSE, L"Local\\cub3D-files");
  if (lock == nullptr) return work();
  WaitForSingleObject(lock, static_cast<DWORD>(kLockPatience.count()));
  const OnExit unlock([&] {
    ReleaseMutex(lock);
    CloseHandle(lock);
  });
  work();
}

FileStamp stampOf(const std::filesystem::path& file) {
  // Sharing everything lets an editor save meanwhile.
  HANDLE handle = CreateFileW(file.c_str(), FILE_READ_ATTRIBUTES,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return {};
  BY_HANDLE_FILE_INFORMATION status{};
  FILE_BASIC_INFO times{};
  const bool known = GetFileInformationByHandle(handle, &status) &&
                     GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times);
  CloseHandle(handle);
  if (!known) return {};
  // FAT keeps no time of change.
  const LARGE_INTEGER changed =
      times.ChangeTime.QuadPart == 0 ? times.LastWriteTime : times.ChangeTime;
  return {joined(status.nFileIndexHigh, status.nFileIndexLow),
          static_cast<std::int64_t>(joined(status.nFileSizeHigh, status.nFileSizeLow)),
          nanosecondsSince1970(changed)};
}

}  // namespace cub::platform
