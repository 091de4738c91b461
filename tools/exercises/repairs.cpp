// This is the only file of the runner that may use std::regex, which is too slow unoptimised: the
// linker could choose another file's copy of it.

#include "tools/exercises/repairs.hpp"

#include <algorithm>
#include <regex>
#include <set>

#include "common/system/text.hpp"
#include "tools/exercises/parallel.hpp"
#include "tools/exercises/source_code.hpp"

namespace nn::exercises {

namespace {

using Edit = RepairSearch::Edit;
using Goal = RepairSearch::Goal;

constexpr std::size_t max_text_size = 6'000;    // the patterns recurse once for each character
constexpr std::size_t max_total_cost = 11'000;  // every edit adds to the compiler's time

std::vector<Slip> load_slips(const std::string& kind) {
  std::vector<Slip> slips = read_slips(source_root / "tests/exercises/slips.toml", kind);
  for (Slip& slip : slips) slip.message = language.translate(slip.message);
  return slips;
}

std::vector<std::smatch> find_all(const std::string& code, const std::string& pattern) {
  const std::string brackets = R"(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))";
  const std::regex expression(replace_all(
      pattern, "OPERAND",
      format_text(R"((?:(?:[\d.]+e-\d+|[\w.:@`]+|{0})(?:{0}|\[[^\]]*\]|\.\w+)*))", brackets)));
  return {std::sregex_iterator(code.begin(), code.end(), expression), std::sregex_iterator()};
}

// libc++ refuses a back reference inside a lookahead. So a pattern has VARIABLE there, and is tried
// with each name that the code assigns to.
std::vector<std::smatch> find_slip(const std::string& code, const Slip& slip) {
  if (!slip.pattern.contains("VARIABLE")) return find_all(code, slip.pattern);
  std::set<std::string> names;
  for (const auto& match : find_all(code, R"(\b([A-Za-z_]\w*)\s*=(?!=))")) names.insert(match[1]);
  std::vector<std::smatch> matches;
  for (const std::string& name : names) {
    matches.append_range(find_all(code, replace_all(slip.pattern, "VARIABLE", name)));
  }
  std::ranges::sort(matches, {}, [](const std::smatch& match) { return match.position(); });
  return matches;
}

// So that no pattern takes them for comparisons, the brackets of templates become @ and `.
std::string hide_templates(const std::string& code) {
  const std::regex arguments(R"((\w)<([\w:, @`]+)>)");
  return std::regex_replace(std::regex_replace(code, arguments, "$1@$2`"), arguments, "$1@$2`");
}

// An edit for each match of the slip, and then one for all of them.
std::vector<Edit> make_edits(const std::string& code, const Slip& slip) {
  std::vector<std::size_t> body_sizes;  // for each character; 0 outside the functions
  const std::vector<std::string> parts = split_at_bodies(code);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    body_sizes.insert(body_sizes.end(), parts[i].size(), i % 2 * parts[i].size());
  }

  std::vector<Edit> edits;
  Edit combined{"", "", {}, code.size(), slip};
  std::size_t copied_size = 0;
  for (const std::smatch& match : find_slip(code, slip)) {
    const std::size_t begin = match.position(), end = begin + match.length();
    const std::size_t body_size = body_sizes[end - 1];
    if ((body_size == 0 && !slip.anywhere) || code[code.rfind('\n', end - 1) + 1] == '#') continue;
    const std::string replacement = match.format(slip.replacement);
    const auto line = std::to_string(1 + std::count(code.begin(), code.begin() + end - 1, '\n'));
    edits.push_back({code.substr(0, begin) + replacement + code.substr(end),
                     match.format(slip.message),
                     {line},
                     body_size == 0 ? 2 * code.size() : body_size,
                     slip});
    if (begin < copied_size) continue;
    combined.code += code.substr(copied_size, begin - copied_size) + replacement;
    copied_size = end;
    if (!std::ranges::contains(combined.line_numbers, line)) combined.line_numbers.push_back(line);
  }
  if (slip.repeated && edits.size() > 1) {
    combined.code += code.substr(copied_size);
    combined.message = edits[0].message;
    edits.push_back(combined);
  }
  return edits;
}

// The likeliest edits, as many as there is time for, by their ids from 1 on.
std::map<int, Edit> propose_edits(const std::string& code, Goal goal) {
  if (code.size() > max_text_size) return {};
  const std::string hidden = hide_templates(code);
  std::map<int, Edit> edits;
  std::set<std::string> seen = {hidden};
  std::size_t total_cost = 0;
  for (Slip slip : load_slips("slip")) {
    if (goal != Goal::repair && !slip.unset) continue;
    // The compiler's own fill pattern is far below 0, which a search for a maximum survives.
    if (goal == Goal::perturbation)
      slip.replacement = replace_all(slip.replacement, "= 0", "= 12345");
    for (Edit& edit : make_edits(hidden, slip)) {
      if (total_cost + edit.cost > max_total_cost || !seen.insert(edit.code).second) continue;
      total_cost += edit.cost;
      edit.code = replace_all(replace_all(edit.code, "@", "<"), "`", ">");
      edits.emplace(edits.size() + 1, edit);
    }
  }
  return edits;
}

bool has_error(const std::string& compiler_output, const std::string& file) {
  return std::ranges::any_of(split(compiler_output), [&](const std::string& line) {
    return line.starts_with(file + ':') &&
           (line.contains("error:") || line.contains("required from") ||
            line.contains("note: in instantiation"));
  });
}

}  // namespace

RepairSearch::RepairSearch(CheckProgram program, const std::string& code,
                           const std::string& includes_hash, Goal goal)
    : program_(std::move(program)), goal_(goal), edits_(propose_edits(code, goal)) {
  while (!edits_.empty()) {
    Mutants mutants;
    for (const auto& [id, edit] : edits_) mutants[id] = edit.code;
    if (program_.compile(code, includes_hash, mutants)) return;
    // Try again without the mutants that the compiler refused, unless they are not the cause.
    const auto refused_count = std::erase_if(edits_, [&](const auto& entry) {
      return has_error(program_.compiler_output, format_text("mutant {}", entry.first));
    });
    if (refused_count == 0 || has_error(program_.compiler_output, "original")) edits_.clear();
  }
}

std::string RepairSearch::diagnose(const CheckLog& log, bool matches_known_mistake) const {
  if (log.has_exceeded_limit) return "";  // so would most mutants, one by one
  const bool is_perturbation = goal_ == Goal::perturbation;
  std::vector<int> ids;
  for (const auto& [id, edit] : edits_) {
    if (matches_known_mistake && !edit.slip.first) continue;
    if (!log.is_by_hand() || edit.slip.by_hand || is_perturbation) ids.push_back(id);
  }
  std::atomic<bool> is_done = false;
  const auto run_mutant = [&](int id) {
    return is_done ? CheckLog()
                   : program_.run({id, "0", is_perturbation ? program_.exercise.timeout : 0.3});
  };
  std::string diagnosis;
  double remaining_seconds = 1.5 * timeout_scale;
  run_in_parallel(ids, run_mutant, [&](int id, const CheckLog& mutant_log) {
    if (is_done) return;
    const Edit& edit = edits_.at(id);
    if (mutant_log.has_passed() != is_perturbation) {
      diagnosis = translate(is_perturbation ? "{}: {} Your answer is right only by chance."
                                            : "{}: {} With that mended, your answer passes.",
                            translate(edit.line_numbers.size() == 1 ? "Line {}" : "Lines {}",
                                      join(edit.line_numbers, ", ")),
                            edit.message);
    }
    remaining_seconds -= mutant_log.cpu_seconds;
    is_done = !diagnosis.empty() || (remaining_seconds < 0 && !is_perturbation);
  });
  return diagnosis;
}

std::string explain_message(const std::string& message) {
  if (message.empty()) return "";
  const std::string start = message.substr(0, max_text_size);
  for (const Slip& slip : load_slips("message")) {
    const std::vector<std::smatch> matches = find_all(start, slip.pattern);
    if (!matches.empty()) return matches[0].format(slip.message);
  }
  return "";
}

std::string find_library_name(const std::string& code, const std::vector<std::string>& names) {
  const std::string masked = collapse_whitespace(mask_literals(code));
  const std::string pattern = find_all(masked, R"(using namespace nn\b)").empty()
                                  ? R"(\bnn ?:: ?NAME\b)"
                                  : R"(\bnn ?:: ?NAME\b|[^:.\w]NAME ?(<|\(|::))";
  for (const std::string& name : names) {
    if (!find_all(masked, replace_all(pattern, "NAME", name)).empty()) return name;
  }
  return "";
}

}  // namespace nn::exercises
