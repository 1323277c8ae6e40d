/* Taking in an at-most-one of the caller's own. One that forbids too much would make solvable
 * puzzles look impossible, which no validator can see, so it is first tried by brute force. */
#include "backends/solver.h"
#include "base/text.h"
#include "encodings/amo/amo.h"
#include "encodings/encode.h"

#include <string.h>

static bool reject(const Settings *settings, const Literal *assignment, int count, bool allowed,
                   cluecore_error **error) {
    Text text = {0};
    for (int i = 0; i < count; i++)
        text_printf(&text, " %d", assignment[i]);
    if (text.failed)
        error_no_memory(error);
    error_set(error, CLUECORE_ERROR_USAGE, "the at-most-one '%s' of %d variables %s%s",
              settings->plugged_amo.name, count, allowed ? "allows" : "forbids", text_view(&text));
    text_free(&text);
    return false;
}

/* The solver only has to find values for the auxiliary variables. */
static bool check_size(const Settings *settings, int count, cluecore_error **error) {
    const Recipe recipe = recipe_of(settings);
    const SolverSetup setup = {.settings = settings, .plain = true};
    Solver solver;
    int variables = 0;
    bool sound = solver_open(&solver, backend_at(0), &setup, error) &&
                 encode_at_most_one(&recipe, count, &solver.sink, &variables, error);
    for (unsigned set = 0; sound && set < 1U << count; set++) {
        Literal assignment[CLUECORE_CHECKED_AMO_LITERALS];
        for (int i = 0; i < count; i++)
            assignment[i] = set >> i & 1 ? i + 1 : -i - 1;
        Answer answer = ANSWER_UNKNOWN;
        sound = solver_solve(&solver, assignment, count, &(Limits){.steps = NO_STEP_LIMIT}, &answer,
                             error) &&
                ((answer == ANSWER_SAT) == (bits_count(set) <= 1) ||
                 reject(settings, assignment, count, answer == ANSWER_SAT, error));
    }
    solver_close(&solver);
    return sound;
}

static bool is_free_name(const char *name) {
    static const char allowed[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-";
    const size_t length = strspn(name, allowed);
    return length && length <= CLUECORE_MAX_AMO_NAME && !name[length] &&
           strcmp(name, amo_find(name)->name) != 0;
}

bool cluecore_options_set_amo(cluecore_options *options, const char *name, cluecore_amo *amo,
                              void *context, cluecore_error **error) {
    if (!name || !is_free_name(name) || !amo)
        return error_set(error, CLUECORE_ERROR_USAGE,
                         "an at-most-one needs a function, and a new name of up to %d letters, "
                         "digits and hyphens",
                         CLUECORE_MAX_AMO_NAME);
    Settings changed = *options;
    changed.amo = amo_plugged.name;
    changed.plugged_amo = (PluggedAmo){.encode = amo, .context = context};
    memcpy(changed.plugged_amo.name, name, strlen(name) + 1);
    for (int count = 2; count <= CLUECORE_CHECKED_AMO_LITERALS; count++)
        if (!check_size(&changed, count, error))
            return false;
    *options = changed;
    return true;
}
