/* Any program that follows the SAT competition's conventions. Each question is a fresh run, with
 * the assumptions as unit clauses. The formula is in a file that has no name, so that none can be
 * left behind: the program gets it as standard input, and a path to it as its last argument. */
#include "backends/answer.h"
#include "backends/clauses.h"
#include "backends/process.h"
#include "backends/words.h"
#include "base/memory.h"
#include "base/tuning.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Words command;
    char formula_name[64];
    Clauses clauses;
    bool *model;
    uint64_t runs;
} External;

static void *create(const SolverSetup *setup, cluecore_error **error) {
    External *external = memory_new(1, sizeof *external);
    if (!external) {
        error_no_memory(error);
        return NULL;
    }
    words_split(&external->command, setup->settings->command);
    external->command.items[external->command.count] = external->formula_name;
    return external;
}

static void release(void *state) {
    External *external = state;
    free(external->clauses.literals);
    free(external->model);
    free(external);
}

static void add(void *state, const Literal *literals, int count) {
    clauses_add(&((External *)state)->clauses, literals, count);
}

static bool write_formula(FILE *file, const Clauses *clauses) {
    clauses_print(file, clauses);
    return fflush(file) == 0 && !ferror(file) && fseek(file, 0, SEEK_SET) == 0;
}

/* A path through /proc still works after a wrapper has given the solver another standard input. */
static void name_formula(External *external, int descriptor) {
    char *name = external->formula_name;
    snprintf(name, sizeof external->formula_name, "/proc/%ld/fd/%d", (long)getpid(), descriptor);
    struct stat named;
    struct stat file;
    if (stat(name, &named) != 0 || fstat(descriptor, &file) != 0 || named.st_dev != file.st_dev ||
        named.st_ino != file.st_ino)
        snprintf(name, sizeof external->formula_name, "/dev/stdin");
}

static bool run(External *external, const Limits *limits, Outcome *outcome,
                cluecore_error **error) {
    FILE *file = tmpfile();
    const bool written = file && fcntl(fileno(file), F_SETFD, FD_CLOEXEC) == 0 &&
                         write_formula(file, &external->clauses);
    if (written)
        name_formula(external, fileno(file));
    const bool ran =
        written ? process_run(external->command.items, fileno(file), limits, outcome, error)
                : error_from_system(error, "cannot be given its formula", errno);
    if (file)
        fclose(file);
    return ran;
}

/* Those of the competition, and some solvers' own. Besides, 0 goes with any answer. */
static const struct {
    int status;
    Answer answer;
} exits[] = {
    {10, ANSWER_SAT},     {20, ANSWER_UNSAT},
    {30, ANSWER_SAT},     /* clasp has also seen that there is no other model */
    {11, ANSWER_SAT},     /* clasp has reached a limit, but has a model */
    {1, ANSWER_UNKNOWN},  /* and has none; but most programs that end so have failed */
    {15, ANSWER_UNKNOWN}, /* CryptoMiniSat has given up */
};

static bool status_fits(int status, Answer answer) {
    for (size_t i = 0; i < COUNT_OF(exits); i++)
        if (exits[i].status == status)
            return exits[i].answer == answer;
    return status == 0;
}

static bool ended_well(const Outcome *outcome, cluecore_error **error) {
    const int status = outcome->status;
    const bool may_give_up = status != 1 || strstr(text_view(&outcome->output), "s UNKNOWN");
    if (!outcome->signal && (status_fits(status, ANSWER_SAT) || status_fits(status, ANSWER_UNSAT) ||
                             (status_fits(status, ANSWER_UNKNOWN) && may_give_up)))
        return true;
    const char *said = text_view(&outcome->complaints);
    said += strspn(said, "\r\n");
    int length = 0;
    while (length < 200 && said[length] >= ' ' && said[length] <= '~')
        length++;
    return error_set(error, CLUECORE_ERROR_SOLVER, "%s %d%s%.*s",
                     outcome->signal ? "crashed with signal" : "failed with exit status",
                     outcome->signal ? outcome->signal : status, length ? ": " : "", length, said);
}

static bool model_holds(const Clauses *clauses, const bool *model, cluecore_error **error) {
    uint64_t number = 1;
    bool satisfied = false;
    for (size_t at = 0; at < clauses->length; at++) {
        const Literal literal = clauses->literals[at];
        if (!literal && !satisfied)
            return error_set(error, CLUECORE_ERROR_FALSE_MODEL,
                             "gave a false model, which breaks clause %" PRIu64, number);
        number += !literal;
        satisfied = literal && (satisfied || model[abs(literal)] == (literal > 0));
    }
    return true;
}

static bool read_output(External *external, Text *output, Answer *answer, cluecore_error **error) {
    if (output->length == 0)
        return error_set(error, CLUECORE_ERROR_SOLVER, "printed no answer");
    const int variables = external->clauses.max_variable;
    free(external->model);
    external->model = memory_new((size_t)variables + 1, sizeof *external->model);
    FILE *stream = external->model ? fmemopen(output->data, output->length, "r") : NULL;
    if (!stream)
        return error_no_memory(error);
    cluecore_error *cause = NULL;
    Reply reply = {.dialect = DIALECT_SAT, .model = external->model, .model_size = variables};
    const bool valid = answer_read(stream, "", &reply, &cause);
    *answer = reply.answer;
    fclose(stream);
    if (!valid && cluecore_error_kind(cause) == CLUECORE_ERROR_MEMORY)
        error_no_memory(error);
    else if (!valid)
        error_set(error, CLUECORE_ERROR_SOLVER, "printed garbage in line %" PRIu64 ": %s",
                  cluecore_error_line(cause), cluecore_error_message(cause));
    cluecore_error_free(cause);
    return valid;
}

static bool judge(External *external, Outcome *outcome, Answer *answer, cluecore_error **error) {
    if (!ended_well(outcome, error))
        return false;
    if (outcome->status && status_fits(outcome->status, ANSWER_UNKNOWN) && !outcome->output.length)
        return true;
    if (!read_output(external, &outcome->output, answer, error))
        return false;
    if (!status_fits(outcome->status, *answer))
        return error_set(error, CLUECORE_ERROR_SOLVER,
                         "ended with exit status %d, which contradicts its answer",
                         outcome->status);
    return *answer != ANSWER_SAT || model_holds(&external->clauses, external->model, error);
}

static Answer solve(void *state, const Literal *assumptions, int count, const Limits *limits,
                    cluecore_error **error) {
    External *external = state;
    Clauses *clauses = &external->clauses;
    const Clauses before = *clauses;
    for (int i = 0; i < count; i++)
        clauses_add(clauses, &assumptions[i], 1);

    Answer answer = ANSWER_UNKNOWN;
    Outcome outcome = {0};
    cluecore_error *cause = NULL;
    if (clauses->failed)
        error_no_memory(&cause);
    else if (run(external, limits, &outcome, &cause) && !outcome.interrupted)
        judge(external, &outcome, &answer, &cause);
    outcome_free(&outcome);
    clauses->length = before.length;
    clauses->count = before.count;
    external->runs++;

    if (!cause)
        return answer;
    const cluecore_error_code kind = cluecore_error_kind(cause);
    if (kind == CLUECORE_ERROR_MEMORY)
        error_no_memory(error);
    error_set(error, kind == CLUECORE_ERROR_FALSE_MODEL ? kind : CLUECORE_ERROR_SOLVER,
              "the solver '%s' %s", external->command.items[0], cluecore_error_message(cause));
    cluecore_error_free(cause);
    return ANSWER_UNKNOWN;
}

static bool value(void *state, int variable) {
    return ((const External *)state)->model[variable];
}

static Counters counters(void *state) {
    return (Counters){.steps = STEPS_PER_EXTERNAL_RUN * ((const External *)state)->runs};
}

const Backend backend_external = {
    .name = "external",
    .create = create,
    .release = release,
    .add = add,
    .solve = solve,
    .value = value,
    .counters = counters,
};
