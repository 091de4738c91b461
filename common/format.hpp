// std::format with its implementation compiled once, which would otherwise add most of a second to
// the compile time of a file.
#pragma once

#include <format>
#include <string>

// libstdc++ declares these for C++20 only. Without them, every file that includes <format>, as
// <armadillo> does, instantiates all formatters again.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE == 16
// NOLINTBEGIN
namespace std::__format {
extern template _Sink_iter<char> __do_vformat_to<char, 1>(_Sink_iter<char>, string_view,
                                                          format_context&);
extern template _Sink_iter<wchar_t> __do_vformat_to<wchar_t, 1>(_Sink_iter<wchar_t>, wstring_view,
                                                                wformat_context&);
}  // namespace std::__format
// NOLINTEND
#endif

namespace nn {

// As std::vformat: `format` is checked at run time.
std::string vformat_text(std::string_view format, std::format_args arguments);

// As std::format: `format` is checked at compile time.
template <typename... Arguments>
std::string format_text(std::format_string<const Arguments&...> format,
                        const Arguments&... arguments) {
  return vformat_text(format.get(), std::make_format_args(arguments...));
}

}  // namespace nn
