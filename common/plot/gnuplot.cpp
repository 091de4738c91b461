#include "common/plot/gnuplot.hpp"

#if __has_include(<gnuplot-iostream.h>)
#include <gnuplot-iostream.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <cstring>

#include "common/format.hpp"
#include "common/system/process.hpp"
#include "common/system/text.hpp"

namespace nn::plot {

constexpr auto header_comment =
    "# Run gnuplot on this file, in its directory. The commands come after the data.\n";

std::string Script::add_datablock(Rows rows) {
  const auto is_same_row = [](const auto& a, const auto& b) {  // bitwise, so that NaN equals NaN
    return a.size() == b.size() && std::memcmp(a.data(), b.data(), a.size() * sizeof(double)) == 0;
  };
  const auto is_same_block = [&](const Rows& block) {
    return std::ranges::equal(block, rows, is_same_row);
  };
  const std::size_t index = std::ranges::find_if(blocks, is_same_block) - blocks.begin();
  if (index == blocks.size()) blocks.push_back(std::move(rows));
  return "$data" + std::to_string(index);
}

#if __has_include(<gnuplot-iostream.h>)
// gnuplot-iostream usually writes into a pipe to gnuplot, but a pipe hides every error. Here it
// writes into a file, and run_gnuplot checks the exit status.
std::string Script::serialize() const {
  const auto check_write = [](bool succeeded) {
    if (!succeeded) throw std::runtime_error("cannot write a temporary file; is the disk full?");
  };
  std::FILE* file = std::tmpfile();
  check_write(file != nullptr);
  Gnuplot stream(file);  // which closes the file
  stream << std::defaultfloat << std::setprecision(7) << header_comment;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    stream << "$data" << index << " << e\n";
    stream.send1d(blocks[index]);
  }
  check_write(static_cast<bool>(stream << "set encoding utf8\n"
                                       << preamble << commands << std::flush));

  std::string text(lseek(fileno(file), 0, SEEK_END), '\0');
  check_write(std::cmp_equal(pread(fileno(file), text.data(), text.size(), 0), text.size()));
  return text;
}
#else
// The same text, where gnuplot-iostream has no package, as in conda-forge.
std::string Script::serialize() const {
  std::string text = header_comment;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    text += format_text("$data{} << e\n", index);
    for (const auto& row : blocks[index]) {
      for (const double value : row) text += format_text("{:.7g} ", value);
      if (!row.empty()) text.pop_back();
      text += '\n';
    }
    text += "e\n";
  }
  return text + "set encoding utf8\n" + preamble + commands;
}
#endif

std::string quote_lines(const std::vector<std::string>& lines) {
  std::string text, escaped;
  for (const auto& line : lines) text += (&line == lines.data() ? "" : "\n") + sanitize_line(line);
  // The SVG terminal would pass these two on as XML, so an invisible character breaks them up.
  text = replace_all(replace_all(text, "&#", "&\u2060#"), "]]>", "]]\u2060>");
  // A newline ends a command, and a doubled ' or a \' confuses gnuplot's search for backticks.
  for (const char c : text) {
    const bool needs_escape = c == '\n' || c == '\'' || c == '\\';
    escaped += needs_escape ? format_text(R"('."\{:03o}".')", int{c}) : std::string(1, c);
  }
  return escaped == text ? "'" + text + "'" : "('" + escaped + "')";
}

std::string run_gnuplot(const std::string& script, const std::string& expected_suffix) {
  const auto make_error = [](const std::string& message) {
    return std::runtime_error("gnuplot " + message + " (--no-plot does not need it)");
  };
  ProcessResult result;
  try {  // -d skips the user's start-up files, but not GNUTERM, which may name a missing terminal
    result = run_process({{"gnuplot", "-d"}, {}, "piped = 1\n" + script, {}, {"GNUTERM=dumb"}});
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory) throw;
    throw make_error("is not installed; its Debian package is gnuplot-nox");
  }
  const auto output =
      std::string_view(result.out).substr(0, result.out.find_last_not_of("\n\f") + 1);
  if (result.status == 0 && !output.empty() && output.ends_with(expected_suffix)) return result.out;
  auto error_lines = wrap_text(result.err, 1000);
  std::erase(error_lines, "");
  const std::string cause = error_lines.empty() ? "" : ": " + error_lines.back();
  if (result.status == 0) throw make_error("produced no complete image" + cause);
  throw make_error("failed with status " + std::to_string(result.status) + cause);
}

}  // namespace nn::plot
