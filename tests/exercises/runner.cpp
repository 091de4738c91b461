// The commands, and the verdicts on answers that are unfinished or broken.

#include "common/system/text.hpp"
#include "tests/exercises/learner.hpp"

TEST_CASE_METHOD(Learner, "an untouched exercise is neither passed nor failed", "[runner]") {
  run_command("reset", "9.1");
  std::string text;
  for (const char c : nn::read_text(get_path("xor_lines")))
    text += c == '\n' ? "\r\n" : std::string{c};
  nn::write_atomically(get_path("xor_lines"), text);

  const nn::ProcessResult checked = run_command("check", "xor_relu");
  CHECK(checked.status == 4);
  CHECK_THAT(checked.out, ContainsSubstring("0 passed, 0 failed, 0 unfinished, 5 not started"));
  CHECK(run_answer_tests("[xor_relu]").status == 4);
  CHECK(run_command("pristine", "9.1").status == 0);

  write_answer("xor_by_hand", "14;", "unknown;");
  const nn::ProcessResult partly = run_command("check", "xor_by_hand");
  CHECK(partly.status == 4);
  CHECK_THAT(partly.out, ContainsSubstring("unfinished") && ContainsSubstring("lowest_loss"));
  CHECK(run_command("pristine", "9.1").status == 1);
}

TEST_CASE_METHOD(Learner, "a failure shows its evidence, and only a known mistake is diagnosed",
                 "[runner]") {
  write_answer("momentum_update", "weights = weights - gradient * rate;");
  const nn::ProcessResult known = run_command("check", "momentum_update");
  CHECK(known.status == 1);
  CHECK_THAT(known.out, ContainsSubstring("gradient = 0.5") && ContainsSubstring("0.57") &&
                            ContainsSubstring("0.75") && ContainsSubstring("plain SGD"));
  CHECK(fs::exists(root / "out/exercises/momentum_update.svg"));
  const nn::ProcessResult tested = run_answer_tests("momentum_update");
  CHECK(tested.status == 1);
  CHECK_THAT(tested.out, ContainsSubstring("Diagnosis"));

  // This is the same mistake on a single weight, and another on a matrix.
  write_answer("momentum_update", "weights -= gradient * rate * weights.n_elem;");
  const nn::ProcessResult unknown = run_command("check", "momentum_update");
  CHECK(unknown.status == 1);
  CHECK_THAT(unknown.out, !ContainsSubstring("Diagnosis"));
}

TEST_CASE_METHOD(Learner, "a variant is accepted however it draws its numbers", "[runner]") {
  write_answer("dropout_layer", R"(
    nn::Random own(random.bits());
    mask.set_size(arma::size(x));
    mask.imbue([&] { return own.uniform() < 1 - ratio ? 1 / (1 - ratio) : 0; });
    return x % mask;)");
  replace_placeholder("dropout_layer", "return upstream % mask;");
  replace_placeholder("dropout_layer", "return x;");
  const nn::ProcessResult checked = run_command("check", "dropout_layer");
  CHECK(checked.status == 0);
  CHECK_THAT(checked.out, ContainsSubstring("inverted dropout"));
}

TEST_CASE_METHOD(Learner, "a broken answer is reported, and the others are still checked",
                 "[runner]") {
  write_answer("affine_layer", "return weights * y;");
  write_answer("relu_layer", "return x.t();");
  write_answer("softmax_loss", "std::cout << \"so far so good\"; std::abort();");
  write_solution("central_difference");
  const nn::ProcessResult checked = run_command("check", "gradient_check");
  CHECK(checked.status == 1);
  CHECK_THAT(checked.out,
             ContainsSubstring("does not compile") && ContainsSubstring("affine_layer.cpp:") &&
                 ContainsSubstring("Yours is 3 x 2, and it should be 2 x 3") &&
                 ContainsSubstring("It crashed") && ContainsSubstring("of softmax_loss.cpp") &&
                 ContainsSubstring("so far so good") && ContainsSubstring("1 passed, 3 failed"));
  CHECK_THAT(run_command("list", "9.6").out, ContainsSubstring("gradient_check: 1 of 5"));
  CHECK(run_answer_tests("central_difference").status == 0);

  write_answer("hinge_sum", "return std::sqrt(-1 - x * x);");
  write_answer("hinge_weights", "std::exit(0);");
  CHECK_THAT(run_command("check", "9.3").out, ContainsSubstring("NaN") &&
                                                  ContainsSubstring("It ended the program") &&
                                                  ContainsSubstring("2 failed"));
}

TEST_CASE_METHOD(Learner, "an endless loop is stopped", "[runner]") {
  write_answer("count_parameters", R"(while (true) std::cout << "again\n";)");
  const nn::ProcessResult checked = run_command("check", "count_parameters");
  CHECK_THAT(checked.out, ContainsSubstring("never ends") &&
                              ContainsSubstring("of count_parameters.cpp") &&
                              ContainsSubstring("784"));
  CHECK(checked.out.size() < 2000);
}

TEST_CASE_METHOD(Learner, "a capstone trains with the learner's own pieces", "[runner]") {
  for (const char* name : {"capstone_mlp", "affine_layer", "softmax_loss"}) write_solution(name);
  const nn::ProcessResult early = run_command("check", "capstone_mlp");
  CHECK(early.status == 4);
  CHECK_THAT(early.out, ContainsSubstring("relu_layer, which this exercise uses"));

  write_solution("relu_layer");
  replace_placeholder("capstone_mlp", "16_before_a_move/exercises/relu",
                      "06_gradient_check/exercises/relu");
  const nn::ProcessResult checked = run_command("check", "capstone_mlp");
  CHECK(checked.status == 0);
  CHECK_THAT(checked.out, ContainsSubstring("Your network reads 9"));
  CHECK(fs::exists(root / "out/exercises/capstone_mlp.svg"));
  CHECK_THAT(run_command("check", "relu_layer").out,
             ContainsSubstring("./workbook run my_network"));

  write_answer("relu_layer", "return x;");
  CHECK_THAT(run_command("list", "capstone_mlp").out, ContainsSubstring("not checked"));
  CHECK(run_command("passed", "9.6").out == "affine_layer\t" + get_path("affine_layer").string() +
                                                "\nsoftmax_loss\t" +
                                                get_path("softmax_loss").string() + '\n');
}

TEST_CASE_METHOD(Learner, "answers to the released starters pass, also as Windows saves them",
                 "[runner]") {
  for (const char* name : {"adamw_step", "mode_bug", "predict_rank", "split_data"}) {
    const std::string saved = nn::read_text(source_root / "tests/exercises/released" /
                                            (std::string(name) + ".cpp.saved"));
    nn::write_atomically(get_path(name), "\xEF\xBB\xBF" + nn::replace_all(saved, "\n", "\r\n"));
    CHECK_THAT(run_command("check", name).out, ContainsSubstring(": passed"));
  }
}

TEST_CASE_METHOD(Learner, "reset keeps every attempt", "[runner]") {
  write_answer("sawtooth", "return 1;");
  write_answer("sawtooth", "return 2;");
  CHECK(run_command("reset").status == 1);
  CHECK_THAT(run_command("reset", "sawtooth").out, ContainsSubstring("sawtooth.cpp.2.saved"));
  const std::string stem = get_path("sawtooth");
  CHECK_THAT(nn::read_text(stem + ".1.saved"), ContainsSubstring("return 1;"));
  CHECK_THAT(nn::read_text(stem + ".2.saved"), ContainsSubstring("return 2;"));
  CHECK(run_command("pristine", "sawtooth").status == 0);
}

TEST_CASE_METHOD(Learner, "hints come one at a time", "[runner]") {
  run_command("reset", "adam_update");
  CHECK_THAT(run_command("hint", "adam_update").out,
             ContainsSubstring("Hint 1 of 3") && !ContainsSubstring("Hint 2"));
  CHECK_THAT(run_command("hint", "adam_update").out,
             ContainsSubstring("Hint 2 of 3") && !ContainsSubstring("Hint 3"));
}

TEST_CASE_METHOD(Learner, "a misspelt name gets a suggestion", "[runner]") {
  const nn::ProcessResult checked = run_command("check", "momentun_updat");
  CHECK(checked.status == 1);
  CHECK_THAT(checked.err, ContainsSubstring("Did you mean momentum_update?"));
  CHECK_THAT(run_command("hint", "zzz").err, ContainsSubstring("./workbook list"));
}
