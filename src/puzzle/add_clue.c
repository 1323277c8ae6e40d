/* Adding a clue to a puzzle, once it is known to be well formed. */
#include "base/memory.h"
#include "puzzle/clue_check.h"

bool puzzle_add_clue(Puzzle *puzzle, const Clue *clue, cluecore_error **error) {
    if (puzzle->clue_count == MAX_CLUES)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE, "the puzzle has more than %d clues",
                         MAX_CLUES);
    Clue copy = *clue;
    if (!clue_check(puzzle, &copy, error))
        return false;

    Arena *arena = &puzzle->arena;
    copy.cells = clue->cell_count == 1
                     ? cell_alone(clue->cells[0])
                     : arena_copy(arena, clue->cells, (size_t)clue->cell_count, sizeof(Cell));
    if (clue->part_count)
        copy.part_lengths =
            arena_copy(arena, clue->part_lengths, (size_t)clue->part_count, sizeof(int));
    if (clue->listed_count)
        copy.listed = arena_copy(arena, clue->listed, (size_t)clue->listed_count, sizeof(Value));
    Clue *clues = memory_reserve(puzzle->clues, &puzzle->clue_capacity,
                                 (size_t)puzzle->clue_count + 1, sizeof *clues);
    if (clues)
        puzzle->clues = clues;
    if (!clues || arena->failed)
        return error_no_memory(error);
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
