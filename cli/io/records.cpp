#include "cli/io/records.hpp"

#include <ostream>
#include <sstream>

namespace pairex::cli {

RecordPart::RecordPart(std::initializer_list<std::pair<const char*, Cell>> cells, Format format) {
  Table table;
  table.rows.emplace_back();
  for (const auto& [key, cell] : cells) {
    table.columns.push_back({key});
    table.rows[0].push_back(cell);
  }
  std::ostringstream out;
  print(out, table, format);
  const std::string text = std::move(out).str();
  const bool is_csv = format == Format::csv;
  const std::size_t start = is_csv ? text.find('\n') + 1 : text.find('{') + 1;
  const std::size_t end = text.rfind('\n', is_csv ? text.size() : text.rfind('}'));
  if (is_csv) keys = text.substr(0, start - 1);
  fields = text.substr(start, end - start);
}

void RecordWriter::add(std::initializer_list<const RecordPart*> parts) {
  const auto write = [&](std::string RecordPart::* text) {
    const char* comma = "";
    for (const RecordPart* part : parts) *out_ << std::exchange(comma, ",") << part->*text;
    *out_ << (is_json_ ? "\n  }" : "\n");
  };
  if (is_json_) {
    *out_ << (is_first_ ? "[\n  {" : ",\n  {");
  } else if (is_first_) {
    write(&RecordPart::keys);
  }
  write(&RecordPart::fields);
  is_first_ = false;
}

void RecordWriter::finish() {
  if (is_json_) *out_ << "\n]\n";
}

}  // namespace pairex::cli
