// Lists of scalars, polynomials and `Domain`.
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

/// Two lists of scalars, on the curve that either of them names.
struct TwoLists {
  TwoLists(const Items& first, const Items& second)
      : calls(&first.type(second.known_type()).scalars()),
        a(first.as(*calls).values),
        b(second.as(*calls).values) {}

  const ScalarCalls* calls;
  std::shared_ptr<const AnyScalars> a, b;
};

template <auto Method>
Vector of_one_list(nb::handle values) {
  const Items items(values);
  const ScalarCalls& calls = items.type().scalars();
  const auto a = items.as(calls).values;
  return vector_of(calls, [&] { return (calls.*Method)(*a); });
}

template <auto Method>
Vector of_two_lists(nb::handle first, nb::handle second) {
  const TwoLists lists{Items(first), Items(second)};
  return vector_of(*lists.calls, [&] { return (lists.calls->*Method)(*lists.a, *lists.b); });
}

nb::object scalar_product(nb::handle a, nb::handle b) {
  const TwoLists lists{Items(a), Items(b)};
  return to_python(without_gil([&] { return lists.calls->inner_product(*lists.a, *lists.b); }));
}

nb::tuple quotient_and_remainder(nb::handle f, nb::handle g) {
  const TwoLists lists{Items(f), Items(g)};
  const auto parts =
      without_gil([&] { return lists.calls->divide_polynomials(*lists.a, *lists.b); });
  return nb::make_tuple(vector_of(*lists.calls, [&] { return parts[0]; }),
                        vector_of(*lists.calls, [&] { return parts[1]; }));
}

nb::object polynomial_at(nb::handle coefficients, nb::handle x) {
  const Items items(coefficients);
  const ValueType type = items.type(type_of(x));
  const AnyScalar at = value_from(type.scalars(), x);
  return type.visit([&](const auto& calls) {
    const auto f = items.as(calls).values;
    return to_python(without_gil([&] { return calls.evaluate_polynomial(*f, at); }));
  });
}

nb::object interpolated(nb::handle points, nb::handle values, nb::handle at) {
  const Items xs(points), ys(values);
  const ValueType type = ys.type(xs.known_type() ? xs.known_type() : type_of(at));
  const auto x = xs.as(type.scalars()).values;
  const AnyScalar z = value_from(type.scalars(), at);
  return type.visit([&](const auto& calls) {
    const auto y = ys.as(calls).values;
    return to_python(without_gil([&] { return calls.interpolate(*x, *y, z); }));
  });
}

Vector lagrange_weights(nb::handle points, nb::handle at) {
  const Items items(points);
  const ScalarCalls& calls = items.type(type_of(at)).scalars();
  const auto x = items.as(calls).values;
  const AnyScalar z = value_from(calls, at);
  return vector_of(calls, [&] { return calls.lagrange_coefficients(*x, z); });
}

struct SizedDomain {
  const ScalarCalls* scalars;
  std::size_t size;
  detail::AnyDomain domain;

  [[nodiscard]] AnyScalar element(std::size_t i) const { return scalars->element(domain, i); }
  /// Calls `use(calls, list)` with scalars or elements of this curve.
  template <std::invocable<const ScalarCalls&, const AnyScalars&> Use>
  auto with_values(nb::handle values, const Use& use) const {
    const Items items(values);
    const ValueType type = items.type(ValueType{scalars});
    if (&type.scalars() != scalars) {
      throw nb::type_error(("the domain is on " + std::string(scalars->curve().name()) +
                            ", but the list is of " + type.name())
                               .c_str());
    }
    return type.visit([&](const auto& calls) { return use(calls, *items.as(calls).values); });
  }
};

template <bool IsInverse>
Vector transformed(const SizedDomain& own, nb::handle values, unsigned threads) {
  return own.with_values(values, [&](const auto& calls, const auto& list) {
    return vector_of(calls, [&] {
      auto copy = list;
      IsInverse ? calls.inverse_fft(own.domain, copy, {threads})
                : calls.fft(own.domain, copy, {threads});
      return copy;
    });
  });
}

void bind_domain(nb::module_& module) {
  nb::class_<SizedDomain>(
      module, "Domain",
      "The n-th roots of unity modulo r, for a power of 2, or a coset of them.\n\n"
      "Its lists have exactly n items, which are scalars or elements.")
      .def(
          "__init__",
          [](SizedDomain* self, AnyCurve curve, std::size_t size) {
            const ScalarCalls& calls = detail::scalars_of(curve);
            std::construct_at(self, SizedDomain{&calls, size, calls.domain(size)});
          },
          "curve"_a, "size"_a)
      .def_static(
          "largest_size", [](AnyCurve curve) { return detail::scalars_of(curve).largest_domain(); },
          "curve"_a, "The size of the curve's largest domain.")
      .def_prop_ro(
          "curve", [](const SizedDomain& own) { return own.scalars->curve(); }, "Its curve.")
      .def_ro("size", &SizedDomain::size, "The number of its points.")
      .def(
          "coset",
          [](const SizedDomain& own, nb::handle shift) {
            std::optional<AnyScalar> by;
            if (!shift.is_none()) by = value_from(*own.scalars, shift);
            return SizedDomain{own.scalars, own.size, own.scalars->coset(own.domain, by)};
          },
          "shift"_a = nb::none(),
          "These points times the shift, by default the least generator modulo r.")
      .def("element", &SizedDomain::element, "i"_a,
           "The root to the power i, times the shift of a coset.")
      .def(
          "elements",
          [](const SizedDomain& own) {
            return vector_of(*own.scalars, [&] { return own.scalars->elements(own.domain); });
          },
          "All its points.")
      .def(
          "vanishing",
          [](const SizedDomain& own, nb::handle z) {
            return own.scalars->vanishing(own.domain, value_from(*own.scalars, z));
          },
          "z"_a, "The product of z - x over its points.")
      .def(
          "lagrange_coefficients",
          [](const SizedDomain& own, nb::handle z) {
            const AnyScalar at = value_from(*own.scalars, z);
            return vector_of(*own.scalars,
                             [&] { return own.scalars->lagrange_coefficients(own.domain, at); });
          },
          "z"_a, "The weights that give f(z) from the values of f.")
      .def("fft", transformed<false>, "coefficients"_a, nb::kw_only(), "threads"_a = 1,
           "Returns the values of a polynomial at its points, in natural order.")
      .def("inverse_fft", transformed<true>, "values"_a, nb::kw_only(), "threads"_a = 1,
           "Returns the coefficients of the polynomial that has those values.")
      .def(
          "evaluate",
          [](const SizedDomain& own, nb::handle values, nb::handle z) {
            const AnyScalar at = value_from(*own.scalars, z);
            return own.with_values(values, [&](const auto& calls, const auto& list) {
              return to_python(without_gil([&] { return calls.evaluate(own.domain, list, at); }));
            });
          },
          "values"_a, "z"_a, "f(z) at any z, for the f of degree below n that has those values.")
      .def(
          "__eq__",
          [](const SizedDomain& a, const SizedDomain& b) {
            return a.scalars == b.scalars && a.size == b.size && a.element(0) == b.element(0);
          },
          nb::is_operator())
      .def("__hash__", [](const SizedDomain& own) { return own.size; })
      .def("__repr__", [](const SizedDomain& own) {
        const nb::str roots = nb::str("Domain({!r}, {})").format(own.scalars->curve(), own.size);
        const AnyScalar shift = own.element(0);
        return shift == own.scalars->from_signed(1)
                   ? roots
                   : nb::str("{}.coset({})").format(roots, to_python(shift));
      });
}

}  // namespace

void bind_polynomials(nb::module_& module) {
  module.def(
      "powers",
      [](const AnyScalar& x, std::size_t count) {
        return vector_of(x.calls(), [&] { return x.calls().powers(x, count); });
      },
      "x"_a, "count"_a, "1, x, ..., x ** (count - 1).");
  module.def("batch_inverse", of_one_list<&ScalarCalls::batch_inverse>, "scalars"_a,
             "Each inverse, for the cost of one. A zero raises Error.");
  module.def("batch_inverse_or_zero", of_one_list<&ScalarCalls::batch_inverse_or_zero>, "scalars"_a,
             "batch_inverse, but a zero stays zero.");
  module.def("inner_product", scalar_product, "a"_a, "b"_a,
             "The sum of the products of two lists of scalars.");
  module.def("evaluate_polynomial", polynomial_at, "coefficients"_a, "x"_a,
             "f(x). The constant term comes first, and the coefficients may be elements.");
  module.def("batch_evaluate", of_two_lists<&ScalarCalls::batch_evaluate>, "coefficients"_a,
             "points"_a, "f at each of the points.");
  module.def("multiply_polynomials", of_two_lists<&ScalarCalls::multiply_polynomials>, "f"_a, "g"_a,
             "The coefficients of f g.");
  module.def("divide_polynomials", quotient_and_remainder, "f"_a, "g"_a,
             "The quotient, and the remainder with one coefficient fewer than g.");
  module.def("vanishing_polynomial", of_one_list<&ScalarCalls::vanishing_polynomial>, "points"_a,
             "The product of X - x over the points.");
  module.def("interpolate", interpolated, "points"_a, "values"_a, "at"_a = 0,
             "f(at), for the f of least degree with those values, which may be elements.");
  module.def("lagrange_coefficients", lagrange_weights, "points"_a, "at"_a = 0,
             "The weights that give f(at) from the values of f at the points.");
  bind_domain(module);
}

}  // namespace pairex::python
