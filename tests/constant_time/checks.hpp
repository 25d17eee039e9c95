// Secret inputs, and the checks of a call on them.
#pragma once

#include <functional>
#include <string_view>

#include "tests/catch.hpp"
#include "tests/constant_time/taint.hpp"
#include "tests/support/public_view.hpp"
#include "tests/support/registry.hpp"

namespace pairex::test {

inline Value secret(const TypeView& type, Value value) {
  mark_secret(type.memory(value));
  return value;
}

inline Bytes secret(Bytes bytes) {
  mark_secret(std::as_writable_bytes(std::span(bytes)));
  return bytes;
}

// A result that is still secret shows that nothing was declassified on its way.

inline void check_value(std::string_view what, const TypeView& type,
                        const std::function<Value()>& call) {
  CAPTURE(what);
  Value result;
  CHECK(leaks_in([&] { result = call(); }) == 0);
  CHECK(is_secret(type.memory(result)));
}

inline void check_bytes(std::string_view what, const std::function<Bytes()>& call) {
  CAPTURE(what);
  Bytes result;
  CHECK(leaks_in([&] { result = call(); }) == 0);
  CHECK(is_secret(std::as_bytes(std::span(result))));
}

inline void check_values(std::string_view what, const TypeView& type,
                         const std::function<Values()>& call) {
  check_value(what, type, [&] { return call().back(); });
}

inline void for_each_view(const std::function<void(const CurveView&)>& visit) {
  REQUIRE_FALSE(enrolled<CurveView>().empty());
  for (const CurveView& curve : enrolled<CurveView>()) {
    CAPTURE(curve.name);
    visit(curve);
  }
}

inline Value secret_scalar(const CurveView& curve) {
  return secret(curve.scalars, curve.scalars.from_wide_bytes(Bytes(200, 0xa5)));
}

}  // namespace pairex::test
