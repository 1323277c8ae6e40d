/* An export of a small random puzzle, read back strictly and tried on every full grid. */
#ifndef EXPORT_TRIAL_H
#define EXPORT_TRIAL_H

#include "base/settings.h"
#include "support/support.h"

/* Each kind of clue comes up in each of these, as the seed rises. */
typedef enum { AS_IS, PRESOLVED, BLOCKED, ORDERED, MODE_COUNT } Mode;
int trial_count(void);

typedef struct {
    Puzzle *puzzle;
    Mode mode;
    Settings settings;
    char *text;       /* the export, or NULL if it was refused */
    const char *next; /* what has not been read of it */
    cluecore_error *error;
} Trial;

Trial trial_new(int seed, const char *format);
void trial_free(Trial *trial);

/* Requires that the grids which `admits` passes are just those that the export should have. */
typedef bool Admits(void *context, const Value *grid);
void trial_judge(const Trial *trial, Admits *admits, void *context);

/* Reading. Nothing is skipped but what is asked for. */
bool take(Trial *trial, const char *text);
void require(Trial *trial, const char *text);
int take_number(Trial *trial);
void skip_lines(Trial *trial, const char *mark);

#endif
