// `Vector`, a packed list of scalars or elements.
#include <algorithm>
#include <numeric>

#include "core/bit_reversal.hpp"
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

/// The list of `at(0)` to `at(count - 1)`.
template <TypeCalls Calls, std::invocable<std::size_t> At>
Vector gathered(const Calls& calls, std::size_t count, const At& at) {
  std::optional<ValueOf<Calls>> item;
  const auto held = [&](std::size_t i) -> const ValueOf<Calls>& { return item.emplace(at(i)); };
  return vector_of(calls, [&] { return calls.list_of(count, held); });
}

Vector picked(const Vector& vector, std::size_t count,
              detail::FunctionRef<std::size_t, std::size_t> index) {
  return std::visit(
      [&](const auto& list) {
        return gathered(*list.calls, count,
                        [&](std::size_t i) { return (*list.values)[index(i)]; });
      },
      vector.list);
}

nb::object item_at(const Vector& vector, Py_ssize_t index) {
  const std::size_t place = static_cast<std::size_t>(index) + (index < 0 ? vector.size() : 0);
  if (place >= vector.size()) throw nb::index_error("Vector index out of range");
  return std::visit([&](const auto& list) { return to_python((*list.values)[place]); },
                    vector.list);
}

Vector slice_of(const Vector& vector, const nb::slice& slice) {
  const auto bounds = slice.compute(vector.size());
  const auto start = static_cast<std::size_t>(bounds.get<0>());
  const auto step = static_cast<std::size_t>(bounds.get<2>());  // a negative one wraps around
  return picked(vector, bounds.get<3>(), [&](std::size_t i) { return start + i * step; });
}

bool is_vector_or_list(nb::handle object) {
  return held_by<Vector>(object) != nullptr || nb::isinstance<nb::list>(object);
}

Vector concatenated(const ValueType& type, const Items& first, const Items& second) {
  return type.visit([&](const auto& calls) {
    const auto a = first.as(calls).values, b = second.as(calls).values;
    return gathered(calls, a->size() + b->size(),
                    [&](std::size_t i) { return i < a->size() ? (*a)[i] : (*b)[i - a->size()]; });
  });
}

/// There is no reflected form, since Python would prefer it to a list's own +=.
nb::object vector_sum(nb::pointer_and_handle<Vector> self, nb::handle other) {
  if (!is_vector_or_list(other)) return not_implemented();
  return nb::cast(concatenated(self.p->type(), Items(self.h), Items(other)));
}

nb::object vector_equals(nb::pointer_and_handle<Vector> self, nb::handle other) {
  if (!is_vector_or_list(other)) return not_implemented();
  if (nb::len(other) != self.p->size()) return nb::bool_(false);
  return nb::bool_(nb::tuple(self.h).equal(nb::tuple(other)));
}

/// Shows no item, as shares of a secret come in vectors.
std::string vector_repr(const Vector& vector) {
  return "<Vector of " + std::to_string(vector.size()) + " in " + vector.type().name() + ">";
}

}  // namespace

void bind_vectors(nb::module_& module) {
  nb::class_<Vector>(
      module, "Vector", nb::is_generic(), nb::is_final(),
      "An immutable sequence of scalars, or of elements of one group, packed in memory.\n\n"
      "Calls on lists return one, and take one without converting it. It pickles as one block.")
      .def(
          "__init__",
          [](Vector* self, nb::handle values) { std::construct_at(self, Items(values).packed()); },
          "values"_a, "Takes the type of the first scalar or element among the values.")
      .def_prop_ro(
          "type", [](const Vector& vector) { return to_python(vector.type()); },
          "The type of its items, such as curve.G1.")
      .def("__len__", &Vector::size)
      .def("__getitem__", item_at)
      .def("__getitem__", slice_of)
      .def("__iter__",
           [](nb::pointer_and_handle<Vector> self) {
             return nb::steal(PySeqIter_New(self.h.ptr()));
           })
      .def("__add__", vector_sum, nb::is_operator())
      .def("__eq__", vector_equals, nb::is_operator())
      .def("__repr__", vector_repr)
      .attr("__hash__") = nb::none();

  module.def(
      "bit_reverse",
      [](nb::handle values) {
        const Vector vector = Items(values).packed();
        std::vector<std::size_t> order(vector.size());
        std::iota(order.begin(), order.end(), 0);
        bit_reverse(order);
        return picked(vector, order.size(), [&](std::size_t i) { return order[i]; });
      },
      "values"_a, "The values, with the bits of each index reversed. The length is a power of 2.");
}

}  // namespace pairex::python
