// Validates a page's markers, and refreshes or checks their text.
#pragma once

#include "tools/book/marker_renderers.hpp"

namespace book {

struct MarkerType {
  std::string (*render)(Project&, const Page&, const Marker&);
  size_t min_arguments, max_arguments;
  std::string usage;  // also the list of valid options
};

// Throws if the marker does not match its type's usage.
inline const MarkerType& get_marker_type(const Page& page, const Marker& marker) {
  static const std::string run_options = " [flags=] [program=] [within=] [points=] [factor=]";
  static const std::map<std::string, MarkerType> types{
      {"listing", {render_listing, 1, 2, "FILE [REGION]"}},
      {"output", {render_output, 0, 0, "[part=]" + run_options}},
      {"value", {render_value, 1, 1, "NAME" + run_options}},
      {"lab", {render_lab, 1, 1, "NAME [settings=]"}},
      {"exercises", {render_exercises, 0, 0, "[program=]"}}};
  if (marker.kind == "end") fail("this <!-- end --> closes no block");
  if (!types.contains(marker.kind)) fail("there is no marker called {}", marker.kind);
  if (page.text.find("--", marker.span.start + 4) != marker.span.end - 3) {
    fail("a comment may not contain --; write flags=\"lr=0.9\" for --lr 0.9");
  }
  const MarkerType& type = types.at(marker.kind);
  const auto is_valid = [&](const auto& option) {
    return type.usage.contains("[" + option.first + "=]");
  };
  if (marker.arguments.size() < type.min_arguments ||
      marker.arguments.size() > type.max_arguments ||
      !std::ranges::all_of(marker.options, is_valid)) {
    fail("the form is <!-- {} {} -->", marker.kind, type.usage);
  }
  return type;
}

// Only measurements have a tolerance. The text of any other marker must match exactly.
inline std::optional<Tolerance> parse_tolerance(const Marker& marker) {
  if (marker.kind != "value" && marker.kind != "output") return std::nullopt;
  const auto parse_option = [&](const std::string& name, double fallback) {
    if (!marker.options.contains(name)) return fallback;
    static const std::regex decimal_pattern(R"(\d*\.?\d+(e-?\d+)?)");
    const std::string& text = marker.options.at(name);
    if (!std::regex_match(text, decimal_pattern)) {
      fail("{}= takes a plain number, not {}", name, text);
    }
    return std::stod(text);
  };
  const double within = parse_option("within", 0);
  return Tolerance{within, parse_option("points", within), parse_option("factor", 1)};
}

struct Edit {
  Span span;
  std::string replacement;
};

// The text that `english` has for a marker of `korean`. A marker may be repeated with different
// number formats, so the nth occurrence corresponds to the nth.
inline std::string copy_english_text(const Page& english, const Page& korean,
                                     const Marker& marker) {
  const auto is_same = [&](const Marker& other) {
    return other.to_canonical_text() == marker.to_canonical_text();
  };
  auto preceding_count = std::count_if(korean.markers.data(), &marker, is_same);
  std::string text;
  for (const Marker& other : english.markers) {
    if (!is_same(other) || preceding_count-- < 0) continue;
    text = english.get_text(other.kind == "value" ? find_preceding_number(english, other)
                                                  : other.body);
  }
  if (text.empty()) fail("{} has no such marker to copy from", english.path.string());
  return text;
}

// The edit that brings the marker up to date. If `english` is not null, measurements are copied
// from it and no program is run.
inline Edit compute_edit(Project& project, const Page& page, const Marker& marker,
                         const Page* english) {
  const MarkerType& type = get_marker_type(page, marker);
  if (marker.kind == "value") {
    return {find_preceding_number(page, marker), english ? copy_english_text(*english, page, marker)
                                                         : type.render(project, page, marker)};
  }
  const std::string indent =
      page.get_text({page.find_line_start(marker.span.start), marker.span.start});
  if (marker.body.end <= marker.span.end || indent.find_first_not_of(" >") != std::string::npos) {
    fail("this marker needs a line of its own, and <!-- end --> on a later one");
  }
  if (english && marker.kind == "output") {
    return {marker.body, copy_english_text(*english, page, marker)};
  }
  std::string text;
  for (const std::string& line : split(type.render(project, page, marker))) {
    text += indent + line + '\n';
  }
  return {marker.body, text};
}

inline void update_markers(Project& project, const Page& page, const Page* english = nullptr) {
  for (const size_t line : page.malformed_marker_lines) {
    project.report_problem(
        page.format_location(line),
        "a marker may not contain -- or be inside $...$; write flags=\"lr=0.9\" for --lr 0.9");
  }
  std::string text;
  size_t copied_end = 0;
  for (const Marker& marker : page.markers) {
    project.report_exceptions(page.format_location(marker.line), [&] {
      const auto tolerance = parse_tolerance(marker);
      const Edit edit = compute_edit(project, page, marker, english);
      text += page.get_text({copied_end, edit.span.start}) + edit.replacement;
      copied_end = edit.span.end;
      auto actual = split(page.get_text(edit.span)), expected = split(edit.replacement);
      const auto index = find_first_difference(actual, expected, tolerance);
      if (project.is_refreshing || !index) return;
      actual.emplace_back();  // `index` may be one past the end of the shorter
      expected.emplace_back();
      fail(R"(stale {}: the page has "{}" where it should have "{}")", marker.kind, actual[*index],
           expected[*index]);
    });
  }
  text += page.text.substr(copied_end);
  if (project.is_refreshing && text != page.text) project.update_file(page.path, text);
}

}  // namespace book
