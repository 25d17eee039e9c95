// The C++ side of Python's scalars, elements and vectors, and the conversions that check their
// types. Those throw `TypeError` for a value of another curve or group.
#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <variant>

#include "python/bindings/casters.hpp"
#include "python/bindings/gil.hpp"
#include "runtime/calls.hpp"

namespace pairex::python {

using detail::AnyElement;
using detail::AnyElements;
using detail::AnyList;
using detail::AnyScalar;
using detail::AnyScalars;
using detail::GroupCalls;
using detail::ScalarCalls;

template <class Calls>
concept TypeCalls = std::same_as<Calls, ScalarCalls> || std::same_as<Calls, GroupCalls>;

template <TypeCalls Calls>
using ValueOf = std::conditional_t<std::same_as<Calls, ScalarCalls>, AnyScalar, AnyElement>;

/// The scalars of a curve, or one of its groups.
struct ValueType {
  std::variant<const ScalarCalls*, const GroupCalls*> calls;

  template <std::invocable<const ScalarCalls&> Visitor>
  auto visit(const Visitor& visitor) const {
    return std::visit([&](const auto* own) { return visitor(*own); }, calls);
  }
  [[nodiscard]] AnyCurve curve() const;
  [[nodiscard]] const ScalarCalls& scalars() const { return detail::scalars_of(curve()); }
  /// "Scalar", "G1", "G2" or "Gt".
  [[nodiscard]] std::string attribute() const;
  /// Such as "G1 of bls12-381".
  [[nodiscard]] std::string name() const;
  /// Such as "Curve('bls12-381').G1".
  [[nodiscard]] std::string repr() const;

  friend bool operator==(const ValueType&, const ValueType&) = default;
};

// nanobind gives each C++ type one Python class.
struct ScalarType : ValueType {};
struct ElementType : ValueType {
  [[nodiscard]] const GroupCalls& group() const { return *std::get<const GroupCalls*>(calls); }
};
struct Point : AnyElement {
  explicit Point(const AnyElement& p) : AnyElement(p) {}
};
template <Group G>
struct ElementIn : std::conditional_t<G == Group::gt, AnyElement, Point> {
  explicit ElementIn(const AnyElement& a)
      : std::conditional_t < G
      == Group::gt,
  AnyElement, Point > (a) {}
};

/// An immutable list that knows its type even if it is empty.
template <TypeCalls Calls>
struct List {
  using Values = AnyList<ValueOf<Calls>>;

  /// Holds what `make()` returns. `std::make_shared` would copy that.
  template <std::invocable Make>
  List(const Calls& own, const Make& make)
      : calls(&own), values(new Values(make())) {}  // NOLINT(modernize-make-shared)

  const Calls* calls;
  std::shared_ptr<const Values> values;
};

struct Vector {
  std::variant<List<ScalarCalls>, List<GroupCalls>> list;

  [[nodiscard]] ValueType type() const;
  [[nodiscard]] std::size_t size() const;
};

/// Calls `make` without the GIL.
template <TypeCalls Calls, std::invocable Make>
Vector vector_of(const Calls& calls, const Make& make) {
  return {without_gil([&] { return List(calls, make); })};
}

[[nodiscard]] nb::object to_python(const AnyScalar& s);
[[nodiscard]] nb::object to_python(const AnyElement& a);
[[nodiscard]] nb::object to_python(const ValueType& type);
[[nodiscard]] nb::int_ integer_from(ByteView big_endian);

/// The C++ object in a Python one, or null if that is of another class.
template <class T>
[[nodiscard]] const T* held_by(nb::handle object) {
  const T* held = nullptr;
  return nb::try_cast(object, held, false) ? held : nullptr;
}

/// That of a scalar or an element.
[[nodiscard]] std::optional<ValueType> type_of(nb::handle object);

/// A Python integer of any size.
struct Integer {
  /// Takes whatever has `__index__`.
  [[nodiscard]] static std::optional<Integer> from(nb::handle object);

  /// The number, if it fits. Only otherwise are the sign and the big-endian magnitude set.
  std::optional<std::int64_t> word{};
  bool is_negative = false;
  SecretBytes magnitude{};
};

/// Reads a scalar, or an integer modulo r. Gives nothing for any other class.
[[nodiscard]] std::optional<AnyScalar> try_scalar(const ScalarCalls& calls, nb::handle object);
[[nodiscard]] AnyScalar value_from(const ScalarCalls& calls, nb::handle object);
[[nodiscard]] const AnyElement& value_from(const GroupCalls& calls, nb::handle object);

/// An argument that is a `Vector`, or any iterable of values.
class Items {
 public:
  explicit Items(nb::handle iterable);

  /// That of the vector, or of the first item that is a scalar or an element.
  [[nodiscard]] std::optional<ValueType> known_type() const;
  /// The same, or else the scalars on the curve of `other`. Throws `TypeError` if neither is known.
  [[nodiscard]] ValueType type(const std::optional<ValueType>& other = {}) const;
  /// Throws `TypeError` unless these are elements.
  [[nodiscard]] const GroupCalls& group() const;

  /// Copies nothing if this is a `Vector`.
  template <TypeCalls Calls>
  [[nodiscard]] List<Calls> as(const Calls& calls) const;
  [[nodiscard]] Vector packed() const;

 private:
  std::optional<Vector> vector_;
  nb::tuple items_;
};

/// `source` is None for the system's generator, or a callable from a number to that many bytes. It
/// must outlive the result, which may be used without the GIL.
[[nodiscard]] Randomness randomness_from(nb::handle source);

/// The default curve for None.
[[nodiscard]] inline AnyCurve or_default(const std::optional<AnyCurve>& curve) {
  return curve ? *curve : AnyCurve();
}

[[nodiscard]] inline nb::object not_implemented() { return nb::borrow(Py_NotImplemented); }

}  // namespace pairex::python
