// Markdown and LaTeX. latex.sh compiles the second.
#include "cli/io/markup.hpp"
#include "cli/io/table.hpp"
#include "tests/cli/command.hpp"

namespace pairex::cli::test {
namespace {

std::string document(Format format) {
  std::ostringstream out;
  Page page(out, format);
  page.add("50% of a_b\nsecond line\n");
  page.add(Table{.columns = {{"name", "name", Align::left}, {"hidden"}, {"n", "n"}},
                 .rows = {{"[x]|y & z", "no", whole(7)}}});
  return out.str();
}

TEST_CASE("A page is a document in Markdown and LaTeX, and only records in CSV", "[cli]") {
  CHECK(document(Format::markdown) == R"(50% of a\_b

second line

| name | n |
|:--|--:|
| \[x\]\|y \& z | 7 |
)");
  CHECK(document(Format::latex) == R"(50\% of a\_b

second line

\noindent\begin{tabular}{lr}
\hline
name & n \\
\hline
{[}x]\textbar{}y \& z & 7 \\
\hline
\end{tabular}
)");
  CHECK(document(Format::csv) == "name,hidden,n\n[x]|y & z,no,7\n");
}

TEST_CASE("Markup in a name stays text", "[cli]") {
  CHECK(latex_text(R"(\input{x}$--~)") == R"(\textbackslash{}input\{x\}\$-{}-\textasciitilde{})");
  CHECK(markdown_text("<b>`a`*~$") == R"(\<b\>\`a\`\*\~\$)");
}

TEST_CASE("Every command for a paper has both formats", "[cli]") {
  const std::string curve = " --curve " + some_curve();
  for (const std::string line : {"curves", "count --op g1_add", "bench --op g1_add --rounds 1",
                                 "plan - --steps", "plan - --set n=1..2"}) {
    CAPTURE(line);
    const auto output = [&](const std::string& format) {
      return command(split(line + curve + " --format " + format, ' '), "size n = 1\nalgorithm a_b")
          .out;
    };
    CHECK(output("markdown").find("--:|") != std::string::npos);
    const std::string latex = output("latex");
    CHECK(latex.find("\\end{tabular}") != std::string::npos);
    for (std::size_t at = 0; (at = latex.find('_', at + 1)) != std::string::npos;)
      CHECK(latex[at - 1] == '\\');
  }
}

}  // namespace
}  // namespace pairex::cli::test
