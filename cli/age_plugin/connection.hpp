// The messages between age and a plugin: stanzas on the standard streams.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "cli/io/buffered_input.hpp"
#include "cli/io/destination.hpp"
#include "protocols/age/stanza.hpp"

namespace pairex::cli {

/// Every call throws `Error` if age breaks off, breaks the protocol, or sends more than 16 MiB.
class AgeConnection {
 public:
  explicit AgeConnection(const Console& console);

  /// The next command of the phase that age controls. Returns nothing once that phase is done.
  [[nodiscard]] std::optional<detail::age::Stanza> receive();

  /// Sends a command that age must accept.
  void send(const detail::age::Stanza& command);
  /// Asks age to show a message to the user, which it may be unable to do.
  void show(std::string_view message);
  /// `subject` is "internal", or the kind and the indexes of what is at fault.
  void send_error(std::string_view subject, std::string_view message);
  /// Ends the phase that the plugin controls.
  void finish();

 private:
  [[nodiscard]] SecretText next_line();
  [[nodiscard]] detail::age::Stanza next_stanza();
  void write(const detail::age::Stanza& command);

  InputFile file_;
  BufferedInput in_;
  Destination out_;
  std::size_t bytes_left_ = std::size_t{16} << 20;
};

}  // namespace pairex::cli
