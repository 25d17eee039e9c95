#include "cli/protocols/ibe.hpp"

#include <fmt/format.h>

#include "cli/io/input_file.hpp"
#include "cli/protocols/key_folder.hpp"
#include "cli/usage_error.hpp"
#include "core/function_ref.hpp"
#include "core/text_file.hpp"
#include "protocols/age/header.hpp"
#include "protocols/ibe/age_keys.hpp"
#include "protocols/ibe/threshold.hpp"

namespace pairex::cli {
namespace {

/// A master key or a share of one, as `extract` uses it.
struct Issuer {
  std::string path;
  AnyCurve curve;
  /// Of the names of its files in a folder.
  std::string ending;
  detail::FunctionRef<SecretText, ByteView> issue;
};

void issue_to_folder(const Issuer& issuer, const std::vector<std::string>& identities,
                     const std::string& folder, bool force, const Console& console) {
  make_key_folder(folder);
  std::vector<std::string> paths;
  // Every name is tried first, so that one that is refused leaves the folder as it was.
  for (const std::string& name : file_names_for(identities)) {
    paths.push_back(os::text_of(os::path_of(folder) / os::path_of(name + issuer.ending)));
    require_other_file(issuer.path, paths.back());
    const Destination trial(paths.back(), Content::secret_key, force, console);
  }
  warn_if_weak(issuer.curve, console);
  ProgressLine progress(console, "Extracting");
  for (std::size_t i = 0; i < paths.size(); ++i) {
    progress.show(static_cast<double>(i) / static_cast<double>(paths.size()));
    Destination(paths[i], Content::secret_key, force, console)
        .write(issuer.issue(identities[i]))
        .commit();
  }
}

void issue_keys(const Issuer& issuer, const std::vector<std::string>& identities,
                const IbeExtractOptions& options, const Console& console) {
  const std::string output = options.output.value_or("-");
  if (output != "-" &&
      (options.identities.is_list() || output.ends_with('/') ||
       output.ends_with(char{os::Path::preferred_separator}) || is_folder(output))) {
    issue_to_folder(issuer, identities, output, options.force, console);
    return;
  }
  require_other_file(issuer.path, output);
  Destination destination(options.output, Content::secret_key, options.force, console);
  warn_if_weak(issuer.curve, console);
  SecretText keys;
  for (const std::string& identity : identities) keys += issuer.issue(identity);
  destination.write(keys).commit();
}

}  // namespace

void execute(const IbeSetupOptions& options, const Console& console) {
  if (options.master.has_value() == options.sharing.is_given())
    throw UsageError("give either --master, or --threshold and a --share for each holder");
  const auto master =
      ibe::MasterKey::generate(options.placement.curve, options.placement.identities);
  std::vector<KeyOutput> keys =
      options.master
          ? std::vector{KeyOutput{*options.master, master.to_text(), Content::secret_key}}
          : options.sharing.shares_of(master);
  keys.push_back(
      {options.parameters, SecretText(master.parameters().to_text()), Content::public_key});
  write_keys(keys, options.force, options.placement.curve, console);
}

void execute(const IbeExtractOptions& options, const Console& console) {
  if (options.master.has_value() == options.share.has_value())
    throw UsageError("give either --master or --share");
  if (options.identities.is_list() && !options.output)
    throw UsageError("several keys go in a folder: name it with -o");
  const std::string path = options.master.value_or(options.share.value_or(""));
  const std::vector<std::string> identities = options.identities.read({path}, console);
  if (options.master) {
    const auto master = load_master_key(path, options.placement, console);
    const auto issue = [&](ByteView identity) { return master.extract(identity).to_text(); };
    issue_keys({path, master.parameters().curve(), ".key", issue}, identities, options, console);
  } else {
    const auto share = load(path, console, ibe::KeyShare::from_text);
    options.placement.require_agreement(share.parameters());
    const auto issue = [&](ByteView identity) { return share.extract(identity).to_text(); };
    issue_keys({path, share.parameters().curve(), fmt::format(".part{}", share.index()), issue},
               identities, options, console);
  }
}

void execute(const IbeEncryptOptions& options, const Console& console) {
  const std::vector<std::string> identities =
      options.identities.read({options.parameters.argument, options.transfer.input}, console);
  detail::age::require_recipient_count(identities.size());
  require_kept(options.identities.lists, options.transfer.output, options.transfer.force);
  require_kept({options.parameters.argument}, options.transfer.output, options.transfer.force);
  const auto parameters = options.parameters.read(console);
  std::vector<ibe::Sender> recipients;
  recipients.reserve(identities.size());
  for (const std::string& identity : identities) recipients.emplace_back(parameters, identity);
  warn_if_weak(parameters.curve(), console);
  options.transfer.encrypt(console, [&](std::istream& in, std::ostream& out) {
    ibe::encrypt_file(recipients, in, out, options.transfer.form());
  });
}

void execute(const IbeDecryptOptions& options, const Console& console) {
  require_kept(options.keys.paths, options.transfer.output, options.transfer.force);
  require_kept({options.keys.parameters.argument}, options.transfer.output, options.transfer.force);
  const std::vector<ibe::UserKey> keys = options.keys.read(options.transfer.input, console);
  options.transfer.decrypt(
      console, [&](std::istream& in, std::ostream& out) { ibe::decrypt_file(keys, in, out); });
}

void execute(const IbeAgeRecipientOptions& options, const Console& console) {
  const std::vector<std::string> identities =
      options.identities.read({options.parameters.argument}, console);
  const auto parameters = options.parameters.read(console);
  require_kept(options.identities.lists, options.output, options.force);
  require_kept({options.parameters.argument}, options.output, options.force);
  Destination destination(options.output, Content::data, options.force, console);
  warn_if_weak(parameters.curve(), console);
  std::string lines;
  for (const std::string& identity : identities)
    lines += detail::AgeRecipient{parameters, {identity.begin(), identity.end()}}.to_text() + '\n';
  destination.write(lines).commit();
}

void execute(const IbeAgeIdentityOptions& options, const Console& console) {
  for (const std::string& path : options.keys.paths)
    require_other_file(path, options.output.value_or("-"));
  SecretText lines;
  for (const ibe::UserKey& key : options.keys.read({}, console)) {
    const SecretBytes identity = key.identity();
    if (is_plain_identity(identity))
      lines.append("# identity: ").append(identity.begin(), identity.end()).append("\n");
    lines.append(detail::AgeIdentity{key}.to_text()).append("\n");
  }
  Destination(options.output, Content::secret_key, options.force, console).write(lines).commit();
}

}  // namespace pairex::cli
