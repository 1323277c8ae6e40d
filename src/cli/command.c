#include "command.h"

#include <stdlib.h>
#include <string.h>

const Flag reading_flags[] = {
    {.name = "from"},
    {.name = "size"},
    {.name = "values"},
    {.name = "grids"},
    {.name = "symbols"},
    {.name = "box"},
    {.name = "rules"},
    {.name = "entries"},
    {.name = "ignore-unknown"},
    {.name = "at", .placeholder = "[SHEET:]LINE", .help = "take only the record that starts there"},
    {0},
};

const Flag encoding_flags[] = {
    {.name = "amo"},
    {.name = "model"},
    {.name = "sums"},
    {.name = "presolve"},
    {.name = "dedupe"},
    {.name = "max-clauses"},
    {0},
};

const Flag solving_flags[] = {
    {.name = "backend"}, {.name = "timeout"}, {.name = "seed"}, {.name = "implied-sums"}, {0}};

const Flag engine_flags[] = {{.name = "engine"}, {0}};

const Flag batch_flags[] = {
    {.name = "summary", .help = "end with the count of each verdict"},
    {.name = "json", .help = "print one JSON object on each line"},
    {.name = "jobs",
     .letter = 'j',
     .placeholder = "N",
     .help = "use N threads (default: all cores)"},
    {0},
};

Status status_worst(Status a, Status b) {
    if (a == STATUS_ERROR || b == STATUS_ERROR)
        return STATUS_ERROR;
    return a > b ? a : b;
}

Status status_of_verdict(cluecore_verdict verdict) {
    if (verdict == CLUECORE_UNKNOWN)
        return STATUS_LIMIT;
    return verdict == CLUECORE_UNIQUE || verdict == CLUECORE_SOLVABLE ? STATUS_YES : STATUS_NO;
}

const char *invocation_value(const Invocation *invocation, const char *name) {
    for (int i = 0; i < invocation->flag_count; i++)
        if (invocation->values[i] && strcmp(invocation->flags[i].name, name) == 0)
            return invocation->values[i];
    return NULL;
}
