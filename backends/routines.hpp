// The border between the public calls and a back end: tables of functions on plain words.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>

#include "backends/table.hpp"
#include "core/buffer.hpp"
#include "core/byte_view.hpp"
#include "core/routine.hpp"
#include "core/strided.hpp"
#include "field/fft_shape.hpp"
#include "groups/fault.hpp"
#include "groups/method.hpp"
#include "groups/storage.hpp"

namespace pairex::detail::inline back_ends {

using InBytes = std::span<const std::uint8_t>;

/// One `Part` for each of `models`. Those that a group lacks are empty.
template <std::default_initializable Part>
using PerModel = std::array<Part, models.size()>;

/// One `Part` for each group, in the order of `Group`.
template <template <Curve, Group> class Part, Curve C>
using PerGroup = std::tuple<Part<C, Group::g1>, Part<C, Group::g2>, Part<C, Group::gt>>;

// ---- Field routines take a few operations in a field, too few to repay a conversion to lanes.

template <Curve C>
struct ScalarRoutines {
  using S = ScalarStorage<C>;
  Routine<void, S&, const S&, const S&> add, subtract, multiply;
  Routine<void, S&, const S&> invert;
  /// Takes whether the word is signed, and refuses a negative power of zero.
  Routine<bool, S&, const S&, const Word&, bool> power;
  Routine<void, S&, const S&, InBytes> power_by_bytes;
  Routine<bool, S&, const S&> square_root;  // returns whether there is one
  Routine<bool, const S&, const S&> equal;
  Routine<void, S&, InBytes> from_bytes;           // of any length
  Routine<void, S&, const Word&, bool> from_word;  // and whether it is signed
  Routine<void, ScalarBytes<C>&, const S&> to_bytes;
};

/// Loops over scalars. field/lists.hpp describes all but the last three.
template <Curve C>
struct ListRoutines {
  using S = ScalarStorage<C>;
  using In = Strided<const S>;
  using Out = Strided<S>;
  Routine<void, Out, In> add, subtract, multiply;
  Routine<void, S&, In, In> dot;
  Routine<void, Out, const S&, const S&> powers;
  Routine<void, S&, In, const S&> evaluate;
  Routine<void, Out, In, In, std::size_t> convolve;
  Routine<void, Out, In> divide;
  Routine<void, Out, In, const S&> times_other_differences;
  Routine<void, Out, const S&, const S&> fold;
  Routine<void, Out, In> invert;  // zero gives zero
  // These give the length of the list if no item is zero, or refused.
  Routine<std::size_t, In> first_zero;
  Routine<std::size_t, Out, InBytes> decode;
};

template <Curve C, Group G>
struct ModelRoutines {
  using S = ModelStorage<C, G>;
  Routine<void, S&, const Storage<C, G>&> to_model;
  Routine<void, Storage<C, G>&, const S&> from_model;
  Routine<void, S&, const S&, const S&> combine;
  Routine<void, S&, const S&> invert;
};

template <Curve C, Group G>
struct ElementRoutines {
  using S = Storage<C, G>;
  Routine<void, S&, const S&> invert;
  Routine<bool, const S&, const S&> equal;
  Routine<void, ElementBytes<C, G>&, const S&, Scaling> encode;
  Routine<void, ElementCoefficients<C, G>&, const S&, Scaling> coefficients;
  // Decoding leaves the test of membership to the caller.
  Routine<Fault, S&, InBytes> decode;
  Routine<Fault, S&, const ElementCoefficients<C, G>&> from_coefficients;
  PerModel<ModelRoutines<C, G>> in_model;
  // Only for points.
  Routine<void, S&, const S&, const S&> combine{};
  Routine<bool, std::span<const Coefficient<C>>> are_reduced{};
  // Only for GT.
  Routine<void, std::span<std::uint8_t>, const S&> compress{};
  Routine<Fault, S&, InBytes> decompress{};
};

template <Curve C>
struct FieldRoutines {
  ScalarRoutines<C> scalars;
  ListRoutines<C> lists;
  PerGroup<ElementRoutines, C> groups;
};

// ---- Group routines are the long loops.

/// `hash_to_curve` in groups/hash_to_curve.hpp.
template <Curve C, Group G>
using HashRoutine = Routine<void, Strided<Storage<C, G>>, InBytes, std::size_t>;

template <Curve C, Group G>
struct PowerRoutines {  // NOLINT(cppcoreguidelines-pro-type-member-init): always in braces
  using S = Storage<C, G>;
  using Power = Routine<void, S&, const S&, const ScalarStorage<C>&, const Method&>;
  PerModel<Power> power;
  Routine<void, S&, const S&, const Word&, IntegerType> short_power;
  Routine<bool, const S&> is_member;
  Routine<bool, Strided<const S>> are_members;
  Routine<void, S&, Strided<const S>, Strided<const ScalarStorage<C>>> multi_power,
      multi_power_vartime;
  std::size_t fixed_table_size = 0;
  Routine<void, Buffer&, const S&> fill_fixed_table;
  Routine<void, S&, const Buffer&, const ScalarStorage<C>&> fixed_power;
  // Only for points.
  HashRoutine<C, G> hash{};
  Routine<void, Strided<S>> normalise{};
};

template <Curve C>
struct PairOperands {
  const Storage<C, Group::g1>* p;
  const Storage<C, Group::g2>* q;  // null if the point is prepared
  const Buffer* lines;             // null if it is not
};

enum class Until { miller_value, pairing };

template <Curve C>
struct PairingRoutines {
  using Target = Storage<C, Group::gt>;
  Routine<void, Target&, std::size_t, FunctionRef<PairOperands<C>, std::size_t>, Until> product;
  Routine<void, Target&, const Target&> final_exponentiation;
  /// The product of two Miller values, or of two elements of GT.
  Routine<void, Target&, const Target&, const Target&> multiply;
  std::size_t lines_size;
  Routine<void, Buffer&, const Storage<C, Group::g2>&> fill_lines;
};

template <Curve C, Group G>
struct GroupBatchRoutines {
  using S = Storage<C, G>;
  Routine<void, Strided<S>, Strided<const S>, Strided<const ScalarStorage<C>>> power;
  // Only for points.
  /// Returns whether each encoding is that of a point. It does not test membership.
  Routine<bool, Strided<S>, FunctionRef<ByteView, std::size_t>> decode{};
  HashRoutine<C, G> hash{};
};

/// Each of these takes from 1 to `width` independent items.
template <Curve C>
struct BatchRoutines {
  std::size_t width;
  PerGroup<GroupBatchRoutines, C> groups;
  Routine<void, Strided<Storage<C, Group::gt>>, Strided<const Storage<C, Group::g1>>,
          Strided<const Storage<C, Group::g2>>>
      pairing;
  /// This takes any number of pairs, none of them prepared. It deals them out among the lanes, and
  /// gives the Miller value of each lane.
  Routine<void, Strided<Storage<C, Group::gt>>, std::size_t,
          FunctionRef<PairOperands<C>, std::size_t>>
      miller_values;
};

/// See field/fft.hpp.
template <Curve C>
struct FftRoutines {
  using S = ScalarStorage<C>;
  std::size_t (*table_size)(FftShape);
  Routine<void, Buffer&, FftShape, Strided<const S>> fill_table;
  Routine<void, Strided<S>, const Buffer&, const FftPass&, const S*> run;
};

template <Curve C>
struct GroupRoutines {
  PerGroup<PowerRoutines, C> groups;
  PairingRoutines<C> pairing;
  FftRoutines<C> fft;
  const BatchRoutines<C>* batches;  // null if the back end runs one operation at a time
};

// ---- The source file of each `Code` defines these for each curve.

template <Curve C, Code Which>
const FieldRoutines<C>& compiled_field_routines();
template <Curve C, Code Which>
const GroupRoutines<C>& compiled_group_routines();

}  // namespace pairex::detail::inline back_ends
