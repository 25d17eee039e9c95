// pairex.eip196, eip197, eip2537 and eip4844. Each exists only if its curve was built.
#include "protocols/ethereum/ethereum.hpp"

#include "protocols/ethereum/eip4844.hpp"
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

template <std::size_t N>
void def_contract(nb::module_& module, const char* name,
                  std::array<std::uint8_t, N> (*contract)(ByteView)) {
  module.def(name, contract, "data"_a, WithoutGil(),
             "The contract's output. Raises Error for an input that it refuses.");
}

/// As a template, this refers to no function of the curve in a build without it.
template <std::same_as<eip4844::Setup> Setup>
void bind_blobs(nb::module_& package) {
  nb::module_ module = package.def_submodule(
      "eip4844", "Ethereum's commitments to blobs, as in the Deneb specification.");
  module.attr("blob_size") = eip4844::blob_size;
  nb::class_<Setup>(module, "Setup",
                    "A trusted set-up. Input that the specification refuses raises Error.")
      .def_static("from_text", &Setup::from_text, "text"_a, WithoutGil(),
                  "Reads and checks Ethereum's trusted_setup.txt.")
      .def("blob_to_kzg_commitment", &Setup::blob_to_kzg_commitment, "blob"_a, WithoutGil(),
           "The commitment to a blob.")
      .def(
          "compute_kzg_proof",
          [](const Setup& setup, ByteView blob, ByteView z) {
            const auto opening = without_gil([&] { return setup.compute_kzg_proof(blob, z); });
            return nb::make_tuple(opening.proof, opening.y);
          },
          "blob"_a, "z"_a, "The proof, and the value y of the blob's polynomial at z.")
      .def("verify_kzg_proof", &Setup::verify_kzg_proof, "commitment"_a, "z"_a, "y"_a, "proof"_a,
           WithoutGil(), "Whether the committed polynomial is y at z.")
      .def("compute_blob_kzg_proof", &Setup::compute_blob_kzg_proof, "blob"_a, "commitment"_a,
           WithoutGil(), "The proof that a commitment is that of the blob.")
      .def("verify_blob_kzg_proof", &Setup::verify_blob_kzg_proof, "blob"_a, "commitment"_a,
           "proof"_a, WithoutGil(), "Whether that proof holds.")
      .def(
          "verify_blob_kzg_proof_batch",
          [](const Setup& setup, nb::handle blobs, nb::handle commitments, nb::handle proofs) {
            const std::array lists{messages_from(blobs), messages_from(commitments),
                                   messages_from(proofs)};
            return without_gil(
                [&] { return setup.verify_blob_kzg_proof_batch(lists[0], lists[1], lists[2]); });
          },
          "blobs"_a, "commitments"_a, "proofs"_a, "Whether all those proofs hold.");
}

}  // namespace

void bind_ethereum(nb::module_& package) {
  if constexpr (!detail::is_absent<AltBn128>) {
    nb::module_ points =
        package.def_submodule("eip196", "Ethereum's contracts for G1 of alt-bn128.");
    def_contract(points, "add", eip196::add);
    def_contract(points, "mul", eip196::mul);
    nb::module_ pairing =
        package.def_submodule("eip197", "Ethereum's contract for pairings on alt-bn128.");
    def_contract(pairing, "pairing_check", eip197::pairing_check);
  }
  if constexpr (!detail::is_absent<Bls12_381>) {
    nb::module_ module = package.def_submodule("eip2537", "Ethereum's contracts for bls12-381.");
    def_contract(module, "g1_add", eip2537::g1_add);
    def_contract(module, "g2_add", eip2537::g2_add);
    def_contract(module, "g1_msm", eip2537::g1_msm);
    def_contract(module, "g2_msm", eip2537::g2_msm);
    def_contract(module, "pairing_check", eip2537::pairing_check);
    def_contract(module, "map_fp_to_g1", eip2537::map_fp_to_g1);
    def_contract(module, "map_fp2_to_g2", eip2537::map_fp2_to_g2);
    bind_blobs<eip4844::Setup>(package);
  }
}

}  // namespace pairex::python
