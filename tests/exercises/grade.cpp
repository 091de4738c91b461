// Marking a class.

#include "tools/exercises/grade.hpp"
#include "common/system/text.hpp"
#include "tests/exercises/learner.hpp"
#include "tests/scratch.hpp"

namespace {

struct Teacher {
  void write(const std::string& file, const std::string& text = "") const {
    nn::write_atomically(scratch.path / file, text);
  }
  std::string read(const std::string& file) const { return nn::read_text(scratch.path / file); }

  Exercise exercise(const std::string& name) const { return find_exercises(name).at(0); }
  std::string solution(const std::string& name) const {
    return exercise(name).format_for_student(exercise(name).read_solution());
  }
  std::string answer(const std::string& code, const std::string& name = "count_parameters") const {
    return nn::replace_all(exercise(name).format_for_student(exercise(name).generate_starter()),
                           "todo();", code);
  }

  nn::ProcessResult grade(std::vector<std::string> words) const {
    words.insert(words.begin(), {binary_root / "bin/exercises", "grade", "--lang=en"});
    return nn::run_process({words, scratch.path});
  }

  const Scratch scratch;
  const std::string loop = "int n = 0; for (size_t i = 1; i < widths.size(); i++) n += ";
  const std::string right = loop + "(widths[i - 1] + 1) * widths[i]; return n;";
  const std::string no_biases = loop + "widths[i - 1] * widths[i]; return n;";
};

}  // namespace

TEST_CASE_METHOD(Teacher, "in doubt, grade stops and says how to call it", "[grade]") {
  for (const char* file :
       {"apart/kim/sawtooth.cpp", "apart/lee/hinge_sum.cpp", "nested/kim/1/sawtooth.cpp",
        "nested/kim/2/hinge_sum.cpp", "nested/lee/sawtooth.cpp"}) {
    write(file, "int x;");
  }
  CHECK_THAT(grade({"apart"}).err, ContainsSubstring("apart may hold a class") &&
                                       ContainsSubstring("write /* after") &&
                                       ContainsSubstring("add --per-student"));
  CHECK_THAT(grade({"nested"}).err, ContainsSubstring("both 1/sawtooth.cpp and 2/hinge_sum.cpp") &&
                                        ContainsSubstring("nested/* --per-student"));
  CHECK_FALSE(scratch.has("grades.csv"));

  CHECK(grade({"apart", "--per-student", "--sections", "sawtooth,hinge_sum"}).status == 0);
  CHECK_THAT(read("grades.csv"), ContainsSubstring("\napart,0,failed,failed"));
}

TEST_CASE_METHOD(Teacher, "identical answers are noted only if they are long", "[grade]") {
  const std::string long_code =
      "int weight_count = 0; int bias_count = 0; for (size_t layer = 1; layer < widths.size(); "
      "layer++) { weight_count += widths[layer - 1] * widths[layer]; bias_count += widths[layer]; "
      "} return weight_count + bias_count;";
  write("class/choi/count_parameters.cpp", answer(right));
  write("class/han/count_parameters.cpp", answer(right));
  write("class/kim/count_parameters.cpp", answer(long_code));
  write("class/lee/count_parameters.cpp", answer("/* mine */\n" + long_code));
  write("class/park/count_parameters.cpp", answer(nn::replace_all(long_code, "bias_", "offset_")));
  CHECK(grade({"class", "--sections", "count_parameters"}).status == 0);
  CHECK(read("grades.csv")
            .ends_with("choi,1,passed,,\nhan,1,passed,,\n"
                       "kim,1,passed,count_parameters: its code is identical to that of lee,\n"
                       "lee,1,passed,count_parameters: its code is identical to that of kim,\n"
                       "park,1,passed,,\n"));
}

TEST_CASE_METHOD(Teacher, "every student gets a row, whatever the others hand in", "[grade]") {
  const std::vector<std::array<std::string, 3>> rows{
      {"007", answer(right), "'007,1,passed,,\n"},
      {"=SUM(A1)", "\xEF\xBB\xBF" + nn::replace_all(answer(right), "\n", "\r\n"),
       "'=SUM(A1),1,passed,,\n"},
      {"김민수", answer(no_biases), "김민수,0,failed,,"},
      {"alike", answer("/* mine */" + no_biases), "alike,0,failed,,"},
      {"broken", answer("return unheard_of;"), "broken,0,failed,,count_parameters: It does not c"},
      {"brace", answer("{" + right), "brace,0,failed,,count_parameters: It does not compile."},
      {"chance", answer("int n; " + right.substr(10)), "`n` is read before it has a value"},
      {"copied", solution("count_parameters"), "copied,1,passed,count_parameters: it is the print"},
      {"crash", answer("return widths[99];"), "crash,0,failed,,\"count_parameters: An index is"},
      {"endless", answer("while (true) std::cout << 1;"), "A loop never ends"},
      {"header", "#include <list>\n#define SUM int\n" + answer("SUM" + right.substr(3)),
       "header,1,passed,,\n"},
      {"idle", "// Idle\n" + answer("todo();"), "idle,0,not started,,\n"},
      {"wide", std::string("\xFF\xFE/\0/\0", 6), "wide,0,not checked,"},
      {"empty", "", "empty,0,not checked,"},
      {"rival", answer(right), "rival,0,not checked,\"count_parameters: these files differ"},
  };
  for (const auto& [student, code, row] : rows) {
    write("class/" + student + "/count_parameters.cpp", code);
  }
  write("class/rival/count_parameters (1).cpp", answer(no_biases));
  write("class/007/count_parameters (1).cpp", answer(right));
  write("class/zip/answers.zip");
  write("class/김민수/tests/exercises/checks/count_parameters.hpp",
        "namespace count_parameters { void check(checking::Trial&) {} }");
  write("grades.csv", "the teacher's own");

  const nn::ProcessResult graded = grade({"class", "--sections", "count_parameters"});
  CHECK(graded.status == 0);
  CHECK(graded.out.starts_with("The answers are code, and will now run with your rights."));
  CHECK_THAT(graded.out,
             ContainsSubstring("4 of 16 students passed") &&
                 ContainsSubstring("them:\n  2 of 16 in count_parameters (section 9.7)") &&
                 ContainsSubstring("zip: could not match class/zip/answers.zip"));
  CHECK(read("grades.csv") == "the teacher's own");
  const std::string sheet = read("grades-2.csv");
  CHECK(sheet.starts_with("\xEF\xBB\xBFstudent,passed,count_parameters,notes,mistakes\n"));
  CHECK_THAT(sheet, ContainsSubstring("zip,0,missing,no answer was found"));
  for (const auto& [student, code, row] : rows) CHECK_THAT(sheet, ContainsSubstring(row));
}

TEST_CASE_METHOD(Teacher, "a crash before the check begins fails nobody else", "[grade]") {
  write("kim/xor_by_hand.cpp", solution("xor_by_hand"));
  write("lee/xor_by_hand.cpp",
        nn::replace_all(solution("xor_by_hand"), "16 - 2", "std::vector<int>().at(0)"));
  CHECK(grade({"--sections", "xor_by_hand", "kim", "lee"}).status == 0);
  CHECK_THAT(read("grades.csv"),
             ContainsSubstring("kim,1,passed") && ContainsSubstring("lee,0,failed"));
}

TEST_CASE_METHOD(Teacher, "a capstone is marked with the student's own pieces", "[grade]") {
  for (const std::string name : {"capstone_mlp", "affine_layer", "relu_layer", "softmax_loss"}) {
    write("kim/" + name + ".cpp", solution(name));
  }
  write("lee/capstone_mlp.cpp", solution("capstone_mlp"));
  CHECK(grade({"kim", "lee", "--sections", "capstone_mlp"}).status == 0);
  CHECK_THAT(read("grades.csv"),
             ContainsSubstring("kim,1,passed") && ContainsSubstring("lee,0,unfinished"));
}

TEST_CASE_METHOD(Teacher, "a range follows the reading order, and a bad request is refused",
                 "[grade]") {
  const std::vector<Exercise> chosen = select_exercises({"9.9-6.1", "xor_lines"});
  REQUIRE(chosen.size() == 1 + find_exercises("9.9").size() + find_exercises("6.1").size());
  CHECK(chosen.front().name == "xor_lines");
  CHECK(chosen.back().section == "sgd_zigzag");

  write("kim/sawtooth.cpp");
  write("lee/all.zip");
  write("marks.csv", "kept");
  CHECK_THAT(grade({"kim", "--sections", "6.1-9.1"}).err, ContainsSubstring("runs backwards"));
  CHECK_THAT(grade({"kim", "--sections", "6.1-"}).err, ContainsSubstring("needs both of its ends"));
  CHECK_THAT(grade({"kim", "--out", "marks.csv"}).err, ContainsSubstring("exists already"));
  CHECK_THAT(grade({"lee"}).err, ContainsSubstring("unpack any archives"));
  CHECK(read("marks.csv") == "kept");
  CHECK_FALSE(scratch.has("grades.csv"));
}
