/* The text of an input while one of its puzzles is being mended. No reader says where it found a
 * cell or a clue. Instead each change is tried and the text read back, which works for every form
 * and cannot give another puzzle. */
#ifndef FORMATS_MENDING_PATCHER_H
#define FORMATS_MENDING_PATCHER_H

#include <cluecore/formats.h>

#include "base/settings.h"
#include "formats/common/token.h"
#include "formats/mending/difference.h"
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
    Puzzle *restated;     /* the target, if that had to be put in a document's own words */
    Text text;
    Puzzle *puzzle;     /* as the text has it now */
    int distance;       /* from that to the target */
    uint64_t ordinal;   /* of its record, from 0 */
    uint64_t last_line; /* where the next record below it starts, or 0 */
    Aside aside;
    uint64_t budget; /* the bytes that may still be read */
    cluecore_error *error;
} Patcher;

/* Finds `puzzle` in the text. Returns false if it is not there, or the target has another size. */
bool patcher_begin(Patcher *patcher, const Puzzle *puzzle);
void patcher_free(Patcher *patcher);

/* Whether there is no error, and the budget is not spent. */
bool patcher_can_go_on(const Patcher *patcher);

/* Takes over an error, or NULL. Only a lack of memory counts, for which it returns false. */
bool patcher_note(Patcher *patcher, cluecore_error *cause);

/* Returns false at the end. `*puzzle` is NULL for a bad record. */
bool patcher_read_next(Patcher *patcher, cluecore_reader *reader, Puzzle **puzzle);

/* The clues and rules in which two puzzles differ, or -1 if their geometry does. */
int patcher_distance(Patcher *patcher, const Puzzle *from, const Puzzle *to);

/* The whole lines of the text that may belong to the puzzle. */
Token patcher_lines(const Patcher *patcher);

/* What a change to the text would change. */
typedef struct {
    int side; /* -1 for an earlier puzzle, 1 for a later one, otherwise 0 */
    int cell; /* the one cell of this puzzle, if that is all; otherwise -1 */
} Effect;

/* The effect of writing `replacement` at `place`, which lies in the text. Nothing is changed. */
Effect patcher_probe(Patcher *patcher, Token place, const char *replacement);

/* Makes that change if it brings the puzzle nearer to the target and changes nothing else. Every
 * pointer into the text or the puzzle is then stale. */
bool patcher_try(Patcher *patcher, Token place, const char *replacement);

/* The same, if it brings the puzzle nearer by at least `gain`. It frees the replacement. */
bool patcher_try_text(Patcher *patcher, Token place, Text *replacement, int gain);

/* Puts back what was set aside. After this only patcher_confirm() and patcher_free() may follow. */
bool patcher_end(Patcher *patcher);

/* Whether `mended` holds the target, and otherwise just what `source` holds. */
bool patcher_confirm(Patcher *patcher, Token source, Token mended);

/* Each of these makes one change, or returns false. */
bool mend_cell(Patcher *patcher, int cell, int value);
bool mend_clue_number(Patcher *patcher, const Clue *clue, int number);
bool mend_by_dropping(Patcher *patcher, const Clue *clue);
bool mend_cell_list(Patcher *patcher, const Clue *old, const Clue *new);
bool mend_by_rewriting(Patcher *patcher, const Clue *old, const Clue *new);
bool mend_by_adding(Patcher *patcher, const char *directive);
bool mend_rule_word(Patcher *patcher);
bool mend_region_map(Patcher *patcher);
bool mend_cage_map(Patcher *patcher, const Difference *difference);
bool mend_document(Patcher *patcher);

#endif
