// Writes CSV or JSON one record at a time, for output that is too long to hold as a `Table`.
#pragma once

#include <initializer_list>
#include <iosfwd>
#include <string>
#include <utility>

#include "cli/io/table.hpp"

namespace pairex::cli {

/// A run of adjacent fields, formatted as `print` would write them. It can serve many records.
struct RecordPart {
  RecordPart(std::initializer_list<std::pair<const char*, Cell>> cells, Format format);

  /// `keys` is for the header line of CSV.
  std::string keys, fields;
};

class RecordWriter {
 public:
  RecordWriter(std::ostream& out, Format format) : out_(&out), is_json_(format == Format::json) {}

  void add(std::initializer_list<const RecordPart*> parts);
  /// Call this after at least one record.
  void finish();

 private:
  std::ostream* out_;
  bool is_json_;
  bool is_first_ = true;
};

}  // namespace pairex::cli
