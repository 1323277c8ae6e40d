#include "support/brute.h"

#include "puzzle/validate.h"
#include "support/support.h"

enum { MAX_GROUPS_OF_CELL = 12, MAX_GROUPS = 1024 };

/* A group is a row, column, box or region, whose cells differ. */
typedef struct {
    const Puzzle *puzzle;
    ClueMask on;
    int limit;
    Value grid[MAX_CELLS];
    Candidates allowed[MAX_CELLS];
    uint16_t groups[MAX_CELLS][MAX_GROUPS_OF_CELL];
    int group_counts[MAX_CELLS];
    Candidates used[MAX_GROUPS];
    Grids found;
} Brute;

static void join(Brute *brute, int cell, int group) {
    if (group >= MAX_GROUPS || brute->group_counts[cell] == MAX_GROUPS_OF_CELL)
        ck_abort_msg("the puzzle is too large for brute force");
    brute->groups[cell][brute->group_counts[cell]++] = (uint16_t)group;
}

static void find_groups(Brute *brute) {
    const Puzzle *puzzle = brute->puzzle;
    const Canvas *canvas = &puzzle->canvas;
    for (int cell = 0; cell < canvas->cell_count; cell++) {
        if (!puzzle->box_height && puzzle->regions[cell] != NO_REGION)
            join(brute, cell, 3 * MAX_SIDE * canvas->grid_count + puzzle->regions[cell]);
        const Position at = canvas_position(canvas, cell);
        for (int grid = 0; grid < canvas->grid_count; grid++) {
            const int row = at.row - canvas->corners[grid].row;
            const int column = at.column - canvas->corners[grid].column;
            if (row < 0 || row >= canvas->grid_rows || column < 0 || column >= canvas->grid_columns)
                continue;
            if (!puzzle->is_raw) {
                join(brute, cell, 3 * MAX_SIDE * grid + row);
                join(brute, cell, 3 * MAX_SIDE * grid + MAX_SIDE + column);
            }
            if (puzzle->box_height)
                join(brute, cell,
                     3 * MAX_SIDE * grid + 2 * MAX_SIDE +
                         column / puzzle->box_width * (canvas->grid_rows / puzzle->box_height) +
                         row / puzzle->box_height);
        }
    }
}

static bool is_on(const Brute *brute, int clue) {
    return clue >= 64 || (brute->on >> clue & 1);
}

static Candidates unused_at(const Brute *brute, int cell) {
    Candidates unused = brute->allowed[cell];
    for (int i = 0; i < brute->group_counts[cell]; i++)
        unused &= ~brute->used[brute->groups[cell][i]];
    return unused;
}

static void toggle(Brute *brute, int cell, int value) {
    brute->grid[cell] ^= (Value)value;
    for (int i = 0; i < brute->group_counts[cell]; i++)
        brute->used[brute->groups[cell][i]] ^= candidates_of(value);
}

static void keep_if_valid(Brute *brute) {
    const Puzzle *puzzle = brute->puzzle;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (is_on(brute, i) &&
            !puzzle->clues[i].kind->holds(puzzle, &puzzle->clues[i], brute->grid))
            return;
    if (validate_rules(puzzle, brute->grid).kind == FAULT_NONE)
        ck_assert(grids_add(&brute->found, brute->grid));
}

static void fill(Brute *brute) {
    int best = -1;
    int fewest = MAX_VALUES + 1;
    for (int cell = 0; cell < brute->puzzle->cell_count && fewest > 1; cell++) {
        if (!brute->grid[cell] && candidates_count(unused_at(brute, cell)) < fewest) {
            fewest = candidates_count(unused_at(brute, cell));
            best = cell;
        }
    }
    if (best < 0) {
        keep_if_valid(brute);
        return;
    }
    const Candidates values = unused_at(brute, best);
    FOR_EACH_VALUE (value, values) {
        toggle(brute, best, value);
        if (brute->found.count < brute->limit)
            fill(brute);
        toggle(brute, best, value);
    }
}

Grids brute_solutions(const Puzzle *puzzle, ClueMask on, int limit) {
    Brute brute = {
        .puzzle = puzzle, .on = on, .limit = limit, .found = {.cell_count = puzzle->cell_count}};
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        brute.allowed[cell] = puzzle_all_values(puzzle);
    for (int i = 0; i < puzzle->clue_count; i++)
        if (is_on(&brute, i) && clue_is_given(&puzzle->clues[i]))
            brute.allowed[puzzle->clues[i].cells[0]] &= candidates_of(puzzle->clues[i].value);
    find_groups(&brute);
    fill(&brute);
    return brute.found;
}

int brute_count(const Puzzle *puzzle, ClueMask on, int limit) {
    Grids found = brute_solutions(puzzle, on, limit);
    const int count = found.count;
    grids_free(&found);
    return count;
}
