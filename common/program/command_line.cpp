#include "common/program/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>
#include <cmath>

#include "common/format.hpp"
#include "common/system/text.hpp"

namespace nn {

namespace fs = std::filesystem;

namespace {

// "a number above 0", "an integer from 1 to 9"
std::string describe_limits(Limits limits, bool is_integer) {
  const std::string kind = is_integer ? "an integer" : "a number";
  if (is_integer && limits.low < 0) limits = {0, limits.high, true, limits.includes_high};
  if (limits.includes_low && limits.includes_high) {
    return format_text("{} from {:.15g} to {:.15g}", kind, limits.low, limits.high);
  }
  std::vector<std::string> bounds;
  if (std::isfinite(limits.low)) {
    bounds.push_back(
        format_text("{} {:.15g}", limits.includes_low ? "of at least" : "above", limits.low));
  }
  if (std::isfinite(limits.high)) {
    bounds.push_back(
        format_text("{} {:.15g}", limits.includes_high ? "at most" : "below", limits.high));
  }
  return bounds.empty() ? "a finite number" : format_text("{} {}", kind, join(bounds, " and "));
}

// `accept` may also normalise the argument.
CLI::Validator make_validator(const std::string& expectation,
                              const std::function<bool(std::string&)>& accept) {
  const auto validate = [=](std::string& argument) {
    return accept(argument) ? "" : format_text("must be {}, not '{}'", expectation, argument);
  };
  return {validate, ""};
}

CLI::Validator make_range_validator(Limits limits, bool is_integer) {
  return make_validator(describe_limits(limits, is_integer), [=](std::string& argument) {
    char* rest = nullptr;  // newer versions of CLI11 would read 0,5 as 5
    const double number = std::strtod(argument.c_str(), &rest);
    if (rest == argument.c_str() || *rest != '\0' || !limits.contains(number)) return false;
    if (!is_integer) return true;
    std::uint64_t count = 0;  // by itself, CLI11 would read 010 as 8, and -1 as 2^64 - 1
    const char* last = argument.data() + argument.size();
    const auto [end, error] =
        std::from_chars(argument.data() + argument.find_first_not_of(" +"), last, count);
    if (error != std::errc() || end != last) return false;
    argument = std::to_string(count);
    return true;
  });
}

CLI::Validator make_non_empty_validator(const std::string& expectation) {
  return make_validator(expectation, [](std::string& argument) { return !argument.empty(); });
}

template <typename Variable>
CLI::Option* add_cli_option(CLI::App& app, const std::string& flag, Variable& variable,
                            const std::string& placeholder, const std::string& help,
                            const std::string& default_text) {
  const std::string text = default_text.empty() ? help : format_text("{} [{}]", help, default_text);
  CLI::Option* option = app.add_option(flag, variable, text)->option_text(placeholder);
  return option->get_expected_max() == 1 ? option->take_last() : option;
}

}  // namespace

CommandLine::CommandLine(const std::string& name, const std::string& summary)
    : app_(std::make_unique<CLI::App>(summary, name)) {
  app_->set_help_flag("-h,--help", "print this help");
  app_->get_formatter()->column_width(26);
  app_->footer("Defaults are in [brackets].")->allow_extras();
}

CommandLine::~CommandLine() = default;

template <OneOrMany<double, unsigned long, unsigned long long> Variable>
void CommandLine::option(const std::string& flag, Variable& value, const std::string& help,
                         Limits limits) {
  constexpr bool is_integer = !OneOrMany<Variable, double>;
  CLI::Option* added = nullptr;
  if constexpr (std::is_arithmetic_v<Variable>) {
    added = add_cli_option(*app_, flag, value, is_integer ? "N" : "X",
                           help + ": " + describe_limits(limits, is_integer),
                           format_text("{:.15g}", static_cast<double>(value)));
  } else {
    std::string default_text;
    for (const double number : value) default_text += format_text(",{:.15g}", number);
    added = add_cli_option(*app_, flag, value, is_integer ? "N,N,..." : "X,X,...",
                           help + ": each " + describe_limits(limits, is_integer),
                           default_text.erase(0, 1))
                ->delimiter(',');
  }
  added->transform(make_range_validator(limits, is_integer));
  settings_.emplace_back(flag, [&value] { return JsonValue(value); });
}

// Count is unsigned long or unsigned long long, depending on the platform.
using Text = const std::string&;
template void CommandLine::option(Text, double&, Text, Limits);
template void CommandLine::option(Text, std::vector<double>&, Text, Limits);
template void CommandLine::option(Text, unsigned long&, Text, Limits);
template void CommandLine::option(Text, std::vector<unsigned long>&, Text, Limits);
template void CommandLine::option(Text, unsigned long long&, Text, Limits);
template void CommandLine::option(Text, std::vector<unsigned long long>&, Text, Limits);

void CommandLine::option(const std::string& flag, bool& value, const std::string& help) {
  app_->add_flag(flag, value, help)->disable_flag_override();
  settings_.emplace_back(flag, [&value] { return JsonValue(value); });
}

void CommandLine::option(const std::string& flag, std::string& text, const std::string& help) {
  add_cli_option(*app_, flag, text, "NAME", help, text)->check(make_non_empty_validator("a name"));
  settings_.emplace_back(flag, [&text] { return JsonValue(text); });
}

void CommandLine::option(const std::string& flag, std::vector<std::string>& texts,
                         const std::string& help) {
  add_cli_option(*app_, flag, texts, "NAME,...", help, join(texts, ","))->delimiter(',');
  settings_.emplace_back(flag, [&texts] { return JsonValue(texts); });
}

void CommandLine::option(const std::string& flag, fs::path& path, const std::string& help) {
  path_options_.push_back(add_cli_option(*app_, flag, path, "PATH", help, path)
                              ->check(make_non_empty_validator("a path")));
}

void CommandLine::option(const std::string& flag, std::vector<fs::path>& paths,
                         const std::string& help) {
  path_options_.push_back(add_cli_option(*app_, flag, paths, "PATH...", help, "")
                              ->check(make_non_empty_validator("a path")));
}

void CommandLine::add_choice_option(const std::string& flag, const std::string& help,
                                    const std::vector<std::string>& names,
                                    std::size_t default_index,
                                    const std::function<void(std::size_t)>& set_choice) {
  const std::string expectation = format_text("one of {}", join(names, ", "));
  const auto name = std::make_shared<std::string>(names.at(default_index));
  const auto select_choice = [=](std::string& argument) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (to_lower_case(names[i]) != to_lower_case(argument)) continue;
      argument = names[i];
      set_choice(i);
      return true;
    }
    return false;
  };
  add_cli_option(*app_, flag, *name, "NAME", help + ": " + expectation, *name)
      ->transform(make_validator(expectation, select_choice));
  settings_.emplace_back(flag, [name] { return JsonValue(*name); });
}

void CommandLine::data_option(std::string& source, const std::string& help) {
  path_options_.push_back(add_cli_option(*app_, "--data", source, "SOURCE", help, source)
                              ->check(make_non_empty_validator("a path")));
  settings_.emplace_back("--data", [&source] {
    return JsonValue(source == "mnist" || source == "fashion" ? source : "own");
  });
}

bool CommandLine::given(const std::string& flag) const { return app_->count(flag) > 0; }

std::vector<fs::path> CommandLine::get_path_arguments() const {
  std::vector<fs::path> paths;
  for (const CLI::Option* option : path_options_) {
    paths.insert(paths.end(), option->results().begin(), option->results().end());
  }
  return paths;
}

bool CommandLine::parse(int argc, const char* const* argv) try {
  app_->parse(argc, argv);
  if (app_->remaining().empty()) return true;
  std::string message = "'" + app_->remaining()[0] + "' is not a flag; the flags are";
  for (const CLI::Option* option : app_->get_options()) message += " " + option->get_name();
  throw std::invalid_argument(message);
} catch (const CLI::CallForHelp& request) {
  app_->exit(request);
  return false;
} catch (const CLI::ParseError& error) {
  throw std::invalid_argument(replace_all(error.what(), ": must be", " must be"));
}

}  // namespace nn
