// The handles of Windows, behind the C library's descriptors.
#pragma once

#include <io.h>
#include <windows.h>

#include <memory>
#include <string>

#include "cli/system/files.hpp"

namespace pairex::cli::os {

inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Neither changes the cause of an earlier failure.
struct HandleCloser {
  void operator()(HANDLE handle) const {
    const DWORD cause = GetLastError();
    CloseHandle(handle);
    SetLastError(cause);
  }
};
struct LocalFreer {
  void operator()(void* memory) const {
    const DWORD cause = GetLastError();
    LocalFree(memory);
    SetLastError(cause);
  }
};

using Handle = std::unique_ptr<void, HandleCloser>;
using LocalMemory = std::unique_ptr<void, LocalFreer>;

/// Null if the call that gave it has failed.
inline Handle owned(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

inline HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));  // NOLINT(*-no-int-to-ptr)
}

/// Absolute, without the trailing dots and spaces that Windows ignores, and valid at any length.
[[nodiscard]] std::wstring full_name(const Path& path);

/// Negative for a null handle.
[[nodiscard]] int descriptor_of(Handle handle);

/// Creates a file that must not exist yet, with rights for the user alone or else those of its
/// folder.
[[nodiscard]] Handle create_file(const wchar_t* path, DWORD access, bool is_private);

}  // namespace pairex::cli::os
