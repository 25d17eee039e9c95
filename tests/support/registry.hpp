// A file that is compiled once per curve enrols a view of that curve, free of its types. Tests go
// through the views that their program links, and so are compiled only once.
#pragma once

#include <concepts>
#include <deque>
#include <utility>

namespace pairex::test {

template <std::movable View>
std::deque<View>& enrolled() {
  static std::deque<View> views;
  return views;
}

template <std::movable View>
bool enrol(View view) {
  enrolled<View>().push_back(std::move(view));
  return true;
}

}  // namespace pairex::test
