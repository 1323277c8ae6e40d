#include "export/export.h"

#include "base/memory.h"
#include "search/search.h"

#include <cluecore/export.h>

#include <errno.h>
#include <string.h>

typedef struct {
    const char *name;
    void (*write)(const Export *export);
    bool clues_can_be_off; /* so the presolver may not use them */
} ExportFormat;

static const ExportFormat formats[] = {
    {"dimacs", export_dimacs, false}, {"gcnf", export_gcnf, true}, {"wcnf", export_wcnf, true},
    {"opb", export_opb, false},       {"lp", export_lp, false},    {"dlx", export_dlx, false},
    {"col", export_col, false},
};

const char *cluecore_export_name(size_t index) {
    return index < COUNT_OF(formats) ? formats[index].name : NULL;
}

static const ExportFormat *find_format(const char *name, cluecore_error **error) {
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (!name || strcmp(name, formats[i].name) == 0)
            return &formats[i];
    error_set(error, CLUECORE_ERROR_USAGE, "there is no export format '%s'", name);
    return NULL;
}

Export export_begin(Task *task, FILE *stream) {
    task_phase(task, "writing the export");
    const Settings *settings = task->settings;
    return (Export){.task = task,
                    .stream = stream,
                    .recipe = {.amo = amo_find(settings->amo ? settings->amo : "pairwise"),
                               .model = model_find(settings->model ? settings->model : "extended"),
                               .sums = sums_find(settings->sums),
                               .dedupe = settings->dedupe}};
}

bool export_stopped(const Export *export) {
    return ferror(export->stream) || task_stopped(export->task);
}

bool export_end(const Export *export, cluecore_error **error) {
    Task *task = export->task;
    if (task->interrupted)
        error_set(&task->error, CLUECORE_ERROR_INTERRUPTED,
                  "stopped before the export was written");
    if (fflush(export->stream) != 0 || ferror(export->stream))
        error_from_system(&task->error, "cannot write", errno);
    return task_end(task, error);
}

static bool break_symmetry(Export *export, Network *network) {
    Task *task = export->task;
    if (task->settings->block_solution)
        return error_set(&task->error, CLUECORE_ERROR_USAGE,
                         "--break-symmetry hides solutions, so with --block-solution UNSAT would "
                         "not mean unique; use one of them");
    export->interchange = interchange_find(network);
    return interchange_order(&export->interchange, network, &task->error);
}

static void prepare_and_write(Export export, Network *network, const ExportFormat *format) {
    Task *task = export.task;
    const Settings *settings = task->settings;
    export.network = network;
    export.format = format->name;
    if (settings->break_symmetry && !break_symmetry(&export, network))
        return;
    Candidates candidates[MAX_CELLS];
    if (format->clues_can_be_off)
        export.recipe.selector_count = task->puzzle->clue_count;
    else if (settings->presolve > PRESOLVE_NONE && search_presolve(task, network, candidates))
        export.recipe.candidates = candidates;
    Grids solution = {.cell_count = task->puzzle->cell_count};
    if (settings->block_solution && search_collect(task, task->puzzle, 1, &solution).count)
        export.blocked = solution.values;
    if (!task_stopped(task))
        format->write(&export);
    grids_free(&solution);
}

bool cluecore_export(const Puzzle *puzzle, const char *format, const cluecore_options *options,
                     FILE *stream, cluecore_error **error) {
    Task task;
    Network network = {0};
    puzzle = task_begin(&task, puzzle, options);
    const Export export = export_begin(&task, stream);
    const ExportFormat *found = find_format(format, &task.error);
    if (found && task_lower(&task, puzzle, &network))
        prepare_and_write(export, &network, found);
    network_free(&network);
    return export_end(&export, error);
}
