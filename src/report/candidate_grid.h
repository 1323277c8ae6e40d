/* The true candidates as a grid for the terminal. */
#ifndef REPORT_CANDIDATE_GRID_H
#define REPORT_CANDIDATE_GRID_H

#include "base/text.h"
#include "puzzle/puzzle.h"

typedef struct {
    const Puzzle *puzzle;
    const Candidates *candidates;
    bool is_complete; /* otherwise a cell with one candidate need not be forced */
    bool colour;
    int width; /* of the terminal */
} CandidateGrid;

/* Whether the grid can be read at that width, with a few lines for each row. */
bool candidate_grid_fits(const CandidateGrid *grid);

/* A decided cell has its value in brackets, and any other lists its candidates. */
void candidate_grid_draw(const CandidateGrid *grid, Text *text);

#endif
