// The grammar of pairex ibe.
#include "cli/protocols/ibe.hpp"
#include "cli/protocols/options.hpp"

namespace pairex::cli {
namespace {

void add_identity(CLI::App& command, IdentityOptions& identities) {
  add_repeated(command, "--id", identities.texts, "The identity, in UTF-8; its case matters")
      ->type_name("TEXT");
  add_repeated(command, "--id-hex", identities.hexes, "Or any bytes as an identity")
      ->type_name("HEX");
}

void add_identities(CLI::App& command, IdentityOptions& identities) {
  add_identity(command, identities);
  command.get_option("--id")->description("An identity, in UTF-8 and its own case; may repeat");
  add_repeated(command, "--ids", identities.lists, "Or a list, with an identity on each line")
      ->type_name("FILE");
}

void add_bare_curve(CLI::App& command, CurveOption& curve) {
  add_curve_option(command, curve);
  command.get_option("--curve")->description("Of a key in bare hex; by default bls12-381");
}

void add_bare_placement(CLI::App& command, PlacementOptions& placement) {
  add_bare_curve(command, placement.curve);
  add_group(command, "--identities", placement.identities, "Their group, for a key in bare hex");
}

CLI::Option* add_parameters(CLI::App& command, ParametersInput& parameters) {
  CLI::Option* option =
      add_file(command, "--params", parameters.argument, "The public parameters, or their hex");
  add_bare_curve(command, parameters.curve);
  return option->required();
}

void add_user_keys(CLI::App& command, UserKeysInput& keys) {
  add_repeated(command, "--key", keys.paths, "A user's key, or a folder of them; may repeat")
      ->type_name("PATH")
      ->required();
  add_parameters(command, keys.parameters)
      ->required(false)
      ->description("Only for a key in bare hex: its parameters");
  add_identity(command, keys.identity);
  command.get_option("--id")->description("Only for a key in bare hex: its identity");
}

void add_sharing(CLI::App& command, SharingOptions& sharing) {
  add_number(command, "--threshold", sharing.threshold, 255, "How many holders can issue a key");
  add_repeated(command, "--share", sharing.paths, "A share to write; repeat it for each holder")
      ->type_name("FILE");
}

void add_ibe_authority(CLI::App& ibe, Action& action) {
  {
    CLI::App& command =
        add_command(ibe, "setup", "Make a master key or its shares, and the public parameters",
                    "ibe setup --master master.key --params params.txt");
    auto& options = bind<IbeSetupOptions>(command, action);
    add_file(command, "--master", options.master, "The master key to write, unless it is shared");
    add_sharing(command, options.sharing);
    add_file(command, "--params", options.parameters, "The parameters to write")->required();
    add_curve(command, options.placement.curve);
    add_group(command, "--identities", options.placement.identities);
    add_force(command, options.force);
  }
  {
    CLI::App& command =
        add_command(ibe, "split", "Share a master key among holders",
                    "ibe split --master m.key --threshold 2 --share a --share b --share c");
    auto& options = bind<IbeSplitOptions>(command, action);
    add_file(command, "--master", options.master, "The master key")->required();
    add_bare_placement(command, options.placement);
    add_sharing(command, options.sharing);
    add_force(command, options.force);
  }
  {
    CLI::App& command =
        add_command(ibe, "extract", "Make the keys of identities, or one holder's parts of them",
                    "ibe extract --master master.key --id alice@example.org -o alice.key");
    auto& options = bind<IbeExtractOptions>(command, action);
    add_file(command, "--master", options.master, "The master key");
    add_file(command, "--share", options.share, "Or a holder's share of it");
    add_bare_placement(command, options.placement);
    add_identities(command, options.identities);
    add_output(command, options.output, options.force);
    command.get_option("--output")
        ->type_name("PATH")
        ->description("By default standard output; a folder for several keys");
  }
  CLI::App& command =
      add_command(ibe, "combine", "Check the holders' parts, and join them into a user's key",
                  "ibe combine --params params.txt --id alice -o alice.key part1 part2");
  auto& options = bind<IbeCombineOptions>(command, action);
  add_parameters(command, options.parameters);
  add_identity(command, options.identities);
  add_output(command, options.output, options.force);
  add_file(command, "PART", options.parts, "The partial keys")->required();
}

void add_ibe_files(CLI::App& ibe, Action& action) {
  {
    CLI::App& command =
        add_command(ibe, "encrypt", "Write an age file for one or more identities",
                    "ibe encrypt --params params.txt --id alice@example.org -o letter.age letter");
    auto& options = bind<IbeEncryptOptions>(command, action);
    add_parameters(command, options.parameters);
    add_identities(command, options.identities);
    add_transfer(command, options.transfer, true);
  }
  CLI::App& command =
      add_command(ibe, "decrypt", "Open such a file", "ibe decrypt --key alice.key letter.age");
  auto& options = bind<IbeDecryptOptions>(command, action);
  add_user_keys(command, options.keys);
  add_transfer(command, options.transfer, false);
}

void add_ibe_age_keys(CLI::App& ibe, Action& action) {
  {
    CLI::App& command =
        add_command(ibe, "age-recipient", "Write identities as recipients for age -r or -R",
                    "ibe age-recipient --params params.txt --id alice@example.org");
    auto& options = bind<IbeAgeRecipientOptions>(command, action);
    add_parameters(command, options.parameters);
    add_identities(command, options.identities);
    add_output(command, options.output, options.force);
  }
  CLI::App& command = add_command(ibe, "age-identity", "Write users' keys as a file for age -i",
                                  "ibe age-identity --key alice.key -o alice.txt");
  auto& options = bind<IbeAgeIdentityOptions>(command, action);
  add_user_keys(command, options.keys);
  add_output(command, options.output, options.force);
}

}  // namespace

void add_ibe(CLI::App& app, Action& action) {
  CLI::App& ibe = add_command(app, "ibe", "Encrypt files to identities", "ibe demo");
  add_ibe_authority(ibe, action);
  add_ibe_files(ibe, action);
  add_ibe_age_keys(ibe, action);
  CLI::App& command =
      add_command(ibe, "demo", "Show the whole story, and what each step costs", "ibe demo");
  add_curve(command, bind<IbeDemoOptions>(command, action).curve);
  add_backend(command);
}

}  // namespace pairex::cli
