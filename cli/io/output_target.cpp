#include "cli/io/output_target.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <climits>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "core/error.hpp"
#include "core/text_file.hpp"

namespace pairex::cli {
namespace {

/// The descriptor that the system's name for one refers to. Empty if it is another process's.
std::optional<int> linked_descriptor(const OutputTarget& target) {
  const auto number = detail::read_count(os::text_of(target.path.filename()));
  if (!number || *number > INT_MAX) return {};
  const int descriptor = static_cast<int>(*number);
  if (!is_same_file(os::status_of(descriptor), target.status)) return {};
  require_written(os::is_inherited(descriptor), target.name);
  return descriptor;
}

}  // namespace

OutputTarget OutputTarget::named(const std::string& name) {
  if (name.empty()) throw Error("the name of the output file is empty");
  OutputTarget target{.name = name, .path = os::path_of(name)};
  target.status = os::status_of(target.path);
  require_written(target.status || os::last_error() == std::errc::no_such_file_or_directory, name);
  const os::LinkEnd end = os::follow_links(target.path);
  if (end.is_broken) throw Error(name + " is a link to a file that does not exist");
  target.path = end.path;
  if (!target.status) return target;

  const bool is_regular = target.status->is_regular();
  if (end.is_descriptor) target.descriptor = linked_descriptor(target);
  target.names_descriptor = target.descriptor.has_value();
  for (const int stream : {os::standard_output, os::standard_error}) {
    if (is_regular && !target.descriptor && is_same_file(os::status_of(stream), target.status))
      target.descriptor = stream;
  }
  if (is_regular && end.is_descriptor && !target.descriptor)
    throw Error(name + " is a descriptor of another process: name the file itself");
  target.is_written_in_place = !is_regular || target.descriptor;
  return target;
}

OutputTarget OutputTarget::standard_output() {
  return {.name = "to standard output",
          .status = os::status_of(os::standard_output),
          .descriptor = os::standard_output,
          .names_descriptor = true,
          .is_written_in_place = true};
}

std::filesystem::path OutputTarget::folder() const {
  return path.has_parent_path() ? path.parent_path() : ".";
}

bool OutputTarget::is_same_as(const OutputTarget& other) const {
  if (status || other.status) return is_same_file(status, other.status);
  const std::string own = os::text_of(path.filename()), others = os::text_of(other.path.filename());
  return (os::names_ignore_case ? folded_name(own) == folded_name(others) : own == others) &&
         is_same_file(os::status_of(folder()), os::status_of(other.folder()));
}

std::string folded_name(const std::string& name) {
  const std::unique_ptr<void, decltype(&std::free)> folded(
      utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
  return folded ? static_cast<const char*>(folded.get()) : detail::lower_case(name);  // not UTF-8
}

void require_written(bool has_worked, const std::string& name) {
  if (has_worked) return;
  throw Error(fmt::format("cannot write {}: {}", name, os::last_error().message()));
}

}  // namespace pairex::cli
