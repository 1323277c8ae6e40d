/* Each group of clues is tried once, in random order: a group that is needed stays needed as others
 * go, since fewer clues never mean fewer solutions. The exception is a clue that shapes others,
 * such as a dot under a negative rule. When one of those goes, all are tried again.
 *
 * The first tests take many groups at once, which ends as it would one by one. A test that turns
 * out hard is put off to a later round with a larger budget, so a large grid gets far even if the
 * effort runs out. */
#include "minimize/reduction.h"

#include "base/random.h"
#include "diagnosis/redundancy.h"
#include "minimize/other_solution.h"

#include <stdlib.h>
#include <string.h>

/* In milliseconds of effort. */
enum { TOTAL_BUDGET = 6000, FIRST_TEST_BUDGET = 100, BUDGET_GROWTH = 8 };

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
} Parer;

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
    const bool is_given = clue->kind == &clue_given;
    int number = MAX_CELLS + index;
    if (is_given && reduction->symmetries != ONLY_IDENTITY) {
        Cell orbit[SYMMETRY_COUNT];
        int count =
            symmetry_orbit(reduction->puzzle->size, reduction->symmetries, clue->cells[0], orbit);
        while (count--)
            number = orbit[count] < number ? orbit[count] : number;
    }
    Random random = {reduction->seed + (uint64_t)number};
    return (uint64_t)!is_given << 63 | random_next(&random) >> 33 << 32 | (uint64_t)number;
}

static int group_end(const Parer *parer, int start) {
    int end = start + 1;
    while (end < parer->left.clue_count && parer->entries[end].group == parer->entries[start].group)
        end++;
    return end;
}

static void set_fate(Parer *parer, int start, int end, Fate fate) {
    for (int i = start; i < end; i++)
        if (parer->entries[i].fate != FATE_FIXED)
            parer->entries[i].fate = fate;
}

static int count_givens(const Parer *parer, int start, int end) {
    int count = 0;
    for (int i = start; i < end; i++)
        count += parer->left.clues[i].kind == &clue_given;
    return count;
}

static void shuffle(Parer *parer) {
    const Reduction *reduction = parer->reduction;
    const int count = parer->left.clue_count;
    for (int i = 0; i < count; i++) {
        parer->entries[i] = (Entry){group_of(reduction, i), i, FATE_OPEN};
        parer->indices[i] = i;
    }
    qsort(parer->entries, (size_t)count, sizeof(Entry), by_group);
    for (int i = 0; i < count; i++)
        parer->left.clues[i] = reduction->puzzle->clues[parer->entries[i].clue];
    for (int i = 0; i < count; i = group_end(parer, i))
        if (parer->entries[i].clue < reduction->fixed_count)
            set_fate(parer, i, group_end(parer, i), FATE_FIXED);
    parer->given_count = count_givens(parer, 0, count);
}

static void erase(Parer *parer, int start, int end) {
    Clue *clues = parer->left.clues;
    const size_t later = (size_t)(parer->left.clue_count - end);
    for (int i = start; i < end; i++)
        if (clues[i].kind->shapes_others)
            set_fate(parer, 0, parer->left.clue_count, FATE_OPEN);
    parer->given_count -= count_givens(parer, start, end);
    memmove(clues + start, clues + end, later * sizeof *clues);
    memmove(parer->entries + start, parer->entries + end, later * sizeof(Entry));
    parer->left.clue_count -= end - start;
}

static Need test(Parer *parer, int start, int end, double budget) {
    Task *task = parer->task;
    if (parer->given_count - count_givens(parer, start, end) < parer->reduction->min_givens) {
        parer->held_back |= end == group_end(parer, start);
        return CLUE_NEEDED;
    }
    if (guess_other_solution(task, &parer->left, start, end, parer->reduction->solution))
        return CLUE_NEEDED;
    task_allow(task, budget);
    if (task->effort_limit > parer->effort_limit)
        task->effort_limit = parer->effort_limit;
    return redundancy_test(task, &parer->left, parer->reduction->solution,
                           (ClueList){parer->indices + start, end - start}, parer->room);
}

static bool is_over(Parer *parer) {
    parer->task->effort_limit = parer->effort_limit;
    return task_stopped(parer->task);
}

/* `stride` is the number of clues to try at once. It halves at each test. */
static void try_open_groups(Parer *parer, int stride, double budget) {
    for (int start = 0; start < parer->left.clue_count && !is_over(parer);) {
        const int first_end = group_end(parer, start);
        if (parer->entries[start].fate != FATE_OPEN) {
            start = first_end;
            continue;
        }
        int end = first_end;
        while (end < start + stride && end < parer->left.clue_count &&
               parer->entries[end].fate == FATE_OPEN)
            end = group_end(parer, end);
        stride /= 2;
        const Need need = test(parer, start, end, budget);
        if (need == CLUE_SPARE) {
            erase(parer, start, end);
        } else if (end == first_end) {
            set_fate(parer, start, end, need == CLUE_NEEDED ? FATE_NEEDED : FATE_OPEN);
            start = end;
        }
    }
}

static bool any_open(const Parer *parer) {
    for (int i = 0; i < parer->left.clue_count; i++)
        if (parer->entries[i].fate == FATE_OPEN)
            return true;
    return false;
}

int reduce_clues(Task *task, const Reduction *reduction, int *kept, bool *minimal) {
    const size_t count = (size_t)reduction->puzzle->clue_count;
    Arena arena = {0};
    Parer parer = {.task = task,
                   .reduction = reduction,
                   .left = *reduction->puzzle,
                   .entries = task_new(task, &arena, count, sizeof(Entry)),
                   .indices = task_new(task, &arena, count, sizeof(int)),
                   .room = task_new(task, &arena, count, sizeof(Clue))};
    parer.left.clues = task_new(task, &arena, count, sizeof(Clue));
    if (arena.failed) {
        arena_free(&arena);
        return 0;
    }
    task_allow(task, TOTAL_BUDGET);
    parer.effort_limit = task->effort_limit;
    shuffle(&parer);
    int stride = parer.given_count / 3;
    double budget = FIRST_TEST_BUDGET;
    while (any_open(&parer) && !is_over(&parer)) {
        try_open_groups(&parer, stride, budget);
        stride = 0;
        budget *= BUDGET_GROWTH;
    }
    task->effort_limit = NO_EFFORT_LIMIT;

    *minimal = !any_open(&parer) && !parer.held_back;
    for (int i = 0; i < parer.left.clue_count; i++)
        kept[i] = parer.entries[i].clue;
    qsort(kept, (size_t)parer.left.clue_count, sizeof *kept, by_value);
    arena_free(&arena);
    return parer.left.clue_count;
}
