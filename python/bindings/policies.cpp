// `Policy`.
#include "api/policy/policy.hpp"
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

std::vector<std::string> attributes_from(nb::handle names) {
  std::vector<std::string> attributes;
  for (const auto& name : messages_from(names)) attributes.emplace_back(as_text(name));
  return attributes;
}

nb::list matrix_of(const Policy& policy, AnyCurve curve) {
  const ScalarCalls& calls = detail::scalars_of(curve);
  nb::list rows;
  for (const AnyScalars& row : without_gil([&] { return calls.matrix(policy); }))
    rows.append(Vector{List(calls, [&] { return row; })});
  return rows;
}

nb::object solution_of(const Policy& policy, AnyCurve curve, nb::handle held) {
  const ScalarCalls& calls = detail::scalars_of(curve);
  const auto attributes = attributes_from(held);
  const auto solution = without_gil([&] { return calls.solve(policy, attributes); });
  if (!solution) return nb::none();
  return nb::make_tuple(solution->rows, vector_of(calls, [&] { return solution->coefficients; }));
}

}  // namespace

void bind_policies(nb::module_& module) {
  nb::class_<Policy>(module, "Policy",
                     "An access policy, and the linear secret sharing that goes with it.\n\n"
                     "Its matrix has a row for each place where the text names an attribute.")
      .def_static("parse", &Policy::parse, "text"_a, WithoutGil(),
                  "Reads and, or, brackets and '2 of (a, b, c)'. An Error gives the column.")
      .def_prop_ro("rows", &Policy::rows, "The number of rows of the matrix, and of shares.")
      .def_prop_ro("columns", &Policy::columns, "The number of its columns.")
      .def_prop_ro(
          "attributes", [](const Policy& policy) { return policy.attributes(); },
          "That of each row. A name may repeat.")
      .def(
          "is_satisfied_by",
          [](const Policy& policy, nb::handle held) {
            return policy.is_satisfied_by(attributes_from(held));
          },
          "attributes"_a, "Whether those attributes satisfy it.")
      .def("matrix", matrix_of, "curve"_a,
           "Its rows, if it has at most 2 ** 22 entries. No other call builds it.")
      .def(
          "apply",
          [](const Policy& policy, nb::handle values) {
            return std::visit(
                [&](const auto& list) {
                  return vector_of(*list.calls,
                                   [&] { return list.calls->apply(policy, *list.values); });
                },
                Items(values).packed().list);
          },
          "values"_a, "The matrix times a column of scalars or elements.")
      .def(
          "share",
          [](const Policy& policy, const AnyScalar& secret, nb::handle source) {
            const ScalarCalls& calls = secret.calls();
            return vector_of(calls,
                             [&] { return calls.share(policy, secret, randomness_from(source)); });
          },
          "secret"_a, "source"_a = nb::none(), "One share of the secret for each row.")
      .def("solve", solution_of, "curve"_a, "attributes"_a,
           "The fewest rows of those attributes whose shares give the secret, and their "
           "coefficients.\n\n"
           "None if the attributes do not satisfy the policy.")
      .def(
          "__eq__", [](const Policy& a, const Policy& b) { return a.to_string() == b.to_string(); },
          nb::is_operator())
      .def("__hash__", [](const Policy& policy) { return nb::hash(to_bytes(policy.to_string())); })
      .def("__str__", &Policy::to_string)
      .def("__repr__", [](const Policy& policy) {
        return nb::str("Policy.parse({!r})").format(policy.to_string());
      });
}

}  // namespace pairex::python
