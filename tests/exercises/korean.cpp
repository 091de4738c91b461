// The runner in Korean.

#include <sstream>

#include "common/system/text.hpp"
#include "tests/exercises/learner.hpp"
#include "tools/exercises/source_code.hpp"

namespace {

struct KoreanLearner : Learner {
  KoreanLearner() { locale = {"LC_ALL=", "LC_MESSAGES=ko_KR.UTF-8", "LANG=en_GB.UTF-8"}; }
};

bool has_hangul(const std::string& text) {
  return text.find_first_of("\xEA\xEB\xEC\xED") != std::string::npos;
}

std::size_t measure_widest_line(const std::string& text) {
  std::istringstream lines(text);
  std::size_t widest = 0;
  for (std::string line; std::getline(lines, line);) {
    widest = std::max(widest, nn::get_display_width(line));
  }
  return widest;
}

}  // namespace

TEST_CASE_METHOD(KoreanLearner, "the flag chooses the language, or else the locale", "[korean]") {
  const auto speaks_korean = [&](const std::string& flag) {
    return has_hangul(run_command("list", flag).out);
  };
  CHECK(speaks_korean(""));
  CHECK_FALSE(speaks_korean("--lang=en"));
  locale[0] = "LC_ALL=kok_IN";
  CHECK_FALSE(speaks_korean(""));
  CHECK(speaks_korean("--lang=ko"));
  CHECK_THAT(run_command("list", "--lang=fr").err, ContainsSubstring("fr not in {en,ko}"));
}

TEST_CASE_METHOD(KoreanLearner, "a verdict is in Korean, within 80 columns", "[korean]") {
  write_answer("adagrad_update",
               "if (h.empty()) h.zeros(arma::size(weights)); h += square(gradient); "
               "weights -= rate * gradient / (pow(h, 1 / 2) + epsilon);");
  const std::string verdict = run_command("check", "adagrad_update").out;
  CHECK(verdict.starts_with("adagrad_update: failed (실패)\n  입력        η = 0.1\n"));
  CHECK_THAT(verdict, ContainsSubstring("  비교 대상   1번째 갱신 뒤의 가중치\n") &&
                          ContainsSubstring("번째 줄: 정수를 정수로 나누어"));
  CHECK(measure_widest_line(verdict.substr(verdict.find("  진단"))) <= 80);
}

TEST_CASE_METHOD(KoreanLearner, "a text is translated in all its parts", "[korean]") {
  const auto get_verdict = [&](const std::string& name, const std::string& code) {
    write_answer(name, code);
    return collapse_whitespace(run_command("check", name).out);
  };
  CHECK_THAT(get_verdict("relu_layer", "return x.t();"),
             ContainsSubstring("2 x 3 행렬이어야 하는데 3 x 2 행렬이 나왔다.") &&
                 ContainsSubstring("번째 줄의 todo()"));
  CHECK_THAT(get_verdict("hinge_sum",
                         "double y = offset - 2; for (size_t i = 0; i < knots.n_elem; i++) y += "
                         "weights[i] * std::max(0.0, x - knots[i]); return y;"),
             ContainsSubstring("knots = 열벡터 (") &&
                 ContainsSubstring(": 내 결과가 늘 정답보다 2만큼 작다."));
  CHECK_THAT(get_verdict("count_parameters", "while (true) std::cout << \"It crashed.\\n\";"),
             ContainsSubstring("초가 지나도 끝나지 않아 중단했다.") &&
                 ContainsSubstring("It crashed.") && !ContainsSubstring("loop"));
  CHECK_THAT(get_verdict("log_uniform", "return low + (high - low) * random.uniform();"),
             ContainsSubstring("20,000번 뽑은 "));

  write_answer(
      "initialisers",
      "auto no = random; return no.normal_matrix<double>(outputs, inputs) / std::sqrt(inputs);");
  replace_placeholder("initialisers", "return std::sqrt(2) * xavier(outputs, inputs, random);");
  CHECK_THAT(run_command("check", "initialisers").out,
             ContainsSubstring("번째 줄: `no` 변수는 `random`의 복사본"));
}

TEST_CASE("a line does not break inside a formula", "[korean]") {
  CHECK(wrap_prose("보정하는 값은 1 − β^t = 0.1이다. 다시 보자.", 22) ==
        std::vector<std::string>{"보정하는 값은", "1 − β^t = 0.1이다.", "다시 보자."});
}

TEST_CASE("a text with no Korean stays as it is", "[korean]") {
  const Language korean = Language::load("ko", source_root);
  for (const char* own : {"W is not square.", "the share that is not zero", "Line up the rows."}) {
    CHECK(korean.translate(own, "leaky_relu") == own);
  }
  CHECK(korean.translate_comments("// A  leak.\nint x;  // its slope\n", "leaky_relu") ==
        "// A  leak.\nint x;  // its slope\n");
}

TEST_CASE("a Korean task or solution differs only in its comments", "[korean]") {
  const Language korean = Language::load("ko", source_root);
  for (const Exercise& exercise : get_course()) {
    if (!has_hangul(korean.translate(exercise.title, exercise.name))) continue;  // a teacher's own
    for (const std::string& english : {exercise.generate_starter(), exercise.read_solution()}) {
      const std::string code = korean.translate_comments(english, exercise.name);
      INFO(code);
      CHECK(collapse_whitespace(remove_comments(code)) ==
            collapse_whitespace(remove_comments(english)));
      for (const Comment& comment : find_comments(code)) {
        if (comment.is_trailing) continue;
        CHECK(measure_widest_line(code.substr(comment.begin, comment.end - comment.begin)) <= 80);
        CHECK(collapse_whitespace(korean.translate(comment.text, exercise.name)) ==
              collapse_whitespace(comment.text));
      }
    }
  }
}
