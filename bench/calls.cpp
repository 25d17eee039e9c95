// Makes each `Call` on random inputs. One class serves all the calls of a group, which keeps the
// build short, and choosing among them costs nanoseconds.
#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "bench/operations.hpp"
#include "bench/workload.hpp"

namespace pairex::bench {
namespace {

/// A list is one input.
std::size_t inputs_of(const Operation& operation) { return operation.size == 1 ? 16 : 1; }

/// Distinct, and cheap to make in long lists.
template <GroupElement E>
std::vector<E> random_elements(const Operation& operation) {
  std::vector<E> elements(operation.size * inputs_of(operation));
  for (std::size_t i = 0; i < elements.size(); ++i) {
    elements[i] = i < 16 ? random_element<E>() : combine(elements[i - 1], elements[i - 16]);
  }
  return elements;
}

template <GroupElement E>
class GroupCalls {
 public:
  GroupCalls(const Operation& operation, Threads threads)
      : call_(operation.call),
        threads_(threads),
        elements_(random_elements<E>(operation)),
        scalars_(elements_.size()) {
    for (auto& scalar : scalars_) scalar = ScalarOf<E>::random();
    for (std::size_t i = 0; i < std::min<std::size_t>(elements_.size(), 64); ++i)
      bytes_.push_back(bytes_for(i));
  }

  void operator()(std::size_t i) const {
    // clang-format off
    switch (call_) {
      case Call::power: return keep(pow(elements_[i], scalars_[i]));
      case Call::fixed_power: return keep(pow(E::generator(), scalars_[i]));
      case Call::fixed_table: return keep(FixedBase<E>(elements_[i]));
      case Call::batch_power: return keep(batch_pow(elements_, scalars_, threads_));
      case Call::multi_exp: return keep(multi_exp(elements_, scalars_, threads_));
      case Call::multi_exp_vartime: return keep(multi_exp_vartime(elements_, scalars_, threads_));
      case Call::encode: return keep(elements_[i].encode());
      case Call::batch_encode: return keep(batch_encode(elements_, threads_));
      case Call::decode: return keep(E::decode(bytes_[i]));
      case Call::batch_decode: return keep(batch_decode<E>(bytes_, threads_));
      default: break;
    }
    if constexpr (E::group == Group::gt) {
      if (call_ == Call::encode_t2) return keep(encode<Encoding::t2>(elements_[i]));
      if (call_ == Call::encode_t6) return keep(encode<Encoding::t6>(elements_[i]));
      if (call_ == Call::decode_t2) return keep(decode<Encoding::t2, E>(bytes_[i]));
      if (call_ == Call::decode_t6) return keep(decode<Encoding::t6, E>(bytes_[i]));
    } else {
      if (call_ == Call::hash) return keep(E::hash(bytes_[i], "pairex bench"));
      if (call_ == Call::batch_hash) return keep(batch_hash<E>(bytes_, "pairex bench", threads_));
    }
    // clang-format on
    throw std::logic_error("this group has no such call");
  }

 private:
  [[nodiscard]] std::vector<std::uint8_t> bytes_for(std::size_t i) const {
    const auto copy = [](ByteView bytes) { return std::vector(bytes.begin(), bytes.end()); };
    if constexpr (E::group == Group::gt) {
      if (call_ == Call::decode_t2) return copy(encode<Encoding::t2>(elements_[i]));
      if (call_ == Call::decode_t6) return copy(encode<Encoding::t6>(elements_[i]));
    }
    auto bytes = copy(elements_[i].encode());
    if (call_ == Call::hash || call_ == Call::batch_hash) bytes.resize(32);
    return bytes;
  }

  Call call_;
  Threads threads_;
  std::vector<E> elements_;
  std::vector<ScalarOf<E>> scalars_;
  std::vector<std::vector<std::uint8_t>> bytes_;
};

template <Curve C>
class PairCalls {
 public:
  PairCalls(const Operation& operation, Threads threads)
      : call_(operation.call),
        threads_(threads),
        p_(random_elements<G1<C>>(operation)),
        q_(random_elements<G2<C>>(operation)),
        prepared_(q_[0]),
        value_(miller_loop(p_[0], q_[0])) {}

  void operator()(std::size_t i) const {
    // clang-format off
    switch (call_) {
      case Call::pair: return keep(pair(p_[i], q_[i]));
      case Call::batch_pair: return keep(batch_pair(p_, q_, threads_));
      case Call::pair_product: return keep(pair_product(p_, q_, threads_));
      case Call::prepare: return keep(PreparedG2<C>(q_[i]));
      case Call::pair_prepared: return keep(pair(p_[i], prepared_));
      case Call::miller_loop: return keep(miller_loop(p_[i], q_[i]));
      case Call::final_exponentiation: return keep(value_.final_exponentiation());
      default: throw std::logic_error("pairs have no such call");
    }
    // clang-format on
  }

 private:
  Call call_;
  Threads threads_;
  std::vector<G1<C>> p_;
  std::vector<G2<C>> q_;
  PreparedG2<C> prepared_;
  MillerValue<C> value_;
};

}  // namespace

Workload prepare(std::string_view curve, const Operation& operation, Threads threads) {
  Workload workload{.inputs = inputs_of(operation),
                    .call = {},
                    .items = operation.is_batch() ? operation.size : 1};
  for_each_curve([&]<Curve C>(C) {
    if (C::name != curve) return;
    if (operation.call >= Call::pair) {
      workload.call = PairCalls<C>(operation, threads);
    } else if (operation.group == Group::g1) {
      workload.call = GroupCalls<G1<C>>(operation, threads);
    } else if (operation.group == Group::g2) {
      workload.call = GroupCalls<G2<C>>(operation, threads);
    } else {
      workload.call = GroupCalls<Gt<C>>(operation, threads);
    }
  });
  if (!workload.call) throw Error("this build has no curve " + std::string(curve));
  return workload;
}

}  // namespace pairex::bench
