// The names that Moodle, Blackboard and Canvas give to what students upload.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace nn::exercises {

struct Upload {
  std::string student;
  std::string file_name;  // as the student named it; empty for a receipt or a text entry
};

// Those of `entries`, files or directories, that a course site has named.
std::map<std::filesystem::path, Upload> parse_site_names(
    const std::vector<std::filesystem::path>& entries);

}  // namespace nn::exercises
