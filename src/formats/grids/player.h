/* What a player has entered, which counts as clues only if the options say so. */
#ifndef FORMATS_GRIDS_PLAYER_H
#define FORMATS_GRIDS_PLAYER_H

#include "formats/common/input.h"

typedef struct {
    Value values[MAX_CELLS];
    Candidates removed[MAX_CELLS];
} Entries;

/* Adds the entries as clues, or warns that they were left out. */
bool entries_apply(const Input *input, const Entries *entries, Puzzle *puzzle,
                   cluecore_error **error);

/* The name of a section such as "[Puzzle]" in an .sdk file. Its length is 0 for any other line. */
Token section_name(const Line *line);

/* Whether a line below a grid starts a later section of an .sdk file or a move of an .ss file. */
bool player_state_starts(const Line *line);

/* Reads and drops that section or those moves. `puzzle` is NULL if its grid has failed. */
bool player_state_read(Input *input, Puzzle *puzzle, cluecore_error **error);

#endif
