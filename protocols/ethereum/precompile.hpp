// The code that Ethereum's precompiled contracts for alt-bn128 and bls12-381 share.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "api/batch.hpp"
#include "api/multi_exp.hpp"
#include "api/pair.hpp"
#include "backends/dispatch.hpp"
#include "core/error.hpp"

namespace pairex::detail::inline protocols {

enum class Fp2Order { low_first, high_first };

/// Each coefficient is big-endian in `Size` bytes.
template <Curve C, std::size_t Size, Fp2Order Order>
class Precompile {
  static constexpr std::size_t padding = Size - sizeof(Coefficient<C>);

 public:
  static constexpr std::size_t scalar_size = 32;
  template <Group G>
  static constexpr std::size_t field_size = coordinate_degree<C, G> * Size;
  template <Group G>
  static constexpr std::size_t point_size = 2 * field_size<G>;
  template <Group G>
  using Output = std::array<std::uint8_t, point_size<G>>;

  /// The points must be on the curve but need not be in the subgroup. The curve has odd order, so
  /// the addition formula has no exceptional cases.
  template <Group G>
  static Output<G> add(InBytes input) {
    require_size(input, 2 * point_size<G>);
    const auto& calls = element_routines<C, G>();
    std::array<Storage<C, G>, 2> points{};
    for (std::size_t i = 0; i < points.size(); ++i) {
      try {
        read_point<G>(points[i], input.subspan(i * point_size<G>));
      } catch (const Error& error) {
        refuse_at(i, error.what());
      }
    }
    calls.combine(points[0], points[0], points[1]);
    typename Element<C, G>::Coefficients sum{};
    calls.coefficients(sum, points[0], Scaling::any);
    return write<G>(sum);
  }

  template <Group G>
  static Output<G> multiply(InBytes input) {
    constexpr std::size_t size = point_size<G> + scalar_size;
    if (input.empty()) throw Error("the input is empty");
    const auto points = read_members<G>(input, size, 0);
    std::vector<Scalar<C>> scalars(points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
      scalars[i] = Scalar<C>::from_wide_bytes(input.subspan(i * size + point_size<G>, scalar_size));
    return write<G>(multi_exp_vartime(points, scalars).coefficients());
  }

  static std::array<std::uint8_t, 32> check_pairings(InBytes input) {
    constexpr std::size_t size = point_size<Group::g1> + point_size<Group::g2>;
    const auto p = read_members<Group::g1>(input, size, 0);
    const auto q = read_members<Group::g2>(input, size, point_size<Group::g1>);
    std::array<std::uint8_t, 32> output{};
    output.back() = pair_product_is_one(p, q) ? 1 : 0;
    return output;
  }

  template <Group G>
  static Output<G> map(InBytes input) {
    require_size(input, field_size<G>);
    return write<G>(Element<C, G>::map(read<G, 1>(input)).coefficients());
  }

 private:
  static void require_size(InBytes input, std::size_t size) {
    if (input.size() != size) {
      throw Error("the input has " + std::to_string(input.size()) + " bytes, not " +
                  std::to_string(size));
    }
  }

  static std::size_t count_items(InBytes input, std::size_t size) {
    if (input.size() % size != 0) {
      throw Error("the input has " + std::to_string(input.size()) +
                  " bytes, which is no multiple of " + std::to_string(size));
    }
    return input.size() / size;
  }

  static InBytes take(InBytes& input, std::size_t size) {
    const InBytes front = input.first(size);
    input = input.subspan(size);
    return front;
  }

  template <Group G>
  static constexpr std::size_t place(std::size_t i) {
    return G == Group::g2 && Order == Fp2Order::high_first ? i ^ 1 : i;
  }

  template <Group G, std::size_t Count>
  static auto read(InBytes input) {
    std::array<Coefficient<C>, Count * coordinate_degree<C, G>> coefficients{};
    for (std::size_t i = 0; i < coefficients.size(); ++i) {
      if (!std::ranges::equal(take(input, padding), std::array<std::uint8_t, padding>{})) {
        throw Error("the top " + std::to_string(padding) +
                    " bytes of a field element are not zero");
      }
      std::ranges::copy(take(input, Size - padding), coefficients[place<G>(i)].begin());
    }
    return coefficients;
  }

  /// Does not test membership.
  template <Group G>
  static void read_point(Storage<C, G>& point, InBytes input) {
    refuse_if(element_routines<C, G>().from_coefficients(point, read<G, 2>(input)), G, C::name);
  }

  /// The point at `offset` in each item of `size` bytes.
  template <Group G>
  static std::vector<Element<C, G>> read_members(InBytes input, std::size_t size,
                                                 std::size_t offset) {
    const auto read_one = [&](std::span<Element<C, G>> out, std::size_t i) -> std::size_t {
      read_point<G>(Access::storage(out[0]), input.subspan(i * size + offset));
      return 1;
    };
    return LoadingCalls<Element<C, G>>::members(count_items(input, size), read_one, {});
  }

  template <Group G>
  static Output<G> write(const typename Element<C, G>::Coefficients& coefficients) {
    Output<G> output{};
    for (std::size_t i = 0; i < coefficients.size(); ++i) {
      std::ranges::copy(coefficients[place<G>(i)], &output[i * Size + padding]);
    }
    return output;
  }
};

}  // namespace pairex::detail::inline protocols
