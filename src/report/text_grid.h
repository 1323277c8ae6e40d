/* A grid for the terminal, with row and column numbers and the walls of its regions. */
#ifndef REPORT_TEXT_GRID_H
#define REPORT_TEXT_GRID_H

#include "base/text.h"
#include "puzzle/puzzle.h"

typedef struct {
    const Puzzle *puzzle;
    const Value *values;
    const bool *marked; /* these cells get brackets, and colour if it is on */
    bool colour;
} TextGrid;

/* Draws one grid, or two of one puzzle side by side; and then each group of variables that has a
 * value or a mark. Regions that have all been found are drawn as walls instead. */
void text_grids_draw(const TextGrid *grids, int count, Text *text);

/* Where there are several grids, adds lines that say where each lies. */
void text_grids_name(const Puzzle *puzzle, Text *text);

#endif
