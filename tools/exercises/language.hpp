// The exercises in Korean. Each text is looked up by its English, before it is formatted.
#pragma once

#include <map>

#include "common/format.hpp"
#include "tools/exercises/manifest.hpp"

namespace nn::exercises {

// Whatever has no Korean stays as it is. `exercise` is a name, or "" for the runner's own words.
class Language {
 public:
  Language() = default;  // English
  // "en", "ko", or "" for the language of the locale. `root` is the workbook's directory.
  static Language load(const std::string& name, const std::filesystem::path& root);

  bool is_korean() const { return !entries_.empty(); }

  std::string translate(const std::string& english, const std::string& exercise = "") const;
  std::string format(const std::string& english, const auto&... values) const {
    return vformat_text(translate(english), std::make_format_args(values...));
  }

  std::string translate_comments(const std::string& code, const std::string& exercise) const;

 private:
  std::map<std::string, std::map<std::string, std::string>> entries_;  // by exercise, and English
};

inline Language language;  // the user's, which a program chooses once, before it starts a thread

// Translates one of the runner's own texts, and formats it with `values`.
std::string translate(const std::string& english, const auto&... values) {
  return language.format(english, values...);
}

// As wrap_text(), but a line does not break beside the sign of an operation, as in 1 − β.
std::vector<std::string> wrap_prose(std::string text, double width);

// The words, with one space between them. Entries are found by this.
std::string collapse_whitespace(const std::string& text);

// Neighbouring lines of // or of ///, or one trailing comment.
struct Comment {
  std::size_t begin, end;
  std::string prefix;  // the slashes, with their indentation unless the comment is trailing
  std::string text;
  bool is_trailing;
};
std::vector<Comment> find_comments(const std::string& code);

}  // namespace nn::exercises
