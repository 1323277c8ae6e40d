/* The program gets a process group of its own, so that whatever it starts can be ended with it. */

/* For pipe2: a pipe that is not close-on-exec from birth can leak into another thread's child. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "backends/process.h"

#include "base/tuning.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT, COMPLAINTS, PIPE_COUNT };
enum { MAX_OUTPUT = 256 << 20, MAX_COMPLAINTS = 4096 };

typedef struct {
    pid_t id;
    struct pollfd pipes[PIPE_COUNT]; /* a closed one is -1, which poll() skips */
    bool has_ended;
    bool is_gone; /* a program that ignores SIGCHLD has its children reaped for it */
} Child;

static void close_once(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* This and the next return an errno value, or 0. */
static int spawn_in_group(Child *child, char *const *arguments,
                          const posix_spawn_file_actions_t *actions) {
    posix_spawnattr_t attributes;
    int failure = posix_spawnattr_init(&attributes);
    if (failure)
        return failure;
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    failure = posix_spawnp(&child->id, arguments[0], actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static int start(Child *child, char *const *arguments, int input) {
    posix_spawn_file_actions_t actions;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure)
        return failure;
    int ends[PIPE_COUNT][2] = {{-1, -1}, {-1, -1}};
    failure = posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    for (int i = 0; !failure && i < PIPE_COUNT; i++)
        failure = pipe2(ends[i], O_CLOEXEC) != 0
                      ? errno
                      : posix_spawn_file_actions_adddup2(&actions, ends[i][1], STDOUT_FILENO + i);
    if (!failure)
        failure = spawn_in_group(child, arguments, &actions);
    for (int i = 0; i < PIPE_COUNT; i++) {
        child->pipes[i] = (struct pollfd){.fd = ends[i][0], .events = POLLIN};
        close_once(&ends[i][1]);
    }
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

/* Leaves the child unreaped, so that its number cannot pass to a stranger before it is killed. */
static void look_at(Child *child) {
    siginfo_t info = {0};
    child->is_gone =
        waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 && errno == ECHILD;
    child->has_ended = child->is_gone || info.si_pid != 0;
}

/* Returns whether anything happened. */
static bool read_pipes(Child *child, Outcome *outcome) {
    const bool both_closed = child->pipes[OUTPUT].fd < 0 && child->pipes[COMPLAINTS].fd < 0;
    const int patience = child->has_ended ? 0 : both_closed ? 1 : POLL_MILLISECONDS;
    /* With a sanitizer on, GCC 12 mistakes the size of the array within the struct. */
    struct pollfd pipes[PIPE_COUNT] = {child->pipes[OUTPUT], child->pipes[COMPLAINTS]};
    const int ready = poll(pipes, PIPE_COUNT, patience);
    for (int i = 0; ready > 0 && i < PIPE_COUNT; i++) {
        if (!pipes[i].revents)
            continue;
        char bytes[1 << 14];
        const ssize_t length = read(child->pipes[i].fd, bytes, sizeof bytes);
        if (length == 0 || (length < 0 && errno != EINTR))
            close_once(&child->pipes[i].fd);
        else if (length > 0 && i == OUTPUT)
            text_add_bytes(&outcome->output, bytes, (size_t)length);
        else if (length > 0 && outcome->complaints.length < MAX_COMPLAINTS)
            text_add_bytes(&outcome->complaints, bytes, (size_t)length);
    }
    return ready > 0 || (ready < 0 && errno == EINTR);
}

static void end_group(const Child *child) {
    if (child->is_gone)
        return;
    kill(-child->id, SIGKILL);
    kill(child->id, SIGKILL); /* in case it left the group */
}

/* The end of the pipes proves nothing, as something that it started may hold them open. */
static void watch(Child *child, const Limits *limits, Outcome *outcome) {
    while (!outcome->output.failed && outcome->output.length <= MAX_OUTPUT) {
        outcome->interrupted = cluecore_limits_interrupted(limits);
        if (outcome->interrupted || (!read_pipes(child, outcome) && child->has_ended))
            return;
        look_at(child);
        if (child->has_ended)
            end_group(child);
    }
}

static void reap(const Child *child, Outcome *outcome) {
    end_group(child);
    int status = 0;
    while (!child->is_gone && waitpid(child->id, &status, 0) < 0 && errno == EINTR)
        continue;
    outcome->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    outcome->status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
}

bool process_run(char *const *arguments, int input, const Limits *limits, Outcome *outcome,
                 cluecore_error **error) {
    *outcome = (Outcome){0};
    Child child = {.pipes = {{.fd = -1}, {.fd = -1}}};
    const int failure = start(&child, arguments, input);
    if (!failure) {
        watch(&child, limits, outcome);
        reap(&child, outcome);
    }
    for (int i = 0; i < PIPE_COUNT; i++)
        close_once(&child.pipes[i].fd);
    if (failure)
        return error_from_system(error, "cannot be run", failure);
    if (outcome->output.length > MAX_OUTPUT)
        return error_set(error, CLUECORE_ERROR_SOLVER, "printed more than 256 MB, and was stopped");
    return !(outcome->output.failed || outcome->complaints.failed) || error_no_memory(error);
}

void outcome_free(Outcome *outcome) {
    text_free(&outcome->output);
    text_free(&outcome->complaints);
}
