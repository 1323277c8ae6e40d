/* Each group of clues is tried once, in random order: a group that is needed stays needed as others
 * go, since fewer clues never mean fewer solutions. The exception is a clue that shapes others,
 * such as a dot under a negative rule. When one of those goes, all are tried again.
 *
 * The first tests take many groups at once, which ends as it would one by one. A test that turns
 * out hard is put off to a later round with a larger budget, so a large grid gets far even if the
 * effort runs out. */
#include "minimize/reduction.h"

#include "base/random.h"
#include "base/tuning.h"
#include "diagnosis/redundancy.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef enum { FATE_OPEN, FATE_NEEDED, FATE_FIXED } Fate;

typedef struct {
    uint64_t group; /* groups are tried in the order of this number */
    int clue;
    Fate fate;
} Entry;

typedef struct {
    Task *task;
    const Reduction *reduction;
    Puzzle left; /* its clues match the entries */
    Entry *entries;
    int *indices; /* 0, 1, 2 and so on */
    Clue *room;
    int given_count;
    uint64_t effort_limit;
    bool held_back; /* by `min_givens` */
} Reducer;

static int by_group(const void *left, const void *right) {
    const Entry *a = left;
    const Entry *b = right;
    return a->group != b->group ? (a->group > b->group) - (a->group < b->group) : a->clue - b->clue;
}

static int by_value(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

/* From the top: a bit that puts givens first, random bits, and the group's own number. */
static uint64_t group_of(const Reduction *reduction, int index) {
    const Clue *clue = &reduction->puzzle->clues[index];
    const bool is_given = clue_is_given(clue);
    int number = MAX_CELLS + index;
    if (is_given && reduction->symmetries != ONLY_IDENTITY) {
        Cell orbit[SYMMETRY_COUNT];
        int count = symmetry_orbit(&reduction->puzzle->canvas, reduction->symmetries,
                                   clue->cells[0], orbit);
        while (count--)
            number = orbit[count] < number ? orbit[count] : number;
    }
    Random random = {reduction->seed + (uint64_t)number};
    return (uint64_t)!is_given << 63 | random_next(&random) >> 33 << 32 | (uint64_t)number;
}

static int group_end(const Reducer *reducer, int start) {
    int end = start + 1;
    while (end < reducer->left.clue_count &&
           reducer->entries[end].group == reducer->entries[start].group)
        end++;
    return end;
}

static void set_fate(Reducer *reducer, int start, int end, Fate fate) {
    for (int i = start; i < end; i++)
        if (reducer->entries[i].fate != FATE_FIXED)
            reducer->entries[i].fate = fate;
}

static int count_givens(const Reducer *reducer, int start, int end) {
    int count = 0;
    for (int i = start; i < end; i++)
        count += clue_is_given(&reducer->left.clues[i]);
    return count;
}

static void shuffle(Reducer *reducer) {
    const Reduction *reduction = reducer->reduction;
    const int count = reducer->left.clue_count;
    for (int i = 0; i < count; i++) {
        reducer->entries[i] = (Entry){group_of(reduction, i), i, FATE_OPEN};
        reducer->indices[i] = i;
    }
    qsort(reducer->entries, (size_t)count, sizeof(Entry), by_group);
    for (int i = 0; i < count; i++)
        reducer->left.clues[i] = reduction->puzzle->clues[reducer->entries[i].clue];
    for (int i = 0; i < count; i = group_end(reducer, i))
        if (reducer->entries[i].clue < reduction->fixed_count)
            set_fate(reducer, i, group_end(reducer, i), FATE_FIXED);
    reducer->given_count = count_givens(reducer, 0, count);
}

static void erase(Reducer *reducer, int start, int end) {
    Clue *clues = reducer->left.clues;
    const size_t later = (size_t)(reducer->left.clue_count - end);
    for (int i = start; i < end; i++) {
        assert(reducer->entries[i].fate == FATE_OPEN);
        if (clues[i].kind->shapes_others)
            set_fate(reducer, 0, reducer->left.clue_count, FATE_OPEN);
    }
    reducer->given_count -= count_givens(reducer, start, end);
    memmove(clues + start, clues + end, later * sizeof *clues);
    memmove(reducer->entries + start, reducer->entries + end, later * sizeof(Entry));
    reducer->left.clue_count -= end - start;
    assert(reducer->given_count == count_givens(reducer, 0, reducer->left.clue_count));
    assert(reducer->given_count >= reducer->reduction->min_givens);
}

static Need test(Reducer *reducer, int start, int end, double budget) {
    assert(start < end && end <= reducer->left.clue_count);
    Task *task = reducer->task;
    if (reducer->given_count - count_givens(reducer, start, end) < reducer->reduction->min_givens) {
        reducer->held_back |= end == group_end(reducer, start);
        return CLUE_NEEDED;
    }
    task_allow(task, budget);
    if (task->effort_limit > reducer->effort_limit)
        task->effort_limit = reducer->effort_limit;
    return redundancy_test(task, &reducer->left, reducer->reduction->solution,
                           (ClueList){reducer->indices + start, end - start}, reducer->room);
}

static bool is_over(Reducer *reducer) {
    reducer->task->effort_limit = reducer->effort_limit;
    return task_stopped(reducer->task);
}

/* `stride` is the number of clues to try at once. It halves at each test. */
static void try_open_groups(Reducer *reducer, int stride, double budget) {
    for (int start = 0; start < reducer->left.clue_count && !is_over(reducer);) {
        const int first_end = group_end(reducer, start);
        if (reducer->entries[start].fate != FATE_OPEN) {
            start = first_end;
            continue;
        }
        int end = first_end;
        while (end < start + stride && end < reducer->left.clue_count &&
               reducer->entries[end].fate == FATE_OPEN)
            end = group_end(reducer, end);
        stride /= 2;
        const Need need = test(reducer, start, end, budget);
        if (need == CLUE_SPARE) {
            erase(reducer, start, end);
        } else if (end == first_end) {
            set_fate(reducer, start, end, need == CLUE_NEEDED ? FATE_NEEDED : FATE_OPEN);
            start = end;
        }
    }
}

static bool any_open(const Reducer *reducer) {
    for (int i = 0; i < reducer->left.clue_count; i++)
        if (reducer->entries[i].fate == FATE_OPEN)
            return true;
    return false;
}

int reduce_clues(Task *task, const Reduction *reduction, int *kept, bool *minimal) {
    const size_t count = (size_t)reduction->puzzle->clue_count;
    Arena arena = {0};
    Reducer reducer = {.task = task,
                       .reduction = reduction,
                       .left = *reduction->puzzle,
                       .entries = task_new(task, &arena, count, sizeof(Entry)),
                       .indices = task_new(task, &arena, count, sizeof(int)),
                       .room = task_new(task, &arena, count, sizeof(Clue))};
    reducer.left.clues = task_new(task, &arena, count, sizeof(Clue));
    if (arena.failed) {
        arena_free(&arena);
        return 0;
    }
    task_allow(task, BUDGET_REDUCTION);
    reducer.effort_limit = task->effort_limit;
    shuffle(&reducer);
    int stride = reducer.given_count / FIRST_REMOVAL_DIVISOR;
    double budget = BUDGET_FIRST_REMOVAL;
    while (any_open(&reducer) && !is_over(&reducer)) {
        try_open_groups(&reducer, stride, budget);
        stride = 0;
        budget *= REMOVAL_BUDGET_GROWTH;
    }
    task->effort_limit = NO_EFFORT_LIMIT;

    *minimal = !any_open(&reducer) && !reducer.held_back;
    for (int i = 0; i < reducer.left.clue_count; i++)
        kept[i] = reducer.entries[i].clue;
    qsort(kept, (size_t)reducer.left.clue_count, sizeof *kept, by_value);
    arena_free(&arena);
    return reducer.left.clue_count;
}
