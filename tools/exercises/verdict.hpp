// What the student is told about an answer.
#pragma once

#include <optional>

#include "tools/exercises/check_log.hpp"
#include "tools/exercises/language.hpp"

namespace nn::exercises {

enum class Outcome { not_started, unfinished, unchecked, failed, passed };
std::string get_name(Outcome outcome);

inline constexpr int skipped_status = 4;  // the exit status if nothing passed or failed

struct Verdict {
  struct Line {
    std::string label, text;
    bool is_verbatim = false;  // it is never wrapped
  };

  Outcome outcome = Outcome::not_started;
  std::vector<Line> evidence{};
  std::string diagnosis{};  // the mistake or the variant, if it is recognised
  std::optional<Comparison> first_failure{};

  // Everything but the outcome, in indented lines.
  std::string format_details() const;
};

// It has no diagnosis of a failure yet.
Verdict make_verdict(const CheckLog& log);

}  // namespace nn::exercises
