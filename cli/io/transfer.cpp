#include "cli/io/transfer.hpp"

#include <fmt/format.h>

#include <istream>
#include <ostream>

#include "cli/io/destination.hpp"
#include "cli/io/input_file.hpp"
#include "cli/io/terminal_text.hpp"
#include "cli/usage_error.hpp"

namespace pairex::cli {
namespace {

/// Shows how far the input has been read.
class MeteredInput : public std::streambuf {
 public:
  MeteredInput(InputFile& file, const Console& console, std::string_view activity)
      : file_(&file), progress_(console, activity), size_(file.size()) {}

 private:
  int_type underflow() override {
    const std::size_t count = has_ended_ ? 0 : file_->read(block_);
    has_ended_ = count < block_.size();
    done_ += count;
    if (count > 0 && done_ % (std::uintmax_t{1} << 20) == 0) {
      done_ <= size_ ? progress_.show(static_cast<double>(done_) / static_cast<double>(size_))
                     : progress_.show(fmt::format("{} MiB", done_ >> 20));
    }
    setg(block_.data(), block_.data(), block_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(block_[0]);
  }

  InputFile* file_;
  ProgressLine progress_;
  SecretText block_ = SecretText(65536, '\0');
  std::uintmax_t size_, done_ = 0;
  bool has_ended_ = false;
};

}  // namespace

void Transfer::run(const Console& console, std::string_view activity, bool is_binary,
                   const Work& work) const {
  InputFile file(input, console);
  Destination destination(output, Content::data, force, console);
  const bool is_terminal = destination.is_terminal();
  if (is_terminal && is_binary)
    throw UsageError("a binary file does not suit a terminal: use --armor, or -o with a file");
  if (destination.is_written_in_place()) require_other_file(input, output);

  Console meter = console;
  meter.err_is_terminal = console.err_is_terminal && !is_terminal;
  MeteredInput source(file, meter, activity);
  TerminalText text(destination.buffer());
  std::istream in(&source);
  std::ostream out(is_terminal ? &text : &destination.buffer());
  work(in, out);
  if (is_terminal) text.finish();
  file.close();
  destination.prepare().commit();
}

void Transfer::encrypt(const Console& console, const Work& work) const {
  run(console, "Encrypting", !armor, work);
}

void Transfer::decrypt(const Console& console, const Work& work) const {
  run(console, "Decrypting", false, work);
}

}  // namespace pairex::cli
