/* What the kinds of line share. */
#ifndef CLUES_COMMON_LINES_H
#define CLUES_COMMON_LINES_H

#include "network/lower.h"

/* Whether each of the clue's lines passes a test. */
typedef bool LineTest(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid);
bool lines_hold(const Puzzle *puzzle, const Clue *clue, const Value *grid, LineTest *test);

/* States each of the clue's lines. */
void lines_lower(Network *network, const Clue *clue, void (*lower)(Network *network, Span line));

/* Binds each cell of the clue's lines to the next. */
void lines_lower_steps(Network *network, const Clue *clue, Relation step);

#endif
