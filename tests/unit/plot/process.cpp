#include "common/system/process.hpp"

#include <csignal>

#include "tests/catch.hpp"

TEST_CASE("A process gets its arguments, input and directory, and returns its output and status") {
  const std::string large_input(300'000, 'x');
  const auto run =
      nn::run_process({.arguments = {"sh", "-c", "cat; pwd; echo \"$0\" >&2; exit 3", "a $b"},
                       .directory = "/",
                       .input = large_input});
  CHECK(run.out == large_input + "/\n");
  CHECK(run.err == "a $b\n");
  CHECK(run.status == 3);
  CHECK(run.signal == 0);
}

TEST_CASE("A process that exceeds its timeout is killed") {
  const auto run =
      nn::run_process({.arguments = {"sleep", "600"}, .timeout = std::chrono::milliseconds(10)});
  CHECK(run.timed_out);
  CHECK(run.signal == SIGKILL);
}

TEST_CASE("A program that does not exist is an exception") {
  CHECK_THROWS_AS(nn::run_process({.arguments = {"no such program"}}), std::system_error);
}

TEST_CASE("A process inherits the environment, except for the variables that it is given") {
  setenv("NN_KEPT", "old", 1);
  setenv("NN_SET", "old", 1);
  const auto run = nn::run_process(
      {.arguments = {"sh", "-c", "echo $NN_KEPT $NN_SET"}, .environment = {"NN_SET=new"}});
  CHECK(run.out == "old new\n");
}

TEST_CASE("A failure is still a failure when SIGCHLD is ignored") {
  std::signal(SIGCHLD, SIG_IGN);
  CHECK(nn::run_process({.arguments = {"sh", "-c", "exit 3"}}).status == 3);
}

TEST_CASE("A process whose status is lost is an exception, not a success") {
  struct sigaction discard{};
  struct sigaction original{};
  discard.sa_handler = SIG_DFL;
  discard.sa_flags = SA_NOCLDWAIT;
  sigaction(SIGCHLD, &discard, &original);
  CHECK_THROWS_AS(nn::run_process({.arguments = {"sh", "-c", "exit 3"}}), std::system_error);
  sigaction(SIGCHLD, &original, nullptr);
}
