// Makes each `Call` on random inputs. The dispatch among the calls adds only nanoseconds.
#include <algorithm>
#include <memory>
#include <stdexcept>
#include <vector>

#include "bench/operations.hpp"
#include "bench/workload.hpp"
#include "planner/prices/prices.hpp"

namespace pairex::bench {
namespace {

using detail::AnyElement;
using detail::AnyElements;
using detail::AnyScalar;
using detail::Work;

/// The number of inputs to time: 16 for a call on single elements, and one list for any other call.
std::size_t inputs_of(const Work& work) { return work.size == 1 && !is_fitted(work.call) ? 16 : 1; }

/// Returns distinct elements. All but the first 16 are sums of earlier ones, so long lists are
/// cheap.
std::vector<AnyElement> random_elements(const detail::GroupCalls& group, const Work& work) {
  std::vector<AnyElement> elements;
  elements.reserve(work.size * inputs_of(work));
  for (std::size_t i = 0; i < work.size * inputs_of(work); ++i)
    elements.push_back(i < 16 ? random_element(group) : combine(elements[i - 1], elements[i - 16]));
  return elements;
}

class GroupWork {
 public:
  GroupWork(AnyCurve curve, const Work& work, Threads threads)
      : group_(&detail::group_of(curve, work.group)),
        call_(work.call),
        threads_(threads),
        elements_(random_elements(*group_, work)),
        element_list_(elements_),
        generator_(group_->generator()),
        encoding_(group_->encoded_size()) {
    while (scalars_.size() < elements_.size())
      scalars_.push_back(detail::scalars_of(curve).random({}));
    scalar_list_ = scalars_;
    if (call_ >= Call::decode) {
      for (const AnyElement& element : elements_) bytes_.push_back(bytes_for(element));
    }
    views_.assign(bytes_.begin(), bytes_.end());
    if (call_ != Call::fixed_powers) return;
    for (const AnyElement& base : elements_) tables_.push_back(group_->fixed_base(base));
  }

  void operator()(std::size_t i) {
    const detail::GroupCalls& group = *group_;
    const AnyElement& a = elements_[i];
    const AnyScalar& s = scalars_[i];
    // clang-format off
    switch (call_) {
      case Call::combine: do_not_optimize(group.combine(a, elements_[i ^ 1])); break;
      case Call::power: do_not_optimize(group.pow(a, s)); break;
      case Call::short_power: do_not_optimize(group.pow_short(a, std::int32_t{-1})); break;
      case Call::fixed_power: do_not_optimize(group.pow(generator_, s)); break;
      case Call::fixed_powers: for (const auto& table : tables_) do_not_optimize(group.fixed_pow(table, s)); break;
      case Call::fixed_table: do_not_optimize(group.fixed_base(a)); break;
      case Call::batch_power: do_not_optimize(group.batch_pow(element_list_, scalar_list_, threads_)); break;
      case Call::multi_exp: do_not_optimize(group.multi_exp(element_list_, scalar_list_, threads_)); break;
      case Call::multi_exp_vartime: do_not_optimize(group.multi_exp_vartime(element_list_, scalar_list_, threads_)); break;
      case Call::encode: group.encode(encoding_, a); break;
      case Call::batch_encode: do_not_optimize(group.batch_encode(element_list_, threads_)); break;
      case Call::decode: do_not_optimize(group.decode(views_[i])); break;
      case Call::batch_decode: do_not_optimize(group.batch_decode(views_, threads_)); break;
      case Call::hash: do_not_optimize(group.hash(views_[i], "pairex bench")); break;
      case Call::batch_hash: do_not_optimize(group.batch_hash(views_, "pairex bench", threads_)); break;
      case Call::encode_t2: do_not_optimize(group.encode_as(Encoding::t2, a)); break;
      case Call::encode_t6: do_not_optimize(group.encode_as(Encoding::t6, a)); break;
      case Call::decode_t2: do_not_optimize(group.decode_as(Encoding::t2, views_[i])); break;
      case Call::decode_t6: do_not_optimize(group.decode_as(Encoding::t6, views_[i])); break;
      case Call::scalar_hash: do_not_optimize(s.calls().hash(views_[i], "pairex bench")); break;
      case Call::scalar_inverse: do_not_optimize(s.inverse()); break;
      default: throw std::logic_error("a group has no such call");
    }
    // clang-format on
  }

 private:
  [[nodiscard]] SecretBytes bytes_for(const AnyElement& a) const {
    if (call_ == Call::decode_t2) return group_->encode_as(Encoding::t2, a);
    if (call_ == Call::decode_t6) return group_->encode_as(Encoding::t6, a);
    SecretBytes bytes = a.encode();
    if (call_ == Call::hash || call_ == Call::batch_hash || call_ == Call::scalar_hash)
      bytes.resize(32);
    return bytes;
  }

  const detail::GroupCalls* group_;
  Call call_;
  Threads threads_;
  std::vector<AnyElement> elements_;
  AnyElements element_list_;
  AnyElement generator_;
  std::vector<AnyScalar> scalars_;
  detail::AnyScalars scalar_list_;
  std::vector<detail::AnyFixedBase> tables_;
  SecretBytes encoding_;
  std::vector<SecretBytes> bytes_;
  std::vector<ByteView> views_;  // of `bytes_`
};

class PairWork {
 public:
  PairWork(AnyCurve curve, const Work& work, Threads threads)
      : curve_(&detail::calls_of(curve)),
        call_(work.call),
        threads_(threads),
        prepared_count_(call_ == Call::pair_product_prepared ? work.size : work.prepared),
        p_(random_elements(detail::group_of(curve, Group::g1), work)),
        q_(random_elements(detail::group_of(curve, Group::g2), work)),
        p_list_(p_),
        q_list_(q_),
        prepared_(work.size, curve_->prepare(q_[0])),
        value_(curve_->miller_loop({{p_.data(), 1}, {q_.data(), 1}}, {})) {
    for (std::size_t i = 1; i < prepared_count_; ++i) prepared_[i] = curve_->prepare(q_[i]);
  }

  void operator()(std::size_t i) const {
    const detail::CurveCalls& curve = *curve_;
    // clang-format off
    switch (call_) {
      case Call::pair: do_not_optimize(curve.pair(p_[i], q_[i])); break;
      case Call::batch_pair: do_not_optimize(curve.batch_pair(p_list_, q_list_, threads_)); break;
      case Call::pair_product: case Call::pair_product_prepared:
        do_not_optimize(curve.pair_product({p_, std::span(q_).subspan(prepared_count_), std::span(prepared_).first(prepared_count_)}, threads_)); break;
      case Call::prepare: do_not_optimize(curve.prepare(q_[i])); break;
      case Call::pair_prepared: do_not_optimize(curve.pair_product({{&p_[i], 1}, {}, {prepared_.data(), 1}}, {})); break;
      case Call::miller_loop: do_not_optimize(curve.miller_loop({{&p_[i], 1}, {&q_[i], 1}}, {})); break;
      case Call::final_exponentiation: do_not_optimize(curve.final_exponentiation(value_)); break;
      default: throw std::logic_error("pairs have no such call");
    }
    // clang-format on
  }

 private:
  const detail::CurveCalls* curve_;
  Call call_;
  Threads threads_;
  std::size_t prepared_count_;
  std::vector<AnyElement> p_, q_;
  AnyElements p_list_, q_list_;
  std::vector<detail::AnyPreparedG2> prepared_;
  detail::AnyMillerValue value_;
};

/// Transforms one list in place, again and again.
template <detail::AnyValue Value>
Workload transforms(const detail::ValueCalls<Value>& calls, detail::AnyList<Value> values,
                    Call call, Threads threads) {
  const detail::AnyDomain domain = detail::scalars_of(calls.curve()).domain(values.size());
  const auto list = std::make_shared<detail::AnyList<Value>>(std::move(values));
  Workload workload{1, [&calls, call, threads, domain, list](std::size_t) {
                      call == Call::fft ? calls.fft(domain, *list, threads)
                                        : calls.inverse_fft(domain, *list, threads);
                    }};
  workload.call(0);  // fills the domain's table
  return workload;
}

/// One sum or product is shorter than a reading of the clock, so each call makes a chain of them.
Workload scalar_chain(const detail::ScalarCalls& scalars, Call call, std::size_t length) {
  const auto operation =
      call == Call::scalar_sum ? &detail::ScalarCalls::add_to : &detail::ScalarCalls::multiply_by;
  return {1,
          [&scalars, operation, length, a = scalars.random({}),
           b = scalars.random({})](std::size_t) mutable {
            for (std::size_t i = 0; i < length; ++i) (scalars.*operation)(a, b);
          },
          length};
}

/// Copies of a workload share its inputs.
template <std::invocable<std::size_t> Inputs>
std::function<void(std::size_t)> shared_call(AnyCurve curve, const Work& work, Threads threads) {
  return [inputs = std::make_shared<Inputs>(curve, work, threads)](std::size_t i) { (*inputs)(i); };
}

}  // namespace

Workload prepare(AnyCurve curve, const Work& work, Threads threads) {
  const detail::ScalarCalls& scalars = detail::scalars_of(curve);
  if (is_chained(work.call)) return scalar_chain(scalars, work.call, work.size);
  if (work.call == Call::fft || work.call == Call::inverse_fft) {
    if (work.group == Group::gt)
      return transforms(scalars, scalars.powers(scalars.random({}), work.size), work.call, threads);
    const detail::GroupCalls& group = detail::group_of(curve, work.group);
    const std::vector<AnyElement> points = random_elements(group, work);
    return transforms(group, AnyElements(std::span(points).first(work.size)), work.call, threads);
  }
  return {.inputs = inputs_of(work),
          .call = (is_on_pairs(work.call) ? shared_call<PairWork>
                                          : shared_call<GroupWork>)(curve, work, threads),
          .items = is_batch(work.call) ? work.size : 1};
}

Workload prepare_powers(const detail::GroupCalls& group, const Power& power) {
  const auto draw = [&] {
    return std::pair(random_element(group), detail::scalars_of(group.curve()).random({}));
  };
  return workload(draw, power);
}

}  // namespace pairex::bench
