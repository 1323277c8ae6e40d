/* The text of an input while one of its puzzles is being mended. No reader says where it found a
 * cell or a clue. Instead each change is tried and the text read back, which works for every form
 * and cannot give another puzzle. */
#ifndef FORMATS_MENDING_MENDER_H
#define FORMATS_MENDING_MENDER_H

#include "base/settings.h"
#include "formats/common/token.h"
#include "puzzle/names.h"

/* Records far above the puzzle, taken out of the text so that each trial need not read them. */
typedef struct {
    Text text;
    size_t offset;
    uint64_t records;
} Aside;

typedef struct {
    const Settings *settings;
    const Puzzle *target; /* the mended puzzle */
    Text text;
    Puzzle *puzzle;     /* as the text has it now */
    int distance;       /* the clues in which that differs from the target */
    uint64_t ordinal;   /* of its record, from 0 */
    uint64_t last_line; /* where the next record below it starts, or 0 */
    Aside aside;
    uint64_t budget; /* the bytes that may still be read */
    cluecore_error *error;
} Mender;

/* Finds `puzzle` in the text. Returns false if it is not there, or the target has other rules. */
bool mender_begin(Mender *mender, const Puzzle *puzzle);
void mender_free(Mender *mender);

/* Whether there is no error, and the budget is not spent. */
bool mender_can_go_on(const Mender *mender);

/* The whole lines of the text that may belong to the puzzle. */
Token mender_lines(const Mender *mender);

/* What a change to the text would change. */
typedef struct {
    int side; /* -1 for an earlier puzzle, 1 for a later one, otherwise 0 */
    int cell; /* the one cell of this puzzle, if that is all; otherwise -1 */
} Effect;

/* The effect of writing `replacement` at `place`, which lies in the text. Nothing is changed. */
Effect mender_probe(Mender *mender, Token place, const char *replacement);

/* Makes that change if it brings the puzzle nearer to the target and changes nothing else. Every
 * pointer into the text or the puzzle is then stale. */
bool mender_try(Mender *mender, Token place, const char *replacement);

/* Puts back what was set aside. After this only mender_confirm() and mender_free() may follow. */
bool mender_end(Mender *mender);

/* Whether `mended` holds the target, and otherwise just what `source` holds. */
bool mender_confirm(Mender *mender, Token source, Token mended);

/* Each of these makes one change, or returns false. */
bool mend_cell(Mender *mender, int cell, int value);
bool mend_clue_number(Mender *mender, const Clue *clue, int number);
bool mend_by_dropping(Mender *mender, const Clue *clue);
bool mend_by_adding(Mender *mender, const Clue *clue);
bool mend_document(Mender *mender);

#endif
