// A Markdown page, with the markers, links and anchors that pandoc finds in it.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "common/system/files.hpp"
#include "tools/book/support.hpp"

namespace book {

inline bool is_korean(const fs::path& page) { return page.string().ends_with(".ko.md"); }

// Maps X.md to X.ko.md and back, whether or not the result exists.
inline fs::path get_counterpart(fs::path page) {
  return is_korean(page) ? page.replace_extension().replace_extension(".md")
                         : page.replace_extension(".ko.md");
}

// A half-open range of byte offsets in a page's text.
struct Span {
  size_t start = 0, end = 0;

  bool contains(size_t offset) const { return start <= offset && offset < end; }
};

// <!-- kind argument... option=value option="two words" -->
struct Marker {
  size_t line;
  Span span;
  std::string kind;
  std::vector<std::string> arguments{};
  std::map<std::string, std::string> options{};
  Span body{};  // the lines up to its <!-- end -->; {0, 0} if it has none

  std::string get_option(const std::string& name, const std::string& fallback = "") const {
    return options.contains(name) ? options.at(name) : fallback;
  }

  // Equal for markers that differ only in spacing, quotes or the order of their options.
  std::string to_canonical_text() const {
    std::string text = "<!-- " + kind;
    for (const std::string& argument : arguments) text += " " + argument;
    for (const auto& [name, value] : options) text += std::format(R"( {}="{}")", name, value);
    return text + " -->";
  }
};

struct Link {
  size_t line;
  fs::path file;  // relative to the repository root
  std::string anchor;
  std::string target;  // as written in the page

  // A link to a directory refers to its README.md.
  fs::path resolve_page() const {
    return fs::is_directory(file) ? (file / "README.md").lexically_normal() : file;
  }
};

struct Heading {
  size_t line, level;
  std::string text, anchor;  // `text` is the whole line
};

class Page {
 public:
  fs::path path;
  std::string text;
  std::vector<Marker> markers;
  std::vector<size_t> malformed_marker_lines;  // markers that would be rendered as text
  std::vector<Link> links;                     // relative links and images
  std::set<std::string> anchors;
  std::vector<Heading> headings;                             // those whose line starts with #
  std::set<std::pair<size_t, std::string>> github_warnings;  // line and message

  explicit Page(fs::path file) : path(std::move(file)), text(nn::read_text(path)) {
    const std::string outline =
        capture_output({"pandoc", "--from=gfm+tex_math_dollars+sourcepos", "--to=plain",
                        "--preserve-tabs", "--lua-filter", script_directory / "outline.lua", path});
    for (const std::string& record : split(outline)) {
      const std::vector<std::string> fields = split(record, '\t');
      if (fields.size() < 3) continue;
      const size_t line = std::stoul(fields[1]);
      if (fields[0] == "comment") add_comment(line, fields[2]);
      if (fields[0] == "malformed") malformed_marker_lines.push_back(line);
      if (fields[0] == "link") add_link(line, fields[2]);
      if (fields[0] == "anchor") add_heading(line, fields[2]);
      if (fields[0] == "warning") github_warnings.emplace(line, fields[2]);
    }
  }

  std::string get_text(Span span) const { return text.substr(span.start, span.end - span.start); }

  std::string format_location(size_t line) const {
    return std::format("{}:{}", path.string(), line);
  }

  // The offset of the start of the line that contains `offset`.
  size_t find_line_start(size_t offset) const { return text.rfind('\n', offset) + 1; }

  // `line` counts from 1.
  size_t get_line_offset(size_t line) const {
    size_t offset = 0;
    while (--line > 0) offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
    return offset;
  }

  // From heading `index` to the next. Passage 0 includes any text above the title.
  Span get_passage(size_t index) const {
    return {index == 0 ? 0 : get_line_offset(headings[index].line),
            index + 1 < headings.size() ? get_line_offset(headings[index + 1].line) : text.size()};
  }

  std::string make_relative_link(const fs::path& file) const {
    return fs::absolute(file).lexically_relative(fs::absolute(path).parent_path()).string();
  }

 private:
  // Every comment that starts with a lower-case word is a marker, so a misspelt one is reported.
  void add_comment(size_t line, const std::string& prefix) {
    const size_t start = text.find(
        prefix, std::max(get_line_offset(line), markers.empty() ? 0 : markers.back().span.end));
    const Span span{start, text.find("-->", start) + 3};

    static const std::regex marker_pattern(R"(<!--\s*([a-z]+)([^]*)-->)");
    static const std::regex argument_pattern(R"re((?:(\w+)=)?(?:"([^"]*)"|(\S+)))re");
    const std::string comment = get_text(span);
    std::smatch groups;
    if (!std::regex_match(comment, groups, marker_pattern)) return;
    if (groups[1] == "end" && !markers.empty() && markers.back().kind != "value" &&
        markers.back().body.end == 0) {
      markers.back().body = {text.find('\n', markers.back().span.end) + 1, find_line_start(start)};
      return;
    }
    Marker& marker = markers.emplace_back(line, span, groups[1]);
    const std::string arguments = groups[2];
    for (const std::smatch& match : find_matches(arguments, argument_pattern)) {
      if (match[1].matched) {
        marker.options[match[1]] = match.str(2) + match.str(3);
      } else {
        marker.arguments.push_back(match.str(2) + match.str(3));
      }
    }
  }

  void add_heading(size_t line, const std::string& anchor) {
    anchors.insert(anchor);
    const size_t start = get_line_offset(line);
    const std::string line_text = get_text({start, text.find('\n', start)});
    if (!line_text.starts_with('#')) return;
    headings.push_back({line, line_text.find_first_not_of('#'), line_text, anchor});
  }

  void add_link(size_t line, const std::string& target) {
    std::vector<std::string> parts = split(target, '#');
    parts.resize(2);
    if (parts[0].contains(':')) return;  // an absolute URL
    const fs::path file = parts[0].empty() ? path : path.parent_path() / parts[0];
    links.push_back({line, file.lexically_normal(), parts[1], target});
  }
};

}  // namespace book
