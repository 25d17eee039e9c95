// Files that appear whole or not at all.
#pragma once

#include <streambuf>
#include <string>

#include "cli/io/output_target.hpp"
#include "cli/system/descriptor.hpp"

namespace pairex::cli {

struct FileRules {
  /// Only its owner may read it.
  bool is_secret = false;
  bool may_replace = true;
};

/// The file has no name until `commit`, or a hidden name where the system requires one, so no
/// failure or signal damages an existing file. A target that cannot be replaced, such as a pipe, is
/// written directly. No copy of the bytes is kept. Every call throws `Error` if it fails.
class OutputFile : public std::streambuf {
 public:
  OutputFile(OutputTarget target, FileRules rules);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile() override;

  [[nodiscard]] int descriptor() const { return file_.get(); }
  [[nodiscard]] bool is_written_in_place() const { return target_.is_written_in_place; }
  /// Flushes the bytes to the disk and sets the permissions.
  void prepare();
  /// Gives a prepared file its name. This allocates no memory and writes no more data.
  void commit();

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override;
  void open_in_place();
  void open_draft();
  void take_name();
  void require(bool has_worked) const { require_written(has_worked, target_.name); }
  [[noreturn]] void refuse_existing() const;

  OutputTarget target_;
  FileRules rules_;
  std::filesystem::path folder_, hidden_name_;
  bool has_hidden_name_ = false;
  Descriptor file_;
};

}  // namespace pairex::cli
