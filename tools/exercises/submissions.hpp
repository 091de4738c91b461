// Assigns a class's files to students and exercises, from their paths alone.
//
// An answer's label is its path without the exercise's name and the course's own directories. What
// is left may name a person, so no part of it is ever interpreted or dropped: answers whose labels
// diverge share a row only if a course site or the teacher says that they are one student's.
#pragma once

#include <expected>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace nn::exercises {

struct CourseNames {
  std::set<std::string> exercises;
  std::set<std::string> directories;  // of the chapters and the sections, such as 01_xor_relu
};

struct Submission {
  std::map<std::string, std::vector<std::filesystem::path>> answer_files;  // by exercise
  // A directory stands for all of its contents.
  std::vector<std::filesystem::path> unmatched_files;
};

// By student. Files that belong to nobody are unmatched, under the name "".
using Submissions = std::map<std::string, Submission>;

// `directory` may hold the work of one student or of several, as the two paths in it show.
struct AmbiguousDirectory {
  std::filesystem::path directory, first_path, second_path;
  bool is_only_argument;
};

// Each path is one student's, or a directory that holds a class. With `is_per_student`, none holds
// a class. docs/teaching.md has the rules.
std::expected<Submissions, AmbiguousDirectory> find_submissions(
    const std::vector<std::filesystem::path>& paths, const CourseNames& course,
    bool is_per_student = false);

}  // namespace nn::exercises
