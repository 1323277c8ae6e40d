/* Why each pattern rules a candidate out, from its definition. */
#include "replay.h"

#include "base/memory.h"

#include <string.h>

enum { MOST = 4 };

typedef struct {
    int items[MOST];
    int count; /* -1 for too many, or a name that is unknown or repeated */
} List;

typedef struct {
    const Board *board;
    const json_t *reason;
    List units, cover, cells;
    Candidates values;
    int order;
    int cell; /* the candidate to rule out */
    int value;
} Claim;

static bool list_has(List list, int item) {
    for (int i = 0; i < list.count; i++)
        if (list.items[i] == item)
            return true;
    return false;
}

static List read_list(const Board *board, const json_t *names,
                      int (*find)(const Board *, const json_t *)) {
    List list = {{0}, 0};
    for (size_t i = 0; i < json_array_size(names); i++) {
        const int item = find(board, json_array_get(names, i));
        if (i == MOST || item < 0 || list_has(list, item))
            return (List){{0}, -1};
        list.items[list.count++] = item;
    }
    return list;
}

static int times_in(const Claim *claim, List units, int cell) {
    int times = 0;
    for (int i = 0; i < units.count; i++)
        times += layout_unit_has(claim->board->layout, units.items[i], cell);
    return times;
}

/* Box-line steps are fish of one unit. */
static bool fish(const Claim *claim) {
    for (int i = 0; i < claim->units.count; i++)
        if (!board_is_full(claim->board, claim->units.items[i]))
            return false;
    for (int cell = 0; cell < claim->board->layout->cell_count; cell++)
        if (candidates_has(claim->board->open[cell], claim->value) &&
            times_in(claim, claim->units, cell) > (times_in(claim, claim->cover, cell) > 0))
            return false;
    return claim->units.count == claim->order && claim->cover.count == claim->order &&
           claim->values == candidates_of(claim->value) &&
           times_in(claim, claim->cover, claim->cell) &&
           !times_in(claim, claim->units, claim->cell);
}

static bool is_subset(const Claim *claim) {
    for (int i = 0; i < claim->cells.count; i++)
        if (!times_in(claim, claim->units, claim->cells.items[i]))
            return false;
    return claim->units.count == 1 && claim->cells.count == claim->order &&
           candidates_count(claim->values) == claim->order;
}

static bool naked(const Claim *claim) {
    for (int i = 0; i < claim->cells.count; i++)
        if (claim->board->open[claim->cells.items[i]] & ~claim->values)
            return false;
    return is_subset(claim) && times_in(claim, claim->units, claim->cell) &&
           !list_has(claim->cells, claim->cell) && candidates_has(claim->values, claim->value);
}

static bool hidden(const Claim *claim) {
    for (int cell = 0; cell < claim->board->layout->cell_count; cell++)
        if (times_in(claim, claim->units, cell) && !list_has(claim->cells, cell) &&
            (claim->board->open[cell] & claim->values))
            return false;
    return is_subset(claim) && board_is_full(claim->board, claim->units.items[0]) &&
           list_has(claim->cells, claim->cell) && !candidates_has(claim->values, claim->value);
}

/* With the candidate in place, each value of the pivot would leave a wing empty. */
static bool wing(const Claim *claim) {
    const Board *board = claim->board;
    const int *cells = claim->cells.items;
    if (claim->cells.count != 3)
        return false;
    FOR_EACH_VALUE (value, board->open[cells[0]]) {
        bool empties = false;
        for (int i = 1; i <= 2; i++)
            empties |=
                board_sees(board, cells[0], cells[i]) && board_sees(board, claim->cell, cells[i]) &&
                !(board->open[cells[i]] & ~candidates_of(value) & ~candidates_of(claim->value));
        if (!empties)
            return false;
    }
    return true;
}

/* With the candidate in place, and gone from the rest of any cover, the condition cannot be met. */
static bool condition(const Claim *claim) {
    const Board *board = claim->board;
    Candidates open[MAX_CELLS];
    const bool claims = times_in(claim, claim->cover, claim->cell) == 1 && claim->cover.count == 1;
    for (int cell = 0; cell < board->layout->cell_count; cell++)
        open[cell] = claims && times_in(claim, claim->cover, cell)
                         ? candidates_remove(board->open[cell], claim->value)
                         : board->open[cell];
    open[claim->cell] = candidates_of(claim->value);
    return claim->cover.count == claim->order && replay_refutes(board, claim->reason, open);
}

/* With the candidate in place, and gone from every cell that it sees, likewise. */
static bool pointed(const Claim *claim) {
    const Board *board = claim->board;
    Candidates open[MAX_CELLS];
    for (int cell = 0; cell < board->layout->cell_count; cell++)
        open[cell] = board_sees(board, claim->cell, cell)
                         ? candidates_remove(board->open[cell], claim->value)
                         : board->open[cell];
    return replay_refutes(board, claim->reason, open);
}

/* The reason's cells are all filled, so any unit among them binds. */
static bool joint(const Claim *claim) {
    Candidates open[MAX_CELLS];
    memcpy(open, claim->board->open, (size_t)claim->board->layout->cell_count * sizeof *open);
    open[claim->cell] = candidates_of(claim->value);
    return claim->cover.count == claim->order && replay_refutes(claim->board, claim->reason, open);
}

static const struct {
    const char *technique;
    bool (*excludes)(const Claim *claim);
    int order;
} patterns[] = {
    {"pointing", fish, 1},          {"claiming", fish, 1},         {"x-wing", fish, 2},
    {"swordfish", fish, 3},         {"naked-pair", naked, 2},      {"naked-triple", naked, 3},
    {"naked-quad", naked, 4},       {"hidden-pair", hidden, 2},    {"hidden-triple", hidden, 3},
    {"hidden-quad", hidden, 4},     {"xy-wing", wing, 0},          {"clue", condition, 0},
    {"rule", condition, 0},         {"unit-total", condition, 0},  {"clue-claiming", condition, 1},
    {"combinations", condition, 0}, {"clue-pointing", pointed, 0}, {"clue-and-unit", joint, 1},
    {"two-clues", joint, 0},
};

bool replay_excludes(const Board *board, const char *technique, const json_t *reason, int cell,
                     int value) {
    Claim claim = {.board = board,
                   .reason = reason,
                   .units = read_list(board, json_object_get(reason, "units"), board_unit),
                   .cover = read_list(board, json_object_get(reason, "cover"), board_unit),
                   .cells = read_list(board, json_object_get(reason, "cells"), board_cell),
                   .cell = cell,
                   .value = value};
    const json_t *values = json_object_get(reason, "values");
    for (size_t i = 0; i < json_array_size(values); i++) {
        const int listed = board_value(board, json_array_get(values, i));
        if (!listed)
            return false;
        claim.values |= candidates_of(listed);
    }
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        claim.order = patterns[i].order;
        if (strcmp(technique, patterns[i].technique) == 0)
            return patterns[i].excludes(&claim);
    }
    return false;
}
