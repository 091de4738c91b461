#include "tools/exercises/course_sites.hpp"

#include <algorithm>
#include <regex>
#include <set>

namespace nn::exercises {

namespace fs = std::filesystem;

namespace {

struct CanvasEntry {
  fs::path path;
  std::string user_name, file_id, file_name;
  bool has_canvas_marker;  // LATE_ or anon_
};

// Whether Canvas could have written all of these for one user id. A scheme such as
// COURSE_YEAR_STUDENT_FILE has the same shape, and several students' files would share that id.
bool is_one_canvas_user(const std::vector<CanvasEntry>& entries) {
  std::set<std::string> file_ids;
  std::set<fs::path> original_paths;
  int directory_count = 0;  // an unpacked archive, which may still lie beside it
  return std::ranges::all_of(entries, [&](const CanvasEntry& entry) {
    if (entry.user_name != entries.front().user_name) return false;
    if (fs::is_directory(entry.path)) return ++directory_count == 1;
    return entry.file_id.empty() ||
           (file_ids.insert(entry.file_id).second &&
            original_paths.insert(entry.path.parent_path() / entry.file_name).second);
  });
}

// NAME_[LATE_]USERID_FILEID_FILE, or [LATE_]anon_CODE_FILEID_FILE under anonymous grading. A text
// entry has text.html in place of FILEID_FILE.
std::map<fs::path, Upload> parse_canvas_names(const std::vector<fs::path>& entries) {
  static const std::string ending = R"(_(?:(\d+)_(.+)|(?:text|link)\.html))";
  static const std::regex anonymous_pattern(R"((?:LATE_)?((anon))_([[:alnum:]]+))" + ending),
      named_pattern(R"((\D.*?)(_LATE)?_(\d+))" + ending);

  std::map<std::string, std::vector<CanvasEntry>> entries_by_user_id;
  for (const fs::path& entry : entries) {
    const std::string name = entry.filename();
    std::smatch match;
    if (std::regex_match(name, match, anonymous_pattern) ||
        std::regex_match(name, match, named_pattern)) {
      entries_by_user_id[match[3]].push_back(
          {entry, match[1], match[4], match[5], match[2].matched});
    }
  }

  std::map<fs::path, Upload> uploads;
  std::set<std::string> user_names;
  bool has_canvas_marker = false;
  for (const auto& [user_id, user_entries] : entries_by_user_id) {
    if (!is_one_canvas_user(user_entries)) continue;
    for (const CanvasEntry& entry : user_entries) {
      uploads[entry.path] = {entry.user_name + "_" + user_id, entry.file_name};
      user_names.insert(entry.user_name);
      has_canvas_marker = has_canvas_marker || entry.has_canvas_marker;
    }
  }
  // A name that every file shares may as well be the course's.
  if (user_names.size() < 2 && !has_canvas_marker) uploads.clear();
  return uploads;
}

}  // namespace

std::map<fs::path, Upload> parse_site_names(const std::vector<fs::path>& entries) {
  // Moodle's NAME_ID_assignsubmission_KIND_FILE, and Blackboard's TITLE_USER_attempt_TIME_FILE.
  static const std::regex pattern(
      R"((.+?)_(?:assignsubmission_[a-z]*|attempt_\d{4}(?:-\d\d){5})(?:_(.*)|\.txt)?)");

  std::map<fs::path, Upload> uploads;
  std::vector<fs::path> other_entries;
  for (const fs::path& entry : entries) {
    const std::string name = entry.filename();
    if (std::smatch match; std::regex_match(name, match, pattern)) {
      uploads[entry] = {match[1], match[2]};
    } else {
      other_entries.push_back(entry);
    }
  }
  uploads.merge(parse_canvas_names(other_entries));
  return uploads;
}

}  // namespace nn::exercises
