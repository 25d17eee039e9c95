// Whole files, and a folder to make them in.
#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>

namespace pairex::test {

inline std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  return (std::ostringstream() << file.rdbuf()).str();
}

inline std::string source_file(const std::string& path) {
  return read_file(PAIREX_SOURCE_DIR "/" + path);
}

inline std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
  if (text.find(old) == std::string::npos) throw std::logic_error("the text has no " + old);
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size())
    text.replace(at, old.size(), fresh);
  return text;
}

/// The working directory for as long as it lives.
class Scratch {
 public:
  Scratch() {
    if (!std::filesystem::create_directory(folder_))
      throw std::runtime_error("cannot make " + folder_.string());
    std::filesystem::permissions(folder_, std::filesystem::perms::owner_all);
    std::filesystem::current_path(folder_);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
    std::filesystem::remove_all(folder_, ignored);
  }

  void put(const std::string& name, const std::string& content) const {
    std::ofstream(folder_ / name, std::ios::binary) << content;
  }
  [[nodiscard]] std::ptrdiff_t files() const {
    return std::distance(std::filesystem::directory_iterator(folder_), {});
  }

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
  std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                  ("pairex-test-" + std::to_string(std::random_device()()));
};

}  // namespace pairex::test
