/* One at-most-one with no puzzle around it, for teaching. */
#include "backends/clauses.h"
#include "export/comments.h"

#include <cluecore/export.h>

#include <inttypes.h>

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

static void write_amo(const Export *export, int count) {
    Task *task = export->task;
    Lines lines = {.sink = {take_line}, .export = export};
    int variables = 0;
    encode_at_most_one(&export->recipe, count, &lines.sink, &variables, &task->error);
    if (lines.clauses > task->settings->max_clauses)
        error_set(&task->error, CLUECORE_ERROR_TOO_LARGE,
                  "the formula would have %" PRIu64 " clauses; try another --amo, or raise "
                  "--max-clauses",
                  lines.clauses);
    if (task_stopped(task))
        return;
    fprintf(export->stream,
            "c at most one of the variables up to %d, as %s; any above are auxiliary\n", count,
            amo_label(&export->recipe));
    if (variables > count)
        comments_write_projection(export->stream, count);
    fprintf(export->stream, "p cnf %d %" PRIu64 "\n", variables, lines.clauses);
    lines.writing = true;
    encode_at_most_one(&export->recipe, count, &lines.sink, &variables, &task->error);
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
    write_amo(&export, count);
    return export_end(&export, error);
}
