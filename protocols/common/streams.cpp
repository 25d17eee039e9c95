#include "protocols/common/streams.hpp"

#include <algorithm>
#include <cerrno>
#include <concepts>
#include <cstring>
#include <fstream>
#include <string>
#include <system_error>

#ifdef __GLIBCXX__
#include <ext/stdio_sync_filebuf.h>
#else
#include <iostream>
#endif
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "core/error.hpp"

namespace pairex::detail::inline protocols {
namespace {

constexpr const char* cannot_read = "cannot read the input";
constexpr const char* cannot_write = "cannot write the output";

/// Throws an `Error` that adds the cause in `errno`, if there is one.
[[noreturn]] void throw_errno(const std::string& what) {
  throw Error(errno == 0 ? what : what + ": " + std::generic_category().message(errno));
}

/// Turns the exception by which a buffer reports a failure into an `Error`.
template <std::invocable Call>
auto translating_failure(const char* what, const Call& call) {
  try {
    return call();
  } catch (const std::ios_base::failure& failure) {
    throw Error(std::string(what) + ": " + failure.code().message());
  }
}

/// A `dynamic_cast` that is also safe on a caller's class compiled with -fno-rtti. The C++ ABI puts
/// the pointer to the type's information before the virtual functions, and there it is null.
template <std::derived_from<std::streambuf> Derived>
Derived* buffer_as(std::streambuf& buffer) {
  const void* const* vtable = nullptr;
  std::memcpy(static_cast<void*>(&vtable), static_cast<const void*>(&buffer), sizeof vtable);
  return vtable[-1] == nullptr ? nullptr : dynamic_cast<Derived*>(&buffer);
}

/// The C stream behind `std::cin` or `std::cout` while they are synchronised with stdio, or null.
/// Its error flag is the only sign that such a buffer has failed.
std::FILE* stdio_file_of(std::streambuf& buffer) {
#ifdef __GLIBCXX__
  auto* synchronised = buffer_as<__gnu_cxx::stdio_sync_filebuf<char>>(buffer);
  return synchronised == nullptr ? nullptr : synchronised->file();
#else
  if (&buffer == std::cin.rdbuf()) return stdin;
  return &buffer == std::cout.rdbuf() ? stdout : nullptr;
#endif
}

#ifdef _WIN32
struct ExposedFilebuf : std::filebuf {
  using std::filebuf::_M_file;
  using std::filebuf::_M_reading;
};

#ifdef _UCRT
extern "C" int buffer_pointers(std::FILE* file, char*** base, char*** next,
                               int** count) asm("_get_stream_buffer_pointers");
#endif

bool has_been_used(std::FILE* file) {
#ifdef _UCRT
  char** base = nullptr;
  buffer_pointers(file, &base, nullptr, nullptr);
  return *base != nullptr;
#else
  return file->_base != nullptr;
#endif
}

/// In text mode, Windows would change line ends, and take the byte 26 for the end of the input. It
/// is too late for an input whose buffer has been filled in that mode.
void make_binary(std::streambuf& buffer, bool is_input) {
  auto* const file = buffer_as<std::filebuf>(buffer);
  std::FILE* const stdio_file = stdio_file_of(buffer);
  if (file == nullptr && stdio_file == nullptr) return;
  const int descriptor =
      file != nullptr ? (file->*&ExposedFilebuf::_M_file).fd() : _fileno(stdio_file);
  const int old_mode = _setmode(descriptor, _O_BINARY);
  if (!is_input || old_mode == _O_BINARY) return;
  if (file != nullptr ? file->*&ExposedFilebuf::_M_reading : has_been_used(stdio_file)) {
    _setmode(descriptor, old_mode);
    throw Error(std::string(cannot_read) +
                ": some of it was read as text, so open it in binary mode");
  }
}
#else
void make_binary(std::streambuf& /*buffer*/, bool /*is_input*/) {}
#endif

/// Reading a file that is open only for writing looks like reading an empty one.
bool is_write_only(std::streambuf& file) {
#ifdef __GLIBCXX__
  return file.in_avail() == -1 && file.sgetc() == end_of_file;
#else
  const std::streampos start = file.pubseekoff(0, std::ios::cur);
  if (start == std::streampos(-1) || file.sgetc() != end_of_file) return false;
  const bool has_more = file.pubseekoff(0, std::ios::end) - start > 0;
  file.pubseekpos(start);
  return has_more;
#endif
}

std::streambuf& usable_buffer(std::ios& stream, const std::string& what) {
  if (stream.rdbuf() != nullptr) {
    const auto* file = buffer_as<std::filebuf>(*stream.rdbuf());
    if (file != nullptr && !file->is_open()) throw Error(what + ": the file is not open");
  }
  if (stream.fail()) throw Error(what + ": the stream has already failed");
  return *stream.rdbuf();
}

}  // namespace

CheckedInput::CheckedInput(std::istream& in)
    : source_(&usable_buffer(in, cannot_read)),
      stdio_file_(stdio_file_of(*source_)),
      is_filebuf_(buffer_as<std::filebuf>(*source_) != nullptr) {
  make_binary(*source_, true);
  if (is_filebuf_ && translating_failure(cannot_read, [&] { return is_write_only(*source_); }))
    throw Error(std::string(cannot_read) + ": the file is not open for reading");
}

bool CheckedInput::is_at_end(std::streamsize last_count) const {
  if (stdio_file_ != nullptr && std::ferror(stdio_file_) != 0) {
    if (errno != EINTR) throw_errno(cannot_read);
    return false;
  }
#ifndef __GLIBCXX__
  // The `filebuf` of libc++ does not throw, so only `errno` shows a failure. A read that works can
  // leave ENOTTY, from asking whether the file is a terminal.
  if (is_filebuf_ && errno == EINTR) return false;
  if (is_filebuf_ && errno != 0 && errno != ENOTTY) throw_errno(cannot_read);
#endif
  // A standard buffer returns a short count only at the end of the input. It must not be read
  // again, because a terminal would wait for more.
  return last_count <= 0 || is_filebuf_ || (stdio_file_ != nullptr && std::feof(stdio_file_) != 0);
}

std::streamsize CheckedInput::fill(char* bytes, std::streamsize count) {
  std::streamsize done = 0;
  while (done < count && !has_ended_) {
    if (stdio_file_ != nullptr && std::ferror(stdio_file_) != 0) std::clearerr(stdio_file_);
    errno = 0;
    const std::streamsize taken = translating_failure(
        cannot_read, [&] { return source_->sgetn(bytes + done, count - done); });
    if (taken < 0) throw_errno(cannot_read);
    done += taken;
    has_ended_ = done < count && is_at_end(taken);
  }
  return done;
}

/// Reads the bytes that are already available, so that it never blocks for more than one byte.
auto CheckedInput::underflow() -> int_type {
  block_.resize(4096);
  char* const block = reinterpret_cast<char*>(block_.data());
  const std::streamsize at_hand =
      translating_failure(cannot_read, [&] { return source_->in_avail(); });
  const std::streamsize count =
      fill(block, std::clamp<std::streamsize>(at_hand, 1, std::ssize(block_)));
  setg(block, block, block + count);
  return count == 0 ? end_of_file : traits_type::to_int_type(*block);
}

std::streamsize CheckedInput::xsgetn(char* bytes, std::streamsize count) {
  const std::streamsize held = std::min<std::streamsize>(count, egptr() - gptr());
  std::copy_n(gptr(), held, bytes);
  gbump(static_cast<int>(held));
  return held + fill(bytes + held, count - held);
}

std::size_t read(std::streambuf& in, std::span<std::uint8_t> bytes) {
  return static_cast<std::size_t>(
      in.sgetn(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)));
}

std::streambuf& output_buffer(std::ostream& out) {
  std::streambuf& buffer = usable_buffer(out, cannot_write);
  make_binary(buffer, false);
  std::FILE* const file = stdio_file_of(buffer);
  if (file != nullptr && std::ferror(file) != 0)
    throw Error(std::string(cannot_write) + ": the stream has already failed");
  return buffer;
}

void write(std::streambuf& out, ByteView bytes) {
  errno = 0;
  const auto put = [&] {
    return out.sputn(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  };
  if (translating_failure(cannot_write, put) != std::ssize(bytes)) throw_errno(cannot_write);
}

/// A line-buffered C stream can report bytes as written and then lose them, so its error flag is
/// checked too.
void flush(std::streambuf& out) {
  std::FILE* const file = stdio_file_of(out);
  errno = 0;
  if (translating_failure(cannot_write, [&] { return out.pubsync(); }) != 0 ||
      (file != nullptr && std::ferror(file) != 0)) {
    throw_errno(cannot_write);
  }
}

}  // namespace pairex::detail::inline protocols
