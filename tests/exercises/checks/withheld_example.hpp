// The check of an exercise that has no solution or mistakes, for test_program.cpp.
namespace withheld_example {

void check(checking::Trial& trial) {
  for (const double x : {1.0, -2.0, 3.0}) {
    INPUTS(x);
    EXPECT(halve(x), 0.5 * x);
  }
}

}  // namespace withheld_example
