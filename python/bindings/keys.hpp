// What the keys, shares and signatures of all protocols have in common.
#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "protocols/common/bytes.hpp"
#include "python/bindings/values.hpp"

namespace pairex::python {

template <class T>
concept Stored = requires(const T& value, std::string_view text) {
  { T::from_text(text) } -> std::same_as<T>;
  value.to_text();
};

template <Stored T>
bool are_same(const T& a, const T& b) {
  // The text of a BLS key may also hold its proof of possession, which does not make another key.
  if constexpr (requires { a.suite(); }) {
    return a.suite() == b.suite() && a.encode() == b.encode();
  } else {
    return detail::are_equal(a.to_text(), b.to_text());
  }
}

/// Binds text, bytes, `==`, `hash` and `repr`. A secret has no hash, and its `repr` is its class.
template <Stored T>
nb::class_<T> bind_stored(nb::module_& module, const char* name, const char* doc) {
  nb::class_<T> stored(module, name, doc);
  stored
      .def_static("from_text", &T::from_text, "text"_a, WithoutGil(),
                  "Reads a file of pairex, or to_text().")
      .def("to_text", &T::to_text, WithoutGil(), "The file that the pairex command would write.")
      .def("__eq__", are_same<T>, nb::is_operator());
  if constexpr (requires { &T::encode; })
    stored.def("encode", &T::encode, "The bare bytes, which decode reads.")
        .def("__bytes__", &T::encode);

  if constexpr (std::same_as<decltype(std::declval<T>().to_text()), SecretText>) {
    stored.def("__repr__",
               [](nb::handle self) { return nb::str("<{}, secret>").format(nb::inst_name(self)); });
    stored.attr("__hash__") = nb::none();
  } else {
    stored.def("__repr__", [](nb::pointer_and_handle<T> self) {
      return nb::str("<{} {}>").format(nb::inst_name(self.h),
                                       to_bytes(self.p->encode()).attr("hex")());
    });
    stored.def("__hash__", [](const T& value) { return nb::hash(to_bytes(value.encode())); });
  }
  return stored;
}

}  // namespace pairex::python
