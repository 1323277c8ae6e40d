#include "support/invent.h"

#include "puzzle/clue_check.h"
#include "puzzle/geometry.h"
#include "support/brute.h"
#include "support/support.h"

#include <string.h>

enum { ROOM = 4 * MAX_VALUES, TRIES = 300 };

static void shuffled(Random *random, int *items, int count) {
    for (int i = 0; i < count; i++)
        items[i] = i;
    random_shuffle(random, items, count);
}

void invent_grid(Random *random, const Puzzle *puzzle, Value *grid) {
    const Canvas *canvas = &puzzle->canvas;
    for (bool done = puzzle->is_raw; !done;) {
        Puzzle *start = puzzle_new(geometry_of(puzzle), NULL);
        int values[MAX_VALUES] = {0};
        shuffled(random, values, puzzle->value_count);
        for (int i = 0; i < canvas->grid_columns; i++)
            cluecore_puzzle_add_given(
                start, canvas_grid_cell(canvas, 0, random_below(random, canvas->grid_rows), i),
                values[i] + 1, NULL);
        Grids found = brute_solutions(start, ALL_CLUES, 8);
        done = found.count > 0;
        if (done)
            memcpy(grid, grids_at(&found, random_below(random, found.count)),
                   (size_t)puzzle->cell_count);
        grids_free(&found);
        cluecore_puzzle_free(start);
    }
    for (int cell = puzzle->is_raw ? 0 : canvas->cell_count; cell < puzzle->cell_count; cell++)
        grid[cell] = (Value)(1 + random_below(random, puzzle->value_count));
}

static const Position sharing_a_box[] = {{0, 0}, {2, 2}};
static const Position sharing_a_cell[] = {{0, 3}, {3, 0}};
static const Position staggered[] = {{0, 0}, {1, 2}};
static const Position side_by_side[] = {{0, 0}, {0, 2}};

/* Each with the givens that leave few enough solutions for brute force. */
static const struct {
    Geometry geometry;
    int givens;
} geometries[] = {
    {{2, 4, .lowest = 1, .highest = 4}, 1},
    {{4, 6, .lowest = 1, .highest = 6}, 8},
    {{6, 4, .lowest = 0, .highest = 5}, 8},
    {{3, 5, .lowest = 0, .highest = 4}, 4},
    {{1, 5, .lowest = 0, .highest = 5}, 1},
    {{4, 4, .lowest = 0, .highest = 3}, 1},
    {{4, 4, .lowest = 3, .highest = 6}, 1},
    {{4, 4, .lowest = 1, .highest = 6}, 10},
    {{3, 3, .lowest = 0, .highest = 4}, 4},
    {{4, 4, sharing_a_box, 2, .lowest = 1, .highest = 4}, 3},
    {{4, 4, sharing_a_cell, 2, .lowest = 0, .highest = 3}, 6},
    {{4, 4, side_by_side, 2, .lowest = 0, .highest = 3}, 1},
    {{2, 4, staggered, 2, .lowest = 1, .highest = 5}, 8},
    {{2, 2, .lowest = 0, .highest = 2}, 1},
    {{2, 4, .lowest = 0, .highest = 3, .is_raw = true}, 4},
};

int geometry_count(void) {
    return COUNT_OF(geometries);
}

Puzzle *invent_puzzle(Random *random, int geometry, Value *grid) {
    Puzzle *puzzle = puzzle_new(geometries[geometry].geometry, NULL);
    ck_assert_ptr_nonnull(puzzle);
    invent_grid(random, puzzle, grid);
    invent_givens(random, puzzle, grid, geometries[geometry].givens, 0);
    return puzzle;
}

void invent_givens(Random *random, Puzzle *puzzle, const Value *grid, int count, int wrong) {
    const int value_count = puzzle->value_count;
    int cells[MAX_CELLS] = {0};
    shuffled(random, cells, puzzle->cell_count);
    for (int i = 0; i < count; i++) {
        const int shift = i < wrong ? 1 + random_below(random, value_count - 1) : 0;
        ck_assert(cluecore_puzzle_add_given(puzzle, cells[i],
                                            (grid[cells[i]] - 1 + shift) % value_count + 1, NULL));
    }
}

void invent_givens_until_unique(Random *random, Puzzle *puzzle, const Value *grid) {
    for (bool has_other = true; has_other;) {
        Grids found = brute_solutions(puzzle, ALL_CLUES, 2);
        const int start = random_below(random, puzzle->cell_count);
        has_other = false;
        for (int i = 0; i < found.count * puzzle->cell_count && !has_other; i++) {
            const int cell = (start + i) % puzzle->cell_count;
            has_other = grids_at(&found, i / puzzle->cell_count)[cell] != grid[cell];
            if (has_other)
                ck_assert(cluecore_puzzle_add_given(puzzle, cell, grid[cell], NULL));
        }
        grids_free(&found);
    }
}

typedef struct {
    Random *random;
    const Puzzle *puzzle;
    Clue clue;
    Cell cells[ROOM];
    int parts[ROOM];
    Value numbers[ROOM];
} Draft;

static int from_to(Draft *draft, int lowest, int highest) {
    return lowest + random_below(draft->random, highest - lowest + 1);
}

/* A king's walk, which may cross itself. */
static void add_walk(Draft *draft, int length) {
    int cell = random_below(draft->random, draft->puzzle->canvas.cell_count);
    draft->parts[draft->clue.part_count++] = length;
    while (length > 0) {
        /* As arguments, these would be drawn in an order that differs between compilers. */
        const int columns = from_to(draft, -1, 1);
        const int rows = from_to(draft, -1, 1);
        const int next = cell_offset(&draft->puzzle->canvas, cell, rows, columns);
        if (next < 0 || next == cell)
            continue;
        cell = next;
        draft->cells[draft->clue.cell_count++] = (Cell)cell;
        length--;
    }
    const int variables = draft->puzzle->cell_count - draft->puzzle->canvas.cell_count;
    for (int i = 1; variables && i <= draft->parts[draft->clue.part_count - 1]; i++)
        if (!from_to(draft, 0, 3))
            draft->cells[draft->clue.cell_count - i] =
                (Cell)(draft->puzzle->cell_count - from_to(draft, 1, variables));
}

static void add_ray(Draft *draft, bool diagonal) {
    Clue *clue = &draft->clue;
    const Canvas *canvas = &draft->puzzle->canvas;
    const bool across = from_to(draft, 0, 1);
    const int8_t inward = from_to(draft, 0, 1) ? 1 : -1;
    const int8_t sideways = (int8_t)(diagonal ? 2 * from_to(draft, 0, 1) - 1 : 0);
    const int length = across ? canvas->grid_columns : canvas->grid_rows;
    const int edge = inward > 0 ? 0 : length - 1;
    const int along = from_to(draft, 0, (across ? canvas->grid_rows : canvas->grid_columns) - 1);
    const int grid = canvas->grid_count > 1 ? from_to(draft, 0, canvas->grid_count - 1) : 0;
    clue->row_step = (int8_t)(across ? sideways : inward);
    clue->column_step = (int8_t)(across ? inward : sideways);
    for (int cell = canvas_grid_cell(canvas, grid, across ? along : edge, across ? edge : along);
         cell != NO_CELL && clue->cell_count < length;
         cell = cell_offset(canvas, cell, clue->row_step, clue->column_step))
        draft->cells[clue->cell_count++] = (Cell)cell;
}

static void add_cells(Draft *draft, ClueShape shape) {
    if (shape == SHAPE_OUTSIDE || shape == SHAPE_DIAGONAL) {
        add_ray(draft, shape == SHAPE_DIAGONAL);
    } else if (shape == SHAPE_CLONE) {
        add_walk(draft, from_to(draft, 1, 3));
        add_walk(draft, draft->parts[0]);
    } else if (shape == SHAPE_LINES || shape == SHAPE_ARROW) {
        if (shape == SHAPE_ARROW)
            add_walk(draft, from_to(draft, 0, 4) ? 1 : 2);
        for (int lines = from_to(draft, 0, 3) ? 1 : 2; lines > 0; lines--)
            add_walk(draft, from_to(draft, 2, 6));
    } else {
        add_walk(draft, shape == SHAPE_CELL ? 1 : shape == SHAPE_PAIR ? 2 : from_to(draft, 1, 5));
        draft->clue.part_count = 0;
    }
}

static void add_numbers(Draft *draft, const ClueKind *kind) {
    Clue *clue = &draft->clue;
    if (kind->numbers_to_try && (kind->value_use == VALUE_REQUIRED || from_to(draft, 0, 7))) {
        const Range range = kind->numbers_to_try(draft->puzzle, clue);
        /* A little beyond what can be met, on both sides. */
        clue->value = kind->number_names ? kind->number_names[from_to(draft, 0, 1) == 0].number
                                         : from_to(draft, range.lowest - 1, range.highest + 1);
    }
    if (kind->list == LIST_VALUES || kind->list == LIST_TUPLES)
        clue->listed_count = kind->list == LIST_TUPLES ? clue->cell_count * from_to(draft, 1, 12)
                                                       : from_to(draft, 1, 4);
    for (int i = 0; i < clue->listed_count; i++)
        draft->numbers[i] = (Value)from_to(draft, 1, draft->puzzle->value_count);
    if (kind->list == LIST_CANDIDATES)
        clue->allowed = random_next(draft->random) & puzzle_all_values(draft->puzzle);
}

/* Else a clue that the grid meets would mostly be one with no number. */
static void fit_number(Draft *draft, const Value *grid) {
    Clue *clue = &draft->clue;
    if (clue->value == NO_VALUE || clue->kind->number_names)
        return;
    const Range range = clue->kind->numbers_to_try(draft->puzzle, clue);
    Clue other = *clue;
    for (other.value = range.highest;
         other.value >= range.lowest && !clue->kind->holds(draft->puzzle, clue, grid);
         other.value--)
        if (clue->kind->holds(draft->puzzle, &other, grid))
            clue->value = other.value;
}

/* Two or three clues of any kind, which are made in a puzzle of their own. With a grid, the first
 * is true of it. */
static bool invent_members(Random *random, Puzzle *puzzle, const ClueKind *kind,
                           const Value *grid) {
    Puzzle *parts = puzzle_copy_with(puzzle, NULL, 0, NULL);
    const int count = 2 + random_below(random, 2);
    for (int tries = 0; tries < TRIES; tries++) {
        parts->clue_count = 0;
        while (parts->clue_count < count)
            invent_clue(random, parts, invent_kind(random),
                        parts->clue_count && tries == 0 ? NULL : grid);
        const Clue clue = {
            .kind = kind, .value = NO_VALUE, .members = parts->clues, .member_count = count};
        if (!grid || tries == TRIES - 1 || kind->holds(parts, &clue, grid)) {
            ck_assert(puzzle_add_clue(puzzle, &clue, NULL));
            break;
        }
    }
    cluecore_puzzle_free(parts);
    return true;
}

bool invent_clue(Random *random, Puzzle *puzzle, const ClueKind *kind, const Value *grid) {
    if (kind_needs_regions(kind))
        return false;
    if (kind->shape == SHAPE_MEMBERS)
        return invent_members(random, puzzle, kind, grid);
    const Definition *example = NULL;
    if (kind->compile) {
        /* The examples name this number. */
        if (puzzle->lowest > 3 || puzzle_highest(puzzle) < 3)
            return false;
        Definition compiled = {.text = kind->example};
        compiled.compiled = kind->compile(puzzle, &compiled, &puzzle->arena, NULL);
        ck_assert_ptr_nonnull(compiled.compiled);
        example = arena_copy(&puzzle->arena, &compiled, 1, sizeof compiled);
    }
    for (int tries = 0; tries < 2 * TRIES; tries++) {
        Draft draft = {.random = random, .puzzle = puzzle};
        draft.clue = (Clue){.kind = kind,
                            .value = NO_VALUE,
                            .cells = draft.cells,
                            .part_lengths = draft.parts,
                            .listed = draft.numbers};
        add_cells(&draft, kind->shape);
        add_numbers(&draft, kind);
        draft.clue.definition = example;
        if (!clue_check(puzzle, &draft.clue, NULL))
            continue;
        if (grid && (kind->shape == SHAPE_OUTSIDE || kind->shape == SHAPE_DIAGONAL))
            fit_number(&draft, grid);
        if (!grid || tries >= TRIES || kind->holds(puzzle, &draft.clue, grid)) {
            ck_assert(puzzle_add_clue(puzzle, &draft.clue, NULL));
            return true;
        }
    }
    return false;
}

int kind_count(void) {
    int count = 0;
    while (clue_kind_at((size_t)count))
        count++;
    return count;
}

const ClueKind *invent_kind(Random *random) {
    const ClueKind *kind = clue_kind_at((size_t)random_below(random, kind_count()));
    return kind_needs_regions(kind) ? invent_kind(random) : kind;
}
