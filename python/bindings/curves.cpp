// `Curve`, the objects such as `curve.G1` that make its values, and the choice of back end.
#include "backends/backend.hpp"
#include "core/error.hpp"
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

void bind_enumerations(nb::module_& module) {
  nb::enum_<Group>(module, "Group", "One of a curve's three groups.")
      .value("g1", Group::g1)
      .value("g2", Group::g2)
      .value("gt", Group::gt);
  nb::enum_<Encoding>(module, "Encoding",
                      "Other bytes for an element. All but the first are for Gt.")
      .value("uncompressed", Encoding::uncompressed)
      .value("t2", Encoding::t2)
      .value("t6", Encoding::t6)
      .value("arkworks", Encoding::arkworks)
      .value("mcl", Encoding::mcl)
      .value("mcl_ethereum", Encoding::mcl_ethereum)
      .value("blst", Encoding::blst);
  nb::enum_<Backend>(module, "Backend",
                     "The code that does the arithmetic. Results are the same on all.")
      .value("portable", Backend::portable)
      .value("adx", Backend::adx)
      .value("ifma", Backend::ifma)
      .value("arm", Backend::arm)
      .value("fp_simd", Backend::fp_simd)
      .value("avx2", Backend::avx2);
}

void bind_value_type(nb::module_& module) {
  nb::class_<ValueType>(module, "ValueType", nb::is_generic(),
                        "The scalars of a curve, or one of its groups. isinstance takes it.")
      .def_prop_ro("curve", &ValueType::curve, "The curve of these values.")
      .def_prop_ro(
          "encoded_size",
          [](const ValueType& type) {
            return type.visit([](const auto& calls) { return calls.encoded_size(); });
          },
          "The length of bytes(value).")
      .def(
          "random",
          [](const ValueType& type, nb::handle source) {
            return type.visit([&](const auto& calls) {
              return to_python(without_gil([&] { return calls.random(randomness_from(source)); }));
            });
          },
          "source"_a = nb::none(),
          "A uniform value, from the system's generator or from source(n), which gives n bytes.")
      .def(
          "hash",
          [](const ValueType& type, ByteView message, ByteView tag) {
            return type.visit([&](const auto& calls) {
              return to_python(without_gil([&] { return calls.hash(message, tag); }));
            });
          },
          "message"_a, "tag"_a,
          "Hashes as in RFC 9380. The tag names the protocol and the use. Nothing hashes to Gt.")
      .def(
          "parse",
          [](const ValueType& type, std::string_view text) {
            return type.visit([&](const auto& calls) {
              return to_python(without_gil([&] { return calls.parse(text); }));
            });
          },
          "text"_a, "Reads str(value), or 0x hex, or an element's coefficients. For public values.")
      .def(
          "vector",
          [](const ValueType& type, nb::handle values) {
            return type.visit([&](const auto& calls) { return Vector{Items(values).as(calls)}; });
          },
          "values"_a = nb::tuple(), "Packs values of this type. Integers serve as scalars.")
      .def(
          "__instancecheck__",
          [](const ValueType& type, nb::handle object) { return type_of(object) == type; },
          "instance"_a.none())
      .def(
          "__eq__", [](const ValueType& a, const ValueType& b) { return a == b; },
          nb::is_operator())
      .def("__hash__", [](const ValueType& type) { return nb::hash(nb::cast(type.name())); })
      .def("__repr__", &ValueType::repr);
}

void bind_scalar_type(nb::module_& module) {
  nb::class_<ScalarType, ValueType>(module, "ScalarType", "curve.Scalar, which makes scalars.")
      .def(
          "__call__",
          [](const ScalarType& type, nb::handle value) {
            return value_from(type.scalars(), value);
          },
          "value"_a = 0, "An integer of any size and sign, modulo r.")
      .def(
          "order", [](const ScalarType& type) { return integer_from(type.scalars().order()); },
          "The order r of the three groups.")
      .def(
          "decode",
          [](const ScalarType& type, ByteView data) { return type.scalars().decode(data); },
          "data"_a, "Reads bytes(s). Raises Error for another length, or a number not below r.")
      .def(
          "from_wide_bytes",
          [](const ScalarType& type, ByteView data) {
            return type.scalars().from_wide_bytes(data);
          },
          "data"_a, "A big-endian number of any length, modulo r.")
      .def(
          "parse_reduced",
          [](const ScalarType& type, std::string_view text) {
            return type.scalars().parse_reduced(text);
          },
          "text"_a, "Like parse, but takes a number of up to 4096 bits modulo r.");
}

AnyElement from_coefficients(const GroupCalls& calls, nb::handle coefficients) {
  const std::size_t size = calls.facts().coefficient_size;
  SecretBytes bytes;
  for (const nb::handle item : snapshot(coefficients)) {
    if (!nb::isinstance<nb::int_>(item)) refuse_type("int in the list", item);
    if (item < nb::int_(0) || nb::cast<std::size_t>(item.attr("bit_length")()) > 8 * size)
      throw Error("a coefficient is negative, or is not below p");
    const nb::bytes digits(item.attr("to_bytes")(size, "big"));
    bytes.insert(bytes.end(), digits.c_str(), digits.c_str() + size);
  }
  const std::size_t expected = calls.facts().coefficients_size;
  if (bytes.size() != expected) {
    throw Error(ValueType{&calls}.name() + " has " + std::to_string(expected / size) +
                " coefficients, not " + std::to_string(bytes.size() / size));
  }
  return without_gil([&] { return calls.from_coefficients(bytes); });
}

void bind_element_type(nb::module_& module) {
  nb::class_<ElementType, ValueType>(module, "ElementType", nb::is_generic(),
                                     "curve.G1, curve.G2 or curve.Gt, which makes elements.")
      .def_prop_ro(
          "group", [](const ElementType& type) { return type.group().facts().group; },
          "Which of the three groups this is.")
      .def(
          "identity", [](const ElementType& type) { return to_python(type.group().identity()); },
          "The point at infinity, or 1 in Gt.")
      .def(
          "generator", [](const ElementType& type) { return to_python(type.group().generator()); },
          "The standard generator. Its powers come from a table, which the first of them fills.")
      .def(
          "decode",
          [](const ElementType& type, ByteView data, std::optional<Encoding> encoding) {
            return to_python(without_gil([&] {
              return encoding ? type.group().decode_as(*encoding, data) : type.group().decode(data);
            }));
          },
          "data"_a, "encoding"_a = nb::none(),
          "Reads what encode gives. Raises Error, which says why, unless it is a member.")
      .def(
          "from_coefficients",
          [](const ElementType& type, nb::handle coefficients) {
            return to_python(from_coefficients(type.group(), coefficients));
          },
          "coefficients"_a, "Reads what coefficients gives. Raises Error unless it is a member.")
      .def(
          "hash_nonuniform",
          [](const ElementType& type, ByteView message, ByteView tag) {
            return to_python(
                without_gil([&] { return type.group().hash_nonuniform(message, tag); }));
          },
          "message"_a, "tag"_a, "RFC 9380's encode_to_curve, which is not a random oracle.");
}

template <Group G>
ElementType element_type(const AnyCurve& curve) {
  return {{&detail::group_of(curve, G)}};
}

template <auto Fact>
auto fact_of(const AnyCurve& curve) {
  return detail::calls_of(curve).facts().*Fact;
}

void bind_curve(nb::module_& module) {
  using detail::CurveFacts;
  nb::class_<AnyCurve>(module, "Curve", "A pairing-friendly curve, with its scalars and groups.")
      .def(
          "__init__",
          [](AnyCurve* self, std::optional<std::string_view> name) {
            std::construct_at(self, name ? AnyCurve::named(*name) : AnyCurve());
          },
          "name"_a = nb::none(), "One of curves(). The default is bls12-381.")
      .def_prop_ro("name", &AnyCurve::name, "As curves() lists it.")
      .def_prop_ro("security_bits", &AnyCurve::security_bits, "The estimated security.")
      .def_prop_ro("embedding_degree", fact_of<&CurveFacts::embedding_degree>,
                   "The degree k of Gt's field.")
      .def_prop_ro("field_bits", fact_of<&CurveFacts::field_bits>, "The length of the prime p.")
      .def_prop_ro("order_bits", fact_of<&CurveFacts::order_bits>, "The length of the order r.")
      .def_prop_ro(
          "Scalar", [](const AnyCurve& curve) { return ScalarType{{&detail::scalars_of(curve)}}; },
          "The integers modulo r.")
      .def_prop_ro("G1", element_type<Group::g1>, "The first group of the pairing.")
      .def_prop_ro("G2", element_type<Group::g2>, "The second group of the pairing.")
      .def_prop_ro("Gt", element_type<Group::gt>, "The group of the pairing's values.")
      .def(
          "__eq__", [](const AnyCurve& a, const AnyCurve& b) { return a == b; }, nb::is_operator())
      .def("__hash__", [](const AnyCurve& curve) { return nb::hash(nb::cast(curve.name())); })
      .def("__repr__",
           [](const AnyCurve& curve) { return nb::str("Curve({!r})").format(curve.name()); });
  module.def(
      "curves",
      [] {
        std::vector<std::string> names;
        for (const AnyCurve curve : detail::all_curves()) names.emplace_back(curve.name());
        return names;
      },
      "The names of the curves that this package was built with.");
}

}  // namespace

void bind_curves(nb::module_& module) {
  bind_enumerations(module);
  bind_value_type(module);
  bind_scalar_type(module);
  bind_element_type(module);
  bind_curve(module);
  module.def("current_backend", current_backend,
             "The back end last given to use_backend, or that of PAIREX_BACKEND, or the fastest.");
  module.def("use_backend", use_backend, "backend"_a,
             "Applies to all threads. Raises Error if the back end is not available.");
  module.def("is_available", is_available, "backend"_a, "Whether this build and CPU can run it.");
}

}  // namespace pairex::python
