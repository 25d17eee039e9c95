#include "cli/ibe.hpp"

#include "cli/input_file.hpp"

namespace pairex::cli {
namespace {

void warn_if_empty(const std::string& identity, const Console& console) {
  if (identity.empty()) report(console, "warning: the identity is empty");
}

}  // namespace

void execute(const IbeSetupOptions& options, const Console& console) {
  const auto master = ibe::MasterKey::generate(options.curve, options.identities);
  options.files.write(master.to_text(), master.parameters().to_text(), options.curve, console);
}

void execute(const IbeExtractOptions& options, const Console& console) {
  require_other_file(options.master, options.output);
  const auto master = load(options.master, console, ibe::MasterKey::from_text);
  Destination(options.output, Content::secret_key, options.force, console)
      .write(master.extract(options.identity).to_text())
      .commit();
  warn_if_empty(options.identity, console);
  warn_if_weak(master.parameters().curve(), console);
}

void execute(const IbeEncryptOptions& options, const Console& console) {
  require_one_standard_input({options.parameters, options.transfer.input});
  const ibe::Sender sender(load(options.parameters, console, ibe::Parameters::from_text),
                           options.identity);
  warn_if_empty(options.identity, console);
  options.transfer.encrypt(console, [&](std::istream& in, std::ostream& out) {
    sender.encrypt_file(in, out, options.transfer.form());
  });
}

void execute(const IbeDecryptOptions& options, const Console& console) {
  require_one_standard_input({options.key, options.transfer.input});
  const auto key = load(options.key, console, ibe::UserKey::from_text);
  options.transfer.decrypt(console,
                           [&](std::istream& in, std::ostream& out) { key.decrypt_file(in, out); });
}

}  // namespace pairex::cli
