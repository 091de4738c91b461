// A program's flags. They need no Armadillo, so they are compiled while it is being precompiled.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>

#include "common/program/limits.hpp"
#include "common/system/json.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): only command_line.cpp compiles CLI11
class App;
class Option;
}  // namespace CLI

namespace nn {

template <typename Choice>
using Choices = std::vector<std::pair<std::string, Choice>>;

template <typename Type, typename... Elements>
concept OneOrMany =
    ((std::same_as<Type, Elements> || std::same_as<Type, std::vector<Elements>>) || ...);

// Each flag is bound to a variable. The variable's initial value is the default, and parsing
// replaces it with the user's argument.
class CommandLine {
 public:
  CommandLine(const std::string& name, const std::string& summary);
  ~CommandLine();

  // A double, a Count or a vector of either. A list is written 0.1,0.5 or 0.1 0.5, and is not
  // empty.
  template <OneOrMany<double, unsigned long, unsigned long long> Variable>
  void option(const std::string& flag, Variable& value, const std::string& help, Limits limits);

  // A switch, which makes `value` true.
  void option(const std::string& flag, bool& value, const std::string& help);

  void option(const std::string& flag, std::string& text, const std::string& help);
  void option(const std::string& flag, std::vector<std::string>& texts, const std::string& help);

  // Paths stay out of results.json, and the results never replace a file that one of them names.
  void option(const std::string& flag, std::filesystem::path& path, const std::string& help);
  void option(const std::string& flag, std::vector<std::filesystem::path>& paths,
              const std::string& help);

  // One of several names, in any letter case.
  template <typename Choice>
  void option(const std::string& flag, Choice& value, const std::string& help,
              const Choices<Choice>& choices) {
    std::vector<std::string> names;
    std::size_t default_index = 0;
    for (const auto& [name, choice] : choices) {
      if (choice == value) default_index = names.size();
      names.push_back(name);
    }
    add_choice_option(flag, help, names, default_index,
                      [&value, choices](std::size_t index) { value = choices[index].second; });
  }

  // --data
  void data_option(std::string& source,
                   const std::string& help = "mnist, fashion, or a directory of IDX files");

  bool given(const std::string& flag) const;  // for use inside the lesson

 protected:
  // Returns false if it has only printed the help. Throws std::invalid_argument for an invalid
  // flag.
  bool parse(int argc, const char* const* argv);
  std::vector<std::filesystem::path> get_path_arguments() const;

  std::vector<std::pair<std::string, std::function<JsonValue()>>> settings_;  // for results.json

 private:
  void add_choice_option(const std::string& flag, const std::string& help,
                         const std::vector<std::string>& names, std::size_t default_index,
                         const std::function<void(std::size_t)>& set_choice);

  std::unique_ptr<CLI::App> app_;
  std::vector<const CLI::Option*> path_options_;
};

}  // namespace nn
