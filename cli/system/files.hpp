// Files and streams, as each system's folder here provides them. A call that fails returns false,
// nothing or a negative descriptor, and leaves the cause in `last_error`.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace pairex::cli::os {

using Path = std::filesystem::path;

inline constexpr int standard_input = 0, standard_output = 1, standard_error = 2;

[[nodiscard]] std::error_code last_error();

// ---- Names

/// Names are in UTF-8. On Windows, `Path`'s own conversions from and to `char` may assume
/// otherwise.
[[nodiscard]] inline Path path_of(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}
[[nodiscard]] inline std::string text_of(const Path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

struct FileStatus {
  enum class Kind { regular, folder, device, other };
  /// The same under every name of the file.
  using Identity = std::array<std::uint64_t, 3>;

  Kind kind;
  Identity identity;
  std::uintmax_t size;

  [[nodiscard]] bool is_regular() const { return kind == Kind::regular; }
};

[[nodiscard]] std::optional<FileStatus> status_of(int descriptor);
[[nodiscard]] std::optional<FileStatus> status_of(const Path& path);
[[nodiscard]] inline std::optional<FileStatus> status_of(const std::string& name) {
  return status_of(path_of(name));
}

/// False if either does not exist.
[[nodiscard]] inline bool is_same_file(const std::optional<FileStatus>& a,
                                       const std::optional<FileStatus>& b) {
  return a && b && a->identity == b->identity;
}

struct LinkEnd {
  Path path;
  /// It is the system's name for a descriptor, as /dev/fd/3 is.
  bool is_descriptor = false;
  /// A link leads to nothing.
  bool is_broken = false;
};

/// The name itself, if it is no symbolic link.
[[nodiscard]] LinkEnd follow_links(Path path);

/// A name under which the same file opens for reading from its start, or an empty one if it has
/// none. On macOS, to open /dev/fd/3 only duplicates that descriptor.
[[nodiscard]] Path name_to_reopen(const Path& path);

/// Whether a file of that name would be a device in any folder, as `nul.key` is on Windows.
[[nodiscard]] bool is_device_name(const Path& name);

/// Whether the usual file systems take names that differ in letter case for the same.
#ifdef __linux__
inline constexpr bool names_ignore_case = false;
#else
inline constexpr bool names_ignore_case = true;
#endif

// ---- Descriptors, which carry bytes unchanged and keep no copy of them

[[nodiscard]] int open_to_read(const Path& path);
[[nodiscard]] int open_to_append(const Path& path);
[[nodiscard]] int duplicate(int descriptor);
void close_descriptor(int descriptor);

/// Whether the command got it from its caller, and did not open it itself.
[[nodiscard]] bool is_inherited(int descriptor);
/// Where the system cannot tell, the first write fails.
[[nodiscard]] bool is_open_for_writing(int descriptor);
[[nodiscard]] bool is_terminal(int descriptor);

/// Reads what is at hand, which is nothing only at the end of the input.
[[nodiscard]] std::optional<std::size_t> read_some(int descriptor, std::span<char> bytes);
[[nodiscard]] bool write_all(int descriptor, std::string_view bytes);

}  // namespace pairex::cli::os
