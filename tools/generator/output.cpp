#include "tools/generator/output.hpp"

#include <concepts>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "tools/generator/headers.hpp"
#include "tools/reference/refusal.hpp"

namespace pairex::generator {
namespace {

namespace fs = std::filesystem;
using reference::Refusal;
using Files = std::map<fs::path, std::string>;

/// In order of name; none if the folder does not exist.
std::set<fs::path> files_in(const fs::path& folder, std::string_view extension) {
  std::set<fs::path> files;
  if (!fs::exists(folder)) return files;
  for (const fs::path& file : fs::directory_iterator(folder)) {
    if (file.extension() == extension) files.insert(file);
  }
  return files;
}

/// Empty if the file does not exist.
std::string contents(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

/// Names the file in any refusal.
auto blaming(const fs::path& file, std::invocable auto work) {
  try {
    return work();
  } catch (const Refusal& refusal) {
    throw Refusal("{}: {}", file.string(), refusal.what());
  }
}

/// Makes every check that is quick, so that a slip does not wait for the other curves' constants.
std::map<fs::path, reference::Declaration> read_declarations(const fs::path& folder) {
  std::map<fs::path, reference::Declaration> declarations;
  for (const fs::path& file : files_in(folder, ".json")) {
    declarations.emplace(
        file, blaming(file, [&] {
          const reference::Declaration declaration = reference::read_declaration(file);
          for (const auto& [other_file, other] : declarations) {
            if (other.type != declaration.type) continue;
            throw Refusal("type: {} also declares {}", other_file.string(), other.type);
          }
          build_tower(declaration, derive_parameters(declaration.family, declaration.seed).p);
          return declaration;
        }));
  }
  if (declarations.empty()) throw Refusal("{} holds no .json files", folder.string());
  return declarations;
}

Files generate(const fs::path& folder) {
  const fs::path output = (folder / "generated").lexically_normal();
  const fs::path types_path = output / "curves.hpp";
  Files files;
  std::vector<DeclaredCurve> curves;
  for (const auto& entry : read_declarations(folder / "declarations")) {
    const reference::Declaration& declaration = entry.second;
    files[output / (declaration.name + ".hpp")] = blaming(entry.first, [&] {
      curves.push_back({declaration, build_curve(declaration)});
      return constants_header(curves.back(), types_path.generic_string());
    });
  }
  // The library's own list is installed, and so cannot count on the root being an include path.
  const bool is_public = output == "curves/generated";
  files[types_path] = types_header(curves, is_public ? "../curve.hpp" : "curves/curve.hpp");
  return files;
}

}  // namespace

std::vector<Change> pending_changes(const std::vector<fs::path>& folders) {
  std::vector<Change> changes;
  for (const fs::path& folder : folders) {
    const Files files = generate(folder);
    for (const auto& [file, text] : files) {
      if (contents(file) != text) changes.push_back({file, text});
    }
    for (const fs::path& file : files_in(files.begin()->first.parent_path(), ".hpp")) {
      if (!files.contains(file) && contents(file).starts_with(banner))
        changes.push_back({file, {}});
    }
  }
  return changes;
}

void apply_change(const Change& change) {
  if (!change.text) {
    fs::remove(change.file);
    return;
  }
  // By way of another name, so that a failure leaves the old file whole.
  fs::create_directories(change.file.parent_path());
  const fs::path draft = change.file.string() + ".new";
  std::ofstream stream(draft, std::ios::binary);
  stream << *change.text;
  stream.close();
  if (!stream) throw std::runtime_error(fmt::format("cannot write {}", draft.string()));
  fs::rename(draft, change.file);
}

}  // namespace pairex::generator
