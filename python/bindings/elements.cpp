// `G1`, `G2`, `Gt` and `FixedBase`.
#include <utility>

#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

/// An integer that fits in a word costs by the narrowest of three types that holds it.
detail::AnyInteger narrowest(std::int64_t n) {
  if (std::in_range<std::int8_t>(n)) return static_cast<std::int8_t>(n);
  if (std::in_range<std::int32_t>(n)) return static_cast<std::int32_t>(n);
  return n;
}

nb::object element_power(const AnyElement& a, nb::handle exponent) {
  if (std::int64_t n = 0; nb::try_cast(exponent, n, false))
    return to_python(without_gil([&] { return a.calls().pow_short(a, narrowest(n)); }));
  const auto s = try_scalar(detail::scalars_of(a.curve()), exponent);
  return s ? to_python(without_gil([&] { return pow(a, *s); })) : not_implemented();
}

template <auto Law>
nb::object group_law(const AnyElement& a, nb::handle other) {
  if (held_by<AnyElement>(other) == nullptr) return not_implemented();
  return to_python((a.calls().*Law)(a, value_from(a.calls(), other)));
}

nb::object opposite_of(const AnyElement& a) { return to_python(inverse(a)); }

nb::list coefficients_of(const AnyElement& a) {
  const SecretBytes bytes = a.calls().coefficients(a);
  const std::size_t size = a.calls().facts().coefficient_size;
  nb::list numbers;
  for (std::size_t i = 0; i < bytes.size(); i += size)
    numbers.append(integer_from(ByteView(bytes).subspan(i, size)));
  return numbers;
}

void bind_element(nb::module_& module) {
  nb::class_<AnyElement>(module, "Element",
                         "A member of G1, G2 or Gt. It is always in the group of order r.\n\n"
                         "str, repr and hash are for public values only.")
      .def_prop_ro("curve", &AnyElement::curve, "Its curve.")
      .def_prop_ro(
          "type", [](const AnyElement& a) { return ElementType{{&a.calls()}}; },
          "curve.G1, curve.G2 or curve.Gt.")
      .def("is_identity", &AnyElement::is_identity, "Whether it is the identity.")
      .def(
          "encode",
          [](const AnyElement& a, std::optional<Encoding> encoding) {
            return encoding ? a.calls().encode_as(*encoding, a) : a.encode();
          },
          "encoding"_a = nb::none(), "By default bytes(a), in which points are compressed.")
      .def("coefficients", coefficients_of,
           "Those of x and then of y, which are zero at infinity, or those of an element of Gt.")
      .def("__bytes__", &AnyElement::encode)
      .def(
          "__eq__",
          [](const AnyElement& a, const AnyElement& b) {
            return &a.calls() == &b.calls() && a == b;
          },
          nb::is_operator())
      .def("__hash__", [](const AnyElement& a) { return nb::hash(to_bytes(a.encode())); })
      .def("__str__", [](const AnyElement& a) { return a.calls().to_string(a); })
      .def("__repr__", [](const AnyElement& a) {
        return ValueType{&a.calls()}.repr() + ".parse('" + a.calls().to_string(a) + "')";
      });

  nb::class_<Point, AnyElement>(module, "Point", "A member of G1 or G2: p + q, p - q, -p, s * p.")
      .def("__add__", group_law<&GroupCalls::combine>, nb::is_operator())
      .def("__sub__", group_law<&GroupCalls::difference>, nb::is_operator())
      .def("__neg__", opposite_of)
      .def("__mul__", element_power, nb::is_operator())
      .def("__rmul__", element_power, nb::is_operator());
  const nb::class_<ElementIn<Group::g1>, Point> g1(module, "G1", nb::is_final(),
                                                   "A point that curve.G1 makes.");
  const nb::class_<ElementIn<Group::g2>, Point> g2(module, "G2", nb::is_final(),
                                                   "A point that curve.G2 makes.");
  nb::class_<ElementIn<Group::gt>, AnyElement>(module, "Gt", nb::is_final(),
                                               "A value of the pairing: g * h, g / h, g ** s.")
      .def("__mul__", group_law<&GroupCalls::combine>, nb::is_operator())
      .def("__truediv__", group_law<&GroupCalls::difference>, nb::is_operator())
      .def("__pow__", element_power, nb::is_operator())
      .def("inverse", opposite_of, "g ** -1.");
}

struct BaseTable {
  AnyElement base;
  detail::AnyFixedBase table;
};

/// A table has the operator of its group: * for points, and ** for GT.
template <bool IsTarget>
nb::object table_power(const BaseTable& fixed, nb::handle exponent) {
  const auto s = try_scalar(detail::scalars_of(fixed.base.curve()), exponent);
  if (!s || (fixed.base.group() == Group::gt) != IsTarget) return not_implemented();
  return to_python(without_gil([&] { return fixed.base.calls().fixed_pow(fixed.table, *s); }));
}

}  // namespace

void bind_elements(nb::module_& module) {
  bind_element(module);
  nb::class_<BaseTable>(module, "FixedBase", nb::is_generic(),
                        "A table for many powers of one base: s * table, or in Gt table ** s.")
      .def(
          "__init__",
          [](BaseTable* self, const AnyElement& base) {
            std::construct_at(self, BaseTable{base, base.calls().fixed_base(base)});
          },
          "base"_a, WithoutGil(), "Costs 10 to 30 exponentiations.")
      .def_prop_ro(
          "base", [](const BaseTable& fixed) { return to_python(fixed.base); }, "The base.")
      .def("__mul__", table_power<false>, nb::is_operator())
      .def("__rmul__", table_power<false>, nb::is_operator())
      .def("__pow__", table_power<true>, nb::is_operator());
  module.def(
      "pow_vartime",
      [](const AnyElement& base, nb::handle exponent) {
        const AnyScalar s = value_from(detail::scalars_of(base.curve()), exponent);
        return to_python(without_gil([&] { return base.calls().pow_vartime(base, s); }));
      },
      "base"_a, "exponent"_a, "A power by a public exponent, in a time that depends on its size.");
}

}  // namespace pairex::python
