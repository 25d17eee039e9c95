// Values of a curve that is chosen at run time. Each holds a value of a public type, and wipes
// itself as that does. Using one with another curve or group throws `Error`.
#pragma once

#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

#include "core/group.hpp"
#include "core/secret.hpp"
#include "runtime/any_curve.hpp"
#include "runtime/erased.hpp"

namespace pairex::detail::inline runtime {

class ScalarCalls;
class GroupCalls;

/// Holds a `Scalar`, without the heap.
class AnyScalar : public Erased<80> {
 public:
  using Calls = ScalarCalls;

  template <std::invocable Make>
  AnyScalar(const Calls& calls, Make make) : Erased(make), calls_(&calls) {}

  [[nodiscard]] const Calls& calls() const { return *calls_; }
  [[nodiscard]] AnyCurve curve() const;
  [[nodiscard]] SecretBytes encode() const;
  [[nodiscard]] AnyScalar inverse() const;
  [[nodiscard]] bool is_zero() const;

  friend AnyScalar operator+(const AnyScalar& a, const AnyScalar& b);
  friend AnyScalar operator-(const AnyScalar& a, const AnyScalar& b);
  friend AnyScalar operator*(const AnyScalar& a, const AnyScalar& b);
  friend AnyScalar operator/(const AnyScalar& a, const AnyScalar& b);
  friend AnyScalar operator-(const AnyScalar& a);
  friend bool operator==(const AnyScalar& a, const AnyScalar& b);

 private:
  const Calls* calls_;
};

/// Holds a `G1`, `G2` or `Gt`. Only those that are larger than `Gt` of bls12-381 use the heap.
class AnyElement : public Erased<584> {
 public:
  using Calls = GroupCalls;

  template <std::invocable Make>
  AnyElement(const Calls& calls, Make make) : Erased(make), calls_(&calls) {}

  [[nodiscard]] const Calls& calls() const { return *calls_; }
  [[nodiscard]] AnyCurve curve() const;
  [[nodiscard]] Group group() const;
  [[nodiscard]] SecretBytes encode() const;
  [[nodiscard]] bool is_identity() const;

  friend bool operator==(const AnyElement& a, const AnyElement& b);

 private:
  const Calls* calls_;
};

[[nodiscard]] AnyElement combine(const AnyElement& a, const AnyElement& b);
[[nodiscard]] AnyElement inverse(const AnyElement& a);
[[nodiscard]] AnyElement pow(const AnyElement& a, const AnyScalar& s);

template <class Value>
concept AnyValue = std::same_as<Value, AnyScalar> || std::same_as<Value, AnyElement>;

/// Scalars or elements of one type. It holds the array that the public calls take, so a list that
/// is used again is not converted again. An empty list serves as one of any type.
template <AnyValue Value>
class AnyList {
 public:
  AnyList() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  AnyList(std::span<const Value> values);
  AnyList(const std::vector<Value>& values) : AnyList(std::span(values)) {}
  AnyList(std::initializer_list<Value> values) : AnyList(std::span(values)) {}
  // NOLINTEND(google-explicit-constructor)
  template <std::copyable T>
  AnyList(const typename Value::Calls& calls, std::vector<T> values)
      : calls_(&calls),
        size_(values.size()),
        held_(std::in_place, [&] { return std::move(values); }) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Value operator[](std::size_t index) const;
  [[nodiscard]] std::vector<Value> values() const;

  template <class T>
  [[nodiscard]] std::span<const T> as() const {
    if (size_ == 0 || !held_) return {};
    return held_->template as<std::vector<T>>();
  }
  template <class T>
  [[nodiscard]] std::span<T> as_mutable() {
    if (size_ == 0 || !held_) return {};
    return held_->template as<std::vector<T>>();
  }

 private:
  const typename Value::Calls* calls_ = nullptr;
  std::size_t size_ = 0;
  std::optional<Erased<sizeof(std::vector<int>)>> held_;
};

using AnyScalars = AnyList<AnyScalar>;
using AnyElements = AnyList<AnyElement>;

// These hold the public type of the same name.
struct AnyFixedBase : Erased<32> {
  using Erased::Erased;
};
struct AnyDomain : Erased<192> {
  using Erased::Erased;
};
struct AnyPreparedG2 : Erased<32> {
  using Erased::Erased;
};
struct AnyMillerValue : Erased<576> {
  using Erased::Erased;
};
struct AnyInModel : Erased<584> {
  using Erased::Erased;
};

}  // namespace pairex::detail::inline runtime
