// Generates the text of each kind of marker.
#pragma once

#include <nlohmann/json.hpp>

#include "tools/book/numbers.hpp"
#include "tools/book/project.hpp"
#include "tools/exercises/language.hpp"

namespace book {

// A fenced code block of `lines`, dedented and without leading or trailing blank lines.
inline std::string format_code_block(const std::string& language,
                                     const std::vector<std::string>& lines) {
  size_t indent = std::string::npos;
  for (const std::string& line : lines) indent = std::min(indent, line.find_first_not_of(' '));
  std::string code;
  for (const std::string& line : lines) {
    const size_t end = line.find_last_not_of(' ') + 1;
    if (end > 0) code += line.substr(indent, end - indent);
    if (!code.empty()) code += '\n';
  }
  if (code.empty()) fail("the block would be empty");
  code.erase(code.find_last_not_of('\n') + 1);
  std::string fence = "```";
  while (code.contains(fence)) fence += '`';
  return std::format("{0}{1}\n{2}\n{0}\n", fence, language, code);
}

inline std::string detect_language(const fs::path& file) {
  if (file.filename() == "CMakeLists.txt") return "cmake";
  if (file.extension() == ".hpp") return "cpp";
  return file.has_extension() ? file.extension().string().substr(1) : "text";
}

inline std::string render_listing(Project& project, const Page& page, const Marker& marker) {
  fs::path file = (page.path.parent_path() / marker.arguments[0]).lexically_normal();
  if (!fs::exists(file)) file = marker.arguments[0];
  if (file.parent_path().filename() == "exercises" &&
      !project.find_program(file.parent_path().parent_path()).empty()) {
    fail("learners edit {}, so it cannot be listed", file.string());
  }
  static const std::regex delimiter_pattern(R"(\s*(?://|#) \[(/?)([\w-]+)\]\s*)");
  const std::string region = marker.arguments.size() > 1 ? marker.arguments[1] : "";
  std::vector<std::string> lines;
  std::string delimiters;  // "[" for each start of the region so far, and "]" for each end
  for (const std::string& line : split(nn::read_text(file))) {
    if (std::smatch match; std::regex_match(line, match, delimiter_pattern)) {
      if (match[2] == region) delimiters += match.length(1) == 0 ? "[" : "]";
    } else if (region.empty() || delimiters == "[") {
      lines.push_back(line);
    }
  }
  if (!region.empty() && delimiters != "[]") {
    fail("{0} needs exactly one region from // [{1}] to // [/{1}]", file.string(), region);
  }
  return format_code_block(detect_language(file), lines) +
         std::format("<sub>{} [{}]({})</sub>\n", is_korean(page.path) ? "출처:" : "From",
                     file.string(), page.make_relative_link(file));
}

inline const Run& get_marker_run(Project& project, const Page& page, const Marker& marker) {
  return project.runs.get_run(project.resolve_program(page, marker), marker.get_option("flags"));
}

inline std::string render_output(Project& project, const Page& page, const Marker& marker) {
  std::vector<std::string> lines = split(get_marker_run(project, page, marker).standard_output);
  if (!lines.empty() && lines.back().starts_with("Wrote ")) lines.pop_back();
  if (marker.options.contains("part")) {
    const std::string heading = std::format("== {} ==", marker.get_option("part"));
    const auto start = std::ranges::find(lines, heading);
    if (start == lines.end()) fail("the program prints no heading {}", heading);
    const auto is_heading = [](const std::string& line) { return line.starts_with("== "); };
    lines = std::vector(start, std::find_if(start + 1, lines.end(), is_heading));
  }
  return format_code_block("text", lines);
}

inline std::string render_lab(Project& /*project*/, const Page& page, const Marker& marker) {
  static const std::regex name_pattern("valley|playground|digits");
  static const std::regex settings_pattern(R"((\w+=[^&=\s]*(&\w+=[^&=\s]*)*)?)");
  if (!std::regex_match(marker.arguments[0], name_pattern)) {
    fail("unknown lab {}: the labs are valley, playground and digits", marker.arguments[0]);
  }
  if (!std::regex_match(marker.get_option("settings"), settings_pattern)) {
    fail(R"(a lab's settings must have the form settings="key=value&key=value")");
  }
  if (is_korean(page.path)) {
    return "*`./workbook book`으로 만드는 HTML 책에서는 이 자리에 직접 돌려 볼 수 있는 실험실이 "
           "있다.*\n";
  }
  return "*The HTML book, which `./workbook book` builds, has a live lab here.*\n";
}

inline std::string render_exercises(Project& project, const Page& page, const Marker& marker) {
  const std::string program = project.resolve_program(page, marker);
  const auto language = nn::exercises::Language::load(is_korean(page.path) ? "ko" : "en", ".");
  std::string list;
  for (const auto& exercise : nn::exercises::read_manifest(".")) {
    if (exercise.section != program) continue;
    const fs::path starter = project.sections.at(program) / "exercises" / (exercise.name + ".cpp");
    const std::string duration = is_korean(page.path)
                                     ? std::format("약 {}분", exercise.minutes)
                                     : std::format("about {} minutes", exercise.minutes);
    list += std::format("- [{}]({}) ({}): `./workbook check {}{}`\n",
                        language.translate(exercise.title, exercise.name),
                        page.make_relative_link(starter), duration, exercise.name,
                        is_korean(page.path) ? " --lang ko" : "");
  }
  if (list.empty()) fail("the manifest has no exercise for {}", program);
  return list;
}

// The span of the number before a value marker. Requiring one keeps the marker from starting a
// line, where it would end the paragraph.
inline Span find_preceding_number(const Page& page, const Marker& marker) {
  static const std::regex last_number_pattern(number_expression + "$");
  const size_t line_start = page.find_line_start(marker.span.start);
  const std::string line = page.get_text({line_start, marker.span.start});
  std::smatch match;
  if (!std::regex_search(line, match, last_number_pattern)) {
    fail("a value marker goes straight after a number, as in 0.0%<!-- value accuracy -->");
  }
  const size_t start = match.position();
  const bool is_hyphen =
      match[1] == "-" && start > 0 && !std::string_view(" (*").contains(line[start - 1]);
  return {line_start + start + (is_hyphen ? 1 : 0), marker.span.start};
}

// The number at a `path` such as .sweep.λ[2]. A key may itself contain dots or brackets.
inline std::optional<double> find_json_number(const nlohmann::json& json, std::string_view path) {
  if (json.is_number() && path.empty()) return json.get<double>();
  if (!json.is_structured()) return std::nullopt;
  for (const auto& [key, child] : json.items()) {
    const std::string component = json.is_array() ? "[" + key + "]" : "." + key;
    if (!path.starts_with(component)) continue;
    if (const auto number = find_json_number(child, path.substr(component.size()))) return number;
  }
  return std::nullopt;
}

inline std::string render_value(Project& project, const Page& page, const Marker& marker) {
  const std::string example = page.get_text(find_preceding_number(page, marker));
  const std::string& name = marker.arguments[0];
  const fs::path results = get_marker_run(project, page, marker).output_directory / "results.json";
  const auto number = find_json_number(nlohmann::json::parse(nn::read_text(results)), "." + name);
  if (!number) fail("results.json has no number called {}", name);
  return format_like_example(example, *number);
}

}  // namespace book
