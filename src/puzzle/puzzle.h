/* The puzzle itself: grid shape, rules, clues, and where it came from. */
#ifndef PUZZLE_PUZZLE_H
#define PUZZLE_PUZZLE_H

#include "base/arena.h"
#include "base/error.h"
#include "puzzle/clue.h"
#include "puzzle/rules.h"

enum { NO_REGION = -1, MAX_CLUES = 20000, MAX_WARNINGS = 16 };

struct cluecore_puzzle {
    int size;
    int cell_count;
    int box_height; /* both 0 unless the regions are boxes */
    int box_width;
    int region_count;
    int8_t *regions; /* for each cell: below `size`, or NO_REGION */
    RuleSet rules;

    Clue *clues;
    int clue_count;
    size_t clue_capacity;

    char symbols[MAX_SIZE + 1]; /* one for each value, or "" for decimal numbers */
    const Value *intended;      /* the answer key, typos and blanks included, or NULL */
    const char *key_problem;    /* why a key that came with it could not be read, or NULL */
    const char *title;          /* these three are UTF-8, or NULL */
    const char *author;
    const char *ruleset;

    /* What binds nothing, kept so that the puzzle's own format can write it back. Or NULL. */
    const char *headers;  /* an .sdk file's header lines */
    const char *document; /* the f-puzzles JSON that it was read from */

    const char *source;
    const char *sheet; /* of a workbook, whose row `line` then is; or NULL */
    uint64_t line;
    const char *format; /* the static name of the writer nearest to the input's form, or NULL */
    const char *warnings[MAX_WARNINGS];
    int warning_count;

    Arena arena; /* owns everything above but `clues` */
};

/* Checks a clue, fills in its default value and adds a deep copy. The error names the clue. */
bool puzzle_add_clue(Puzzle *puzzle, const Clue *clue, cluecore_error **error);

/* Adds rules, unless the grid cannot have them. Set the regions first. */
bool puzzle_add_rules(Puzzle *puzzle, RuleSet rules, cluecore_error **error);

/* Notes that part of the input was ignored. Returns false only when memory runs out. */
bool puzzle_warn(Puzzle *puzzle, cluecore_error **error, const char *format, ...) PRINTF_LIKE(3, 4);

/* A deep copy of `puzzle` that has `clues` in place of its own. */
Puzzle *puzzle_copy_with(const Puzzle *puzzle, const Clue *clues, int clue_count,
                         cluecore_error **error);

/* Writes each cell's given, or 0. Returns false if some cell has more than one. */
bool puzzle_givens(const Puzzle *puzzle, Value *grid);

/* Whether every clue is a given. */
bool puzzle_only_givens(const Puzzle *puzzle);

/* The height of the default boxes for a size, or 0 if it is prime. */
int default_box_height(int size);

/* The cell that lies `rows` down and `columns` right of `cell`, or -1 if that is off the grid. */
int cell_offset(int size, int cell, int rows, int columns);

#endif
