#include "cli/system/process.hpp"

#include <fcntl.h>

#include <cstdlib>
#include <new>

#include "cli/system/files.hpp"
#include "cli/system/windows/handles.hpp"
// This needs windows.h first.
#include <shellapi.h>

namespace pairex::cli::os {

void prepare_standard_streams() {
  for (const int stream : {standard_input, standard_output, standard_error})
    _setmode(stream, _O_BINARY);
  // The console is the shell's too, so it gets its code page back. Only the last program of a
  // pipeline changes it.
  if (!is_terminal(standard_output)) return;
  static const UINT code_page = GetConsoleOutputCP();
  if (std::atexit([] { SetConsoleOutputCP(code_page); }) == 0) SetConsoleOutputCP(CP_UTF8);
}

/// `argv` is in a code page that may lack some of their characters.
std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  if (words == nullptr) throw std::bad_alloc();
  const LocalMemory own_words(static_cast<void*>(words));
  std::vector<std::string> texts;
  for (int i = 1; i < count; ++i) {
    std::string& text = texts.emplace_back(3 * std::wstring_view(words[i]).size() + 1, '\0');
    const int size = WideCharToMultiByte(CP_UTF8, 0, words[i], -1, text.data(),
                                         static_cast<int>(text.size()), nullptr, nullptr);
    text.resize(static_cast<std::size_t>(size - 1));
  }
  return texts;
}

}  // namespace pairex::cli::os
