#include "cli/destination.hpp"

#include <fmt/core.h>

#include <ostream>

#include "cli/input_file.hpp"
#include "cli/usage_error.hpp"
#include "core/text_file.hpp"

namespace pairex::cli {
namespace {

bool holds_key(const std::string& path, const Console& console) {
  if (!std::filesystem::is_regular_file(path)) return false;
  SecretText start(65536, '\0');
  start.resize(InputFile(path, console).read(start));
  std::erase(start, '\0');  // it may have been saved as UTF-16, or under a title
  const std::string_view text = start;
  for (std::size_t at = 0; at < text.size(); at = text.find("pairex ", at + 1)) {
    const std::string kind =
        detail::kind_of(text.substr(at, at == 0 ? text.size() : 100)).value_or("");
    if (kind.find("-key") != std::string::npos || kind.ends_with("-parameters")) return true;
  }
  return false;
}

bool is_standard_output(const std::string& path) {
  return path == "-" || path == "/dev/stdout" || path == "/dev/fd/1";
}

/// For files that may not exist yet.
void require_apart(const std::string& a, const std::string& b) {
  const auto place = [](const std::string& path) {
    std::error_code ignored;  // whoever opens it will say why not
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
  };
  if (a != "-" && b != "-" && !place(a).empty() && place(a) == place(b))
    throw UsageError(a + " and " + b + " are the same file");
}

}  // namespace

Destination::Destination(const std::string& path, Content content, bool force,
                         const Console& console)
    : console_(console) {
  if (path == "-") return;
  if (!force && holds_key(path, console))
    throw Error(path + " is a key file: give --force to overwrite it");
  file_.emplace(path, FileRules{.is_secret = content == Content::secret_key,
                                .may_replace = force || content == Content::data});
}

std::streambuf& Destination::buffer() { return file_ ? *file_ : *console_.out.rdbuf(); }

Destination& Destination::write(std::string_view text) {
  if (file_) {
    file_->write(text);
  } else {
    console_.out << text;
    flush_output(console_);
  }
  return *this;
}

void Destination::commit() {
  if (file_) file_->commit();
}

void require_other_file(const std::string& input, const std::string& output) {
  const std::string from = input == "-" ? "/dev/stdin" : input;
  std::error_code ignored;  // whoever opens it will say why not
  if (std::filesystem::is_regular_file(from, ignored) &&
      std::filesystem::equivalent(from, output == "-" ? "/dev/stdout" : output, ignored)) {
    throw UsageError("the input and the output are the same file");
  }
}

void KeyPairFiles::write(std::string_view secret_text, std::string_view public_text, AnyCurve curve,
                         const Console& console) const {
  require_apart(secret_path, public_path);
  if (is_standard_output(secret_path) && is_standard_output(public_path))
    throw UsageError("the secret and the public key cannot both go to standard output");
  Destination secret(secret_path, Content::secret_key, force, console);
  Destination open(public_path, Content::public_key, force, console);
  secret.write(secret_text);
  open.write(public_text);
  secret.commit();
  open.commit();
  warn_if_weak(curve, console);
}

void warn_if_weak(AnyCurve curve, const Console& console) {
  if (curve.security_bits() >= 120) return;
  report(console, fmt::format("warning: {} gives only about {} bits of security", curve.name(),
                              curve.security_bits()));
}

}  // namespace pairex::cli
