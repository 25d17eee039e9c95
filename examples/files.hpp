// Whole files for the examples. They are unbuffered, so that no copy of a key stays behind.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <pairex/pairex.hpp>
#include <string>
#include <system_error>

inline void require_success(bool is_done, const std::string& what) {
  if (!is_done) throw std::system_error(errno, std::generic_category(), what);
}

inline bool make_raw(std::FILE* file) {
#ifdef _WIN32
  if (_setmode(_fileno(file), _O_BINARY) < 0) return false;
#endif
  return std::setvbuf(file, nullptr, _IONBF, 0) == 0;
}

inline pairex::SecretBytes read_all(std::FILE* file) {
  require_success(make_raw(file), "cannot read");
  pairex::SecretBytes bytes, piece(1 << 16);
  while (std::feof(file) == 0) {
    const std::size_t size = std::fread(piece.data(), 1, piece.size(), file);
    require_success(std::ferror(file) == 0, "cannot read");
    bytes.insert(bytes.end(), piece.data(), piece.data() + size);
  }
  return bytes;
}

inline void write_all(std::FILE* file, pairex::ByteView bytes) {
  require_success(
      make_raw(file) && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1),
      "cannot write");
}

inline auto owned(std::FILE* opened, const std::string& path) {
  require_success(opened != nullptr, path);
  return std::unique_ptr<std::FILE, int (*)(std::FILE*)>(opened, std::fclose);
}

inline pairex::SecretBytes load(const std::string& path) {
  return read_all(owned(std::fopen(path.c_str(), "rb"), path).get());
}

/// Makes a new file that only its owner can read. On Windows it has the rights of its folder.
inline void save(const std::string& path, pairex::ByteView bytes) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0600);
  require_success(descriptor >= 0, path);
  write_all(owned(fdopen(descriptor, "wb"), path).get(), bytes);
}
