/* Adding a clue to a puzzle, once it is known to be well formed. */
#include "base/memory.h"
#include "puzzle/clue_check.h"
#include "puzzle/variables.h"

#include <string.h>

/* Replaces the clue's definition by the puzzle's own, which is compiled if it is new. */
static bool share_definition(Puzzle *puzzle, Clue *clue, cluecore_error **error) {
    const char *text = clue->definition->text;
    const Definition *known = puzzle->definitions;
    int count = 0;
    for (; known && (known->kind != clue->kind || strcmp(known->text, text) != 0); count++)
        known = known->next;
    clue->definition = known;
    if (known)
        return true;
    if (count == MAX_DEFINITIONS)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE,
                         "the puzzle has more than %d different definitions", MAX_DEFINITIONS);
    Arena *arena = &puzzle->arena;
    Definition compiled = {.text = text,
                           .kind = clue->kind,
                           .next = puzzle->definitions,
                           .steps = count ? puzzle->definitions->steps : 0};
    compiled.compiled = clue->kind->compile(puzzle, &compiled, arena, error);
    if (!compiled.compiled)
        return false;
    compiled.text = arena_string(arena, text);
    clue->definition = arena_copy(arena, &compiled, 1, sizeof compiled);
    if (arena->failed)
        return error_no_memory(error);
    puzzle->definitions = clue->definition;
    return true;
}

static void gather_cells(Puzzle *puzzle, Clue *clue) {
    bool is_used[MAX_CELLS] = {false};
    for (const Clue *member = clue->members; member < clue->members + clue->member_count; member++)
        for (int i = 0; i < member->cell_count; i++)
            is_used[member->cells[i]] = true;
    Cell cells[MAX_CELLS];
    clue->cell_count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (is_used[cell])
            cells[clue->cell_count++] = (Cell)cell;
    clue->cells = arena_copy(&puzzle->arena, cells, (size_t)clue->cell_count, sizeof *cells);
}

static bool adopt(Puzzle *puzzle, Clue *clue, int depth, cluecore_error **error);

static bool adopt_members(Puzzle *puzzle, Clue *clue, int depth, cluecore_error **error) {
    if (depth == MAX_NESTING)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE, "clues are nested more than %d deep",
                         MAX_NESTING);
    Clue *members =
        arena_copy(&puzzle->arena, clue->members, (size_t)clue->member_count, sizeof *members);
    if (!members)
        return error_no_memory(error);
    for (int i = 0; i < clue->member_count; i++)
        if (!adopt(puzzle, &members[i], depth + 1, error))
            return false;
    clue->members = members;
    gather_cells(puzzle, clue);
    return !puzzle->arena.failed || error_no_memory(error);
}

/* Checks a clue, and moves all that it borrows into the puzzle. */
static bool adopt(Puzzle *puzzle, Clue *clue, int depth, cluecore_error **error) {
    if (puzzle->arena.bytes >> 20 >= MAX_PUZZLE_MIB)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE, "the clues take more than %d MiB",
                         MAX_PUZZLE_MIB);
    if (clue->kind->covers_grid && !clue->cell_count) {
        clue->cells = cell_alone(0);
        clue->cell_count = puzzle->canvas.cell_count;
    }
    if ((clue->member_count && !adopt_members(puzzle, clue, depth, error)) ||
        (clue->definition && clue->kind->compile && !share_definition(puzzle, clue, error)) ||
        !clue_check(puzzle, clue, error))
        return false;
    const Clue checked = *clue;
    clue->member_count = 0;
    *clue = clue_copy(clue, &puzzle->arena);
    clue->members = checked.members;
    clue->member_count = checked.member_count;
    return !puzzle->arena.failed || error_no_memory(error);
}

bool puzzle_add_clue(Puzzle *puzzle, const Clue *clue, cluecore_error **error) {
    if (puzzle->clue_count == MAX_CLUES)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE, "the puzzle has more than %d clues",
                         MAX_CLUES);
    Clue copy = *clue;
    const int cell_count = puzzle->cell_count;
    const int group_count = puzzle->group_count;
    if ((clue->kind->finds_regions && !puzzle_add_region_variables(puzzle, error)) ||
        !adopt(puzzle, &copy, 0, error)) {
        puzzle->cell_count = cell_count;
        puzzle->group_count = group_count;
        return false;
    }
    Clue *clues = memory_reserve(puzzle->clues, &puzzle->clue_capacity,
                                 (size_t)puzzle->clue_count + 1, sizeof *clues);
    if (!clues)
        return error_no_memory(error);
    puzzle->clues = clues;
    clues[puzzle->clue_count++] = copy;
    return true;
}

bool puzzle_check_cell(const Puzzle *puzzle, int cell, cluecore_error **error) {
    return (cell >= 0 && cell < puzzle->cell_count) ||
           error_set(error, CLUECORE_ERROR_INPUT, "cell %d is off the grid, expected 0 to %d", cell,
                     puzzle->cell_count - 1);
}

bool cluecore_puzzle_add_given(Puzzle *puzzle, int cell, int value, cluecore_error **error) {
    if (!puzzle_check_cell(puzzle, cell, error))
        return false;
    const Clue given = given_clue(cell, value);
    return puzzle_add_clue(puzzle, &given, error);
}
