// Pairings and their products.
#include "groups/fault.hpp"
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

struct Prepared {
  AnyElement point;
  detail::AnyPreparedG2 lines;
};

struct MillerProduct {
  AnyCurve curve;
  detail::AnyMillerValue value;
};

/// The arguments of a product: two lists, or p1, q1, p2, q2 and so on.
class PairList {
 public:
  explicit PairList(const nb::args& arguments) : curve_(read(arguments)) {
    p_.insert(p_.end(), with_prepared_.begin(), with_prepared_.end());
  }

  [[nodiscard]] AnyCurve curve() const { return curve_; }
  [[nodiscard]] detail::AnyPairs pairs() const { return {p_, q_, prepared_}; }

 private:
  AnyCurve read(const nb::args& arguments) {
    if (arguments.empty() || arguments.size() % 2 != 0)
      throw nb::type_error("expected two lists, or points of G1 and G2 in turn");
    if (const auto first = type_of(arguments[0])) {
      for (std::size_t i = 0; i < arguments.size(); i += 2)
        add(first->curve(), arguments[i], arguments[i + 1]);
      return first->curve();
    }
    if (arguments.size() != 2) refuse_type("G1", arguments[0]);
    const nb::tuple ps = snapshot(arguments[0]), qs = snapshot(arguments[1]);
    detail::require_same_length(ps.size(), "points of G1", qs.size(), "points of G2");
    const bool is_vector = held_by<Vector>(arguments[0]) != nullptr;
    const AnyCurve curve =
        Items(is_vector ? nb::handle(arguments[0]) : nb::handle(ps)).type().curve();
    p_.reserve(ps.size());
    q_.reserve(ps.size());
    for (std::size_t i = 0; i < ps.size(); ++i) add(curve, ps[i], qs[i]);
    return curve;
  }

  void add(AnyCurve curve, nb::handle p, nb::handle q) {
    const AnyElement& first = value_from(detail::group_of(curve, Group::g1), p);
    const GroupCalls& g2 = detail::group_of(curve, Group::g2);
    if (const auto* prepared = held_by<Prepared>(q)) {
      if (&prepared->point.calls() != &g2)
        refuse_type(ValueType{&g2}.name(), to_python(prepared->point));
      with_prepared_.push_back(first);
      prepared_.push_back(prepared->lines);
    } else {
      q_.push_back(value_from(g2, q));
      p_.push_back(first);
    }
  }

  // The run-time layer takes the pairs with a prepared point last.
  std::vector<AnyElement> p_, q_, with_prepared_;
  std::vector<detail::AnyPreparedG2> prepared_;
  AnyCurve curve_;
};

AnyElement product_of(const nb::args& arguments, unsigned threads) {
  const PairList list(arguments);
  return without_gil(
      [&] { return detail::calls_of(list.curve()).pair_product(list.pairs(), {threads}); });
}

template <auto Pairing>
nb::object one_pairing(nb::handle p, nb::handle q) {
  const auto* first = held_by<ElementIn<Group::g1>>(p);
  if (first == nullptr) refuse_type("G1", p);
  const detail::CurveCalls& calls = detail::calls_of(first->curve());
  const AnyElement& second = value_from(calls.group(Group::g2), q);
  return to_python(without_gil([&] { return (calls.*Pairing)(*first, second); }));
}

Vector each_pairing(nb::handle ps, nb::handle qs, unsigned threads) {
  const Items items(ps);
  const detail::CurveCalls& calls = detail::calls_of(items.type().curve());
  const auto p = items.as(calls.group(Group::g1)).values;
  const auto q = Items(qs).as(calls.group(Group::g2)).values;
  return vector_of(calls.group(Group::gt), [&] { return calls.batch_pair(*p, *q, {threads}); });
}

void bind_miller_values(nb::module_& module) {
  nb::class_<MillerProduct>(module, "MillerValue",
                            "A product of pairings before its final exponentiation. It has *.")
      .def(
          "__mul__",
          [](const MillerProduct& f, const MillerProduct& g) {
            if (f.curve != g.curve)
              throw nb::type_error("the Miller values are of different curves");
            return MillerProduct{f.curve, detail::calls_of(f.curve).multiply(f.value, g.value)};
          },
          nb::is_operator())
      .def(
          "final_exponentiation",
          [](const MillerProduct& f) {
            return to_python(without_gil(
                [&] { return detail::calls_of(f.curve).final_exponentiation(f.value); }));
          },
          "The product, in Gt.");
  module.def(
      "miller_loop",
      [](const nb::args& arguments, unsigned threads) {
        const PairList list(arguments);
        return without_gil([&] {
          return MillerProduct{list.curve(),
                               detail::calls_of(list.curve()).miller_loop(list.pairs(), {threads})};
        });
      },
      "points"_a, "threads"_a = 1, "pair_product without its final exponentiation.");
}

}  // namespace

void bind_pairings(nb::module_& module) {
  nb::class_<Prepared>(
      module, "PreparedG2",
      "A point of G2 with its half of the Miller loop done, for pair and products.")
      .def(
          "__init__",
          [](Prepared* self, const ElementIn<Group::g2>& q) {
            std::construct_at(self, Prepared{q, detail::calls_of(q.curve()).prepare(q)});
          },
          "q"_a, WithoutGil())
      .def_prop_ro("point", [](const Prepared& q) { return to_python(q.point); }, "The point.");
  module.def(
      "pair",
      [](nb::handle p, nb::handle q) {
        if (held_by<Prepared>(q) == nullptr) return one_pairing<&detail::CurveCalls::pair>(p, q);
        return to_python(product_of(nb::borrow<nb::args>(nb::make_tuple(p, q)), 1));
      },
      "p"_a, "q"_a, "The optimal ate pairing of a point of G1 and one of G2.");
  module.def("pair_textbook", one_pairing<&detail::CurveCalls::pair_textbook>, "p"_a, "q"_a,
             "The textbook value, of which pair gives a fixed power.");
  module.def(
      "pair_product",
      [](const nb::args& arguments, unsigned threads) {
        return to_python(product_of(arguments, threads));
      },
      "points"_a, "threads"_a = 1,
      "A product of pairings with one final exponentiation: of p1, q1, p2, q2, ..., or of two "
      "lists.");
  module.def(
      "pair_product_is_one",
      [](const nb::args& arguments, unsigned threads) {
        return product_of(arguments, threads).is_identity();
      },
      "points"_a, "threads"_a = 1, "Whether pair_product is 1.");
  module.def("batch_pair", each_pairing, "ps"_a, "qs"_a, nb::kw_only(), "threads"_a = 1,
             "The pairing of each p with its q.");
  bind_miller_values(module);
}

}  // namespace pairex::python
