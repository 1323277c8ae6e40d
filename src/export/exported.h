/* An exported file, read back as far as an answer to it needs. */
#ifndef EXPORT_EXPORTED_H
#define EXPORT_EXPORTED_H

#include "base/text.h"
#include "puzzle/puzzle.h"

#include <stdio.h>

typedef enum { EXPORTED_CNF, EXPORTED_GCNF, EXPORTED_WCNF, EXPORTED_OPB, EXPORTED_LP } ExportedAs;

typedef struct {
    ExportedAs format;
    Puzzle *puzzle;
    Value blocked[MAX_CELLS];
    int blocked_count;
    Text groups; /* the names of the groups' clues, each ended by a NUL */
    int group_count;
} Exported;

/* Starts from a zeroed one. Free its puzzle and groups in any case. `error` must not be NULL. */
bool exported_read(Exported *exported, FILE *stream, const char *name, cluecore_error **error);

/* The index of the clue that a group, from 1, stands for; or -1 after setting the error. */
int exported_clue(const Exported *exported, int group, cluecore_error **error);

#endif
