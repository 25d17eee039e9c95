// Verifies a proof of Groth (2016) from the three JSON files that snarkjs writes.
//
//   groth16_verify verification_key.json public.json proof.json
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <optional>
#include <pairex/pairex.hpp>
#include <string>
#include <vector>

using Json = nlohmann::json;

namespace {

Json read(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw pairex::Error("cannot read " + path);
  return Json::parse(file);
}

/// snarkjs writes x, y and z, where z is 1, or 0 at infinity. In G2 each is a pair of numbers.
template <pairex::GroupElement Point>
Point point(const Json& coordinates) {
  std::vector<std::string> numbers;
  for (const Json& coordinate : coordinates) {
    for (const Json& number : coordinate) numbers.push_back(number);
  }
  const std::size_t degree = Point::group == pairex::Group::g1 ? 1 : 2;
  if (numbers.size() != 3 * degree || (degree == 2 && numbers.back() != "0"))
    throw pairex::Error("a point must be [x, y, z], with z = 1 or 0");
  if (numbers[2 * degree] == "0") return Point::identity();
  if (numbers[2 * degree] != "1") throw pairex::Error("a point must have z = 1 or 0");

  std::string affine = numbers[0];
  for (std::size_t i = 1; i < 2 * degree; ++i) affine += "," + numbers[i];
  return Point::parse(affine);  // which checks that it is in the group
}

/// e(A, B) = e(alpha, beta) e(IC_0 + x_1 IC_1 + ..., gamma) e(C, delta).
template <pairex::Curve C>
bool verify(const Json& key, const Json& inputs, const Json& proof) {
  const auto g1 = point<pairex::G1<C>>;
  const auto g2 = point<pairex::G2<C>>;

  std::vector<pairex::G1<C>> bases;
  for (const Json& base : key.at("IC")) bases.push_back(g1(base));
  // An input of x + r would pass for x, which has let coins be spent twice. `parse` refuses it.
  std::vector<pairex::Scalar<C>> x{1};
  for (const std::string& input : inputs.get<std::vector<std::string>>()) {
    if (input.find('-') != std::string::npos) throw pairex::Error("an input is negative");
    x.push_back(pairex::Scalar<C>::parse(input));
  }
  if (x.size() != bases.size()) throw pairex::Error("the key is for another number of inputs");

  return pairex::pair_product_is_one(-g1(proof.at("pi_a")), g2(proof.at("pi_b")),        //
                                     g1(key.at("vk_alpha_1")), g2(key.at("vk_beta_2")),  //
                                     pairex::multi_exp_vartime(bases, x), g2(key.at("vk_gamma_2")),
                                     g1(proof.at("pi_c")), g2(key.at("vk_delta_2")));
}

}  // namespace

int main(int count, char** words) try {
  const std::vector<std::string> paths(words + 1, words + count);
  if (paths.size() != 3) {
    std::cerr << "usage: groth16_verify verification_key.json public.json proof.json\n";
    return 2;
  }
  const Json key = read(paths[0]), inputs = read(paths[1]), proof = read(paths[2]);
  if (key.at("protocol") != "groth16") throw pairex::Error("the key is not for groth16");

  std::optional<bool> is_valid;
  pairex::for_each_curve([&]<pairex::Curve C>(C /*curve*/) {
    if constexpr (C::name == "alt-bn128" || C::name == "bls12-381") {
      if (key.at("curve") == (C::name == "alt-bn128" ? "bn128" : "bls12381"))
        is_valid = verify<C>(key, inputs, proof);
    }
  });
  if (!is_valid) throw pairex::Error("this build of pairex lacks the key's curve");
  std::cout << (*is_valid ? "valid" : "invalid") << '\n';
  return *is_valid ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "groth16_verify: " << error.what() << '\n';
  return 1;
}
