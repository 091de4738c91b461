// Reports a comparison to Catch2, as an assertion at its line in the check.
#pragma once

#include <set>

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include "tools/exercises/check_log.hpp"

namespace nn::exercises {

inline void assert_comparison(const Comparison& comparison) {
  struct Expression : Catch::ITransientExpression {
    explicit Expression(const Comparison& compared)
        : ITransientExpression(true, compared.is_correct()), operands(compared) {}
    void streamReconstructedExpression(std::ostream& stream) const override {
      const std::string actual = operands.format_value(operands.actual);
      const char separator = actual.contains('\n') ? '\n' : ' ';
      stream << actual << separator << "==" << separator
             << (operands.is_by_hand() ? "(hidden)" : operands.format_expected());
    }
    const Comparison& operands;
  };

  // Catch2 keeps pointers to these texts, and some reporters read them when the run has ended.
  static std::set<std::string> texts;
  const char* file = texts.insert(comparison.file).first->c_str();
  const std::string& source_text = *texts.insert(comparison.name + " == expected").first;
  INFO(comparison.inputs);
  Catch::AssertionHandler handler("EXPECT", {file, comparison.line}, source_text,
                                  Catch::ResultDisposition::ContinueOnFailure);
  handler.handleExpr(Expression(comparison));
  handler.complete();
}

}  // namespace nn::exercises
