// Checks the exercises' Korean message catalogues, in tests/exercises/ko, against their sources.
#pragma once

#include "tools/book/project.hpp"
#include "tools/exercises/language.hpp"

namespace book {

// The English messages in the source files of one exercise, or of the runner.
class SourceMessages {
 public:
  std::map<std::string, fs::path> untranslated;  // each message's file

  void add_message(const fs::path& file, const std::string& text) {
    untranslated[nn::exercises::collapse_whitespace(text)] = file;
  }

  // C++ may concatenate a message from several string literals, so those are matched by fragment.
  void add_string_literals(const fs::path& file, const std::regex& translatable_pattern) {
    static const std::regex token(R"re(//.*|'(?:\\.|[^'\\])'|(?:"(?:\\.|[^"\\\n])*"\s*)+)re");
    static const std::regex quotes(R"("\s*"|^"|"\s*$|\\(?=["']))"), newline(R"(\\n)");
    const std::string code = nn::read_text(file);
    for (const std::smatch& match : find_matches(code, token)) {
      if (!match.str().starts_with('"')) continue;
      const std::string text =
          std::regex_replace(std::regex_replace(match.str(), quotes, ""), newline, "{}");
      for (const std::string& fragment : split_fragments(text)) {
        fragments_.insert(fragment);
        if (std::regex_search(text, translatable_pattern)) untranslated[fragment] = file;
      }
    }
  }

  // Removes `english` from `untranslated`. Returns false if no source file contains it.
  bool mark_translated(const std::string& english) {
    const std::string message = nn::exercises::collapse_whitespace(english);
    const std::set<std::string> fragments = split_fragments(message);
    if (untranslated.erase(message) > 0) translated_.insert(message);
    if (!std::ranges::includes(fragments_, fragments)) return translated_.contains(message);
    for (const std::string& fragment : fragments) untranslated.erase(fragment);
    return true;
  }

 private:
  // Splits `text` at its placeholders.
  static std::set<std::string> split_fragments(const std::string& text) {
    static const std::regex separator(R"([ ,]*(\{\d?(:[^{}]*)?\}|$)[ ,]*|^[ ,]+)");
    std::set<std::string> fragments;
    for (std::sregex_token_iterator token(text.begin(), text.end(), separator, -1), end;
         token != end; ++token) {
      if (token->length() > 0) fragments.insert(nn::exercises::collapse_whitespace(*token));
    }
    return fragments;
  }

  std::set<std::string> fragments_, translated_;
};

inline const fs::path exercise_directory = "tests/exercises";

inline SourceMessages extract_exercise_messages(const nn::exercises::ManifestEntry& exercise) {
  static const std::regex comment_pattern(R"(^(?! namespace )[^]*?[a-z]{3})");
  static const std::regex prose_pattern("[a-z]{2} [a-z]{2}");
  const fs::path manifest = exercise_directory / "manifest.toml",
                 solution = exercise_directory / "solutions" / (exercise.name + ".cpp"),
                 mistakes = exercise_directory / "mistakes" / (exercise.name + ".toml");
  SourceMessages messages;
  messages.add_message(manifest, exercise.title);
  for (const std::string& hint : exercise.hints) messages.add_message(manifest, hint);
  for (const auto& comment : nn::exercises::find_comments(nn::read_text(solution))) {
    if (std::regex_search(comment.text, comment_pattern)) {
      messages.add_message(solution, comment.text);
    }
  }
  for (const auto& mistake : nn::exercises::read_known_answers(mistakes)) {
    if (!mistake.message.empty()) messages.add_message(mistakes, mistake.message);
  }
  messages.add_string_literals(exercise_directory / "checks" / (exercise.name + ".hpp"),
                               prose_pattern);
  return messages;
}

inline SourceMessages extract_runner_messages() {
  static const std::regex sentence_pattern(R"([a-z]{2} [a-z]{2}.*\.$)");
  const fs::path slips = exercise_directory / "slips.toml";
  SourceMessages messages;
  for (const char* kind : {"slip", "message"}) {
    for (const auto& slip : nn::exercises::read_slips(slips, kind)) {
      messages.add_message(slips, slip.message);
    }
  }
  for (const auto& file : fs::directory_iterator("tools/exercises")) {
    if (file.path().extension() == ".cpp") messages.add_string_literals(file, sentence_pattern);
  }
  return messages;
}

// Each $1 or $&, and each {} with its index, as {0}.
inline std::set<std::string> find_placeholders(const std::string& text) {
  static const std::regex placeholder_pattern(R"(\{\d?\}|\$[\d&])");
  std::set<std::string> placeholders;
  for (const std::smatch& match : find_matches(text, placeholder_pattern)) {
    placeholders.insert(match.str() == "{}" ? std::format("{{{}}}", placeholders.size())
                                            : match.str());
  }
  return placeholders;
}

// Checks the exercises of `sections` or, if it is empty, all exercises and the runner. An exercise
// that has no Korean at all is skipped.
inline void check_catalogues(Project& project, const std::set<std::string>& sections) {
  std::map<std::string, std::vector<nn::exercises::Translation>> by_exercise;
  for (const auto& entry : nn::exercises::read_translations(".")) {
    if (nn::exercises::collapse_whitespace(entry.korean).empty()) continue;
    if (sections.empty() || sections.contains(entry.file.stem())) {
      by_exercise[entry.exercise].push_back(entry);
    }
  }
  for (const auto& [name, entries] : by_exercise) {
    const bool is_withheld = !exists(exercise_directory / "solutions" / (name + ".cpp")) &&
                             exists(exercise_directory / "checks" / (name + ".hpp"));
    if (is_withheld) continue;
    SourceMessages messages = name.empty() ? extract_runner_messages() : SourceMessages();
    for (const auto& exercise : nn::exercises::read_manifest(".")) {
      if (exercise.name == name) messages = extract_exercise_messages(exercise);
    }
    for (const auto& entry : entries) {
      const std::string location = std::format("{}:{}", entry.file.string(), entry.line);
      if (!messages.mark_translated(entry.english)) {
        project.report_problem(location,
                               std::format(R"(stale translation: {} no longer says "{:.60}"; )"
                                           "bring `en` and `ko` up to date, or delete the entry",
                                           name.empty() ? "the runner" : name,
                                           nn::exercises::collapse_whitespace(entry.english)));
      }
      if (find_placeholders(entry.english) != find_placeholders(entry.korean)) {
        project.report_problem(location,
                               "`ko` must have each {} and $1 that `en` has, and no others");
      }
    }
    for (const auto& [text, file] : messages.untranslated) {
      project.report_problem(
          file, std::format(R"({} has no Korean for "{}")", entries[0].file.string(), text));
    }
  }
}

}  // namespace book
