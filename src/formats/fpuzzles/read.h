/* The parts of the reader, which the writer also uses to see what a document states. */
#ifndef FORMATS_FPUZZLES_READ_H
#define FORMATS_FPUZZLES_READ_H

#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/keys.h"
#include "formats/grids/player.h"

typedef struct {
    Entries entries;
    bool has_regions; /* some cell states its own */
} GridExtras;

/* The puzzle of `size` and `grid`, with its regions and the clues in its cells. */
Puzzle *fpuzzles_read_grid(const json_t *root, GridExtras *extras, cluecore_error **error);

/* Adds the clue that an entry of a list states, if it states one. */
bool fpuzzles_read_clue(Puzzle *puzzle, const KindKey *known, const json_t *list, size_t index,
                        bool ignore_unknown, cluecore_error **error);

#endif
