// pairex-generate: exits with 0 when done, 1 for a refusal or a failed check, 2 for wrong usage.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include "tools/generator/output.hpp"

namespace {

int run(const std::vector<std::string>& folders, bool check) {
  const auto changes = pairex::generator::pending_changes({folders.begin(), folders.end()});
  for (const auto& change : changes) {
    if (check) {
      fmt::print(stderr, "{} is out of date: run scripts/generate\n", change.file.string());
    } else {
      apply_change(change);
      fmt::print(stderr, "{} {}\n", change.text ? "wrote" : "removed", change.file.string());
    }
  }
  if (changes.empty()) fmt::print(stderr, "the generated headers are up to date\n");
  return check && !changes.empty() ? 1 : 0;
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  CLI::App app("Derives FOLDER/generated/*.hpp from FOLDER/declarations/*.json.");
  std::vector<std::string> folders;
  bool check = false;
  app.add_option("FOLDER", folders, "Relative to the root of the sources; run from there")
      ->required()
      ->check(CLI::ExistingDirectory);
  app.add_flag("--check", check, "Write nothing, and fail if a header would change");
  try {
    app.parse(argc, argv);
    return run(folders, check);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    return 1;
  }
}
