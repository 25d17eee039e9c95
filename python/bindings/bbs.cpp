// pairex.bbs
#include "protocols/bbs/bbs.hpp"

#include "python/bindings/keys.hpp"
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

void bind_bbs_keys(nb::module_& module) {
  using bbs::PublicKey, bbs::SecretKey;
  bind_stored<PublicKey>(module, "PublicKey", "An issuer's public key.")
      .def_static("decode", &PublicKey::decode, "curve"_a, "data"_a, WithoutGil(),
                  "Reads bare bytes.")
      .def_prop_ro("curve", &PublicKey::curve, "Its curve.");
  bind_stored<SecretKey>(module, "SecretKey", "An issuer's secret key.")
      .def_static(
          "generate",
          [](std::optional<AnyCurve> curve) { return SecretKey::generate(or_default(curve)); },
          "curve"_a = nb::none(), WithoutGil(), "A random key.")
      .def_static(
          "derive",
          [](AnyCurve curve, ByteView material, ByteView info, std::optional<ByteView> tag) {
            return SecretKey::derive(curve, material, info, tag);
          },
          "curve"_a, "material"_a, "info"_a = nb::bytes(""), "tag"_a = nb::none(), WithoutGil(),
          "The draft's KeyGen, from at least 32 bytes.")
      .def_static("decode", &SecretKey::decode, "curve"_a, "data"_a, WithoutGil(),
                  "Reads bare bytes.")
      .def("public_key", &SecretKey::public_key, WithoutGil(), "Its public key.");
}

void bind_bbs_scheme(nb::module_& module) {
  using bbs::Disclosure, bbs::PublicKey, bbs::Scheme;
  nb::class_<Scheme>(module, "Scheme",
                     "Signs and proves. It computes a generator for each message, so reuse it.")
      .def(nb::init<AnyCurve, std::size_t>(), "curve"_a, "most_messages"_a, WithoutGil())
      .def(
          "sign",
          [](const Scheme& scheme, const bbs::SecretKey& key, nb::handle messages,
             ByteView header) {
            const Messages held = messages_from(messages);
            return without_gil([&] { return scheme.sign(key, held, header); });
          },
          "key"_a, "messages"_a, "header"_a = nb::bytes(""), "Signs a list of messages.")
      .def(
          "verify",
          [](const Scheme& scheme, const PublicKey& key, ByteView signature, nb::handle messages,
             ByteView header) {
            const Messages held = messages_from(messages);
            return without_gil([&] { return scheme.verify(key, signature, held, header); });
          },
          "key"_a, "signature"_a, "messages"_a, "header"_a = nb::bytes(""),
          "Whether the key signed those messages.")
      .def(
          "prove",
          [](const Scheme& scheme, const PublicKey& key, ByteView signature, nb::handle messages,
             const Disclosure& disclosure) {
            const Messages held = messages_from(messages);
            return without_gil([&] { return scheme.prove(key, signature, held, disclosure); });
          },
          "key"_a, "signature"_a, "messages"_a, "disclosure"_a,
          "A proof that shows only some messages. Raises Error unless the signature is valid.")
      .def(
          "verify_proof",
          [](const Scheme& scheme, const PublicKey& key, ByteView proof, nb::handle shown,
             const Disclosure& disclosure) {
            const Messages held = messages_from(shown);
            return without_gil([&] { return scheme.verify_proof(key, proof, held, disclosure); });
          },
          "key"_a, "proof"_a, "shown"_a, "disclosure"_a,
          "Whether the proof holds for the disclosed messages.");
}

}  // namespace

void bind_bbs(nb::module_& package) {
  using bbs::Credential, bbs::Disclosure;
  nb::module_ module = package.def_submodule(
      "bbs", "BBS signatures, and proofs that show only some messages, as in the CFRG draft.");
  bind_bbs_keys(module);
  nb::class_<Disclosure>(module, "Disclosure",
                         "The messages that a proof shows, and the headers that it is bound to.")
      .def(
          "__init__",
          [](Disclosure* self, const std::vector<std::size_t>& indexes, ByteView header,
             ByteView presentation_header) {
            std::construct_at(self, Disclosure{header, presentation_header, indexes});
          },
          "indexes"_a, nb::kw_only(), "header"_a = nb::bytes(""),
          "presentation_header"_a = nb::bytes(""),
          "The indexes rise from 0. The header was signed, and the verifier chooses the other.");
  bind_bbs_scheme(module);
  nb::class_<Credential>(module, "Credential",
                         "A signature that is verified once, for many proofs.")
      .def(
          "__init__",
          [](Credential* self, const bbs::Scheme& scheme, const bbs::PublicKey& key,
             ByteView signature, nb::handle messages, ByteView header) {
            const Messages held = messages_from(messages);
            without_gil([&] { std::construct_at(self, scheme, key, signature, held, header); });
          },
          "scheme"_a, "key"_a, "signature"_a, "messages"_a, "header"_a = nb::bytes(""),
          "Raises Error unless the signature is valid.")
      .def(
          "prove",
          [](const Credential& credential, const Disclosure& disclosure) {
            return credential.prove(disclosure);
          },
          "disclosure"_a, WithoutGil(), "A proof, which takes no pairing.");
}

}  // namespace pairex::python
