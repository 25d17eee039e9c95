// pairex sig
#pragma once

#include <string>
#include <vector>

#include "cli/io/console.hpp"
#include "cli/protocols/sig_input.hpp"

namespace pairex::cli {

struct SigKeygenOptions {
  std::string key, public_key;
  SuiteOptions suite;
  bool force = false;
};

struct SigSignOptions {
  std::string key, input = "-", output = "-";
  SuiteOptions suite;
  bool force = false;
};

struct SigVerifyOptions {
  std::vector<std::string> keys, inputs{"-"};
  std::string signature;
  SuiteOptions suite;
  bool assume_proven = false;
};

struct SigAggregateOptions {
  std::vector<std::string> inputs{"-"};
  std::string output = "-";
  SuiteOptions suite;
  bool force = false;
};

void execute(const SigKeygenOptions& options, const Console& console);
void execute(const SigSignOptions& options, const Console& console);
void execute(const SigVerifyOptions& options, const Console& console);
void execute(const SigAggregateOptions& options, const Console& console);

}  // namespace pairex::cli
