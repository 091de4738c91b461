// Runs a check as the Catch2 test case of its program.
//
// The runner supervises a program through these environment variables:
//
//   NN_CHECK_TIMEOUT  CPU seconds for one input. If it is set, the records go to standard output,
//                     the sanitizer's report to standard error, and the answer's output to a file.
//   NN_CHECK_MASK     a digit for each comparison. The program exits at a failure without a '1'.
//   NN_CHECK_FIGURE   the path of the figure to draw, without an extension
//   NN_CHECK_MUTANT   the mutant to run, in a program that has some

#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <thread>

#define CATCH_CONFIG_RUNNER
#include "common/format.hpp"
#include "tools/exercises/assertion.hpp"
#include "tools/exercises/trial.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer's name
extern "C" void __sanitizer_set_report_fd(void* descriptor);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace nn::exercises {

std::string get_setting(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

const int mutant_id = std::stoi('0' + get_setting("NN_CHECK_MUTANT"));

namespace {

std::atomic<int> record_count = 0;
std::atomic<pthread_t> answer_thread = pthread_self();
std::FILE* start_supervision();
// Initialised when the library is loaded, and so before the answer's global variables.
std::FILE* const record_stream = start_supervision();

void write_record(const Record& record) {
  const std::string bytes = record.serialize();
  std::fwrite(bytes.data(), 1, bytes.size(), record_stream);
  std::fflush(record_stream);
  ++record_count;
}

// Aborts the answer when it exceeds a limit. The timeout is in CPU time, so that a busy machine
// fails nobody. A far longer limit on wall time stops an answer that blocks.
[[noreturn]] void run_watchdog(double timeout) {
#ifdef __APPLE__
  constexpr long gigabyte = 1L << 30;  // in the unit of ru_maxrss
#else
  constexpr long gigabyte = 1L << 20;
#endif
  constexpr int polls_per_second = 50;
  std::clock_t start = 0;
  std::string message;
  for (int poll_count = 0, last_record_count = 0; message.empty(); ++poll_count) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1000 / polls_per_second));
    if (const int count = record_count; std::exchange(last_record_count, count) != count) {
      start = std::clock();
      poll_count = 0;
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    if (std::clock() - start > timeout * CLOCKS_PER_SEC) message = "It was stopped after {} s.";
    if (poll_count > 20 * timeout * polls_per_second) message = "It was stopped after a long wait.";
    if (usage.ru_maxrss > 2 * gigabyte) message = "It was stopped after taking 2 GB of memory.";
  }
  write_record({RecordType::limit_exceeded, {message, format_text("{:g}", timeout)}});
  pthread_kill(answer_thread, SIGABRT);  // the sanitizer then reports the answer's line
  std::this_thread::sleep_for(std::chrono::seconds(10));
  std::_Exit(1);
}

[[noreturn]] void report_uncaught_exception() {
  try {
    if (std::current_exception()) throw;
  } catch (const NotImplementedError& error) {
    write_record({RecordType::missing, {"the todo() in line {}", std::to_string(error.line)}});
    std::_Exit(1);
  } catch (const std::exception& error) {
    write_record({RecordType::error, {"It stopped with an error: {}", error.what()}});
  } catch (...) {
    write_record({RecordType::error, {"It threw something that is not an exception."}});
  }
  std::abort();
}

std::FILE* start_supervision() {
  const std::string timeout = get_setting("NN_CHECK_TIMEOUT");
  if (timeout.empty()) return nullptr;
  std::FILE* stream = fdopen(dup(STDOUT_FILENO), "w");
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __sanitizer_set_report_fd(reinterpret_cast<void*>(std::intptr_t{dup(STDERR_FILENO)}));

  constexpr rlimit max_file_size{32 << 20, 32 << 20};  // an infinite loop may print
  setrlimit(RLIMIT_FSIZE, &max_file_size);
  std::signal(SIGXFSZ, SIG_IGN);
  if (std::freopen(".output", "w", stdout) == nullptr) throw std::runtime_error(".output");
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  dup2(fileno(stdout), STDERR_FILENO);

  std::set_terminate(report_uncaught_exception);
  std::thread(run_watchdog, std::stod(timeout)).detach();
  return stream;
}

CheckLog current_log;
Check* current_check = nullptr;

void run_check() {
  Trial trial;
  if (record_stream == nullptr) return current_check(trial);
  // No handler is above a thread's function, so an exception is reported with its stack intact.
  std::thread([&] {
    answer_thread = pthread_self();
    current_check(trial);
  }).join();
  write_record({RecordType::finished});
}

}  // namespace

void log_record(const Record& record) {
  if (record_stream != nullptr) write_record(record);
  current_log.append(record);
  if (record.type == RecordType::missing) FAIL_CHECK(record.texts[0] << " is still unknown");
  if (record.type > RecordType::letter) return;

  assert_comparison(current_log.comparisons.back());
  static const std::string mask = get_setting("NN_CHECK_MASK");
  const std::size_t index = current_log.comparisons.size() - 1;
  if (mask.empty() || current_log.comparisons.back().is_correct()) return;
  if (index >= mask.size() || mask[index] != '1') std::_Exit(1);
}

const CheckLog& get_log() { return current_log; }

int run_test_case(int argc, char** argv, const char* name, const char* tags, Check* check) {
  set_thread_count(1);
  current_check = check;
  REGISTER_TEST_CASE(run_check, name, tags);
  Catch::Session session;
  // Later failures mostly follow from the first. Catch2's --abortx overrides this.
  if (record_stream == nullptr) session.configData().abortAfter = 1;
  return session.run(argc, argv) == 0 ? 0 : 1;
}

}  // namespace nn::exercises
