// Makes each `Call` on random inputs. One class serves all the calls of a group, which keeps the
// build short, and choosing among them costs nanoseconds.
#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "bench/operations.hpp"
#include "bench/workload.hpp"
#include "cost/prices.hpp"

namespace pairex::bench {
namespace {

using detail::Work;

/// A list is one input.
std::size_t inputs_of(const Work& work) { return work.size == 1 && !is_fitted(work.call) ? 16 : 1; }

/// Distinct, and cheap to make in long lists.
template <GroupElement E>
std::vector<E> random_elements(const Work& work) {
  std::vector<E> elements(work.size * inputs_of(work));
  for (std::size_t i = 0; i < elements.size(); ++i) {
    elements[i] = i < 16 ? random_element<E>() : combine(elements[i - 1], elements[i - 16]);
  }
  return elements;
}

template <GroupElement E>
class GroupCalls {
 public:
  GroupCalls(const Work& work, Threads threads)
      : call_(work.call),
        threads_(threads),
        elements_(random_elements<E>(work)),
        scalars_(elements_.size()) {
    for (auto& scalar : scalars_) scalar = ScalarOf<E>::random();
    for (std::size_t i = 0; i < std::min<std::size_t>(elements_.size(), 64); ++i)
      bytes_.push_back(bytes_for(i));
    if (call_ == Call::fixed_powers)
      tables_ = std::vector<FixedBase<E>>(elements_.begin(), elements_.end());
  }

  void operator()(std::size_t i) const {
    // clang-format off
    switch (call_) {
      case Call::combine: return keep(combine(elements_[i], elements_[i ^ 1]));
      case Call::power: return keep(pow(elements_[i], scalars_[i]));
      case Call::fixed_power: return keep(pow(E::generator(), scalars_[i]));
      case Call::fixed_powers: for (const auto& table : tables_) keep(table.pow(scalars_[i])); return;
      case Call::fixed_table: return keep(FixedBase<E>(elements_[i]));
      case Call::batch_power: return keep(batch_pow(elements_, scalars_, threads_));
      case Call::multi_exp: return keep(multi_exp(elements_, scalars_, threads_));
      case Call::multi_exp_vartime: return keep(multi_exp_vartime(elements_, scalars_, threads_));
      case Call::encode: return keep(elements_[i].encode());
      case Call::batch_encode: return keep(batch_encode(elements_, threads_));
      case Call::decode: return keep(E::decode(bytes_[i]));
      case Call::batch_decode: return keep(batch_decode<E>(bytes_, threads_));
      case Call::scalar_hash: return keep(ScalarOf<E>::hash(bytes_[i], "pairex bench"));
      case Call::scalar_inverse: return keep(scalars_[i].inverse());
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
    if (call_ == Call::hash || call_ == Call::batch_hash || call_ == Call::scalar_hash)
      bytes.resize(32);
    return bytes;
  }

  Call call_;
  Threads threads_;
  std::vector<E> elements_;
  std::vector<ScalarOf<E>> scalars_;
  std::vector<FixedBase<E>> tables_;
  std::vector<std::vector<std::uint8_t>> bytes_;
};

template <Curve C>
class PairCalls {
 public:
  PairCalls(const Work& work, Threads threads)
      : call_(work.call),
        threads_(threads),
        p_(random_elements<G1<C>>(work)),
        q_(random_elements<G2<C>>(work)),
        prepared_(work.size, PreparedG2<C>(q_[0])),
        value_(miller_loop(p_[0], q_[0])) {
    if (call_ != Call::pair_product_prepared) return;
    for (std::size_t i = 1; i < work.size; ++i) prepared_[i] = PreparedG2<C>(q_[i]);
  }

  void operator()(std::size_t i) const {
    // clang-format off
    switch (call_) {
      case Call::pair: return keep(pair(p_[i], q_[i]));
      case Call::batch_pair: return keep(batch_pair(p_, q_, threads_));
      case Call::pair_product: return keep(pair_product(p_, q_, threads_));
      case Call::prepare: return keep(PreparedG2<C>(q_[i]));
      case Call::pair_prepared: return keep(pair(p_[i], prepared_[0]));
      case Call::pair_product_prepared: return keep(pair_product(p_, prepared_, threads_));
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
  std::vector<PreparedG2<C>> prepared_;
  MillerValue<C> value_;
};

}  // namespace

Workload prepare(std::string_view curve, const Work& work, Threads threads) {
  Workload workload{
      .inputs = inputs_of(work), .call = {}, .items = is_batch(work.call) ? work.size : 1};
  for_each_curve([&]<Curve C>(C) {
    if (C::name != curve) return;
    if (is_on_pairs(work.call)) {
      workload.call = PairCalls<C>(work, threads);
    } else if (work.group == Group::g1) {
      workload.call = GroupCalls<G1<C>>(work, threads);
    } else if (work.group == Group::g2) {
      workload.call = GroupCalls<G2<C>>(work, threads);
    } else {
      workload.call = GroupCalls<Gt<C>>(work, threads);
    }
  });
  if (!workload.call) throw Error("this build has no curve " + std::string(curve));
  return workload;
}

}  // namespace pairex::bench
