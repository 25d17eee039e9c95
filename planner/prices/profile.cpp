// A profile as text.
#include "planner/prices/profile.hpp"

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

#include "core/error.hpp"
#include "core/lazy.hpp"
#include "core/text_file.hpp"
#include "planner/prices/prices.hpp"

namespace pairex {
namespace {

using detail::Piece;
using detail::Prices;
using detail::TextLine;
using detail::Work;
using Words = std::vector<std::string_view>;

constexpr std::string_view kind = "profile";

double read_time(const TextLine& line, std::string_view word) {
  constexpr double longest = 1e15;
  double time = 0;
  std::istringstream text{std::string(word)};  // macOS has no `from_chars` for doubles
  text.imbue(std::locale::classic());
  if (!(text >> time) || !text.eof() || !(time >= 0) || time > longest)
    line.refuse(detail::quoted(word) + " is not a number of nanoseconds from 0 to 1e15");
  return time;
}

const Work& work_named(const TextLine& line, std::string_view word) {
  const auto& by_name = detail::made_once([] {
    std::map<std::string, Work> names;
    for (const Work& work : detail::priced_work())
      names.emplace(name_of(work.call, work.group), work);
    return names;
  });
  const auto found = by_name.find(detail::lower_case(word));
  if (found == by_name.end()) line.refuse("a profile has no operation " + detail::quoted(word));
  return found->second;
}

void read_price(const TextLine& line, const Words& words, Prices& prices) {
  const Work& work = work_named(line, words[0]);
  std::vector<Piece>& pieces = prices.pieces[{work.call, work.group}];
  if (!is_fitted(work.call)) {
    if (words.size() != 2) line.refuse("expected an operation and one time");
    if (!pieces.empty()) line.refuse(detail::quoted(words[0]) + " has a price already");
    pieces.push_back({.coefficients = {read_time(line, words[1]), 0, 0}});
    return;
  }
  const bool has_form = words.size() == 6 && detail::lower_case(words[1]) == "from";
  const auto from = has_form ? detail::read_count(words[2]).value_or(0) : 0;
  if (from == 0) line.refuse("expected an operation, 'from', a length and three coefficients");
  if (!pieces.empty() && from <= pieces.back().from) line.refuse("the lengths must rise");
  pieces.push_back(
      {static_cast<std::size_t>(from),
       {read_time(line, words[3]), read_time(line, words[4]), read_time(line, words[5])}});
}

Prices read_title(const TextLine& line, const Words& words) {
  if (words.size() != 3) line.refuse("expected 'curve', its name and a back end");
  const std::string backend = detail::lower_case(words[2]);
  if (std::ranges::none_of(backends, [&](Backend known) { return name(known) == backend; }))
    line.refuse("there is no back end " + detail::quoted(words[2]));
  return {detail::lower_case(words[1]), backend_named(backend)};
}

void require_complete(const Prices& prices) {
  for (const Work& work : detail::priced_work()) {
    if (prices.pieces.contains({work.call, work.group}) || detail::is_optional(work.call)) continue;
    throw Error("the profile has no price of " + name_of(work.call, work.group) + " for " +
                detail::quoted(prices.curve) + " on " + std::string(name(prices.backend)));
  }
}

std::string line_of(const Work& work, const Piece& piece) {
  const auto rounded = [&](std::size_t i) {
    return " " + std::to_string(std::llround(piece.coefficients.at(i)));
  };
  const std::string name = name_of(work.call, work.group);
  if (!is_fitted(work.call)) return name + rounded(0) + "\n";
  return name + " from " + std::to_string(piece.from) + rounded(0) + rounded(1) + rounded(2) + "\n";
}

}  // namespace

Profile::Profile(detail::PriceBook book) : state_(std::move(book)) {}

Profile Profile::from_text(std::string_view text) {
  detail::PriceBook book;
  for (const TextLine& line : detail::lines_of_kind(text, kind)) {
    const Words words = line.words();
    if (detail::lower_case(words[0]) == "curve") {
      if (!book.pages.empty()) require_complete(book.pages.back());
      Prices page = read_title(line, words);
      if (book.find(page.curve, page.backend) != nullptr)
        line.refuse("this curve and back end have prices already");
      book.pages.push_back(std::move(page));
    } else {
      if (book.pages.empty()) line.refuse("expected 'curve' before the first price");
      read_price(line, words, book.pages.back());
    }
  }
  if (book.pages.empty()) throw Error("the profile has no prices");
  require_complete(book.pages.back());
  return Profile(std::move(book));
}

std::string Profile::to_text() const {
  std::string text = detail::heading(kind) +
                     "# Nanoseconds. From a length on, n items take a + b n + c n / log2(n + 1).\n";
  for (const Prices& page : state_->pages) {
    if (page.is_estimate) continue;
    text += "\ncurve " + page.curve + " " + std::string(name(page.backend)) + "\n";
    for (const Work& work : detail::priced_work()) {
      const auto found = page.pieces.find({work.call, work.group});
      if (found == page.pieces.end()) continue;
      for (const Piece& piece : found->second) text += line_of(work, piece);
    }
  }
  return text;
}

}  // namespace pairex
