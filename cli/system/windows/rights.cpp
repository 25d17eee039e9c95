// Access control lists on Windows.
#include "cli/system/rights.hpp"

#include "cli/system/windows/handles.hpp"
// These need windows.h first.
#include <aclapi.h>
#include <sddl.h>

#include <string>

namespace pairex::cli::os {
namespace {

/// A security descriptor that gives the user all rights, and takes none from the folder. Null if
/// that fails.
LocalMemory user_alone() {
  struct {
    TOKEN_USER user;
    std::array<std::byte, SECURITY_MAX_SID_SIZE> its_id;
  } token{};
  HANDLE opened = nullptr;
  if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened) == 0) return {};
  const Handle own_token(opened);
  DWORD size = 0;
  wchar_t* id = nullptr;
  if (GetTokenInformation(opened, TokenUser, &token, sizeof token, &size) == 0 ||
      ConvertSidToStringSidW(token.user.User.Sid, &id) == 0) {
    return {};
  }
  const LocalMemory own_id(id);
  const std::wstring text = L"D:P(A;;FA;;;" + std::wstring(id) + L")";
  PSECURITY_DESCRIPTOR rights = nullptr;
  ConvertStringSecurityDescriptorToSecurityDescriptorW(text.c_str(), SDDL_REVISION_1, &rights,
                                                       nullptr);
  return LocalMemory(rights);
}

SECURITY_ATTRIBUTES attributes(const LocalMemory& rights) {
  return {.nLength = sizeof(SECURITY_ATTRIBUTES),
          .lpSecurityDescriptor = rights.get(),
          .bInheritHandle = FALSE};
}

bool has_succeeded(DWORD result) {
  SetLastError(result);
  return result == ERROR_SUCCESS;
}

/// Gives the file exactly the access control list of `rights`.
bool set_acl(HANDLE file, const LocalMemory& rights) {
  return SetKernelObjectSecurity(file, DACL_SECURITY_INFORMATION, rights.get()) != 0;
}

bool keeps_acls(HANDLE file) {
  DWORD features = 0;
  return GetVolumeInformationByHandleW(file, nullptr, 0, nullptr, nullptr, &features, nullptr, 0) ==
             0 ||
         (features & FILE_PERSISTENT_ACLS) != 0;
}

}  // namespace

Handle create_file(const wchar_t* path, DWORD access, bool is_private) {
  const LocalMemory rights = is_private ? user_alone() : nullptr;
  if (is_private && !rights) return {};
  SECURITY_ATTRIBUTES security = attributes(rights);
  return owned(CreateFileW(path, access, 0, &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr));
}

bool make_private(int descriptor) {
  HANDLE file = handle_of(descriptor);
  if (GetFileType(file) != FILE_TYPE_DISK) return true;
  if (!keeps_acls(file)) return has_succeeded(ERROR_NOT_SUPPORTED);
  const LocalMemory rights = user_alone();
  if (!rights) return false;
  if (set_acl(file, rights)) return true;
  // A shell opens a file without the right to change its list.
  const Handle again = owned(ReOpenFile(file, WRITE_DAC, share_all, 0));
  return again && set_acl(again.get(), rights);
}

bool keep_private(int /*descriptor*/) { return true; }  // it has inherited none

bool create_private_folder(const Path& path) {
  const LocalMemory rights = user_alone();
  SECURITY_ATTRIBUTES security = attributes(rights);
  return rights && CreateDirectoryW(full_name(path).c_str(), &security) != 0;
}

bool copy_rights(const Path& old, int descriptor) {
  HANDLE file = handle_of(descriptor);
  if (!keeps_acls(file)) return true;
  PSECURITY_DESCRIPTOR rights = nullptr;
  return has_succeeded(GetNamedSecurityInfoW(old.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION,
                                             nullptr, nullptr, nullptr, nullptr, &rights)) &&
         set_acl(file, LocalMemory(rights));
}

/// A secret stays with the user who wrote it.
bool copy_trusted_owner(const Path& /*old*/, const Path& /*folder*/, int /*descriptor*/) {
  return true;
}

}  // namespace pairex::cli::os
