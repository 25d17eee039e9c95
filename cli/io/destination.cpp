#include "cli/io/destination.hpp"

#include <fmt/format.h>

#include <deque>
#include <ostream>
#include <vector>

#include "cli/curves/built_curves.hpp"
#include "cli/curves/other_names.hpp"
#include "cli/io/key_kind.hpp"
#include "cli/usage_error.hpp"

namespace pairex::cli {
namespace {

OutputTarget target_of(const std::string& path) {
  return path == "-" ? OutputTarget::standard_output() : OutputTarget::named(path);
}

/// Whether the input is a regular file, and the output is that file too.
bool is_one_file(const std::string& input, const std::string& output) {
  const auto from = input == "-" ? os::status_of(os::standard_input) : os::status_of(input);
  const auto to = output == "-" ? os::status_of(os::standard_output) : os::status_of(output);
  return from && from->is_regular() && is_same_file(from, to);
}

void require_apart(std::span<const KeyOutput> keys) {
  std::vector<OutputTarget> earlier;
  for (const KeyOutput& key : keys) {
    const OutputTarget target = target_of(key.path);
    const bool is_device = target.status && target.status->kind == os::FileStatus::Kind::device;
    for (std::size_t i = 0; i < earlier.size(); ++i) {
      if (target.descriptor == os::standard_output && earlier[i].descriptor == os::standard_output)
        throw UsageError("two keys cannot both go to standard output");
      if (!is_device && target.is_same_as(earlier[i]))
        throw UsageError(keys[i].path + " and " + key.path + " are the same file");
    }
    earlier.push_back(target);
  }
}

}  // namespace

Destination::Destination(const std::optional<std::string>& path, Content content, bool force,
                         const Console& console)
    : console_(console) {
  const std::string name = path.value_or("-");
  const FileRules rules{.is_secret = content == Content::secret_key,
                        .may_replace = force || content == Content::data};
  flush_output(console);  // what was printed so far comes first
  if (name != "-" || console.has_standard_output()) {
    const OutputTarget target = target_of(name);
    if (name != "-" && !force && key_kind_in(name, console))
      throw Error(name + " is a key file: give --force to overwrite it");
    file_.emplace(target, rules);
  }
  if (rules.is_secret && path != "-" && is_terminal())
    throw UsageError("a secret key does not suit a terminal: name a file for it, or - to show it");
}

std::streambuf& Destination::buffer() { return file_ ? *file_ : *console_.out.rdbuf(); }

bool Destination::is_terminal() const {
  return file_ ? os::is_terminal(file_->descriptor()) : console_.out_is_terminal;
}

Destination& Destination::write(std::string_view text) {
  if (file_) {
    file_->sputn(text.data(), static_cast<std::streamsize>(text.size()));
  } else {
    console_.out << text;
  }
  return prepare();
}

Destination& Destination::prepare() {
  file_ ? file_->prepare() : flush_output(console_);
  return *this;
}

void Destination::commit() {
  if (file_) file_->commit();
}

void require_other_file(const std::string& input, const std::string& output) {
  if (is_one_file(input, output)) throw UsageError("the input and the output are the same file");
}

void require_kept(const std::vector<std::string>& inputs, const std::string& output, bool force) {
  if (force || output == "-") return;
  for (const std::string& input : inputs) {
    if (is_one_file(input, output))
      throw Error(output + " is a key file or a list in use: give --force to overwrite it");
  }
}

void write_keys(std::span<const KeyOutput> keys, bool force, AnyCurve curve,
                const Console& console) {
  require_apart(keys);
  std::deque<Destination> files;
  for (const KeyOutput& key : keys) files.emplace_back(key.path, key.content, force, console);
  for (std::size_t i = 0; i < keys.size(); ++i) files[i].write(keys[i].text);
  warn_if_weak(curve, console);
  if (curve.name() == "bn254") report(console, fmt::format("warning: {}", bn254_note));
  for (Destination& file : files) file.commit();
}

std::optional<std::string> weakness_warning(AnyCurve curve) {
  if (curve.security_bits() >= least_safe_bits) return {};
  return fmt::format("warning: {} gives only about {} bits of security", curve.name(),
                     curve.security_bits());
}

void warn_if_weak(AnyCurve curve, const Console& console) {
  if (const auto warning = weakness_warning(curve)) report(console, *warning);
}

}  // namespace pairex::cli
