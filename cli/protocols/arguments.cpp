// The grammar of the planner's and the protocols' commands.
#include "cli/curves/built_curves.hpp"
#include "cli/inspect/inspect.hpp"
#include "cli/plan/plan.hpp"
#include "cli/protocols/options.hpp"
#include "cli/protocols/sig.hpp"
#include "cli/protocols/timelock.hpp"
#include "protocols/bls/state.hpp"

namespace pairex::cli {
namespace {

void add_plan(CLI::App& app, Action& action) {
  CLI::App& command =
      add_command(app, "plan", "Find the cheapest groups for a protocol",
                  "plan examples/kzg.plan --set n=4096 --aim time:verify --min-security 120");
  auto& options = bind<PlanOptions>(command, action);
  add_file(command, "FILE", options.file, "The protocol's description, or -")->required();
  command.add_option("--aim", options.aim, "By default time")->type_name("time|time:NAME|size");
  Names curves;
  for (const BuiltCurve& curve : built_curves()) curves.push_back(curve.name);
  add_list(command, "--curve", curves, "Names joined by commas; by default all",
           [&options](Names names) { options.curves = std::move(names); });
  command.get_option("--curve")->allow_extra_args(false)->transform(own_curve_name);
  add_number(command, "--min-security", options.min_security, 1024,
             "Leave out curves of fewer bits");
  command
      .add_option("--set", options.sizes,
                  "Replace a size, or sweep one: n=10, n=1..100, n=10..100:10, n=16..4096:x2")
      ->type_name("NAME=N")
      ->delimiter(',')
      ->allow_extra_args(false);
  command.add_flag("--steps", options.steps, "Also show each step, its calls and its alternative");
  add_file(command, "--svg", options.svg_file, "Also draw a chart of a sweep");
  add_file(command, "--profile", options.profile, "From bench --save; by default the built-in one");
  add_backend(command, [&options](Backend backend) { options.backend = backend; });
  add_format(command, options.format);
  command.footer(section("Curves", curve_choices()) + command.get_footer());
}

constexpr const char* chain_help = "drand's chain info, as JSON; by default quicknet's";

void add_timelock(CLI::App& app, Action& action) {
  const std::string example = "timelock encrypt --at 2030-01-31T12:00:00Z -o letter.age letter";
  CLI::App& timelock =
      add_command(app, "timelock", "Encrypt files to a future round of drand", example);
  {
    CLI::App& command = add_command(timelock, "encrypt", "Write a tlock file", example);
    auto& options = bind<TimelockEncryptOptions>(command, action);
    command.add_option("--round", options.round, "The round that opens it")->type_name("N");
    command.add_option("--at", options.time, "Or the first round from then on (RFC 3339)")
        ->type_name("TIME");
    add_file(command, "--chain", options.chain, chain_help);
    add_transfer(command, options.transfer, true);
    command.get_option("--force")->description(
        "Allow a round that has passed, and a key file to be overwritten");
  }
  CLI::App& command = add_command(timelock, "decrypt", "Open one with its round's signature",
                                  "timelock decrypt --signature reply.json letter.age");
  auto& options = bind<TimelockDecryptOptions>(command, action);
  add_optional(command, "--signature", options.signature,
               "A node's reply or its hex; if left out, names the round")
      ->type_name("FILE|TEXT");
  add_file(command, "--chain", options.chain, chain_help);
  add_transfer(command, options.transfer, false);
}

void add_scheme(CLI::App& command, std::optional<bls::Scheme>& scheme, const std::string& help) {
  add_choice(command, "--scheme",
             {detail::bls_scheme_names.begin(), detail::bls_scheme_names.end()}, help,
             [&scheme](std::size_t index) { scheme = static_cast<bls::Scheme>(index); });
}

/// For the keys and signatures of other tools, which name no suite.
void add_bare_suite(CLI::App& command, SuiteOptions& suite) {
  add_curve(command, suite.curve);
  add_scheme(command, suite.scheme, "Needed for bare bytes; Ethereum's is pop");
  add_group(command, "--keys", suite.keys, "The group of the public keys; Ethereum's is g1");
}

void add_sig(CLI::App& app, Action& action) {
  const std::string example = "sig keygen --key alice.key --public alice.pub";
  CLI::App& sig = add_command(app, "sig", "Make and check BLS signatures", example);
  {
    CLI::App& command = add_command(sig, "keygen", "Make a key pair", example);
    auto& options = bind<SigKeygenOptions>(command, action);
    add_file(command, "--key", options.key, "The secret key to write")->required();
    add_file(command, "--public", options.public_key, "The public key to write")->required();
    add_curve(command, options.suite.curve);
    add_scheme(command, options.suite.scheme,
               "By default basic; Ethereum's is pop, with keys in g1");
    add_group(command, "--keys", options.suite.keys);
    add_force(command, options.force);
  }
  {
    CLI::App& command =
        add_command(sig, "sign", "Sign a message", "sig sign --key alice.key -o letter.sig letter");
    auto& options = bind<SigSignOptions>(command, action);
    add_file(command, "--key", options.key, "The secret key, or a file of its hex")->required();
    add_bare_suite(command, options.suite);
    add_output(command, options.output, options.force);
    add_file(command, "IN", options.input, "The message; by default standard input");
  }
  {
    CLI::App& command = add_command(sig, "verify", "Check a signature or an aggregate",
                                    "sig verify --public alice.pub --signature letter.sig letter");
    auto& options = bind<SigVerifyOptions>(command, action);
    add_file(command, "--public", options.keys, "Signers' keys, or their hex; may repeat")
        ->required()
        ->allow_extra_args(false);
    add_file(command, "--signature", options.signature, "As sign writes it, or its hex or bytes")
        ->required();
    add_bare_suite(command, options.suite);
    command.add_flag("--assume-proven", options.assume_proven,
                     "Trust that the keys' proofs of possession were verified");
    add_file(command, "IN", options.inputs,
             "One message, or one for each key; by default standard input");
  }
  CLI::App& command = add_command(sig, "aggregate", "Join signatures into one",
                                  "sig aggregate -o both.sig a.sig b.sig");
  auto& options = bind<SigAggregateOptions>(command, action);
  add_bare_suite(command, options.suite);
  add_output(command, options.output, options.force);
  add_file(command, "IN", options.inputs, "Signatures, or their hex; by default standard input");
}

void add_inspect(CLI::App& app, Action& action) {
  CLI::App& command = add_command(app, "inspect", "Say what a key, signature or ciphertext is",
                                  "inspect alice.key letter.age");
  auto& options = bind<InspectOptions>(command, action);
  add_file(command, "--chain", options.chain, chain_help);
  add_file(command, "FILE", options.inputs, "By default standard input");
}

}  // namespace

void add_protocol_commands(CLI::App& app, Action& action) {
  add_plan(app, action);
  add_ibe(app, action);
  add_timelock(app, action);
  add_sig(app, action);
  add_inspect(app, action);
}

}  // namespace pairex::cli
