// `serialize` for types that are known only at run time, `Transcript` and `SymmetricKey`.
#include "api/bytes/symmetric_key.hpp"
#include "api/bytes/transcript.hpp"
#include "core/error.hpp"
#include "groups/fault.hpp"
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

using detail::ItemReader;
using detail::ItemWriter;

/// The type of an item: byte strings or values, within lists so many deep.
struct Shape {
  static constexpr std::size_t deepest = 32;

  std::optional<ValueType> values{};
  std::size_t depth = 0;

  [[nodiscard]] Shape inner() const { return {values, depth - 1}; }
  [[nodiscard]] detail::ItemType item_type() const {
    detail::ItemType type{detail::ItemType::Kind::bytes};
    if (values) type = values->visit([](const auto& calls) { return calls.item_type(); });
    type.depth = depth;
    return type;
  }
};

void require_shallow(std::size_t depth) {
  if (depth > Shape::deepest) throw Error("lists may be nested at most 32 deep");
}

/// Reads a type as Python writes it, such as `bytes`, `curve.G1` or `[[curve.Scalar]]`.
Shape shape_named(nb::handle type, std::size_t depth = 0) {
  require_shallow(depth);
  if (const auto* values = held_by<ValueType>(type)) return {*values, depth};
  if (type.is(nb::bytes("").type())) return {{}, depth};
  if (!nb::isinstance<nb::list>(type) || nb::len(type) != 1)
    refuse_type("a type such as bytes, curve.G1 or [curve.G1]", type);
  return shape_named(nb::object(type[0]), depth + 1);
}

/// Goes by the first item that shows a type. An integer and an empty list show none.
std::optional<Shape> shape_of(nb::handle value, std::size_t depth = 0) {
  require_shallow(depth);
  if (const auto type = type_of(value)) return Shape{type, depth};
  if (const auto* vector = held_by<Vector>(value)) return Shape{vector->type(), depth + 1};
  if (nb::isinstance<nb::int_>(value)) return {};
  if (borrow_bytes(value)) return Shape{{}, depth};
  if (!nb::isinstance<nb::list>(value) && !nb::isinstance<nb::tuple>(value))
    refuse_type("a scalar, an element, bytes, text or a list of them", value);
  for (const nb::handle item : snapshot(value)) {
    if (const auto shape = shape_of(item, depth + 1)) return shape;
  }
  return {};
}

void write_item(ItemWriter& writer, const Shape& shape, nb::handle value) {
  if (shape.values && shape.depth <= 1) {
    shape.values->visit([&](const auto& calls) {
      if (shape.depth == 0) {
        const auto& one = value_from(calls, value);
        calls.encode(writer.extend(calls.encoded_size()), one);
      } else {
        const auto list = Items(value).as(calls).values;
        without_gil([&] { calls.write_list(writer, *list); });
      }
    });
  } else if (shape.depth == 0) {
    const auto borrowed = borrow_bytes(value);
    if (!borrowed) refuse_type("bytes or text", value);
    writer.put_count(borrowed->bytes.size());
    writer.put(borrowed->bytes.data(), borrowed->bytes.size());
  } else {
    const nb::tuple items = snapshot(value);
    writer.put_count(items.size());
    for (const nb::handle item : items) write_item(writer, shape.inner(), item);
  }
}

nb::object read_item(ItemReader& reader, const Shape& shape) {
  if (shape.values && shape.depth <= 1) {
    return shape.values->visit([&](const auto& calls) {
      if (shape.depth == 1)
        return nb::cast(vector_of(calls, [&] { return calls.read_list(reader); }));
      return to_python(
          without_gil([&] { return calls.decode(reader.take(calls.encoded_size())); }));
    });
  }
  const std::size_t count = reader.take_count();
  if (shape.depth == 0) return to_bytes(reader.take(count));
  nb::list items;
  for (std::size_t i = 0; i < count; ++i)
    ItemReader::read_at(i, [&] { items.append(read_item(reader, shape.inner())); });
  return items;
}

SecretBytes serialized(const nb::args& values, nb::handle types) {
  const nb::tuple named = types.is_none() ? nb::tuple() : snapshot(types);
  if (!types.is_none()) detail::require_same_length(values.size(), "values", named.size(), "types");
  ItemWriter writer;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto shape = types.is_none() ? shape_of(values[i]) : shape_named(named[i]);
    if (!shape) {
      throw nb::type_error(("item " + std::to_string(i + 1) +
                            " is an integer or an empty list, and so has no type: give the keyword "
                            "types, as in types=[curve.Scalar, [bytes]]")
                               .c_str());
    }
    writer.start_item(shape->item_type());
    write_item(writer, *shape, values[i]);
  }
  return writer.finish();
}

nb::tuple deserialized(ByteView data, const nb::args& types) {
  ItemReader reader(data, types.size());
  nb::list values;
  for (const nb::handle type : types) {
    const Shape shape = shape_named(type);
    reader.read_item(shape.item_type(), [&] { values.append(read_item(reader, shape)); });
  }
  reader.finish();
  return nb::tuple(values);
}

// A transcript changes, so it is only touched with the GIL.
void bind_transcript(nb::module_& module) {
  nb::class_<Transcript>(module, "Transcript",
                         "Makes the challenges of a proof by hashing all that came before them.")
      .def(nb::init<ByteView>(), "tag"_a, "The tag names the protocol.")
      .def(
          "append",
          [](nb::pointer_and_handle<Transcript> self, ByteView label, const nb::args& values,
             nb::handle types) {
            detail::append_serialized(*self.p, label, serialized(values, types));
            return nb::borrow(self.h);
          },
          "label"_a, "values"_a, "types"_a = nb::none(),
          "Takes whatever serialize does, and returns the transcript.")
      .def(
          "challenge",
          [](Transcript& transcript, AnyCurve curve, ByteView label) {
            return detail::scalars_of(curve).challenge(transcript, label);
          },
          "curve"_a, "label"_a, "A scalar. It joins the transcript, so the next one differs.")
      .def("challenge_bytes", &Transcript::challenge_bytes, "label"_a, "size"_a,
           "A challenge of at most 16000 bytes.")
      .def("__copy__", [](const Transcript& transcript) { return transcript; });
}

void bind_symmetric_key(nb::module_& module) {
  nb::class_<SymmetricKey>(module, "SymmetricKey",
                           "A key of 32 bytes that is hashed from an element of Gt.")
      .def(
          "__init__",
          [](SymmetricKey* self, const ElementIn<Group::gt>& secret, ByteView tag) {
            std::construct_at(self, detail::calls_of(secret.curve()).symmetric_key(secret, tag));
          },
          "secret"_a, "tag"_a, "The tag names the protocol and the use.")
      .def("__bytes__", [](const SymmetricKey& key) { return to_bytes(key.bytes()); })
      .def(
          "encrypt",
          [](const SymmetricKey& key, ByteView message, ByteView associated) {
            return key.encrypt(message, associated);
          },
          "message"_a, "associated"_a = nb::bytes(""), WithoutGil(),
          "XChaCha20-Poly1305 with a random nonce, which adds 41 bytes.")
      .def("decrypt", &SymmetricKey::decrypt, "ciphertext"_a, "associated"_a = nb::bytes(""),
           WithoutGil(),
           "Raises Error unless this key encrypted it, with the same associated data.");
}

}  // namespace

void bind_bytes(nb::module_& module) {
  module.def(
      "serialize", serialized, "values"_a, "types"_a = nb::none(),
      "Writes scalars, elements, byte strings and lists of them, as C++ does.\n\n"
      "An integer or an empty list needs types, which lists them as deserialize takes them.");
  module.def("deserialize", deserialized, "data"_a, "types"_a,
             "Reads exactly those types, such as curve.Scalar, [curve.G1], bytes, into a tuple.\n\n"
             "An Error names the item that is refused.");
  bind_transcript(module);
  bind_symmetric_key(module);
}

}  // namespace pairex::python
