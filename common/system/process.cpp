#include "common/system/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <memory>
#include <system_error>

extern char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace nn {

namespace {

std::system_error make_system_error(const std::string& message, int error_number = errno) {
  return {error_number, std::generic_category(), message};
}

struct Pipe {
  Pipe() {
    if (pipe(ends.data()) != 0) throw make_system_error("cannot open a pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  ~Pipe() {
    for (const int end : ends) close(end);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  std::array<int, 2> ends{};  // for reading and for writing
};

std::vector<std::string> merge_environment(std::vector<std::string> variables) {
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    const std::string_view variable = *inherited;
    const auto name = variable.substr(0, variable.find('=') + 1);
    const auto has_same_name = [&](const std::string& other) { return other.starts_with(name); };
    if (std::ranges::none_of(variables, has_same_name)) variables.emplace_back(variable);
  }
  return variables;
}

// A null-terminated array, as posix_spawn expects.
std::vector<char*> make_pointer_array(const std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  for (std::size_t i = 0; i < strings.size(); ++i) {
    pointers[i] = const_cast<char*>(strings[i].c_str());
  }
  return pointers;
}

// A program inherits an ignored SIGCHLD from its parent, which discards its children's exit
// statuses.
void restore_default_sigchld() {
  struct sigaction current{};
  sigaction(SIGCHLD, nullptr, &current);
  if (current.sa_handler == SIG_IGN) std::signal(SIGCHLD, SIG_DFL);
}

pid_t spawn_process(const Command& command, const Pipe& out, const Pipe& err) {
  // The input is a file, so a child that stops reading causes neither a deadlock nor SIGPIPE.
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> input(std::tmpfile(), std::fclose);
  if (!input ||
      std::fwrite(command.input.data(), 1, command.input.size(), input.get()) !=
          command.input.size() ||
      std::fseek(input.get(), 0, SEEK_SET) != 0) {
    throw make_system_error("cannot write a temporary file");
  }

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(input.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out.ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, err.ends[1], STDERR_FILENO);
  if (!command.directory.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, command.directory.c_str());
  }
  const std::string& program = command.arguments.at(0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes,
                           command.stop_token.stop_possible() ? POSIX_SPAWN_SETPGROUP : 0);
  pid_t child = 0;
  const int error = posix_spawnp(&child, program.c_str(), &actions, &attributes,
                                 make_pointer_array(command.arguments).data(),
                                 make_pointer_array(merge_environment(command.environment)).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw make_system_error("cannot run " + program, error);
  return child;
}

// Appends the pipes' data to `result`. Returns false if there is none within `timeout_ms`.
bool read_pipes(const Pipe& out, const Pipe& err, int timeout_ms, ProcessResult& result) {
  std::array<pollfd, 2> pipes{{{out.ends[0], POLLIN, 0}, {err.ends[0], POLLIN, 0}}};
  if (poll(pipes.data(), pipes.size(), timeout_ms) <= 0) return false;
  std::array<char, 65536> buffer{};
  for (const pollfd& pipe : pipes) {
    const auto size = pipe.revents == 0 ? 0 : read(pipe.fd, buffer.data(), buffer.size());
    if (size > 0) (pipe.fd == out.ends[0] ? result.out : result.err).append(buffer.data(), size);
  }
  return true;
}

}  // namespace

ProcessResult run_process(const Command& command) {
  restore_default_sigchld();
  const Pipe out;
  const Pipe err;
  const auto start_time = std::chrono::steady_clock::now();
  const pid_t child = spawn_process(command, out, err);

  // Waiting for the pipes to close would also wait for the child's background processes.
  ProcessResult result;
  int status = 0;
  for (pid_t waited_pid = 0; (waited_pid = waitpid(child, &status, WNOHANG)) != child;) {
    if (waited_pid < 0) throw make_system_error("cannot wait for " + command.arguments[0]);
    read_pipes(out, err, 2, result);
    if (command.stop_token.stop_requested()) kill(-child, SIGTERM);
    if (command.timeout && std::chrono::steady_clock::now() - start_time > *command.timeout) {
      result.timed_out = true;
      kill(child, SIGKILL);
    }
  }
  while (read_pipes(out, err, 0, result) && !result.timed_out) continue;
  result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  result.status = WIFSIGNALED(status) ? 128 + result.signal : WEXITSTATUS(status);
  return result;
}

}  // namespace nn
