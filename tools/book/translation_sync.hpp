// Keeps a Korean page, X.ko.md, consistent with its English source, X.md.
#pragma once

#include "tools/book/figures.hpp"
#include "tools/book/markers.hpp"

namespace book {

// The comment starts with a capital letter, so it is not parsed as a marker.
inline const std::regex checksum_comment_pattern(R"(<!-- English \w+ -->\n?)");

inline std::string format_language_link(const Page& page) {
  return std::format("[{}]({})", is_korean(page.path) ? "English" : "한국어",
                     get_counterpart(page.path).filename().string());
}

// The checksum covers the prose of passage `index`, without whitespace or generated text.
inline std::string format_checksum_comment(const Page& english, size_t index) {
  const Span passage = english.get_passage(index);
  std::string prose;
  size_t copied_end = passage.start;
  for (const Marker& marker : english.markers) {
    if (!passage.contains(marker.span.start)) continue;
    const Span generated =
        marker.kind == "value" ? find_preceding_number(english, marker) : marker.body;
    const size_t start =
        generated.end > 0 ? std::min(generated.start, marker.span.start) : marker.span.start;
    prose += english.get_text({copied_end, start});
    copied_end = std::max(generated.end, marker.span.end);
  }
  prose += english.get_text({std::min(copied_end, passage.end), passage.end});
  static const std::regex layout_pattern(R"(\n[ >]*|\s)");
  prose = std::regex_replace(nn::replace_all(prose, format_language_link(english), ""),
                             layout_pattern, "");
  return std::format("<!-- English {:08x} -->", nn::compute_checksum(prose));
}

// Returns whether both pages have the same sequence of heading levels, and reports it if not.
inline bool check_headings(Project& project, const Page& korean, const Page& english) {
  const auto [korean_heading, english_heading] = std::ranges::mismatch(
      korean.headings, english.headings, {}, &Heading::level, &Heading::level);
  const bool korean_ended = korean_heading == korean.headings.end();
  const bool english_ended = english_heading == english.headings.end();
  if (korean_ended && english_ended && !korean.headings.empty()) return true;
  project.report_problem(
      korean.format_location(korean_ended ? split(korean.text).size() : korean_heading->line),
      std::format(R"(the headings do not correspond: "{}" stands for "{}" in {})",
                  korean_ended ? "" : korean_heading->text,
                  english_ended ? "" : english_heading->text, english.path.string()));
  return false;
}

// The markers and figures of passage `index`.
inline std::set<std::string> collect_markers(const Page& page, size_t index) {
  const Span passage = page.get_passage(index);
  std::set<std::string> items;
  for (const Marker& marker : page.markers) {
    if (passage.contains(marker.span.start)) items.insert(marker.to_canonical_text());
  }
  for (const Link& link : page.links) {
    if (is_figure(link.file) && passage.contains(page.get_line_offset(link.line))) {
      items.insert(link.file);
    }
  }
  return items;
}

inline void check_translation(Project& project, const Page& korean, const Page& english) {
  for (const auto& [line, message] : korean.github_warnings) {
    project.report_problem(korean.format_location(line), message);
  }
  if (!check_headings(project, korean, english)) return;
  const std::string command = "./workbook book --translated " + korean.path.string();
  for (const Page* page : {&korean, &english}) {
    if (page->text.contains(format_language_link(*page))) continue;
    project.report_problem(page->format_location(1),
                           "there is no link to the other language; run " + command);
  }
  for (size_t i = 0; i < korean.headings.size(); ++i) {
    const Heading& heading = korean.headings[i];
    const std::string location = korean.format_location(heading.line);
    if (!korean.get_text(korean.get_passage(i)).contains(format_checksum_comment(english, i))) {
      project.report_problem(
          location,
          std::format(R"(stale translation: bring "{}" up to date with {}, then run {})",
                      heading.text, english.format_location(english.headings[i].line), command));
    }
    const std::set<std::string> korean_items = collect_markers(korean, i);
    for (const std::string& item : collect_markers(english, i)) {
      if (korean_items.contains(item)) continue;
      project.report_problem(location, std::format(R"("{}" lacks {})", heading.text, item));
    }
  }
}

// The link's target in the Korean edition: the same heading of the translation, if one exists.
inline std::string localize_link(Project& project, const Page& korean, const Link& link) {
  const bool is_same_page = link.file == korean.path;
  const fs::path file = is_same_page ? get_counterpart(link.file) : link.resolve_page();
  const fs::path translation = get_counterpart(file);
  if (is_korean(file) || file.extension() != ".md" || !fs::exists(file) ||
      !fs::exists(translation)) {
    return link.target;
  }
  if (link.anchor.empty()) {
    return translation == korean.path ? link.target : korean.make_relative_link(translation);
  }
  const auto& english_headings = project.get_page(file).headings;
  const auto& korean_headings = project.get_page(translation).headings;
  const auto heading = std::ranges::find(english_headings, link.anchor, &Heading::anchor);
  if (heading == english_headings.end() || korean_headings.size() != english_headings.size()) {
    return link.target;
  }
  return (is_same_page ? "" : korean.make_relative_link(translation)) + "#" +
         korean_headings[heading - english_headings.begin()].anchor;
}

inline void update_links(Project& project, const Page& korean) {
  std::string text = korean.text;
  for (const Link& link : korean.links) {
    const std::string target = localize_link(project, korean, link);
    if (target == link.target) continue;
    text = nn::replace_all(text, std::format("]({})", link.target), std::format("]({})", target));
    if (project.is_refreshing) continue;
    project.report_problem(korean.format_location(link.line), "stale link: use " + target);
  }
  if (project.is_refreshing) project.update_file(korean.path, text);
}

// The text of `page` with the language link under its title and, if `english` is not null, with a
// new checksum comment under each heading.
inline std::string insert_translation_metadata(const Page& page, const Page* english = nullptr) {
  const std::string language_link = format_language_link(page);
  std::string text;
  for (size_t i = 0; i < page.headings.size(); ++i) {
    const Heading& heading = page.headings[i];
    const Span passage = page.get_passage(i);
    text += page.get_text({passage.start, page.get_line_offset(heading.line)});
    text += heading.text + "\n";
    if (english) text += format_checksum_comment(*english, i) + "\n";
    const std::string body =
        std::regex_replace(page.get_text({page.get_line_offset(heading.line + 1), passage.end}),
                           checksum_comment_pattern, "");
    if (i == 0 && !page.text.contains(language_link)) {
      text += "\n" + language_link + (body.starts_with('\n') ? "\n" : "\n\n");
    }
    text += body;
  }
  return text;
}

// Marks the Korean page at `path` as up to date with its English source. Runs no program.
inline void record_translation(Project& project, const fs::path& path) {
  const Page english = project.get_page(get_counterpart(path));  // a copy outlives update_file
  if (!check_headings(project, project.get_page(path), english)) return;
  project.update_file(path, insert_translation_metadata(project.get_page(path), &english));
  project.update_file(english.path, insert_translation_metadata(english));
  update_markers(project, project.get_page(path), &english);
  update_links(project, project.get_page(path));
  check_translation(project, project.get_page(path), project.get_page(english.path));
}

}  // namespace book
