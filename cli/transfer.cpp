#include "cli/transfer.hpp"

#include <fmt/core.h>

#include <istream>
#include <ostream>
#include <utility>

#include "cli/destination.hpp"
#include "cli/input_file.hpp"
#include "cli/usage_error.hpp"

namespace pairex::cli {
namespace {

/// Shows how far the input has been read.
class MeteredInput : public std::streambuf {
 public:
  MeteredInput(const std::string& path, const Console& console, std::string_view activity)
      : file_(path, console), progress_(console, activity) {
    if (path != "-" && std::filesystem::is_regular_file(path))
      size_ = std::filesystem::file_size(path);
  }

 private:
  int_type underflow() override {
    const std::size_t count = has_ended_ ? 0 : file_.read(block_);
    has_ended_ = count < block_.size();
    done_ += count;
    if (count > 0 && done_ % (std::uintmax_t{1} << 20) == 0) {
      done_ <= size_ ? progress_.show(static_cast<double>(done_) / static_cast<double>(size_))
                     : progress_.show(fmt::format("{} MiB", done_ >> 20));
    }
    setg(block_.data(), block_.data(), block_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(block_[0]);
  }

  InputFile file_;
  ProgressLine progress_;
  SecretText block_ = SecretText(65536, '\0');
  std::uintmax_t size_ = 0, done_ = 0;
  bool has_ended_ = false;
};

/// Refuses the control characters of ASCII and of UTF-8, but for tabs and line ends.
class TextOnly : public std::streambuf {
 public:
  explicit TextOnly(std::streambuf& out) : out_(&out) {}

 private:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    for (const char each : std::span(bytes, static_cast<std::size_t>(count))) {
      const auto c = static_cast<unsigned char>(each);
      const unsigned char before = std::exchange(last_, c);
      if ((c < ' ' && c != '\t' && c != '\n' && c != '\r') || c == 0x7f ||
          (before == 0xc2 && c < 0xa0) || (before == '\r' && c != '\n')) {
        throw Error("the plaintext has control characters: use -o, or a pipe");
      }
    }
    return out_->sputn(bytes, count);
  }
  int sync() override { return out_->pubsync(); }

  std::streambuf* out_;
  unsigned char last_ = 0;
};

}  // namespace

void Transfer::run(const Console& console, std::string_view activity, const Work& work) const {
  Console meter = console;
  meter.err_is_terminal = console.err_is_terminal && !(output == "-" && console.out_is_terminal);
  MeteredInput source(input, meter, activity);
  Destination destination(output, Content::data, force, console);
  if (destination.is_written_at_once()) require_other_file(input, output);
  TextOnly text(destination.buffer());
  std::istream in(&source);
  std::ostream out(destination.is_terminal() ? &text : &destination.buffer());
  work(in, out);
  destination.commit();
}

void Transfer::encrypt(const Console& console, const Work& work) const {
  if (output == "-" && console.out_is_terminal && !armor)
    throw UsageError("a binary file does not suit a terminal: use --armor or -o");
  run(console, "Encrypting", work);
}

void Transfer::decrypt(const Console& console, const Work& work) const {
  run(console, "Decrypting", work);
}

}  // namespace pairex::cli
