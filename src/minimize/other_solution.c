#include "minimize/other_solution.h"

#include "base/tuning.h"
#include "propagate/nine.h"

#include <string.h>

enum { CELLS = 81 };

typedef struct {
    const Value *solution;
    int guesses;
    Value other[CELLS];
} Guessing;

static bool guess(Guessing *guessing, Nine nine) {
    guessing->guesses++;
    const NineState state = nine_propagate(&nine);
    if (state == NINE_SOLVED)
        nine_grid(&nine, guessing->other);
    if (state != NINE_OPEN)
        return state == NINE_SOLVED && memcmp(guessing->other, guessing->solution, CELLS) != 0;

    Places open;
    Places wide;
    nine_crowded(&nine, &open, &wide);
    const int cell = places_first(places_empty(open & ~wide) ? open : open & ~wide);
    /* The known solution's value comes last. */
    for (int step = 0; step < 9 && guessing->guesses < MAX_QUICK_GUESSES; step++) {
        const int index = (guessing->solution[cell] + step) % 9;
        if (places_empty(nine.of[index] & places_of_cell(cell)))
            continue;
        Nine trial = nine;
        nine_narrow(&trial, cell, candidates_of(index + 1));
        if (guess(guessing, trial))
            return true;
    }
    return false;
}

static bool solves_the_rest(Task *task, const Puzzle *puzzle, int start, int end,
                            const Value *grid) {
    Puzzle before = *puzzle;
    before.clue_count = start;
    Fault fault = validate_grid(&before, grid);
    for (int i = end; i < puzzle->clue_count && fault.kind == FAULT_NONE; i++)
        if (!puzzle->clues[i].kind->holds(puzzle, &puzzle->clues[i], grid))
            fault = fault_of_clue(puzzle, i, grid);
    return task_accept(task, puzzle, fault);
}

bool guess_other_solution(Task *task, const Puzzle *puzzle, int start, int end,
                          const Value *solution) {
    if (task->settings->presolve == PRESOLVE_NONE || !nine_applies(puzzle))
        return false;
    Nine nine;
    nine_clear(&nine);
    for (int i = 0; i < puzzle->clue_count; i++)
        if (i < start || i >= end)
            nine_add_clue(&nine, &puzzle->clues[i]);
    /* Any other solution breaks a lone clue. */
    const Cell cell = puzzle->clues[start].cells[0];
    if (end - start == 1)
        nine_narrow(&nine, cell, ~candidates_of(solution[cell]));
    Guessing guessing = {.solution = solution};
    const bool found = guess(&guessing, nine);
    task->effort += GUESS_EFFORT * (uint64_t)guessing.guesses;
    return found && solves_the_rest(task, puzzle, start, end, guessing.other);
}
