/* One at-most-one with no puzzle around it, for teaching. */
#include "backends/clauses.h"
#include "base/memory.h"
#include "encodings/encoder.h"
#include "export/export.h"

#include <cluecore/export.h>

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    Sink sink;
    const Export *export;
    uint64_t clauses;
    bool writing;
} Lines;

static bool take_line(Sink *sink, const Literal *literals, int count) {
    Lines *lines = (Lines *)sink;
    if (lines->writing)
        clause_print(lines->export->stream, literals, count);
    return ++lines->clauses % 4096 || !export_stopped(lines->export);
}

/* Returns the number of variables. */
static int send(Lines *lines, const Literal *literals, int count) {
    Variables variables = {.count = count};
    Encoder encoder = {
        .recipe = &lines->export->recipe, .variables = &variables, .sink = &lines->sink};
    if (count > 1)
        encoder.recipe->amo->encode(&encoder, literals, count);
    free(encoder.clause);
    if (encoder.no_memory)
        error_no_memory(&lines->export->task->error);
    return variables.count;
}

static void write_amo(const Export *export, const Literal *literals, int count) {
    Task *task = export->task;
    Lines lines = {.sink = {take_line}, .export = export};
    const int variables = send(&lines, literals, count);
    if (lines.clauses > task->settings->max_clauses)
        error_set(&task->error, CLUECORE_ERROR_TOO_LARGE,
                  "the formula would have %" PRIu64 " clauses; try another --amo, or raise "
                  "--max-clauses",
                  lines.clauses);
    if (task_stopped(task))
        return;
    fprintf(export->stream,
            "c at most one of the variables up to %d, as %s; any above are auxiliary\n"
            "p cnf %d %" PRIu64 "\n",
            count, export->recipe.amo->name, variables, lines.clauses);
    lines.writing = true;
    send(&lines, literals, count);
}

bool cluecore_export_amo(int count, const cluecore_options *options, FILE *stream,
                         cluecore_error **error) {
    if (count < 0 || count > CLUECORE_MAX_AMO_LITERALS)
        return error_set(error, CLUECORE_ERROR_USAGE,
                         "an at-most-one of %d variables, expected 0 to %d", count,
                         CLUECORE_MAX_AMO_LITERALS);
    Task task;
    task_init(&task, NULL, options);
    const Export export = export_begin(&task, stream);
    Literal *literals = task_require(&task, memory_new((size_t)count, sizeof *literals));
    for (int i = 0; literals && i < count; i++)
        literals[i] = i + 1;
    if (literals)
        write_amo(&export, literals, count);
    free(literals);
    return export_end(&export, error);
}
