// pairex bench
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/io/console.hpp"
#include "cli/io/table.hpp"
#include "cli/measure/methods.hpp"
#include "core/threads.hpp"

namespace pairex::cli {

struct BenchOptions {
  std::vector<std::string> curves;
  /// An empty list means the operations of the cost table.
  std::vector<std::string> operations;
  /// An empty list means the model that the library picks.
  std::vector<std::string> models;
  MethodOptions pairings;
  std::optional<std::string> svg_file;
  /// --save, --protocols and --plan each replace the usual timing of operations.
  std::optional<std::string> profile_file;
  bool protocols = false;
  std::vector<std::string> plans;
  /// If given, exactly this many rounds run, however long they take.
  std::optional<unsigned> rounds;
  Threads threads;
  Format format = Format::table;
};

void execute(const BenchOptions& options, const Console& console);

}  // namespace pairex::cli
