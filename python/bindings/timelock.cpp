// pairex.timelock
#include "protocols/timelock/timelock.hpp"

#include <cmath>

#include "core/error.hpp"
#include "python/bindings/files.hpp"
#include "python/bindings/module.hpp"

namespace pairex::python {
namespace {

using std::chrono::seconds;
using std::chrono::sys_seconds;
using timelock::Chain;

std::uint64_t round_at(const Chain& chain, nb::handle time) {
  if (!nb::isinstance(time, nb::module_::import_("datetime").attr("datetime")))
    refuse_type("datetime.datetime", time);
  if (time.attr("utcoffset")().is_none())
    throw Error("the time has no zone: give one, as in tzinfo=datetime.timezone.utc");
  const double since_1970 = std::ceil(nb::cast<double>(time.attr("timestamp")()));
  return chain.round_at(sys_seconds(seconds(static_cast<std::int64_t>(since_1970))));
}

nb::object time_of(const Chain& chain, std::uint64_t round) {
  const nb::module_ datetime = nb::module_::import_("datetime");
  return datetime.attr("datetime")
      .attr("fromtimestamp")(chain.time_of(round).time_since_epoch().count(),
                             datetime.attr("timezone").attr("utc"));
}

}  // namespace

void bind_timelock(nb::module_& package) {
  nb::module_ module = package.def_submodule(
      "timelock", "drand's tlock files, which open with the signature of a future round.");
  nb::class_<Chain>(module, "Chain", "A drand network. Nothing here connects to it.")
      .def(
          "__init__",
          [](Chain* self, const std::string& scheme, const std::string& beacon_id,
             ByteView public_key, ByteView genesis_seed, std::int64_t genesis_time,
             std::int64_t period) {
            std::construct_at(self, timelock::ChainInfo{scheme,
                                                        beacon_id,
                                                        {public_key.begin(), public_key.end()},
                                                        {genesis_seed.begin(), genesis_seed.end()},
                                                        sys_seconds(seconds(genesis_time)),
                                                        seconds(period)});
          },
          nb::kw_only(), "scheme"_a, "beacon_id"_a, "public_key"_a, "genesis_seed"_a,
          "genesis_time"_a, "period"_a,
          "From the parameters that a node publishes. Its times are in seconds.")
      .def_static("quicknet", &Chain::quicknet, "The League of Entropy's quicknet.")
      .def("hash", &Chain::hash,
           "The hash that identifies the chain. Compare it with one that you trust.")
      .def("round_at", round_at, "time"_a,
           "The first round at or after a datetime, which needs a time zone.")
      .def("time_of", time_of, "round"_a, "When a round is due, in UTC.")
      .def(
          "encrypt_file",
          [](const Chain& chain, std::uint64_t round, nb::handle source, nb::handle target,
             bool armored) {
            transfer(source, target, [&](auto* in, auto* out) {
              chain.encrypt_file(round, *in, *out, file_form(armored));
            });
          },
          "round"_a, "source"_a, "target"_a, nb::kw_only(), "armored"_a = false,
          "Streams a binary file into one that opens in that round.")
      .def(
          "decrypt_file",
          [](const Chain& chain, ByteView signature, nb::handle source, nb::handle target) {
            transfer(source, target,
                     [&](auto* in, auto* out) { chain.decrypt_file(signature, *in, *out); });
          },
          "signature"_a, "source"_a, "target"_a,
          "Opens a file. The Error for a wrong signature names the round that is needed.");
}

}  // namespace pairex::python
