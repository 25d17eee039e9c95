// The `Layout` of eight independent operations, one in each lane.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "field/batch_inverse.hpp"
#include "field/lanes/batch_fp.hpp"

namespace pairex::detail {

template <TowerDescription D, Kernels K, Vector V>
struct Batch : ArrayRows<D, K, BatchFp<D, K, V>> {
  using SideBySide = Batch;
  static constexpr std::size_t width = lane_count;

 private:
  using Ground = BatchFp<D, K, V>;
  using Radix = Radix52<D>;
  using Value = typename Prime<D::p>::Value;
  static constexpr std::size_t ground_bytes = sizeof(Ground);

  /// A T is an element of any field of the tower, or an array of them.
  template <std::copyable T>
  static constexpr std::size_t size_of = sizeof(T) / ground_bytes;
  PAIREX_INLINE static auto& ground(std::copy_constructible auto& value, std::size_t i) {
    if constexpr (requires { value.lanes; }) {
      return value;
    } else if constexpr (requires { value.c; }) {
      return ground(value.c, i);
    } else {
      constexpr std::size_t below = size_of<std::remove_cvref_t<decltype(value[0])>>;
      return ground(value[i / below], i % below);
    }
  }

  /// On limb i of a tightened element.
  static constexpr Word bound(std::size_t i) {
    return i + 1 < Radix::limbs ? 2 * limb_mask : 4 * (Radix::p[i] + 2);
  }

 public:
  // NOLINTBEGIN(cppcoreguidelines-pro-type-member-init): the loops write everything
  template <std::copyable T>
  PAIREX_KERNEL static T join(const std::array<std::array<Value, size_of<T>>, width>& stored) {
    T joined;
    for (std::size_t i = 0; i < size_of<T>; ++i) {
      typename Ground::Each each;
      for (std::size_t lane = 0; lane < width; ++lane) each[lane].words = stored[lane][i];
      ground(joined, i) = Ground::of(each);
    }
    return joined;
  }

  template <std::copyable T>
  PAIREX_KERNEL static auto split(const T& joined) {
    std::array<std::array<Value, size_of<T>>, width> stored;
    for (std::size_t i = 0; i < size_of<T>; ++i) {
      const auto each = ground(joined, i).each();
      for (std::size_t lane = 0; lane < width; ++lane) stored[lane][i] = each[lane].words;
    }
    return stored;
  }

  /// In each lane, the entry whose mask is set there. A coefficient stays in registers meanwhile.
  template <std::copyable T>
  PAIREX_KERNEL static T choose(std::span<const T> table, const Masks<width>* masks) {
    T chosen;
    for (std::size_t i = 0; i < size_of<T>; ++i) {
      auto found = Ground::Limbs::zero();
      for (std::size_t entry = 0; entry < table.size(); ++entry) {
        assign_if(masks[entry], found.limbs, ground(table[entry], i).lanes.limbs);
      }
      PAIREX_UNROLL
      for (std::size_t j = 0; j < Radix::limbs; ++j)
        ground(chosen, i).lanes.limbs[j] = found.limbs[j];
    }
    return chosen;
  }

  /// One lane of a T, as it waits in memory for any lane of a later operation.
  template <std::copyable T>
  using Parked = std::array<typename Radix::Limbs, size_of<T>>;

  template <std::copyable T>
  PAIREX_KERNEL static void park(const std::array<Parked<T>*, width>& places, const T& value) {
    std::array<std::array<LaneWords, Radix::limbs>, size_of<T>> columns;
    for (std::size_t i = 0; i < size_of<T>; ++i) {
      const auto small = tightened(ground(value, i).lanes);
      PAIREX_UNROLL
      for (std::size_t j = 0; j < Radix::limbs; ++j)
        columns[i][j] = small.limbs[j].store_signed(bound(j));
    }
    for (std::size_t lane = 0; lane < width; ++lane) {
      for (std::size_t i = 0; i < size_of<T>; ++i) {
        PAIREX_UNROLL
        for (std::size_t j = 0; j < Radix::limbs; ++j) (*places[lane])[i][j] = columns[i][j][lane];
      }
    }
  }

  template <std::copyable T>
  PAIREX_KERNEL static T fetch(const std::array<Parked<T>*, width>& places) {
    std::array<std::array<LaneWords, Radix::limbs>, size_of<T>> columns;
    for (std::size_t lane = 0; lane < width; ++lane) {
      for (std::size_t i = 0; i < size_of<T>; ++i) {
        PAIREX_UNROLL
        for (std::size_t j = 0; j < Radix::limbs; ++j) columns[i][j][lane] = (*places[lane])[i][j];
      }
    }
    T value;
    for (std::size_t i = 0; i < size_of<T>; ++i) {
      PAIREX_UNROLL
      for (std::size_t j = 0; j < Radix::limbs; ++j) {
        ground(value, i).lanes.limbs[j] = V::load_signed(columns[i][j], bound(j));
      }
    }
    return value;
  }
  // NOLINTEND(cppcoreguidelines-pro-type-member-init)
};

}  // namespace pairex::detail
