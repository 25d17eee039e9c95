#pragma once

#include <cstddef>
#include <string_view>

#include "serialize.hpp"

namespace pairex {

class Transcript;

namespace detail::inline api {
/// `Transcript::append`, for values that are already serialized.
void append_serialized(Transcript& transcript, ByteView label, ByteView values);
}  // namespace detail::inline api

/// Makes the challenges of a proof by hashing all that came before them (Fiat and Shamir 1986). Two
/// different sequences of calls never hash the same bytes. Constant-time, and wiped on destruction.
class Transcript {  // NOLINT(cppcoreguidelines-special-member-functions): a move would empty it
 public:
  /// The tag names the protocol. An empty one throws `Error`.
  explicit Transcript(ByteView tag);
  Transcript(const Transcript&) = default;
  Transcript& operator=(const Transcript&) = default;

  /// Takes whatever `serialize` does.
  template <class... T>
  Transcript& append(ByteView label, const T&... values) & {
    absorb(label, serialize(values...));
    return *this;
  }
  template <class... T>
  [[nodiscard]] Transcript append(ByteView label, const T&... values) && {
    return append(label, values...);
  }

  /// Each challenge also becomes part of the transcript, so the next one differs.
  template <Curve C>
  [[nodiscard]] Scalar<C> challenge(ByteView label) {
    return Scalar<C>::from_wide_bytes(squeeze(label, C::name, Scalar<C>::encoded_size + 16));
  }
  /// Throws `Error` for more than 16,000 bytes.
  [[nodiscard]] SecretBytes challenge_bytes(ByteView label, std::size_t size) {
    return squeeze(label, {}, size);
  }

 private:
  friend void detail::api::append_serialized(Transcript& transcript, ByteView label,
                                             ByteView values);
  void absorb(ByteView label, ByteView values);
  SecretBytes squeeze(ByteView label, std::string_view curve, std::size_t size);

  SecretBytes state_;
};

}  // namespace pairex
