#include "export/export.h"

#include "base/memory.h"
#include "search/search.h"

#include <cluecore/export.h>

#include <errno.h>
#include <string.h>

/* When a format has the implied sums. Only dimacs is what `compare` measures. */
typedef enum { IMPLIED_NEVER, IMPLIED_IF_STATED, IMPLIED_BY_DEFAULT } ImpliedUse;

typedef struct {
    const char *name;
    void (*write)(const Export *export);
    bool clues_can_be_off; /* so the presolver may not use them */
    ImpliedUse implied;
} ExportFormat;

static const ExportFormat formats[] = {
    {"dimacs", export_dimacs, false, IMPLIED_BY_DEFAULT},
    {"gcnf", export_gcnf, true, IMPLIED_NEVER}, /* a clause belongs to one group */
    {"wcnf", export_wcnf, true, IMPLIED_IF_STATED},
    {"opb", export_opb, false, IMPLIED_IF_STATED},
    {"lp", export_lp, false, IMPLIED_IF_STATED},
    {"dlx", export_dlx, false, IMPLIED_NEVER},
    {"col", export_col, false, IMPLIED_NEVER},
    {"wcnf2022", export_wcnf2022, true, IMPLIED_IF_STATED},
    {"opb2024", export_opb2024, false, IMPLIED_IF_STATED},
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

Recipe export_recipe(const Settings *settings) {
    Recipe recipe = recipe_of(settings);
    if (!settings->amo && !settings->amo_is_auto)
        recipe.amo = amo_find("pairwise");
    if (!settings->model)
        recipe.model = model_find("extended");
    return recipe;
}

Export export_begin(Task *task, FILE *stream) {
    task_phase(task, "writing the export");
    return (Export){.task = task, .stream = stream, .recipe = export_recipe(task->settings)};
}

bool export_refuse(const Export *export, const char *what) {
    return error_set(&export->task->error, CLUECORE_ERROR_USAGE,
                     "the %s format cannot express %s; dimacs, opb and lp can", export->format,
                     what);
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

static bool lower(Export *export, Network *network, const ExportFormat *format) {
    Task *task = export->task;
    const Settings *settings = task->settings;
    export->network = network;
    export->format = format->name;
    if (!settings->implied_sums ||
        (format->implied != IMPLIED_BY_DEFAULT && !settings->implied_sums_stated))
        return task_lower(task, task->puzzle, network);
    if (!task_lower_for_search(task, task->puzzle, network))
        return false;
    export->has_implied_sums = format->implied != IMPLIED_NEVER;
    for (int i = 0; !export->has_implied_sums && i < network->constraint_count; i++)
        if (network->constraints[i].implied)
            return export_refuse(export, "--implied-sums on");
    return true;
}

static void prepare_and_write(Export export, Network *network, const ExportFormat *format) {
    Task *task = export.task;
    const Settings *settings = task->settings;
    if (!lower(&export, network, format) ||
        (settings->break_symmetry && !break_symmetry(&export, network)))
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
    task_begin(&task, puzzle, options);
    const Export export = export_begin(&task, stream);
    const ExportFormat *found = find_format(format, &task.error);
    if (found)
        prepare_and_write(export, &network, found);
    network_free(&network);
    return export_end(&export, error);
}
