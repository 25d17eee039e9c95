#include "cli/protocols/time_text.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>

#include "cli/usage_error.hpp"
#include "core/text_file.hpp"

namespace pairex::cli {

std::chrono::sys_seconds read_time(const std::string& given) {
  using std::chrono::seconds;
  std::string text = detail::lower_case(given);
  std::ranges::replace(text, 't', ' ');
  std::ranges::replace(text, 'z', 'Z');
  seconds fraction{};
  const std::size_t dot = text.find('.');
  const bool follows_seconds =
      dot >= 6 && dot < text.size() && text[dot - 3] == ':' && text[dot - 6] == ':';
  if (follows_seconds) {
    const std::size_t end = text.find_first_not_of("0123456789", dot + 1);
    fraction = seconds(text.find_first_not_of('0', dot + 1) < end ? 1 : 0);
    text.erase(dot, end - dot);
  }
  for (const char* form : {"%Y-%m-%d %H:%M:%S %z ", "%Y-%m-%d %H:%M %z "}) {
    std::tm t{};
    const char* end = strptime(text.c_str(), form, &t);
    const auto day = std::chrono::year(t.tm_year + 1900) / (t.tm_mon + 1) / t.tm_mday;
    if (end == nullptr || *end != '\0' || !day.ok() || t.tm_year < 70 ||
        std::abs(t.tm_gmtoff) >= 24L * 3600)
      continue;
    return std::chrono::sys_days(day) + fraction +
           seconds((t.tm_hour * 60 + t.tm_min) * 60 + t.tm_sec - t.tm_gmtoff);
  }
  throw UsageError(
      "--at takes a real date and time with its zone, such as 2030-01-31T12:00:00Z or "
      "2030-01-31T13:00+01:00, not " +
      detail::quoted(given));
}

std::string time_text(std::chrono::sys_seconds time) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(time.time_since_epoch().count()));
}

}  // namespace pairex::cli
