// Files that appear whole or not at all.
#pragma once

#include <filesystem>
#include <streambuf>
#include <string>
#include <string_view>

namespace pairex::cli {

struct FileRules {
  /// Only its owner may read it.
  bool is_secret = false;
  bool may_replace = true;
};

/// Until `commit`, the file has no name, or on NFS and FAT a hidden one, so no failure or signal
/// harms an older one. A device or a pipe is written as it comes. Every call throws `Error` if it
/// fails.
class OutputFile : public std::streambuf {
 public:
  explicit OutputFile(const std::filesystem::path& path, FileRules rules = {});
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile() override;

  [[nodiscard]] bool is_written_at_once() const { return target_.empty(); }
  /// Returns once the bytes are on the disk.
  void write(std::string_view content);
  void commit();

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  void open_draft();
  void take_name();
  void settle() const;
  void require(bool has_worked) const;
  void require_absent() const;

  std::string name_;
  FileRules rules_;
  std::string target_;  // empty for a device or a pipe
  std::string draft_;   // empty while it has no name
  int descriptor_ = -1;
};

}  // namespace pairex::cli
