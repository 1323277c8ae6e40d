/* What the kinds of line share. */
#ifndef CLUES_COMMON_LINES_H
#define CLUES_COMMON_LINES_H

#include "network/lower.h"

/* Whether each of the clue's lines passes a test. */
typedef bool LineTest(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid);
bool lines_hold(const Puzzle *puzzle, const Clue *clue, const Value *grid, LineTest *test);

/* Whether some line of the clue has fewer cells than that. */
bool lines_fall_short(const Clue *clue, int fewest);

/* Writes a line's cells, each once, and returns them. */
Span line_without_repeats(Span line, Cell *cells);

/* States each of the clue's lines. */
void lines_lower(Network *network, const Clue *clue, void (*lower)(Network *network, Span line));

/* Binds each cell of the clue's lines to the next. */
void lines_lower_steps(Network *network, const Clue *clue, Relation step);

#endif
