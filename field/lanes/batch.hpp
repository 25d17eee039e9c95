// The `Layout` of independent operations, one in each lane.
#pragma once

#include <array>
#include <cstddef>

#include "field/lanes/batch_fp.hpp"
#include "field/lanes/fft_residues.hpp"
#include "field/layout.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

template <TowerDescription D, Kernels K, Vector V>
class Batch : public ArrayRows<D, K, BatchFp<D, K, V>> {
  using Ground = BatchFp<D, K, V>;
  using Radix = RadixOf<D, V>;

  /// Limb i of a weakly reduced element is at most this in size.
  static constexpr Word bound(std::size_t i) {
    return i + 1 < Radix::limbs ? 2 * Radix::mask : 4 * (Radix::p[i] + 2);
  }

 public:
  using SideBySide = Batch;
  template <PrimeModulus M>
  using FftResidues = LaneFftResidues<M, K, V>;
  static constexpr std::size_t width = V::lane_count;
  static constexpr bool uses_doubles = FmaVector<V>;

  // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): the loops write everything
  template <class Plain>
  PAIREX_KERNEL static Plain join(
      const std::array<StoredWords<D, Flat<Plain>::size>, width>& stored) {
    Plain joined;
    for (std::size_t i = 0; i < Flat<Plain>::size; ++i) {
      typename Ground::Each each;
      for (std::size_t lane = 0; lane < width; ++lane) each[lane].words = stored[lane][i];
      flat_at(joined, i) = Ground::of(each);
    }
    return joined;
  }

  template <class Stored, class Plain>
  PAIREX_KERNEL static std::array<Stored, width> split(const Plain& joined) {
    std::array<StoredWords<D, Flat<Plain>::size>, width> stored;
    for (std::size_t i = 0; i < Flat<Plain>::size; ++i) {
      const auto each = flat_at(joined, i).each();
      for (std::size_t lane = 0; lane < width; ++lane) stored[lane][i] = each[lane].words;
    }
    return stored;
  }

  /// Weakly reduced limbs, which spares both conversions.
  template <class T>
  using SingleLane = std::array<typename Radix::Limbs, Flat<T>::size>;

  template <class T>
  PAIREX_KERNEL static void store_lanes(const std::array<SingleLane<T>*, width>& places,
                                        const T& value) {
    std::array<std::array<LaneWords<V>, Radix::limbs>, Flat<T>::size> columns;
    for (std::size_t i = 0; i < Flat<T>::size; ++i) {
      auto small = flat_at(value, i).lanes;
      weak_reduce(small);
      PAIREX_UNROLL
      for (std::size_t j = 0; j < Radix::limbs; ++j)
        columns[i][j] = small.limbs[j].store_signed(bound(j));
    }
    for (std::size_t lane = 0; lane < width; ++lane) {
      for (std::size_t i = 0; i < Flat<T>::size; ++i) {
        PAIREX_UNROLL
        for (std::size_t j = 0; j < Radix::limbs; ++j) (*places[lane])[i][j] = columns[i][j][lane];
      }
    }
  }

  template <class T>
  PAIREX_KERNEL static T load_lanes(const std::array<SingleLane<T>*, width>& places) {
    std::array<std::array<LaneWords<V>, Radix::limbs>, Flat<T>::size> columns;
    for (std::size_t lane = 0; lane < width; ++lane) {
      for (std::size_t i = 0; i < Flat<T>::size; ++i) {
        PAIREX_UNROLL
        for (std::size_t j = 0; j < Radix::limbs; ++j) columns[i][j][lane] = (*places[lane])[i][j];
      }
    }
    T value;
    for (std::size_t i = 0; i < Flat<T>::size; ++i) {
      PAIREX_UNROLL
      for (std::size_t j = 0; j < Radix::limbs; ++j)
        limbs_of(flat_at(value, i))[j] = V::load_signed(columns[i][j], bound(j));
    }
    return value;
  }
  // NOLINTEND(cppcoreguidelines-pro-type-member-init)
};

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
