#include "cli/protocols/sig.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <istream>
#include <ostream>
#include <utility>

#include "cli/io/destination.hpp"
#include "cli/protocols/input_forms.hpp"
#include "cli/usage_error.hpp"
#include "protocols/bls/state.hpp"

namespace pairex::cli {
namespace {

/// Holds its file open only while it is read, so that an aggregate may have any number of messages.
class MessageFile : public std::streambuf {
 public:
  MessageFile(std::string path, const Console& console)
      : path_(std::move(path)), console_(&console) {}

  std::istream& stream() { return stream_; }

 private:
  int_type underflow() override {
    if (has_ended_) {
      setg(nullptr, nullptr, nullptr);
      SecretText().swap(block_);
      return traits_type::eof();
    }
    if (!file_) file_.emplace(path_, *console_);
    block_.resize(65536);
    const std::size_t count = file_->read(block_);
    has_ended_ = count < block_.size();
    if (has_ended_) file_.reset();
    setg(block_.data(), block_.data(), block_.data() + count);
    return count == 0 ? underflow() : traits_type::to_int_type(block_[0]);
  }

  std::string path_;
  const Console* console_;
  std::optional<InputFile> file_;
  SecretText block_;
  bool has_ended_ = false;
  std::istream stream_{this};
};

std::vector<bls::PublicKey> load_signers(const SigVerifyOptions& options, const Console& console) {
  const auto read = [&](std::string_view text) { return read_public_keys(text, options.suite); };
  std::vector<bls::PublicKey> keys;
  for (const std::string& argument : options.keys) {
    const std::string name = fmt::format("public key {}", keys.size() + 1);
    for (const bls::PublicKey& key : load_public(argument, name, console, read))
      keys.push_back(options.assume_proven ? key.proven_unchecked() : key);
  }
  return keys;
}

/// A bare signature is read in the suite of the keys. The reverse would let the sender of a
/// signature choose how the keys are read.
bls::Signature load_signature(const std::string& argument, const bls::Suite& suite,
                              const Console& console) {
  return load_public(argument, "--signature", console, [&](std::string_view text) {
    const auto signatures = read_signatures(text, {{suite.curve}, suite.scheme, suite.keys});
    if (signatures.size() == 1) return signatures[0];
    throw Error(fmt::format("expected one signature, not {}: join them with 'sig aggregate'",
                            signatures.size()));
  });
}

bool is_valid_for(std::span<const bls::PublicKey> keys, std::span<std::istream* const> messages,
                  const bls::Signature& signature) {
  try {
    return messages.size() == 1 ? fast_aggregate_verify(keys, *messages[0], signature)
                                : aggregate_verify_streams(keys, messages, signature);
  } catch (const detail::UnprovenKey& error) {
    throw Error(fmt::format(
        "{}; if the proofs were verified elsewhere, as Ethereum's are, give --assume-proven",
        error.what()));
  }
}

}  // namespace

void execute(const SigKeygenOptions& options, const Console& console) {
  const auto& [curve, given_scheme, group] = options.suite;
  const bls::Scheme scheme = given_scheme.value_or(bls::Scheme::basic);
  const auto key = bls::SecretKey::generate(group ? bls::Suite{curve, scheme, *group}
                                                  : bls::Suite::planned(curve, scheme));
  const std::array<KeyOutput, 2> files{
      {{options.key, key.to_text(), Content::secret_key},
       {options.public_key, SecretText(key.public_key().to_text()), Content::public_key}}};
  write_keys(files, options.force, curve, console);
}

void execute(const SigSignOptions& options, const Console& console) {
  require_secret_in_file(options.key, "--key");
  require_one_standard_input({options.key, options.input});
  require_other_file(options.input, options.output);
  // A file of bare hex is not known for a key, so `Destination` would replace it.
  require_other_file(options.key, options.output);
  const auto key = load(options.key, console, [&](std::string_view text) {
    return read_secret_key(text, options.suite);
  });
  Destination destination(options.output, Content::data, options.force, console);
  MessageFile message(options.input, console);
  destination.write(key.sign(message.stream()).to_text()).commit();
}

void execute(const SigVerifyOptions& options, const Console& console) {
  std::vector<std::string> paths = options.keys;
  paths.insert(paths.end(), options.inputs.begin(), options.inputs.end());
  paths.push_back(options.signature);
  require_one_standard_input(paths);

  const std::vector<bls::PublicKey> keys = load_signers(options, console);
  if (options.inputs.size() != 1 && options.inputs.size() != keys.size())
    throw UsageError("give one message, or one for each public key");
  const bls::Suite suite = keys[0].suite();
  const bls::Signature signature = load_signature(options.signature, suite, console);
  std::deque<MessageFile> files;
  std::vector<std::istream*> messages;
  messages.reserve(options.inputs.size());
  for (const std::string& path : options.inputs)
    messages.push_back(&files.emplace_back(path, console).stream());

  if (is_valid_for(keys, messages, signature)) {
    console.out << "valid\n";
    return;
  }
  const bool may_repeat = keys.size() == 1 || suite.scheme != bls::Scheme::basic;
  throw Error(fmt::format("the signature is not valid{}",
                          may_repeat ? "" : "; in the basic scheme the messages must also differ"));
}

void execute(const SigAggregateOptions& options, const Console& console) {
  require_one_standard_input(options.inputs);
  std::vector<bls::Signature> signatures;
  const auto read = [&](std::string_view text) { return read_signatures(text, options.suite); };
  for (const std::string& argument : options.inputs) {
    const std::string name = fmt::format("signature {}", signatures.size() + 1);
    std::ranges::move(load_public(argument, name, console, read), std::back_inserter(signatures));
  }
  const std::string text = bls::aggregate(signatures).to_text();
  Destination(options.output, Content::data, options.force, console).write(text).commit();
}

}  // namespace pairex::cli
