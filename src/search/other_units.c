#include "search/other_units.h"

Tally search_under_other_units(Task *task, const Puzzle *view, uint64_t limit, Grids *found) {
    Task other = *task;
    other.puzzle = view;
    other.layout = (Layout){0};
    const Tally tally = search_collect(&other, view, limit, found);
    layout_free(&other.layout);
    other.puzzle = task->puzzle;
    other.layout = task->layout;
    *task = other;
    return tally;
}
