// Inputs by name, where `-` is standard input.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/console.hpp"
#include "cli/system/descriptor.hpp"
#include "core/error.hpp"
#include "core/secret.hpp"

namespace pairex::cli {

/// Reads a file without keeping a copy of its bytes. A failure throws an `Error` that names the
/// file.
class InputFile {
 public:
  InputFile(const std::string& path, const Console& console);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// The size of a regular file, and 0 for any other input.
  [[nodiscard]] std::uintmax_t size() const;
  /// Fills `bytes` unless the input ends, and says how many it read.
  std::size_t read(std::span<char> bytes);
  /// Reads what is at hand, which is nothing only at the end of the input.
  std::size_t read_some(std::span<char> bytes);
  [[nodiscard]] SecretText read_all(std::size_t most_mebibytes = 1);
  /// Windows does not let a file that is open be replaced.
  void close() { file_.reset(); }

 private:
  [[noreturn]] void refuse() const;

  std::string name_;
  Descriptor file_;
  std::streambuf* stream_ = nullptr;  // for an input that has no descriptor
};

/// Reads a small text file and returns the result of `parse`. The name of the file is added to any
/// error.
template <std::invocable<std::string_view> Parse>
auto load(const std::string& path, const Console& console, Parse parse) {
  InputFile file(path, console);
  const SecretText text = file.read_all();
  try {
    return parse(text);
  } catch (const Error& error) {
    throw Error(file.name() + ": " + error.what());
  }
}

[[nodiscard]] bool is_folder(const std::string& path);

/// Throws `UsageError` if more than one of them is standard input.
void require_one_standard_input(const std::vector<std::string>& paths);

}  // namespace pairex::cli
