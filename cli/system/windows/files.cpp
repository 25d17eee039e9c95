#include "cli/system/files.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdint>

#include "cli/system/drafts.hpp"
#include "cli/system/windows/handles.hpp"

namespace pairex::cli::os {
namespace {

DWORD capped(std::size_t size) { return static_cast<DWORD>(std::min<std::size_t>(size, 1 << 20)); }

Handle open_existing(const Path& path, DWORD access) {
  return owned(
      CreateFileW(full_name(path).c_str(), access, share_all, nullptr, OPEN_EXISTING, 0, nullptr));
}

bool delete_on_close(HANDLE file, bool is_deleted) {
  FILE_DISPOSITION_INFO wish{static_cast<BOOLEAN>(is_deleted)};
  return SetFileInformationByHandle(file, FileDispositionInfo, &wish, sizeof wish) != 0;
}

bool is_connected_pipe(HANDLE file) {
  return GetFileType(file) == FILE_TYPE_PIPE &&
         PeekNamedPipe(file, nullptr, 0, nullptr, nullptr, nullptr) != 0;
}

/// The terminals of MSYS2, Git Bash and Cygwin may reach a program as pipes, with names such as
/// \msys-1888ae32e00d56aa-pty0-to-master.
bool is_pipe_to_terminal(HANDLE pipe) {
  struct {
    DWORD size;
    std::array<wchar_t, MAX_PATH> text;
  } name{};
  if (GetFileType(pipe) != FILE_TYPE_PIPE ||
      GetFileInformationByHandleEx(pipe, FileNameInfo, &name, sizeof name) == 0) {
    return false;
  }
  const std::wstring_view text(name.text.data(), name.size / sizeof(wchar_t));
  return (text.starts_with(L"\\msys-") || text.starts_with(L"\\cygwin-")) &&
         text.find(L"-pty") != std::wstring_view::npos;
}

}  // namespace

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

int descriptor_of(Handle handle) {
  if (!handle) return -1;
  const int descriptor =
      _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.get()), _O_NOINHERIT);
  if (descriptor < 0) SetLastError(ERROR_TOO_MANY_OPEN_FILES);
  if (descriptor >= 0) std::ignore = handle.release();
  return descriptor;
}

int open_to_read(const Path& path) { return descriptor_of(open_existing(path, GENERIC_READ)); }

/// Only devices and pipes come here, and they have no position.
int open_to_append(const Path& path) { return descriptor_of(open_existing(path, GENERIC_WRITE)); }

int duplicate(int descriptor) {
  HANDLE self = GetCurrentProcess(), copy = nullptr;
  // A stream that is closed has a negative handle, which would stand for this process or thread.
  SetLastError(ERROR_INVALID_HANDLE);
  if (_get_osfhandle(descriptor) < 0) return -1;
  DuplicateHandle(self, handle_of(descriptor), self, &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
  return descriptor_of(Handle(copy));
}

void close_descriptor(int descriptor) { _close(descriptor); }

bool is_inherited(int descriptor) { return descriptor <= standard_error; }

bool is_open_for_writing(int /*descriptor*/) { return true; }

/// `_isatty` would take NUL for a terminal too, and `GetConsoleMode` fails on a console that is
/// open only for writing. Only a console takes `WriteConsole`.
bool is_terminal(int descriptor) {
  HANDLE file = handle_of(descriptor);
  DWORD ignored = 0;
  if (GetFileType(file) != FILE_TYPE_CHAR) return is_pipe_to_terminal(file);
  return GetConsoleMode(file, &ignored) != 0 || WriteConsoleW(file, L"", 0, &ignored, nullptr) != 0;
}

/// An empty read from a pipe that is still connected only follows an empty write.
std::optional<std::size_t> read_some(int descriptor, std::span<char> bytes) {
  HANDLE file = handle_of(descriptor);
  for (DWORD count = 0;;) {
    SetLastError(ERROR_SUCCESS);
    if (ReadFile(file, bytes.data(), capped(bytes.size()), &count, nullptr) == 0) {
      const bool has_ended =
          GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF;
      return has_ended ? std::optional<std::size_t>(0) : std::nullopt;
    }
    if (GetLastError() == ERROR_OPERATION_ABORTED) return {};  // Ctrl+C at a console is no end
    if (count > 0 || bytes.empty() || !is_connected_pipe(file)) return count;
  }
}

bool write_all(int descriptor, std::string_view bytes) {
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    if (WriteFile(handle_of(descriptor), bytes.data(), capped(bytes.size()), &written, nullptr) ==
        0)
      return false;
    if (written == 0) Sleep(1);  // a full pipe that does not block
  }
  return true;
}

bool may_write(const Path& path) { return open_existing(path, GENERIC_WRITE) != nullptr; }

int create_unnamed(const Path& /*folder*/, bool /*is_private*/) {
  SetLastError(ERROR_NOT_SUPPORTED);
  return -1;
}

bool name_unnamed(int /*descriptor*/, const Path& /*path*/) {
  SetLastError(ERROR_NOT_SUPPORTED);
  return false;
}

int create_named(const Path& path, bool is_private) {
  // Only a private draft gets other rights later, and a shared folder may not allow that.
  const DWORD access = GENERIC_WRITE | DELETE | (is_private ? WRITE_DAC : 0);
  Handle file = create_file(path.c_str(), access, is_private);
  return file && delete_on_close(file.get(), true) ? descriptor_of(std::move(file)) : -1;
}

bool rename_draft(Descriptor& draft, const Path& from, const Path& to, bool may_replace) {
  if (!delete_on_close(handle_of(draft.get()), false)) return false;
  draft.reset();
  return MoveFileExW(from.c_str(), to.c_str(),
                     MOVEFILE_WRITE_THROUGH | (may_replace ? MOVEFILE_REPLACE_EXISTING : 0)) != 0;
}

bool synchronise(int descriptor) { return FlushFileBuffers(handle_of(descriptor)) != 0; }

void synchronise_folder(const Path& /*folder*/) {}  // `rename_draft` writes through

}  // namespace pairex::cli::os
