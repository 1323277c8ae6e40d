/* The parts of the writer. Each brings one part of a document up to date with the puzzle. */
#ifndef FORMATS_FPUZZLES_WRITE_H
#define FORMATS_FPUZZLES_WRITE_H

#include "formats/fpuzzles/drawings.h"
#include "formats/fpuzzles/read.h"

/* The place of a clue in the document. */
typedef struct {
    json_t *list; /* NULL for a clue in a cell */
    size_t index;
} Origin;

typedef struct {
    Editor editor;
    const Puzzle *puzzle;
    bool adds_missing_twins; /* and not only those of new clues */

    /* What the document stated before any change. */
    Puzzle *stated;
    bool has_regions;
    Origin *origins; /* for each clue of `stated` */
    Twins twins;
} Update;

/* Regions, givens and candidates. */
void update_grid(Update *update);

/* The clues of all other kinds, with their twins. */
void update_clues(Update *update);

/* The clues of a kind whose home is HOME_CELLS, with their twin. */
void update_cell_lists(Update *update, const KindKey *known);

/* `before` is a clue of Update.stated, or NULL for a new one. `after` is NULL for one that goes. */
void update_twins(Update *update, const Clue *before, const Clue *after);

#endif
