#include "core/experiment/child_process.h"

#include <cassert>
#include <chrono>
#include <optional>
#include <thread>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace botscope {

namespace {

#ifdef _WIN32

/// As the C library of Windows takes a word apart again.
std::wstring quotedForWindows(const std::string& word) {
    std::wstring quoted = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t letter : pathFromUtf8(word).wstring()) {
        if (letter == L'"') {
            quoted.append(backslashes + 1, L'\\');
        }
        backslashes = letter == L'\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, L'\\') + L'"';
}

class Running {
public:
    Running() = default;
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() {
        for (HANDLE handle : {process_.hProcess, process_.hThread, job_}) {
            CloseHandle(handle);
        }
    }

    std::error_code start(const ChildProcess& child) {
        std::wstring line;
        for (const std::string& word : child.words) {
            line += quotedForWindows(word) + L' ';
        }
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        const auto open = [&](const Path& path, DWORD access, DWORD disposition) {
            constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
            return CreateFileW(path.c_str(), access, shared, &inherited, disposition, 0, nullptr);
        };
        STARTUPINFOW streams{.cb = sizeof streams,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = open(nullDevice, GENERIC_READ, OPEN_EXISTING),
                             .hStdOutput = open(child.output, GENERIC_WRITE, CREATE_ALWAYS),
                             .hStdError = open(child.errors, GENERIC_WRITE, CREATE_ALWAYS)};
        const bool started = CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                                            nullptr, &streams, &process_) != 0;
        const std::error_code reason(started ? 0 : static_cast<int>(GetLastError()), std::system_category());
        for (HANDLE stream : {streams.hStdInput, streams.hStdOutput, streams.hStdError}) {
            CloseHandle(stream);
        }
        if (started) {
            AssignProcessToJobObject(job_, process_.hProcess);
            ResumeThread(process_.hThread);
        }
        return reason;
    }

    /// Nothing while it runs; else empty for success, or how it has failed.
    std::optional<Message> ending() const {
        DWORD status = 0;
        if (WaitForSingleObject(process_.hProcess, 0) != WAIT_OBJECT_0 ||
            GetExitCodeProcess(process_.hProcess, &status) == 0) {
            return std::nullopt;
        }
        return status == 0 ? Message() : Message::tr("the game ended with the status %1").arg(status);
    }

    void kill() const {
        TerminateJobObject(job_, 1);
        WaitForSingleObject(process_.hProcess, INFINITE);
    }

private:
    PROCESS_INFORMATION process_{};
    HANDLE job_ = CreateJobObjectW(nullptr, nullptr);
};

#else

class Running {
public:
    std::error_code start(const ChildProcess& child) {
        constexpr mode_t forOwner = 0600;
        std::vector<std::string> words = child.words;
        std::vector<char*> arguments;
        arguments.reserve(words.size() + 1);
        for (std::string& word : words) {
            arguments.push_back(word.data());
        }
        arguments.push_back(nullptr);
        posix_spawn_file_actions_t streams;
        posix_spawn_file_actions_init(&streams);
        posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, nullDevice, O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, child.output.c_str(), O_WRONLY | O_CREAT, forOwner);
        posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, child.errors.c_str(), O_WRONLY | O_CREAT, forOwner);
        // In a group of its own, so that what it starts can be ended with it.
        posix_spawnattr_t ownGroup;
        posix_spawnattr_init(&ownGroup);
        posix_spawnattr_setflags(&ownGroup, POSIX_SPAWN_SETPGROUP);
        const int reason = posix_spawnp(&id_, arguments.front(), &streams, &ownGroup, arguments.data(), environ);
        posix_spawnattr_destroy(&ownGroup);
        posix_spawn_file_actions_destroy(&streams);
        return {reason, std::generic_category()};
    }

    /// Nothing while it runs; else empty for success, or how it has failed.
    std::optional<Message> ending() const {
        int status = 0;
        if (waitpid(id_, &status, WNOHANG) == 0) {
            return std::nullopt;
        }
        if (WIFSIGNALED(status)) {
            return Message::tr("the game was ended by the signal %1").arg(WTERMSIG(status));
        }
        return WEXITSTATUS(status) == 0 ? Message()
                                        : Message::tr("the game ended with the status %1").arg(WEXITSTATUS(status));
    }

    void kill() const {
        assert(id_ > 1);
        ::kill(-id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }

private:
    pid_t id_ = 0;
};

#endif

} // namespace

Result<std::vector<std::string>> splitCommand(std::string_view command) {
    std::vector<std::string> words;
    bool isInWord = false;
    char openQuote = 0;
    for (std::size_t i = 0; i < command.size(); ++i) {
        const char letter = command[i];
        if (openQuote == 0 && (letter == ' ' || letter == '\t' || letter == '\n')) {
            isInWord = false;
            continue;
        }
        if (!isInWord) {
            words.emplace_back();
            isInWord = true;
        }
        if (openQuote != '\'' && command.substr(i).starts_with("\\\"")) {
            words.back() += '"';
            ++i;
        } else if (openQuote == 0 && (letter == '"' || letter == '\'')) {
            openQuote = letter;
        } else if (letter == openQuote) {
            openQuote = 0;
        } else {
            words.back() += letter;
        }
    }
    if (openQuote != 0) {
        return fail(Message::tr("a quote is not closed in the command %1").arg(command));
    }
    if (words.empty()) {
        return fail(Message::tr("the command is empty"));
    }
    return words;
}

Result<void> ChildProcess::run(const std::stop_token& stop) const {
    constexpr std::chrono::milliseconds betweenLooks{2};
    assert(!words.empty());
    Running running;
    if (const std::error_code reason = running.start(*this)) {
        return fail(Message::tr("%1 cannot be started: %2").arg(words.front()).arg(reason.message()));
    }
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(mostSeconds);
    while (!stop.stop_requested() && std::chrono::steady_clock::now() < end) {
        if (const auto fault = running.ending()) {
            return fault->empty() ? Result<void>() : fail(*fault);
        }
        std::this_thread::sleep_for(betweenLooks);
    }
    running.kill();
    return fail(Message::tr("the game did not end within %1 s").arg(mostSeconds));
}

} // namespace botscope
