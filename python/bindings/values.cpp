#include "python/bindings/values.hpp"

#include <array>

#include "core/error.hpp"

namespace pairex::python {
namespace {

template <Group G>
nb::object instance_in(const AnyElement& a) {
  nb::object instance = nb::inst_alloc(nb::type<ElementIn<G>>());
  std::construct_at(nb::inst_ptr<ElementIn<G>>(instance), a);
  nb::inst_mark_ready(instance);
  return instance;
}

}  // namespace

AnyCurve ValueType::curve() const {
  return visit([](const auto& own) { return own.curve(); });
}

std::string ValueType::attribute() const {
  const auto* group = std::get_if<const GroupCalls*>(&calls);
  if (group == nullptr) return "Scalar";
  return std::array{"G1", "G2", "Gt"}.at(static_cast<std::size_t>((*group)->facts().group));
}

std::string ValueType::name() const { return attribute() + " of " + std::string(curve().name()); }

std::string ValueType::repr() const {
  return "Curve('" + std::string(curve().name()) + "')." + attribute();
}

ValueType Vector::type() const {
  return std::visit([](const auto& own) { return ValueType{own.calls}; }, list);
}

std::size_t Vector::size() const {
  return std::visit([](const auto& own) { return own.values->size(); }, list);
}

nb::object to_python(const AnyScalar& s) { return nb::cast(s, nb::rv_policy::copy); }

nb::object to_python(const AnyElement& a) {
  const Group group = a.group();
  if (group == Group::g1) return instance_in<Group::g1>(a);
  return group == Group::g2 ? instance_in<Group::g2>(a) : instance_in<Group::gt>(a);
}

nb::object to_python(const ValueType& type) {
  if (std::holds_alternative<const ScalarCalls*>(type.calls)) return nb::cast(ScalarType{type});
  return nb::cast(ElementType{type});
}

nb::int_ integer_from(ByteView big_endian) {
  return nb::int_(nb::int_(0).attr("from_bytes")(to_bytes(big_endian), "big"));
}

std::optional<ValueType> type_of(nb::handle object) {
  if (const auto* s = held_by<AnyScalar>(object)) return ValueType{&s->calls()};
  if (const auto* a = held_by<AnyElement>(object)) return ValueType{&a->calls()};
  return {};
}

std::optional<Integer> Integer::from(nb::handle object) {
  if (PyIndex_Check(object.ptr()) == 0) return {};
  const nb::object number = nb::steal(PyNumber_Index(object.ptr()));
  if (!number.is_valid()) throw nb::python_error();
  int overflow = 0;
  const std::int64_t word = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
  if (overflow == 0) return Integer{word};

  const nb::object size = overflow < 0 ? -number : number;
  const auto length = (nb::cast<std::size_t>(size.attr("bit_length")()) + 7) / 8;
  const nb::bytes bytes(size.attr("to_bytes")(length, "big"));
  const auto* first = static_cast<const std::uint8_t*>(bytes.data());
  return Integer{{}, overflow < 0, SecretBytes(first, first + length)};
}

std::optional<AnyScalar> try_scalar(const ScalarCalls& calls, nb::handle object) {
  if (const auto n = Integer::from(object)) {
    if (n->word) return calls.from_signed(*n->word);
    const AnyScalar size = calls.from_wide_bytes(n->magnitude);
    return n->is_negative ? -size : size;
  }
  const auto* s = held_by<AnyScalar>(object);
  if (s == nullptr) return {};
  if (&s->calls() != &calls) refuse_type(ValueType{&calls}.name(), object);
  return *s;
}

AnyScalar value_from(const ScalarCalls& calls, nb::handle object) {
  if (const auto s = try_scalar(calls, object)) return *s;
  refuse_type(ValueType{&calls}.name() + " or int", object);
}

const AnyElement& value_from(const GroupCalls& calls, nb::handle object) {
  const auto* a = held_by<AnyElement>(object);
  if (a == nullptr || &a->calls() != &calls) refuse_type(ValueType{&calls}.name(), object);
  return *a;
}

Items::Items(nb::handle iterable) {
  if (const auto* vector = held_by<Vector>(iterable)) {
    vector_ = *vector;
  } else if (PyAnySet_Check(iterable.ptr()) || PyDict_Check(iterable.ptr())) {
    refuse_type("a list", iterable);
  } else {
    items_ = snapshot(iterable);
  }
}

std::optional<ValueType> Items::known_type() const {
  if (vector_) return vector_->type();
  for (const nb::handle item : items_) {
    if (const auto type = type_of(item)) return type;
  }
  return {};
}

ValueType Items::type(const std::optional<ValueType>& other) const {
  if (const auto own = known_type()) return *own;
  if (other) return {&other->scalars()};
  throw nb::type_error(
      "the list holds no scalar or element, so its curve is not known: pass it through "
      "curve.Scalar.vector, curve.G1.vector or the like");
}

const GroupCalls& Items::group() const {
  const ValueType own = type();
  if (const auto* calls = std::get_if<const GroupCalls*>(&own.calls)) return **calls;
  throw nb::type_error(("expected a list of elements, but got one of " + own.name()).c_str());
}

template <TypeCalls Calls>
List<Calls> Items::as(const Calls& calls) const {
  if (vector_) {
    const ValueType expected{&calls}, given = vector_->type();
    if (given == expected) return std::get<List<Calls>>(vector_->list);
    throw nb::type_error(
        ("expected a list of " + expected.name() + ", but got one of " + given.name()).c_str());
  }
  std::optional<ValueOf<Calls>> item;
  const auto at = [&](std::size_t i) -> const ValueOf<Calls>& {
    return item.emplace(value_from(calls, items_[i]));
  };
  return {calls, [&] { return calls.list_of(items_.size(), at); }};
}

template List<ScalarCalls> Items::as(const ScalarCalls& calls) const;
template List<GroupCalls> Items::as(const GroupCalls& calls) const;

Vector Items::packed() const {
  return type().visit([&](const auto& calls) { return Vector{as(calls)}; });
}

Randomness randomness_from(nb::handle source) {
  if (source.is_none()) return {};
  return [source](std::span<std::uint8_t> bytes) {
    with_gil([&] {
      const nb::object result = source(bytes.size());
      const auto given = borrow_bytes(result);
      if (!given || nb::isinstance<nb::str>(result)) refuse_type("bytes from the source", result);
      if (given->bytes.size() != bytes.size()) {
        throw Error("the source of randomness was asked for " + std::to_string(bytes.size()) +
                    " bytes, and gave " + std::to_string(given->bytes.size()));
      }
      detail::copy_secret(bytes.data(), given->bytes.data(), bytes.size());
    });
  };
}

}  // namespace pairex::python
