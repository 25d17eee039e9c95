#include "tests/support/secret_calls.hpp"

#include <algorithm>
#include <array>

#include "backends/table.hpp"
#include "core/wipe.hpp"

namespace pairex::test {
namespace {

class SecretCalls {
 public:
  SecretCalls(AnyCurve curve, const std::function<void(const SecretCall&)>& visit)
      : curve_(calls_of(curve)),
        groups_(groups_of(curve)),
        visit_(visit),
        scalars_(length, curve_.scalars().identity()) {
    for (std::size_t run = 0; run < 2; ++run) {
      secret_scalars_.push_back(curve_.scalars().from_wide_bytes(Bytes(99, run == 0 ? 3 : 7)));
      for (const ModelledGroup& group : groups_)
        secret_elements_.at(run).push_back(group.pow(group.generator(), secret_scalars_[run]));
    }
    for (const ModelledGroup& group : groups_) lists_.emplace_back(length, group.identity());
  }

  void on_scalars() {
    const ScalarCalls& calls = curve_.scalars();
    AnyScalar& s = scalars_[0];
    on_value("scalar", calls, s);
    offer("scalar multiply", [&] { return s * s; });
    offer("scalar multiply in place", [&] { calls.multiply_by(s, s); });
    offer("scalar subtract", [&] { return s - secret_scalars_[0]; });
    offer("scalar invert", [&] { return s.inverse(); });
    offer("scalar pow", [&] { return calls.pow_signed(s, -3); });
    offer("scalar from an integer",
          [&] { return calls.from_signed(1 - std::int64_t{2} * (message_[0] - 1)); });
    offer("scalar from bytes", [&] { return calls.from_wide_bytes(message_); });
    offer("scalar hash", [&] { return calls.hash(message_, tag_); });
    offer("batch_inverse", [&] { return calls.batch_inverse(scalars_); });
  }

  void on_polynomials() {
    const ScalarCalls& calls = curve_.scalars();
    const AnyScalar& s = scalars_[0];
    offer("scalar to a scalar", [&] { return calls.pow(s, s); });
    offer("scalar sqrt", [&] { return calls.sqrt(s * s); });
    offer("inner_product", [&] { return calls.inner_product(scalars_, scalars_); });
    offer("evaluate_polynomial", [&] { return calls.evaluate_polynomial(scalars_, s); });
    offer("multiply_polynomials",
          [&] { return calls.multiply_polynomials(calls.powers(s, 50), calls.powers(s, 50)); });
    offer("divide_polynomials",
          [&] { return calls.divide_polynomials(scalars_, few(scalars_, 3)); });
    offer("lagrange_coefficients",
          [&] { return calls.lagrange_coefficients(calls.powers(s, 3), s); });
    const std::size_t size = std::min<std::size_t>(64, calls.largest_domain());
    offer("fft", [&] {
      const auto domain = calls.domain(size);
      auto values = calls.powers(s, size);
      calls.fft(calls.coset(domain, s), values, {});
      calls.inverse_fft(domain, values, {});
      return calls.evaluate(domain, values, s);
    });
  }

  void on_pairs() {
    const Elements &p = lists_[0], &q = lists_[1];
    offer("pair", [&] { return curve_.pair(p[0], q[0]); });
    offer("pair_product", [&] { return curve_.pair_product({few(p, 9), few(q, 9)}, {}); });
    offer("short pair_product", [&] { return curve_.pair_product({few(p, 3), few(q, 3)}, {}); });
    offer("batch_pair", [&] { return curve_.batch_pair(few(p, 5), few(q, 5), {}); });
    offer("prepare", [&] { return curve_.prepare(q[0]); });
    offer("miller_loop", [&] { return by_miller_values(p, q[0], curve_.prepare(q[0])); });
  }

  void on_groups() {
    for (std::size_t i = 0; i < groups_.size(); ++i) on_group(i);
  }

  void on_study() {
    const detail::StudyCalls& study = detail::study_of(scalars_[0].curve());
    const AnyElement &p = lists_[0][0], &q = lists_[1][0], &g = lists_[2][0];
    for (const Torus torus : tori)
      offer("torus",
            [&] { return study.on_torus(torus, detail::TorusStep::power, g, g, scalars_[0]); });
    for (const Variant variant :
         {Variant::optimal_ate, Variant::compressed_eta, Variant::generalised_eta})
      offer("pair_by", [&] { return study.pair_by({variant, Coordinates::jacobian}, p, q); });
  }

 private:
  /// Enough for a sum to fill the lanes.
  static constexpr std::size_t length = 16;

  template <detail::AnyValue Value>
  static std::span<const Value> few(const std::vector<Value>& list, std::size_t count) {
    return {list.data(), count};
  }

  /// The groups after the first three differ only in their model.
  void on_group(std::size_t index) {
    const ModelledGroup& group = groups_[index];
    const GroupCalls& calls = group.calls();
    const Elements& list = lists_[index];
    AnyElement& a = lists_[index][0];
    const AnyScalar& s = scalars_[0];
    const std::string name = group.name() + " ";
    on_value(group.name(), group, a);
    offer(name + "power", [&] { return group.pow(a, s); });
    if (index >= 3) return;

    offer(name + "short power", [&] { return calls.pow_short(a, integer_); });
    offer(name + "pow_vartime", [&] { return calls.pow_vartime(a, secret_scalars_[0]); });
    offer(name + "generator", [&] { return pow(calls.generator(), s); });
    offer(name + "fixed base", [&] { return calls.fixed_pow(calls.fixed_base(a), s); });
    offer(name + "short multi_exp",
          [&] { return calls.multi_exp(few(list, 2), few(scalars_, 2), {}); });
    offer(name + "multi_exp", [&] { return calls.multi_exp(list, scalars_, {}); });
    const Elements many(64, secret_elements_[0][index]);
    const Scalars exponents(many.size(), secret_scalars_[0]);
    for (const std::size_t count : {std::size_t{2}, many.size()}) {
      const auto sum = [&] {
        static_cast<void>(calls.multi_exp_vartime(few(many, count), few(exponents, count), {}));
      };
      visit_({name + "multi_exp_vartime", [](std::size_t) {}, sum, true});
    }
    offer(name + "batch_pow", [&] { return calls.batch_pow(few(list, 5), few(scalars_, 5), {}); });
    on_encodings(index);
    if (group.which() != Group::gt) on_hashes(group);
  }

  template <detail::AnyValue Value>
  void on_value(const std::string& name, const auto& law, Value& a) {
    offer(name + " copy", [&] { a = Value(a); });
    offer(name + " combine", [&] { return law.combine(a, a); });
    offer(name + " opposite", [&] { return law.opposite(a); });
    offer(name + " equal", [&] { return a.calls().equal(a, a); });
    offer(name + " encode and decode", [&] { return a.calls().decode(a.encode()); });
  }

  void on_encodings(std::size_t index) {
    const GroupCalls& calls = groups_[index].calls();
    const Elements& list = lists_[index];
    const std::string name = groups_[index].name() + " ";
    offer(name + "batch_encode", [&] { return calls.batch_encode(list, {}); });
    offer(name + "batch_coefficients", [&] { return calls.batch_coefficients(list, {}); });
    offer(name + "coefficients",
          [&] { return calls.from_coefficients(calls.coefficients(list[0])); });
    for (const Encoding other : groups_[index].other_encodings())
      offer(name + "other encodings",
            [&] { return calls.decode_as(other, calls.encode_as(other, list[0])); });
    offer(name + "batch_decode", [&] {
      const Bytes encoding = list[0].encode();
      return calls.batch_decode(std::vector<ByteView>(5, encoding), {});
    });
  }

  void on_hashes(const ModelledGroup& group) {
    const GroupCalls& calls = group.calls();
    const std::string name = group.name() + " ";
    offer(name + "hash", [&] { return calls.hash(message_, tag_); });
    offer(name + "hash_nonuniform", [&] { return calls.hash_nonuniform(message_, tag_); });
    offer(name + "batch_hash",
          [&] { return calls.batch_hash(std::vector<ByteView>(5, message_), tag_, {}); });
    offer(name + "map", [&] {
      Bytes u(calls.facts().coefficients_size / 2);
      detail::copy_secret(&u[u.size() - 24], message_.data(), 24);
      return calls.map(u);
    });
  }

  void offer(const std::string& name, const std::function<void()>& call) {
    visit_({name, [&](std::size_t run) { choose(run); }, call});
  }

  void choose(std::size_t run) {
    std::ranges::fill(message_, run + 1);
    integer_ = std::int32_t{run == 0 ? -7 : 100};
    for (AnyScalar& s : scalars_) overwrite(s, secret_scalars_[run]);
    for (std::size_t i = 0; i < lists_.size(); ++i) {
      for (AnyElement& a : lists_[i]) overwrite(a, secret_elements_.at(run)[i]);
    }
  }

  const detail::CurveCalls& curve_;
  std::vector<ModelledGroup> groups_;
  const std::function<void(const SecretCall&)>& visit_;
  // For each run, a scalar and an element of each group.
  Scalars secret_scalars_;
  std::array<Elements, 2> secret_elements_;
  // What the calls read.
  Bytes message_ = Bytes(40), tag_{'t'};
  detail::AnyInteger integer_;
  Scalars scalars_;
  std::vector<Elements> lists_;
};

}  // namespace

void for_each_secret_call(AnyCurve curve, const std::function<void(const SecretCall&)>& visit) {
  SecretCalls calls(curve, visit);
  calls.on_scalars();
  calls.on_polynomials();
  calls.on_pairs();
  calls.on_groups();
  if (detail::entry_of(current_backend()).lanes == 1)
    calls.on_study();  // the lanes have no code of their own for these
}

}  // namespace pairex::test
