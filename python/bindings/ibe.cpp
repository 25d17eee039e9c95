// pairex.ibe
#include "protocols/ibe/threshold.hpp"
#include "python/bindings/files.hpp"
#include "python/bindings/keys.hpp"
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

void bind_ibe_keys(nb::module_& module) {
  using ibe::MasterKey, ibe::Parameters, ibe::UserKey;
  bind_stored<Parameters>(module, "Parameters", "All that a sender needs besides the identity.")
      .def_static("decode", &Parameters::decode, "curve"_a, "identities"_a, "data"_a, WithoutGil(),
                  "Reads the bare master public key.")
      .def("fingerprint", &Parameters::fingerprint,
           "The SHA-256 of to_text(), by which people can compare parameters.")
      .def_prop_ro("curve", &Parameters::curve, "Their curve.")
      .def_prop_ro("identities", &Parameters::identities, "The group of identities and user keys.");
  bind_stored<UserKey>(module, "UserKey", "The secret key of one identity.")
      .def_static("decode", &UserKey::decode, "parameters"_a, "identity"_a, "data"_a, WithoutGil(),
                  "Reads bare bytes. Raises Error unless they are the key of that identity.")
      .def("parameters", &UserKey::parameters, "Its parameters.")
      .def_prop_ro("identity", &UserKey::identity, "Its identity, as bytes.")
      .def("unwrap", &UserKey::unwrap, "wrapped"_a, WithoutGil(),
           "Inverts Sender.wrap, or raises Error.")
      .def("decrypt", &UserKey::decrypt, "ciphertext"_a, WithoutGil(),
           "Inverts Sender.encrypt, or raises Error.")
      .def(
          "decrypt_file",
          [](const UserKey& key, nb::handle source, nb::handle target) {
            transfer(source, target, [&](auto* in, auto* out) { key.decrypt_file(*in, *out); });
          },
          "source"_a, "target"_a,
          "Streams between binary files. After an Error the output is incomplete.");
  bind_stored<MasterKey>(module, "MasterKey", "The key that issues every user's key.")
      .def_static(
          "generate",
          [](std::optional<AnyCurve> curve, std::optional<Group> identities) {
            return MasterKey::generate(or_default(curve), identities);
          },
          "curve"_a = nb::none(), "identities"_a = nb::none(), WithoutGil(),
          "A random key. The planner chooses the group of identities if none is given.")
      .def_static("decode", &MasterKey::decode, "curve"_a, "identities"_a, "data"_a, WithoutGil(),
                  "Reads bare bytes.")
      .def("parameters", &MasterKey::parameters, "Its public parameters.")
      .def("extract", &MasterKey::extract, "identity"_a, WithoutGil(),
           "The key of an identity of up to 65536 bytes.");
}

void bind_ibe_senders(nb::module_& module) {
  using ibe::Sender;
  nb::class_<Sender>(module, "Sender", "Encrypts to one identity, and precomputes once that pays.")
      .def(nb::init<const ibe::Parameters&, ByteView, std::uint64_t>(), "parameters"_a,
           "identity"_a, "expected_messages"_a = 1, WithoutGil())
      .def(
          "wrap", [](const Sender& sender, ByteView key) { return sender.wrap(key); }, "key"_a,
          WithoutGil(), "Wraps a random key of 16 to 32 bytes.")
      .def(
          "encrypt", [](const Sender& sender, ByteView message) { return sender.encrypt(message); },
          "message"_a, WithoutGil(), "Encrypts a message of any length.")
      .def(
          "encrypt_file",
          [](const Sender& sender, nb::handle source, nb::handle target, bool armored) {
            transfer(source, target, [&](auto* in, auto* out) {
              sender.encrypt_file(*in, *out, file_form(armored));
            });
          },
          "source"_a, "target"_a, nb::kw_only(), "armored"_a = false,
          "Streams a binary file into an age file.");
  module.def(
      "encrypt_file",
      [](const std::vector<Sender>& recipients, nb::handle source, nb::handle target,
         bool armored) {
        transfer(source, target, [&](auto* in, auto* out) {
          ibe::encrypt_file(recipients, *in, *out, file_form(armored));
        });
      },
      "recipients"_a, "source"_a, "target"_a, nb::kw_only(), "armored"_a = false,
      "Writes one file that any of up to 1024 recipients can open.");
  module.def(
      "decrypt_file",
      [](const std::vector<ibe::UserKey>& keys, nb::handle source, nb::handle target) {
        transfer(source, target, [&](auto* in, auto* out) { ibe::decrypt_file(keys, *in, *out); });
      },
      "keys"_a, "source"_a, "target"_a, "Opens a file with whichever key fits.");
}

void bind_ibe_shares(nb::module_& module) {
  using ibe::KeyShare, ibe::PartialKey;
  bind_stored<PartialKey>(module, "PartialKey", "One holder's part of a user's key.")
      .def("parameters", &PartialKey::parameters, "Its parameters.")
      .def_prop_ro("identity", &PartialKey::identity, "Its identity, as bytes.")
      .def_prop_ro("index", &PartialKey::index, "The number of its holder, from 1.")
      .def_prop_ro("threshold", &PartialKey::threshold, "How many parts a key needs.");
  bind_stored<KeyShare>(module, "KeyShare", "One holder's share of a master key.")
      .def("parameters", &KeyShare::parameters, "Its parameters.")
      .def_prop_ro("index", &KeyShare::index, "The number of its holder, from 1.")
      .def_prop_ro("threshold", &KeyShare::threshold, "How many holders a key needs.")
      .def("extract", &KeyShare::extract, "identity"_a, WithoutGil(),
           "This holder's part of an identity's key.");
  module.def(
      "split",
      [](const ibe::MasterKey& master, std::uint32_t threshold, std::uint32_t holders) {
        return ibe::split(master, threshold, holders);
      },
      "master"_a, "threshold"_a, "holders"_a, WithoutGil(),
      "Splits a master key among at most 255 holders.");
  module.def(
      "combine",
      [](const ibe::Parameters& parameters, ByteView identity,
         const std::vector<PartialKey>& parts) {
        return ibe::combine(parameters, identity, parts);
      },
      "parameters"_a, "identity"_a, "parts"_a, WithoutGil(),
      "The user's key. An Error names the holder of a wrong part.");
}

}  // namespace

void bind_ibe(nb::module_& package) {
  nb::module_ module =
      package.def_submodule("ibe", "Boneh and Franklin's (2001) identity-based encryption.");
  bind_ibe_keys(module);
  bind_ibe_senders(module);
  bind_ibe_shares(module);
}

}  // namespace pairex::python
