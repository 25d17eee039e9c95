// Whole files for the examples. They are unbuffered, so that no copy of a key stays behind.
#pragma once

#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <pairex/pairex.hpp>
#include <string>
#include <system_error>

inline void require_success(bool is_done, const std::string& what) {
  if (!is_done) throw std::system_error(errno, std::generic_category(), what);
}

inline pairex::SecretBytes read_all(std::FILE* file) {
  require_success(std::setvbuf(file, nullptr, _IONBF, 0) == 0, "cannot read");
  pairex::SecretBytes bytes, piece(1 << 16);
  while (std::feof(file) == 0) {
    const std::size_t size = std::fread(piece.data(), 1, piece.size(), file);
    require_success(std::ferror(file) == 0, "cannot read");
    bytes.insert(bytes.end(), piece.data(), piece.data() + size);
  }
  return bytes;
}

inline void write_all(std::FILE* file, pairex::ByteView bytes) {
  require_success(std::setvbuf(file, nullptr, _IONBF, 0) == 0 &&
                      (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1),
                  "cannot write");
}

inline auto open_file(const std::string& path, const char* mode) {
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), mode), std::fclose);
  require_success(file != nullptr, path);
  return file;
}

inline pairex::SecretBytes load(const std::string& path) {
  return read_all(open_file(path, "rb").get());
}

/// Makes a new file that only its owner can read.
inline void save(const std::string& path, pairex::ByteView bytes) {
  umask(077);
  write_all(open_file(path, "wbx").get(), bytes);
}
