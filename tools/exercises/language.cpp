#include "tools/exercises/language.hpp"

#include <algorithm>
#include <cstdlib>
#include <format>
#include <sstream>

#include "common/system/text.hpp"

namespace nn::exercises {

namespace {

bool is_prose(const std::string& line) { return !line.empty() && line[0] != ' '; }

// One line for each paragraph, and for each row that is shown as it is.
std::string join_paragraphs(const std::string& korean) {
  std::string result, previous;
  for (const std::string& line : split(korean)) {
    if (!result.empty()) result += is_prose(previous) && is_prose(line) ? ' ' : '\n';
    result += line;
    previous = line;
  }
  return result;
}

}  // namespace

std::vector<std::string> wrap_prose(std::string text, double width) {
  const std::string no_break_space = "\u00a0";
  for (const char* sign :
       {"=", "≠", "<", ">", "≤", "≥", "←", "+", "−", "-", "±", "×", "x", "*", "/", "%"}) {
    text = replace_all(text, std::format(" {} ", sign),
                       std::format("{1}{0}{1}", sign, no_break_space));
  }
  std::vector<std::string> lines = wrap_text(text, width);
  for (std::string& line : lines) line = replace_all(line, no_break_space, " ");
  return lines;
}

std::string collapse_whitespace(const std::string& text) {
  std::istringstream words(text);
  std::string result;
  for (std::string word; words >> word; result += word) result += result.empty() ? "" : " ";
  return result;
}

std::vector<Comment> find_comments(const std::string& code) {
  std::vector<Comment> comments;
  std::istringstream lines(code);
  std::size_t start = 0;
  for (std::string line; std::getline(lines, line); start += line.size() + 1) {
    const std::size_t slashes = line.find("//"), end = start + line.size();
    if (slashes == std::string::npos || line.ends_with("answer]")) continue;
    const bool is_trailing = line.find_first_not_of(' ') < slashes;
    const std::size_t from = is_trailing ? slashes : 0;
    const std::size_t words = std::min(line.find_first_not_of('/', slashes), line.size());
    const std::string prefix = line.substr(from, words - from);
    if (comments.empty() || is_trailing || comments.back().is_trailing ||
        comments.back().end + 1 != start || comments.back().prefix != prefix) {
      comments.push_back({start + from, end, prefix, "", is_trailing});
    }
    comments.back().end = end;
    comments.back().text += line.substr(words) + '\n';
  }
  return comments;
}

Language Language::load(const std::string& name, const std::filesystem::path& root) {
  std::string locale = name;
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (locale.empty() && value != nullptr) locale = value;
  }
  Language loaded;
  if (locale.substr(0, locale.find_first_of("_-.@")) != "ko") return loaded;
  for (const Translation& entry : read_translations(root)) {
    if (collapse_whitespace(entry.korean).empty()) continue;
    loaded.entries_[entry.exercise][collapse_whitespace(entry.english)] =
        join_paragraphs(entry.korean);
  }
  return loaded;
}

std::string Language::translate(const std::string& english, const std::string& exercise) const {
  for (const std::string& owner : {exercise, std::string()}) {
    if (!entries_.contains(owner)) continue;
    const auto found = entries_.at(owner).find(collapse_whitespace(english));
    if (found != entries_.at(owner).end()) return found->second;
  }
  return english;
}

std::string Language::translate_comments(const std::string& code,
                                         const std::string& exercise) const {
  std::string result;
  std::size_t copied = 0;
  for (const Comment& comment : find_comments(code)) {
    const std::string korean = translate(comment.text, exercise);
    if (korean == comment.text) continue;
    std::vector<std::string> rows;
    for (const std::string& line : split(korean)) {
      const bool wraps = is_prose(line) && !comment.is_trailing;
      for (const std::string& row :
           wraps ? wrap_prose(line, 79.0 - comment.prefix.size()) : std::vector{line}) {
        rows.push_back(comment.prefix + (row.empty() ? "" : " ") + row);
      }
    }
    result += std::format("{}{}", code.substr(copied, comment.begin - copied), join(rows, "\n"));
    copied = comment.end;
  }
  return result + code.substr(copied);
}

}  // namespace nn::exercises
