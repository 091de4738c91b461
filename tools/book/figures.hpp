// Regenerates the images in figures/ directories, from a diagram script or a section's program.
#pragma once

#include "tools/book/project.hpp"

namespace book {

inline bool is_figure(const fs::path& file) {
  return file.parent_path().filename() == "figures" &&
         (file.extension() == ".svg" || file.extension() == ".gif");
}

// record_lab.mjs generates these, because that needs a browser.
inline bool is_screen_recording(const fs::path& figure) {
  return figure.parent_path() == "docs/figures" && figure.extension() == ".gif";
}

// Returns the bytes of the image.
inline std::string render_figure(Project& project, const fs::path& figure) {
  const fs::path directory = figure.parent_path().parent_path();
  const fs::path script = directory / "diagrams" / figure.filename().replace_extension(".gp");
  if (figure.extension() == ".svg" && fs::exists(script)) {
    return capture_output({"gnuplot", "-d", "-c", script_directory / "diagram.gp", script});
  }
  const std::string program = project.find_program(directory);
  if (program.empty()) fail("there is no {} to draw this figure", script.string());
  const fs::path output = project.runs.get_run(program).output_directory / figure.filename();
  if (!fs::exists(output)) {
    fail("{} does not draw {}, and there is no {}", program, figure.filename().string(),
         script.string());
  }
  return std::string(nn::read_file(output).view());
}

inline void update_figures(Project& project, const Page& page) {
  for (const Link& link : page.links) {
    if (!is_figure(link.file)) continue;
    project.report_exceptions(page.format_location(link.line), [&] {
      if (!is_screen_recording(link.file)) {
        const std::string image = render_figure(project, link.file);
        if (project.is_refreshing) project.update_file(link.file, image);
      }
      if (!fs::exists(link.file)) fail("missing figure: there is no {}", link.file.string());
    });
  }
}

inline bool is_referenced(Project& project, const fs::path& figure) {
  return std::ranges::any_of(project.pages, [&](const fs::path& page) {
    // A substring search is much faster than parsing the page.
    return nn::read_text(page).contains(figure.filename().string()) &&
           std::ranges::contains(project.get_page(page).links, figure, &Link::file);
  });
}

// Removes the unreferenced figures beside `selected_pages`, and checks the total size of the rest.
inline void prune_figures(Project& project, const std::vector<fs::path>& selected_pages) {
  constexpr double max_megabytes = 8;
  std::map<fs::path, bool> is_selected;  // by figure directory
  for (const fs::path& page : project.pages) is_selected[page.parent_path() / "figures"] = false;
  for (const fs::path& page : selected_pages) is_selected[page.parent_path() / "figures"] = true;

  double megabytes = 0;
  for (const auto& [directory, should_prune] : is_selected) {
    if (!fs::exists(directory)) continue;
    for (const fs::path& figure : fs::directory_iterator(directory)) {
      if (!is_figure(figure)) continue;
      if (!should_prune || is_referenced(project, figure)) {
        megabytes += fs::file_size(figure) / 1e6;
      } else if (project.is_refreshing) {
        fs::remove(figure);
        std::println("Removed {}", figure.string());
      } else {
        project.report_problem(figure, "no page shows this figure");
      }
    }
  }
  if (megabytes > max_megabytes) {
    project.report_problem("figures", std::format("their total size is {:.1f} MB, and the limit is "
                                                  "{} MB",
                                                  megabytes, max_megabytes));
  }
}

}  // namespace book
