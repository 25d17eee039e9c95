// Ethereum's cases for its precompiled contracts.
#pragma once

#include <array>
#include <string>

#include "protocols/ethereum/ethereum.hpp"
#include "tests/catch.hpp"
#include "tests/support/shared_files.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {

/// Each case has its answer, or must be refused.
template <std::size_t Size>
void check_contract(const std::string& path, std::array<std::uint8_t, Size> (*contract)(ByteView)) {
  const Json rows = read_shared("vectors/" + path + ".json");
  REQUIRE_FALSE(rows.empty());
  on_each_backend([&] {
    for (const Json& row : rows) {
      INFO(path << ": " << row.at("Name"));
      const Bytes input = from_hex(row.at("Input").get<std::string>());
      if (row.contains("ExpectedError")) {
        expected_refusal([&] { contract(input); });
      } else {
        const auto output = contract(input);
        CHECK(Bytes(output.begin(), output.end()) ==
              from_hex(row.at("Expected").get<std::string>()));
      }
    }
  });
}

}  // namespace pairex::test
