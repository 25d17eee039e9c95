#pragma once

#include <utility>

#include "cli/system/files.hpp"

namespace pairex::cli {

/// Owns a file descriptor, or none if it is negative.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { reset(); }

  [[nodiscard]] int get() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  void reset(int number = -1) {
    if (const int old = std::exchange(number_, number); old >= 0) os::close_descriptor(old);
  }

 private:
  int number_ = -1;
};

}  // namespace pairex::cli
