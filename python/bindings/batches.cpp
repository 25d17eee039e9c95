// Sums of many powers, and batches of independent operations.
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

template <auto Method>
nb::object sum_of_powers(nb::handle bases, nb::handle scalars, unsigned threads) {
  const Items items(bases);
  const GroupCalls& calls = items.group();
  const auto a = items.as(calls).values;
  const auto s = Items(scalars).as(detail::scalars_of(calls.curve())).values;
  return to_python(without_gil([&] { return (calls.*Method)(*a, *s, {threads}); }));
}

Vector each_power(nb::handle bases, nb::handle scalars, unsigned threads) {
  if (const auto* base = held_by<AnyElement>(bases)) {
    const GroupCalls& calls = base->calls();
    const auto s = Items(scalars).as(detail::scalars_of(calls.curve())).values;
    return vector_of(calls, [&] { return calls.batch_pow_of_one(*base, *s, {threads}); });
  }
  const Items items(bases);
  const GroupCalls& calls = items.group();
  const auto a = items.as(calls).values;
  const auto s = Items(scalars).as(detail::scalars_of(calls.curve())).values;
  return vector_of(calls, [&] { return calls.batch_pow(*a, *s, {threads}); });
}

Vector each_hash(const ElementType& type, nb::handle messages, ByteView tag, unsigned threads) {
  const Messages held = messages_from(messages);
  const std::vector<ByteView> views(held.begin(), held.end());
  return vector_of(type.group(), [&] { return type.group().batch_hash(views, tag, {threads}); });
}

Vector each_decoded(const ElementType& type, nb::handle encodings, std::optional<Encoding> encoding,
                    unsigned threads) {
  const Messages held = messages_from(encodings);
  const std::vector<ByteView> views(held.begin(), held.end());
  const GroupCalls& calls = type.group();
  return vector_of(calls, [&] {
    return encoding ? calls.batch_decode_as(*encoding, views, {threads})
                    : calls.batch_decode(views, {threads});
  });
}

nb::list each_encoded(nb::handle elements, unsigned threads) {
  const Items items(elements);
  const GroupCalls& calls = items.group();
  const auto a = items.as(calls).values;
  const SecretBytes bytes = without_gil([&] { return calls.batch_encode(*a, {threads}); });
  const std::size_t size = calls.encoded_size();
  nb::list encodings;
  for (std::size_t i = 0; i < bytes.size(); i += size)
    encodings.append(to_bytes(ByteView(bytes).subspan(i, size)));
  return encodings;
}

}  // namespace

void bind_batches(nb::module_& module) {
  module.def("multi_exp", sum_of_powers<&GroupCalls::multi_exp>, "bases"_a, "scalars"_a,
             nb::kw_only(), "threads"_a = 1,
             "The sum of the multiples, or in Gt the product of the powers, in constant time.");
  module.def("multi_exp_vartime", sum_of_powers<&GroupCalls::multi_exp_vartime>, "bases"_a,
             "scalars"_a, nb::kw_only(), "threads"_a = 1,
             "multi_exp for public values, which is faster for long lists.");
  module.def("batch_pow", each_power, "bases"_a, "scalars"_a, nb::kw_only(), "threads"_a = 1,
             "Each base to its scalar, or one base to each scalar.");
  module.def("batch_hash", each_hash, "type"_a, "messages"_a, "tag"_a, nb::kw_only(),
             "threads"_a = 1, "type.hash of each message, where type is curve.G1 or curve.G2.");
  module.def("batch_decode", each_decoded, "type"_a, "encodings"_a, "encoding"_a = nb::none(),
             nb::kw_only(), "threads"_a = 1,
             "type.decode of each. An Error names the first index that is refused.");
  module.def("batch_encode", each_encoded, "elements"_a, nb::kw_only(), "threads"_a = 1,
             "The bytes of each element, with shared inversions.");
}

}  // namespace pairex::python
