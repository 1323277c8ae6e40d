/* A child's peak memory starts at its parent's, and the benchmark holds whole sets of puzzles. So
 * each run goes through a fresh copy of this program, which also reads the clock. */
#include "bench/run.h"

#include "base/clock.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_WORDS = 32 };

/* `streams` are the child's standard input, output and error, or NULL to share ours. */
static int run_and_wait(char **argv, FILE *const *streams) {
    const pid_t child = fork();
    if (child == 0) {
        for (int i = 0; streams && i <= STDERR_FILENO; i++)
            dup2(fileno(streams[i]), i);
        execvp(argv[0], argv);
        _exit(STATUS_NOT_FOUND);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        give_up("cannot run %s", argv[0]);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int run_launched(char **argv) {
    Cost cost = {0};
    const double start = clock_seconds();
    cost.status = run_and_wait(argv + 1, NULL);
    cost.seconds = clock_seconds() - start;
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    cost.peak_kilobytes = usage.ru_maxrss;
    cost.processor_seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                             1e-6 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    return write((int)strtol(argv[0], NULL, 10), &cost, sizeof cost) != sizeof cost;
}

static Cost launch(const Bench *bench, const char *program, const char *arguments,
                   FILE *const *streams) {
    FILE *report = required(tmpfile());
    Name descriptor = name_printf("%d", fileno(report));
    Arena words = {0};
    char *argv[MAX_WORDS + 1] = {required(arena_string(&words, bench->self)),
                                 required(arena_string(&words, LAUNCH_FLAG)), descriptor.text,
                                 required(arena_string(&words, program))};
    char *word = strtok(required(arena_string(&words, arguments)), " ");
    for (int count = 4; word; word = strtok(NULL, " ")) {
        if (count == MAX_WORDS)
            give_up("the command for %s has too many words", program);
        argv[count++] = word;
    }
    Cost cost;
    if (run_and_wait(argv, streams) != 0 ||
        pread(fileno(report), &cost, sizeof cost, 0) != sizeof cost)
        give_up("cannot measure %s through %s", program, bench->self);
    arena_free(&words);
    fclose(report);
    return cost;
}

bool status_is_failure(int status) {
    return status == 2 || (status > 3 && status != STATUS_DECLINED);
}

Run run_program(const Bench *bench, const char *program, const char *arguments, FILE *input) {
    FILE *const streams[] = {input ? input : file_of(""), file_of(""), file_of("")};
    lseek(fileno(streams[0]), 0, SEEK_SET);
    const Cost cost = launch(bench, program, arguments, streams);
    const Run run = {cost, file_content(streams[1])};
    if (status_is_failure(cost.status)) {
        char *messages = file_content(streams[2]);
        fprintf(stderr, "%.2000s", messages);
        free(messages);
    }
    for (int i = input ? 1 : 0; i <= STDERR_FILENO; i++)
        fclose(streams[i]);
    return run;
}

char *take_line(char **cursor) {
    char *line = *cursor;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    *cursor = end + strspn(end, "\r\n");
    *end = '\0';
    return line;
}

FILE *file_of(const char *content) {
    FILE *file = required(tmpfile());
    if (fputs(content, file) < 0 || fflush(file) != 0)
        give_up("cannot write a temporary file");
    return file;
}

char *file_content(FILE *file) {
    Text text = {0};
    char buffer[BUFSIZ];
    rewind(file);
    for (size_t count; (count = fread(buffer, 1, sizeof buffer, file));)
        text_add_bytes(&text, buffer, count);
    if (ferror(file))
        give_up("cannot read a file");
    return required(text_finish(&text, NULL));
}
