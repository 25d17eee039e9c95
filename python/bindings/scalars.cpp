// `Scalar`.
#include <functional>

#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

/// Defines an operator whose other operand is a scalar or an integer, on either side.
template <std::regular_invocable<const AnyScalar&, const AnyScalar&> Operation>
void def_scalar_operator(nb::class_<AnyScalar>& scalar, const char* name, const char* reflected) {
  scalar.def(
      name,
      [](const AnyScalar& a, nb::handle other) {
        const auto b = try_scalar(a.calls(), other);
        return b ? to_python(Operation()(a, *b)) : not_implemented();
      },
      nb::is_operator());
  scalar.def(
      reflected,
      [](const AnyScalar& b, nb::handle other) {
        const auto a = try_scalar(b.calls(), other);
        return a ? to_python(Operation()(*a, b)) : not_implemented();
      },
      nb::is_operator());
}

/// An integer exponent is not taken modulo r, since exponents count modulo r - 1.
nb::object scalar_power(const AnyScalar& a, nb::handle exponent) {
  const ScalarCalls& calls = a.calls();
  if (const auto n = Integer::from(exponent)) {
    if (n->word) return to_python(calls.pow_signed(a, *n->word));
    return to_python(without_gil(
        [&] { return calls.pow_bytes(n->is_negative ? a.inverse() : a, n->magnitude); }));
  }
  const auto s = try_scalar(calls, exponent);
  return s ? to_python(calls.pow(a, *s)) : not_implemented();
}

nb::object scalar_equals(const AnyScalar& a, nb::handle other) {
  if (const auto* b = held_by<AnyScalar>(other))
    return nb::bool_(&a.calls() == &b->calls() && a == *b);
  const auto b = try_scalar(a.calls(), other);
  return b ? nb::bool_(a == *b) : not_implemented();
}

}  // namespace

void bind_scalars(nb::module_& module) {
  nb::class_<AnyScalar> scalar(
      module, "Scalar", nb::is_final(),
      "An integer modulo the group order r, made by curve.Scalar.\n\n"
      "It has + - * / ** and ==, with scalars of its curve and with integers. Dividing by zero\n"
      "raises Error. int, str, repr and hash are for public values only.");
  def_scalar_operator<std::plus<>>(scalar, "__add__", "__radd__");
  def_scalar_operator<std::minus<>>(scalar, "__sub__", "__rsub__");
  def_scalar_operator<std::multiplies<>>(scalar, "__mul__", "__rmul__");
  def_scalar_operator<std::divides<>>(scalar, "__truediv__", "__rtruediv__");
  scalar.def("__pow__", scalar_power, nb::is_operator())
      .def("__neg__", [](const AnyScalar& a) { return -a; })
      .def("__eq__", scalar_equals, nb::is_operator())
      .def("__bool__", [](const AnyScalar& a) { return !a.is_zero(); })
      .def("__int__", [](const AnyScalar& a) { return integer_from(a.encode()); })
      .def("__hash__", [](const AnyScalar& a) { return nb::hash(integer_from(a.encode())); })
      .def("__bytes__", &AnyScalar::encode)
      .def("__str__", [](const AnyScalar& a) { return a.calls().to_string(a); })
      .def("__repr__",
           [](const AnyScalar& a) {
             return ValueType{&a.calls()}.repr() + "(" + a.calls().to_string(a) + ")";
           })
      .def_prop_ro("curve", &AnyScalar::curve, "Its curve.")
      .def_prop_ro(
          "type", [](const AnyScalar& a) { return ScalarType{{&a.calls()}}; }, "curve.Scalar.")
      .def("encode", &AnyScalar::encode, "Big-endian bytes, as bytes(s) gives.")
      .def("is_zero", &AnyScalar::is_zero, "Whether it is zero.")
      .def("inverse", &AnyScalar::inverse, "1 / s. Raises Error for zero.")
      .def(
          "inverse_or_zero", [](const AnyScalar& a) { return a.calls().inverse_or_zero(a); },
          "1 / s, or zero for zero.")
      .def(
          "sqrt", [](const AnyScalar& a) { return a.calls().sqrt(a); },
          "The square root that is at most (r - 1)/2, or None.");
}

}  // namespace pairex::python
