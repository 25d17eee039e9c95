// What a name stands for on Windows.
#include <bit>
#include <string>

#include "cli/system/files.hpp"
#include "cli/system/windows/handles.hpp"

namespace pairex::cli::os {
namespace {

/// Windows does not number devices and pipes.
constexpr FileStatus any_device{.kind = FileStatus::Kind::device, .identity = {}, .size = 0};
constexpr DWORD longest_path = 32768;

std::wstring absolute_name(const Path& path) {
  std::wstring name(longest_path, L'\0');
  const DWORD size = GetFullPathNameW(path.c_str(), longest_path, name.data(), nullptr);
  return size == 0 || size >= longest_path ? path.native() : name.substr(0, size);
}

Handle open_for_status(const Path& path) {
  return owned(CreateFileW(full_name(path).c_str(), FILE_READ_ATTRIBUTES, share_all, nullptr,
                           OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

/// ReFS needs 128 bits to tell files apart, and FAT has only the older number of 64.
std::optional<FileStatus::Identity> identity_of(HANDLE file) {
  if (FILE_ID_INFO id{}; GetFileInformationByHandleEx(file, FileIdInfo, &id, sizeof id) != 0)
    return std::bit_cast<FileStatus::Identity>(id);
  BY_HANDLE_FILE_INFORMATION facts{};
  if (GetFileInformationByHandle(file, &facts) == 0) return {};
  return FileStatus::Identity{facts.dwVolumeSerialNumber, facts.nFileIndexHigh,
                              facts.nFileIndexLow};
}

std::optional<FileStatus> status_of_handle(HANDLE file) {
  const DWORD type = GetFileType(file);
  if (type == FILE_TYPE_UNKNOWN) return {};
  if (type != FILE_TYPE_DISK) return any_device;

  FILE_STANDARD_INFO facts{};
  const auto identity = identity_of(file);
  if (!identity || GetFileInformationByHandleEx(file, FileStandardInfo, &facts, sizeof facts) == 0)
    return {};
  return FileStatus{
      .kind = facts.Directory != 0 ? FileStatus::Kind::folder : FileStatus::Kind::regular,
      .identity = *identity,
      .size = static_cast<std::uintmax_t>(facts.EndOfFile.QuadPart)};
}

}  // namespace

/// Only a name that starts with \\?\ may have 260 characters or more. A shorter one gets that too,
/// if the name of a draft beside it could be so long.
std::wstring full_name(const Path& path) {
  std::wstring name = absolute_name(path);
  if (name.size() < 220 || name.starts_with(LR"(\\?\)") || name.starts_with(LR"(\\.\)"))
    return name;
  return name.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + name.substr(1) : LR"(\\?\)" + name;
}

Path name_to_reopen(const Path& path) { return path; }

/// All devices and pipes are in \\.\, and so is any file under the letter of its drive.
bool is_device_name(const Path& name) {
  const std::wstring full = absolute_name(name);
  return full.starts_with(LR"(\\.\)") && full.find(LR"(:\)") == std::wstring::npos;
}

std::optional<FileStatus> status_of(int descriptor) {
  return status_of_handle(handle_of(descriptor));
}

std::optional<FileStatus> status_of(const Path& path) {
  if (is_device_name(path)) return any_device;  // to open a pipe would use it up
  const Handle file = open_for_status(path);
  return file ? status_of_handle(file.get()) : std::nullopt;
}

LinkEnd follow_links(Path path) {
  if (is_device_name(path)) return {.path = std::move(path)};
  const DWORD attributes = GetFileAttributesW(full_name(path).c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
    return {.path = full_name(path)};

  const Handle file = open_for_status(path);
  std::wstring end(longest_path, L'\0');
  const DWORD size = file ? GetFinalPathNameByHandleW(file.get(), end.data(), longest_path, 0) : 0;
  return {.path = end.substr(0, size), .is_broken = size == 0};
}

}  // namespace pairex::cli::os
