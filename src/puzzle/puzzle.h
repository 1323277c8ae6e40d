/* The puzzle itself: geometry, rules, clues, and where it came from. */
#ifndef PUZZLE_PUZZLE_H
#define PUZZLE_PUZZLE_H

#include "base/arena.h"
#include "base/error.h"
#include "puzzle/canvas.h"
#include "puzzle/clue.h"

typedef int16_t Region;

enum { NO_REGION = -1, MAX_REGIONS = MAX_CELLS / 4, MAX_CLUES = 20000, MAX_WARNINGS = 16 };
enum { MAX_DEFINITIONS = 2000, MAX_PUZZLE_MIB = 64 };
enum { MAX_GROUP_NAME = 15, MAX_VARIABLE_GROUPS = 256 };

/* Of variables off the grid; see variables.h. */
typedef struct {
    char name[MAX_GROUP_NAME + 1]; /* capital letters */
    const char *label;             /* what it stands for, in UTF-8, or NULL */
    int first;                     /* the number of its first variable, as a cell */
    int count;
    int columns; /* if it is laid out in rows, as a grid is; otherwise 0 */
} VariableGroup;

struct cluecore_puzzle {
    Canvas canvas;
    int cell_count; /* those of the canvas, then the variables off it */
    int value_count;
    int lowest;                  /* the number that value 1 counts as */
    bool is_raw;                 /* its rows and columns are no units */
    const VariableGroup *groups; /* of the variables off the canvas, in their order */
    int group_count;

    int box_height; /* both 0 unless the regions are boxes, which each grid then has */
    int box_width;
    int region_count;
    int region_size;
    bool has_uneven_regions; /* a few cells are in the wrong one, so that there is no solution */
    Region *regions; /* for each cell, or NO_REGION; where boxes overlap, that of the first grid */
    RuleSet rules;

    Clue *clues;
    int clue_count;
    size_t clue_capacity;
    const Definition *definitions; /* those of its clues, chained */

    char symbols[MAX_VALUES + 1]; /* one for each value, or "" for its number in decimal */
    const Value *intended;        /* the answer key, typos and blanks included, or NULL */
    const char *key_problem;      /* why a key that came with it could not be read, or NULL */
    const char *title;            /* these three are UTF-8, or NULL */
    const char *author;
    const char *ruleset;

    /* What binds nothing, kept so that the puzzle's own format can write it back. Or NULL. */
    const char *headers;    /* an .sdk file's header lines */
    const char *document;   /* the JSON or link that it was read from */
    bool document_is_maker; /* that is Sudoku Maker's, and not f-puzzles' */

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

/* Fails unless the puzzle has a cell or other variable of that number. */
bool puzzle_check_cell(const Puzzle *puzzle, int cell, cluecore_error **error);

/* Adds rules, unless the grid cannot have them. Set the regions first. */
bool puzzle_add_rules(Puzzle *puzzle, RuleSet rules, cluecore_error **error);

/* Notes that part of the input was ignored. Returns false only when memory runs out. */
bool puzzle_warn(Puzzle *puzzle, cluecore_error **error, const char *format, ...) PRINTF_LIKE(3, 4);

/* A deep copy of `puzzle` that has `clues` in place of its own. */
Puzzle *puzzle_copy_with(const Puzzle *puzzle, const Clue *clues, int clue_count,
                         cluecore_error **error);

/* Writes each cell's given, or 0. Returns false if some cell has more than one. */
bool puzzle_givens(const Puzzle *puzzle, Value *grid);

/* Whether a clue has just the cells that its kind gives one that states none. */
bool clue_covers_grid(const Puzzle *puzzle, const Clue *clue);

/* Whether every clue is a given. */
bool puzzle_only_givens(const Puzzle *puzzle);

/* The number that a value counts as, and back. */
static inline int puzzle_number(const Puzzle *puzzle, int value) {
    return puzzle->lowest + value - 1;
}

static inline int puzzle_value(const Puzzle *puzzle, int number) {
    return number - puzzle->lowest + 1;
}

static inline int puzzle_highest(const Puzzle *puzzle) {
    return puzzle_number(puzzle, puzzle->value_count);
}

static inline Candidates puzzle_all_values(const Puzzle *puzzle) {
    return candidates_up_to(puzzle->value_count);
}

/* The least and the greatest sum of so many different numbers. */
Range puzzle_distinct_sums(const Puzzle *puzzle, int count);

/* The sum of the numbers in some cells of a full grid. */
int span_sum(const Puzzle *puzzle, Span span, const Value *grid);

#endif
