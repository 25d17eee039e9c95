#include "cli/age_plugin/connection.hpp"

#include "core/text_file.hpp"
#include "protocols/age/lines.hpp"
#include "protocols/common/bytes.hpp"

namespace pairex::cli {

using detail::age::Stanza;

AgeConnection::AgeConnection(const Console& console)
    : file_("-", console), in_(file_), out_("-", Content::secret_key, false, console) {}

SecretText AgeConnection::next_line() {
  auto line = detail::age::read_line<SecretText>(in_, bytes_left_);
  bytes_left_ -= line.size();
  if (!line.ends_with('\n')) {
    throw Error(bytes_left_ == 0 ? "age sent more than the limit of 16 MiB"
                                 : "age closed the connection early");
  }
  line.pop_back();
  return line;
}

Stanza AgeConnection::next_stanza() {
  const SecretText line = next_line();
  if (!line.starts_with("-> ")) throw Error("the message from age is damaged: expected a stanza");
  const auto body_line = [this] { return next_line(); };
  return Stanza::read(std::string_view(line).substr(3), body_line, "the message from age");
}

void AgeConnection::write(const Stanza& command) { out_.write(command.to_text()); }

std::optional<Stanza> AgeConnection::receive() {
  Stanza command = next_stanza();
  if (command.arguments[0] == "done") return {};
  return command;
}

void AgeConnection::send(const Stanza& command) {
  write(command);
  if (const Stanza answer = next_stanza(); answer.arguments[0] != "ok") {
    throw Error("age answered " + detail::quoted(answer.arguments[0]) + " to " +
                detail::quoted(command.arguments[0]));
  }
}

void AgeConnection::show(std::string_view message) {
  write({{"msg"}, detail::joined({message})});
  static_cast<void>(next_stanza());
}

void AgeConnection::send_error(std::string_view subject, std::string_view message) {
  send({detail::age::split_words("error " + std::string(subject)), detail::joined({message})});
}

void AgeConnection::finish() { write({{"done"}}); }

}  // namespace pairex::cli
