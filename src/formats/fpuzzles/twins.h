/* Twins: the drawings through which SudokuPad shows a clue or rule whose key it ignores. */
#ifndef FORMATS_FPUZZLES_TWINS_H
#define FORMATS_FPUZZLES_TWINS_H

#include "formats/common/clue_builder.h"
#include "formats/fpuzzles/editor.h"
#include "formats/fpuzzles/keys.h"

typedef enum {
    TWIN_LINE,
    TWIN_MARK, /* a bulb, or the frame of an outside number */
    TWIN_NUMBER,
    TWIN_PART_COUNT,
} TwinPart;

/* The key that a part of a clue's twin goes under. */
const char *twin_key(const Clue *clue, TwinPart part);

/* A new list of the drawings of one part. It is empty if the clue needs none. */
json_t *twin_draw(Editor *editor, const Puzzle *puzzle, const Clue *clue, TwinPart part);

/* An invisible cage whose text SudokuPad adds to the rules. */
json_t *twin_of_rule(const RuleKey *rule);

/* Cells as clues and drawings both list them. */
json_t *fpuzzles_place_string(Place place);
json_t *fpuzzles_first_place(const Puzzle *puzzle, const Clue *clue); /* outside, for a ray */
json_t *fpuzzles_cell_list(Editor *editor, const Puzzle *puzzle, Span span);
json_t *fpuzzles_line_list(Editor *editor, const Puzzle *puzzle, const Clue *clue, int first_part);

#endif
