// pairex.hess
#include "protocols/hess/hess.hpp"

#include "python/bindings/module.hpp"

namespace pairex::python {

void bind_hess(nb::module_& package) {
  nb::module_ module = package.def_submodule(
      "hess", "Hess's (2002) identity-based signatures, with the keys of pairex.ibe.");
  module.def(
      "setup",
      [](std::optional<AnyCurve> curve, std::optional<Group> identities) {
        return hess::setup(or_default(curve), identities);
      },
      "curve"_a = nb::none(), "identities"_a = nb::none(), WithoutGil(),
      "A master key. Do not also use it for encryption.");
  module.def(
      "sign", [](const ibe::UserKey& key, ByteView message) { return hess::sign(key, message); },
      "key"_a, "message"_a, WithoutGil(), "Signs as the key's identity.");
  nb::class_<hess::Verifier>(
      module, "Verifier", "Checks the signatures of one identity, and precomputes once that pays.")
      .def(nb::init<const ibe::Parameters&, ByteView, std::uint64_t>(), "parameters"_a,
           "identity"_a, "expected_signatures"_a = 1, WithoutGil())
      .def("verify", &hess::Verifier::verify, "message"_a, "signature"_a, WithoutGil(),
           "Whether the identity signed the message.");
}

}  // namespace pairex::python
