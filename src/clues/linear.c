/* A sum with a weight for each cell, compared with a number. */
#include "clues/own/weights.h"
#include "network/lower.h"

#include <stdio.h>

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    const Weights *weights = weights_of(clue);
    if (clue->part_count > 1)
        return "has several parts, expected one list of cells";
    return weights->count && weights->count != clue->cell_count
               ? "does not have one weight for each cell"
               : NULL;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const Weights *weights = weights_of(clue);
    int64_t total = 0;
    for (int i = 0; i < clue->cell_count; i++)
        total += (int64_t)weight_at(weights, i) * puzzle_number(puzzle, grid[clue->cells[i]]);
    return comparator_holds(weights->comparator, total - weights->target);
}

/* The least and the most that some terms can add. */
typedef struct {
    int64_t least;
    int64_t most;
} Bounds;

static Bounds with_term(const Puzzle *puzzle, Bounds bounds, int64_t weight) {
    const int64_t ends[2] = {weight * puzzle->lowest, weight * puzzle_highest(puzzle)};
    return (Bounds){bounds.least + ends[weight < 0], bounds.most + ends[weight >= 0]};
}

typedef struct {
    const Puzzle *puzzle;
    const Weights *weights;
    const Bounds *after; /* each term */
} Inequality;

#define SATISFIED INT64_MAX

/* The state is the total so far, until what is left can no longer change the outcome. */
static State add_term(const void *context, int position, State total, int value) {
    const Inequality *inequality = context;
    const Weights *weights = inequality->weights;
    if (total == SATISFIED)
        return total;
    total += (int64_t)weight_at(weights, position) * puzzle_number(inequality->puzzle, value);
    const int64_t least = total + inequality->after[position].least - weights->target;
    const int64_t most = total + inequality->after[position].most - weights->target;
    const int64_t nearest = least > 0 ? least : most < 0 ? most : 0;
    const int outcomes = comparator_holds(weights->comparator, least) +
                         comparator_holds(weights->comparator, nearest) +
                         comparator_holds(weights->comparator, most);
    return outcomes == 3 ? SATISFIED : outcomes ? total : REJECT;
}

static void lower(Network *network, const Clue *clue) {
    const Puzzle *puzzle = network->puzzle;
    const Weights *weights = weights_of(clue);
    if (weights->comparator == IS_EQUAL) {
        lower_sum(network, clue_cells(clue), weights->items, weights->target);
        return;
    }
    Bounds *after = arena_new(&network->arena, (size_t)clue->cell_count, sizeof *after);
    for (int i = clue->cell_count - 1; after && i > 0; i--)
        after[i - 1] = with_term(puzzle, after[i], weight_at(weights, i));
    if (after)
        lower_automaton(network, clue_cells(clue), add_term, &(Inequality){puzzle, weights, after});
}

enum { FARTHEST_TARGET = 45, LONGEST_MENDED_TEXT = 512 };

static void offer_target(const Clue *clue, int target, NeighbourSink sink) {
    Weights weights = *weights_of(clue);
    weights.target = target;
    const char *old = clue->definition->text;
    char text[LONGEST_MENDED_TEXT];
    if (snprintf(text, sizeof text, "%.*s%s%d", weights.target_at, old,
                 old[weights.target_at] == ' ' ? " " : "", target) >= (int)sizeof text)
        return;
    Clue changed = *clue;
    changed.definition = &(Definition){
        .text = text, .compiled = &weights, .kind = clue->kind, .loose_size = sizeof weights};
    sink.take(sink.context, &changed, "change {old} to {definition}");
}

/* Other targets that the sum can reach, the nearest first. */
static void neighbours(const Puzzle *puzzle, const Clue *clue, NeighbourSink sink) {
    const Weights *weights = weights_of(clue);
    Bounds sum = {0, 0};
    for (int i = 0; i < clue->cell_count; i++)
        sum = with_term(puzzle, sum, weight_at(weights, i));
    for (int distance = 1; distance <= FARTHEST_TARGET; distance++) {
        for (int sign = -1; sign <= 1; sign += 2) {
            const int target = weights->target + sign * distance;
            const bool always_holds = comparator_holds(weights->comparator, sum.least - target) &&
                                      comparator_holds(weights->comparator, sum.most - target) &&
                                      comparator_holds(weights->comparator, 0);
            if (target >= sum.least && target <= sum.most && !always_holds)
                offer_target(clue, target, sink);
        }
    }
}

const ClueKind clue_linear = {
    .key = "linear",
    .word = "linear",
    .noun = "linear sum",
    .meaning = "its weighted sum compares with a number as the setter states",
    .look = {.glyph = GLYPH_OUTLINE},
    .shape = SHAPE_LINES,
    .compile = weights_compile,
    .example = ">= 7",
    .neighbours = neighbours,
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
