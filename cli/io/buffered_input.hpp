#pragma once

#include <istream>
#include <streambuf>
#include <utility>

#include "cli/io/input_file.hpp"

namespace pairex::cli {

/// An input file as a stream, through a buffer that is wiped. A read waits only for the first byte,
/// so the other end of a pipe may wait for an answer.
class BufferedInput : public std::streambuf {
 public:
  /// `start` is what has already been read from the file.
  explicit BufferedInput(InputFile& file, SecretText start = {})
      : file_(&file), block_(std::move(start)) {
    setg(block_.data(), block_.data(), block_.data() + block_.size());
  }

  std::istream& stream() { return stream_; }

 private:
  int_type underflow() override {
    block_.resize(65536);
    const std::size_t count = file_->read_some(block_);
    setg(block_.data(), block_.data(), block_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(block_[0]);
  }

  InputFile* file_;
  SecretText block_;
  std::istream stream_{this};
};

}  // namespace pairex::cli
