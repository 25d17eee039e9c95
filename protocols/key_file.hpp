// Keys as text: a heading, then a name and a value on each line, the last a checksum of the others.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "backends/any_curve.hpp"
#include "core/group.hpp"
#include "core/text_file.hpp"
#include "protocols/bytes.hpp"

namespace pairex::detail {

class KeyWriter {
 public:
  KeyWriter(std::string_view kind, AnyCurve curve);

  KeyWriter& word(std::string_view name, std::string_view value);
  KeyWriter& group(std::string_view name, Group value);
  KeyWriter& bytes(std::string_view name, ByteView value);
  [[nodiscard]] SecretText finish();

 private:
  SecretText text_;
  SecretBytes summed_;
};

/// Fields are asked for in the order in which they were written. Errors show no value that may be a
/// secret.
class KeyReader {
 public:
  KeyReader(std::string_view text, std::string_view kind);

  [[nodiscard]] AnyCurve curve() const { return curve_; }
  [[nodiscard]] bool has(const std::string& name) const { return fields_.contains(name); }

  /// The index of its value.
  [[nodiscard]] std::size_t choice(const std::string& name,
                                   std::span<const std::string_view> words);
  [[nodiscard]] Group group(const std::string& name);
  [[nodiscard]] std::uint32_t count(const std::string& name);
  [[nodiscard]] SecretBytes bytes(const std::string& name);
  /// Refuses fields that nobody asked for, and a checksum that is there but wrong.
  void finish();

 private:
  /// The line without its name.
  TextLine take(const std::string& name);
  [[nodiscard]] std::string word(const TextLine& line, const std::string& name);

  std::map<std::string, TextLine> fields_;
  AnyCurve curve_;
  SecretBytes summed_;
};

}  // namespace pairex::detail
