#include "diagnosis/redundancy.h"

#include "base/tuning.h"
#include "diagnosis/budgets.h"
#include "search/search.h"

#include <string.h>

typedef struct {
    const Value *solution;
    size_t cell_count;
    bool other;
} OtherSolution;

static bool is_same(void *context, const Value *grid) {
    OtherSolution *finding = context;
    finding->other = memcmp(grid, finding->solution, finding->cell_count) != 0;
    return !finding->other;
}

Need redundancy_test(Task *task, const Puzzle *puzzle, const Value *solution, ClueList clues,
                     Clue *room) {
    Puzzle view = *puzzle;
    view.clues = room;
    view.clue_count = 0;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (!clue_list_has(clues, i))
            room[view.clue_count++] = puzzle->clues[i];

    /* Any other solution differs from a lone given, which makes for a much smaller search. */
    const Clue *first = &puzzle->clues[clues.items[0]];
    const bool lone_given = clues.count == 1 && clue_is_given(first);
    if (lone_given)
        room[view.clue_count++] = candidates_clue(
            first->cells[0], candidates_remove(puzzle_all_values(puzzle), first->value));
    OtherSolution finding = {solution, (size_t)puzzle->cell_count, false};
    const Tally tally = search(task, &view, (Query){NO_LIMIT, is_same, &finding});
    if (!finding.other && !tally.exact)
        return CLUE_UNDECIDED;
    return !finding.other && (lone_given || tally.count == 1) ? CLUE_SPARE : CLUE_NEEDED;
}

void redundancy_find(Task *task, Result *result) {
    const Puzzle *puzzle = task->puzzle;
    Arena scratch = {0};
    Clue *room = task_new(task, &scratch, (size_t)puzzle->clue_count, sizeof *room);
    int *spare = task_new(task, &result->arena, (size_t)puzzle->clue_count, sizeof *spare);
    int count = 0;
    Need need = room && spare ? CLUE_NEEDED : CLUE_UNDECIDED;
    task_phase(task, "looking for redundant clues");
    task_allow(task, BUDGET_REDUNDANCY);
    for (int i = 0; need != CLUE_UNDECIDED && i < puzzle->clue_count; i++) {
        need = redundancy_test(task, puzzle, result->solutions[0], (ClueList){&i, 1}, room);
        if (need == CLUE_SPARE)
            spare[count++] = i;
    }
    result->diagnosis->redundant = (ClueList){spare, count};
    result->diagnosis->redundant_complete = need != CLUE_UNDECIDED;
    arena_free(&scratch);
}
