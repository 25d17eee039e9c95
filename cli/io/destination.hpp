// Where the protocols' commands put their results, and what they will not overwrite.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/io/console.hpp"
#include "cli/io/output_file.hpp"
#include "core/secret.hpp"
#include "runtime/any_curve.hpp"

namespace pairex::cli {

enum class Content { data, public_key, secret_key };

/// An output file, or standard output if the name is `-` or absent. Without `force`, a key does not
/// overwrite any file and nothing overwrites a key. A secret key is written to a terminal only if
/// the output was explicitly named `-`.
class Destination {
 public:
  Destination(const std::optional<std::string>& path, Content content, bool force,
              const Console& console);

  [[nodiscard]] std::streambuf& buffer();
  [[nodiscard]] bool is_terminal() const;
  [[nodiscard]] bool is_written_in_place() const { return !file_ || file_->is_written_in_place(); }
  /// Writes the whole content and then calls `prepare`.
  Destination& write(std::string_view text);
  /// Call this after writing to `buffer` and before `commit`. It does the steps that are likely to
  /// fail.
  Destination& prepare();
  void commit();

 private:
  Console console_;
  std::optional<OutputFile> file_;  // empty for a stream that has no descriptor
};

/// Throws `UsageError` if the input and the output are the same file, by name or through the
/// standard streams.
void require_other_file(const std::string& input, const std::string& output);

/// Throws `Error` if the output would replace one of `inputs`, unless `force` allows it.
/// `Destination` alone does not know a list of identities, or a key in bare hex.
void require_kept(const std::vector<std::string>& inputs, const std::string& output, bool force);

struct KeyOutput {
  std::string path;
  SecretText text;
  Content content;
};

/// Writes all the new keys, or none if one is refused. Prints a warning if the curve is weak.
void write_keys(std::span<const KeyOutput> keys, bool force, AnyCurve curve,
                const Console& console);

[[nodiscard]] std::optional<std::string> weakness_warning(AnyCurve curve);
void warn_if_weak(AnyCurve curve, const Console& console);

}  // namespace pairex::cli
