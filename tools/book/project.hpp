// The repository's pages and sections, and the count of problems reported in them.
#pragma once

#include <print>

#include "tools/book/page.hpp"
#include "tools/book/run_cache.hpp"

namespace book {

// Paths are relative to the repository root, which must be the working directory.
class Project {
 public:
  RunCache runs;
  const bool is_refreshing;                  // if false, no source file is modified
  std::vector<fs::path> pages;               // sorted
  std::map<std::string, fs::path> sections;  // directories, by program name
  int problem_count = 0;

  Project(const RunOptions& options, bool refresh) : runs(options), is_refreshing(refresh) {
    if (!fs::exists("CMakeLists.txt")) fail("the working directory must be the repository root");
    static const std::regex section_pattern(R"(ch\d\d_\w+/\d\d_(\w+))");
    static const std::regex excluded_pattern(R"(\..*|build.*|out|.*node_modules)");
    for (fs::recursive_directory_iterator entry("."), end; entry != end; ++entry) {
      const std::string path = entry->path().lexically_normal();
      if (std::regex_match(path, excluded_pattern) ||
          fs::exists(entry->path() / "CMakeCache.txt")) {
        entry.disable_recursion_pending();
      } else if (std::smatch match; std::regex_match(path, match, section_pattern)) {
        sections[match[1]] = path;
      } else if (path.ends_with(".md")) {
        pages.emplace_back(path);
      }
    }
    std::ranges::sort(pages);
  }

  // Parses the page on first use.
  const Page& get_page(const fs::path& path) {
    return page_cache_.try_emplace(path, path).first->second;
  }

  // Writes `file` unless it already has `contents`. This invalidates references to its Page.
  void update_file(const fs::path& file, const std::string& contents) {
    if (fs::exists(file) && nn::read_file(file).view() == contents) return;
    nn::write_atomically(file, contents);
    std::println("Refreshed {}", file.string());
    page_cache_.erase(fs::path(file));  // a copy, since `file` may refer to that Page's `path`
  }

  void report_problem(const std::string& location, const std::string& message) {
    std::println(stderr, "{}: {}", location, message);
    ++problem_count;
  }

  // Calls `action`, and reports any exception as a problem at `location`.
  void report_exceptions(const std::string& location, const auto& action) {
    try {
      action();
    } catch (const std::exception& error) {
      report_problem(location, error.what());
    }
  }

  // The program of the section in `directory`, or "" if it is not a section's.
  std::string find_program(const fs::path& directory) const {
    for (const auto& [program, section_directory] : sections) {
      if (section_directory == directory) return program;
    }
    return "";
  }

  std::string resolve_program(const Page& page, const Marker& marker) const {
    std::string program = marker.get_option("program", find_program(page.path.parent_path()));
    if (program.empty()) fail("this page is in no section, so the marker needs program=NAME");
    return program;
  }

 private:
  std::map<fs::path, Page> page_cache_;
};

}  // namespace book
