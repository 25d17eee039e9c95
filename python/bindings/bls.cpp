// pairex.bls
#include "protocols/bls/threshold.hpp"
#include "python/bindings/keys.hpp"
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

using BlsKeys = std::vector<bls::PublicKey>;
using BlsSignatures = std::vector<bls::Signature>;

void bind_bls_suite(nb::module_& module) {
  using bls::Scheme, bls::Suite;
  nb::enum_<Scheme>(module, "Scheme", "How aggregates are kept safe from rogue keys.")
      .value("basic", Scheme::basic)
      .value("augmented", Scheme::augmented)
      .value("proof_of_possession", Scheme::proof_of_possession);
  nb::class_<Suite>(module, "Suite", "A curve, a scheme and the group of the public keys.")
      .def(
          "__init__",
          [](Suite* self, std::optional<AnyCurve> curve, Scheme scheme, Group keys) {
            std::construct_at(self, Suite{or_default(curve), scheme, keys});
          },
          "curve"_a = nb::none(), "scheme"_a = Scheme::basic, "keys"_a = Group::g1)
      .def_static(
          "planned",
          [](std::optional<AnyCurve> curve, Scheme scheme) {
            return Suite::planned(or_default(curve), scheme);
          },
          "curve"_a = nb::none(), "scheme"_a = Scheme::basic, WithoutGil(),
          "The suite whose group of keys the planner finds fastest on this machine.")
      .def_ro("curve", &Suite::curve, "Its curve.")
      .def_ro("scheme", &Suite::scheme, "Its scheme.")
      .def_ro("keys", &Suite::keys, "The group of the public keys. Signatures are in the other.")
      .def(
          "__eq__", [](const Suite& a, const Suite& b) { return a == b; }, nb::is_operator())
      .def("__hash__",
           [](const Suite& suite) {
             return nb::hash(nb::make_tuple(suite.curve.name(), suite.scheme, suite.keys));
           })
      .def("__repr__", [](const Suite& suite) {
        return nb::str("Suite({!r}, {}, {})").format(suite.curve, suite.scheme, suite.keys);
      });
}

void bind_bls_keys(nb::module_& module) {
  using bls::PublicKey, bls::SecretKey, bls::Signature, bls::Suite;
  bind_stored<Signature>(module, "Signature", "A signature, an aggregate or a proof of possession.")
      .def_static("decode", &Signature::decode, "suite"_a, "data"_a, WithoutGil(),
                  "Reads bare bytes.")
      .def_prop_ro("suite", &Signature::suite, "Its suite.");
  bind_stored<PublicKey>(module, "PublicKey", "A key that verifies signatures.")
      .def_static("decode", &PublicKey::decode, "suite"_a, "data"_a, WithoutGil(),
                  "Reads bare bytes, and refuses the identity.")
      .def_prop_ro("suite", &PublicKey::suite, "Its suite.")
      .def("verify", nb::overload_cast<ByteView, const Signature&>(&PublicKey::verify, nb::const_),
           "message"_a, "signature"_a, WithoutGil(), "Whether this key signed the message.")
      .def("proven", &PublicKey::proven, "proof"_a, WithoutGil(),
           "Verifies a proof of possession, and returns the key marked as proven.")
      .def("proven_unchecked", &PublicKey::proven_unchecked,
           "Marks as proven a key whose proof was verified elsewhere. Text and pickles do not keep "
           "the mark.");
  bind_stored<SecretKey>(module, "SecretKey", "A key that signs.")
      .def_static(
          "generate",
          [](const std::optional<Suite>& suite) {
            return SecretKey::generate(suite ? *suite : Suite{});
          },
          "suite"_a = nb::none(), WithoutGil(), "A random key, by default of Suite().")
      .def_static(
          "derive",
          [](const Suite& suite, ByteView material, ByteView info, std::optional<ByteView> salt) {
            return SecretKey::derive(suite, material, info, salt);
          },
          "suite"_a, "material"_a, "info"_a = nb::bytes(""), "salt"_a = nb::none(), WithoutGil(),
          "The draft's KeyGen, from at least 32 bytes. The default salt is that of draft 04.")
      .def_static("decode", &SecretKey::decode, "suite"_a, "data"_a, WithoutGil(),
                  "Reads bare bytes.")
      .def("public_key", &SecretKey::public_key, WithoutGil(),
           "Its public key, which counts as proven.")
      .def("sign", nb::overload_cast<ByteView>(&SecretKey::sign, nb::const_), "message"_a,
           WithoutGil(), "Signs a message.")
      .def("prove_possession", &SecretKey::prove_possession, WithoutGil(),
           "A proof of possession, in that scheme only.");
}

void bind_bls_aggregates(nb::module_& module) {
  module.def(
      "aggregate", [](const BlsSignatures& signatures) { return bls::aggregate(signatures); },
      "signatures"_a, WithoutGil(), "Combines signatures into one.");
  module.def(
      "aggregate_verify",
      [](const BlsKeys& keys, nb::handle messages, const bls::Signature& aggregate) {
        const Messages held = messages_from(messages);
        return without_gil([&] { return bls::aggregate_verify(keys, held, aggregate); });
      },
      "keys"_a, "messages"_a, "aggregate"_a, "Whether each key signed its own message.");
  module.def(
      "fast_aggregate_verify",
      [](const BlsKeys& keys, ByteView message, const bls::Signature& aggregate) {
        return bls::fast_aggregate_verify(keys, message, aggregate);
      },
      "keys"_a, "message"_a, "aggregate"_a, WithoutGil(), "Whether all keys signed this message.");
  module.def(
      "batch_verify",
      [](const BlsKeys& keys, nb::handle messages, const BlsSignatures& signatures) {
        const Messages held = messages_from(messages);
        return without_gil([&] { return bls::batch_verify(keys, held, signatures); });
      },
      "keys"_a, "messages"_a, "signatures"_a, "Whether every signature is valid.");
}

void bind_bls_shares(nb::module_& module) {
  using bls::KeyShare, bls::SignatureShare;
  nb::class_<SignatureShare>(module, "SignatureShare", "One holder's part of a signature.")
      .def(nb::init<std::uint32_t, bls::Signature>(), "index"_a, "signature"_a)
      .def_ro("index", &SignatureShare::index, "The number of its holder, from 1.")
      .def_ro("signature", &SignatureShare::signature, "The signature by that holder's share.")
      .def(
          "__eq__",
          [](const SignatureShare& a, const SignatureShare& b) {
            return a.index == b.index && are_same(a.signature, b.signature);
          },
          nb::is_operator())
      .def("__hash__",
           [](const SignatureShare& share) { return nb::hash(to_bytes(share.signature.encode())); })
      .def("__repr__", [](const SignatureShare& share) {
        return nb::str("SignatureShare({}, {!r})").format(share.index, share.signature);
      });
  bind_stored<KeyShare>(module, "KeyShare", "One holder's share of a secret key.")
      .def_prop_ro("index", &KeyShare::index, "The number of its holder, from 1.")
      .def_prop_ro("threshold", &KeyShare::threshold, "How many holders a signature needs.")
      .def("group_key", &KeyShare::group_key, WithoutGil(),
           "The public key of the key that was split.")
      .def("share_key", &KeyShare::share_key, WithoutGil(),
           "The public key of this share, for verify_share.")
      .def("sign", &KeyShare::sign, "message"_a, WithoutGil(),
           "This holder's part of a signature.");
  module.def(
      "split",
      [](const bls::SecretKey& key, std::uint32_t threshold, std::uint32_t shares) {
        return bls::split(key, threshold, shares);
      },
      "key"_a, "threshold"_a, "shares"_a, WithoutGil(),
      "Splits a key into at most 4096 shares, any threshold of which can sign.");
  module.def("verify_share", bls::verify_share, "group_key"_a, "share_key"_a, "message"_a,
             "share"_a, WithoutGil(), "Whether the holder of share_key signed the message.");
  module.def(
      "combine",
      [](const bls::PublicKey& group_key, ByteView message,
         const std::vector<SignatureShare>& shares) {
        return bls::combine(group_key, message, shares);
      },
      "group_key"_a, "message"_a, "shares"_a, WithoutGil(),
      "The group key's signature, verified. Raises Error for too few, mixed or damaged shares.");
}

}  // namespace

void bind_bls(nb::module_& package) {
  nb::module_ module = package.def_submodule(
      "bls", "The signatures of Boneh, Lynn and Shacham (2001), as in the CFRG draft.");
  bind_bls_suite(module);
  bind_bls_keys(module);
  bind_bls_aggregates(module);
  bind_bls_shares(module);
}

}  // namespace pairex::python
