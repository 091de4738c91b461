// Builds the HTML book, and keeps the text consistent with the code. docs/book.md is its manual.

#include <CLI/CLI.hpp>

#include "tools/book/catalogues.hpp"
#include "tools/book/translation_sync.hpp"

namespace book {
namespace {

// `name` is a section's program, a directory or the path of a page.
fs::path find_page(const Project& project, const std::string& name) {
  fs::path page = project.sections.contains(name) ? project.sections.at(name) : fs::path(name);
  if (fs::is_directory(page)) page /= "README.md";
  page = fs::proximate(page);
  if (!std::ranges::contains(project.pages, page)) {
    fail("there is no section or page called {}", name);
  }
  return page;
}

void check_links(Project& project, const Page& page) {
  for (const Link& link : page.links) {
    if (is_figure(link.file)) continue;
    project.report_exceptions(page.format_location(link.line), [&] {
      if (!fs::exists(link.file)) fail("dead link: there is no {}", link.file.string());
      const fs::path target = link.resolve_page();
      if (link.anchor.empty() || target.extension() != ".md") return;
      if (project.get_page(target).anchors.contains(link.anchor)) return;
      fail("dead link: {} has no heading #{}", target.string(), link.anchor);
    });
  }
}

void record_translations(Project& project, const std::vector<std::string>& names) {
  if (names.empty()) fail("--translated needs the names of the pages whose Korean is up to date");
  for (const std::string& name : names) {
    const fs::path page = find_page(project, name);
    const fs::path korean = is_korean(page) ? page : get_counterpart(page);
    project.report_exceptions(korean, [&] {
      record_translation(project, korean);
      check_links(project, project.get_page(korean));
    });
  }
}

// Refreshes or checks the named pages in both languages, or all pages if `names` is empty.
void update_pages(Project& project, const std::vector<std::string>& names) {
  std::vector<fs::path> selected = names.empty() ? project.pages : std::vector<fs::path>();
  std::set<std::string> sections;
  for (const std::string& name : names) {
    const fs::path page = find_page(project, name);
    sections.insert(project.find_program(page.parent_path()));
    for (const fs::path& path : {page, get_counterpart(page)}) {
      if (fs::exists(path) && !std::ranges::contains(selected, path)) selected.push_back(path);
    }
  }

  for (const fs::path& path : selected) {
    update_markers(project, project.get_page(path));
    if (is_korean(path)) update_links(project, project.get_page(path));
    const Page& page = project.get_page(path);  // parsed again, since markers generate links
    update_figures(project, page);
    check_links(project, page);
    if (!is_korean(path) || project.is_refreshing) continue;
    project.report_exceptions(
        path, [&] { check_translation(project, page, project.get_page(get_counterpart(path))); });
  }
  prune_figures(project, selected);
  if (!project.is_refreshing) check_catalogues(project, sections);
  if (project.problem_count > 0) return;
  std::println("{} page{} up to date.", selected.size(), selected.size() == 1 ? " is" : "s are");
}

// Runs html/build.lua, which prints each problem as LOCATION <tab> MESSAGE.
void build_html(Project& project, const fs::path& build_directory, bool with_pdf) {
  const fs::path output_directory = build_directory / "book";
  fs::remove_all(output_directory);
  const std::vector<std::string> pages(project.pages.begin(), project.pages.end());
  const std::string report = capture_output({"pandoc", "--from=gfm", "--to=plain", "--lua-filter",
                                             script_directory / "html/build.lua", "--metadata",
                                             "build=" + build_directory.string(), "--metadata",
                                             std::format("pages={}\n", nn::join(pages, "\n")),
                                             "--metadata", std::format("pdf={}", with_pdf)});
  for (const std::string& line : split(report)) {
    const std::vector<std::string> fields = split(line, '\t');
    if (fields.size() == 2) project.report_problem(fields[0], fields[1]);
  }
  std::println("The book is {}, and in Korean {}",
               (output_directory / (with_pdf ? "book.pdf" : "index.html")).string(),
               with_pdf ? "book.ko.pdf" : "index.ko.html");
}

}  // namespace
}  // namespace book

int main(int argc, char** argv) try {
  bool refresh = false, check = false, translated = false, pdf = false;
  std::vector<std::string> names;
  // This program is BUILD/bin/book, beside the programs that it runs.
  book::RunOptions options{
      std::filesystem::absolute(argv[0]).lexically_normal().parent_path().parent_path()};

  CLI::App flags("Builds the HTML book from the text and figures as they are.");
  CLI::App* mode = flags.add_option_group("Modes")->require_option(0, 1);
  mode->add_flag("--pdf", pdf, "Also print the book to one PDF");
  mode->add_flag("--refresh", refresh, "Instead, rewrite listings, outputs, numbers and figures");
  mode->add_flag("--check", check, "Instead, fail if any of those is out of date");
  mode->add_flag("--translated", translated, "Instead, record that pages' Korean is up to date");
  flags.add_option("names", names, "Only these sections or pages");
  flags.add_flag("--compile", options.compile, "Build each program before running it");
  flags.add_option("--threads", options.thread_count, "Passed to each program")
      ->check(CLI::PositiveNumber);
  CLI11_PARSE(flags, argc, argv);

  book::Project project(options, refresh || translated);
  if (translated) {
    book::record_translations(project, names);
  } else if (refresh || check) {
    book::update_pages(project, names);
  } else {
    if (!names.empty()) book::fail("to rewrite {} in place, add --refresh", names[0]);
    book::build_html(project, options.build_directory, pdf);
  }
  const int count = project.problem_count;
  if (count > 0) book::fail("{} problem{}", count, count == 1 ? "" : "s");
  return 0;
} catch (const std::exception& error) {
  std::println(stderr, "book: {}", error.what());
  return 1;
}
