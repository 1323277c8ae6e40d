/* A row for each kind of clue. A new kind may be given one, as no stored certificate has it. */
#include "certificates/v1.h"

#include "base/memory.h"
#include "clues/kinds.h"

#include <assert.h>

static void state_given(FrozenEncoder *encoder, const Clue *clue) {
    frozen_push(encoder, frozen_placement(encoder, clue->cells[0], clue->value));
    frozen_end(encoder);
}

static void state_marks(FrozenEncoder *encoder, const Clue *clue) {
    Clue alone = *clue;
    alone.cells = (const Cell[]){0};
    for (int value = 1; value <= encoder->value_count; value++) {
        if (clue->kind->holds(encoder->puzzle, &alone, &(Value){(Value)value}))
            continue;
        frozen_push(encoder, -frozen_placement(encoder, clue->cells[0], value));
        frozen_end(encoder);
    }
}

static void state_extreme(FrozenEncoder *encoder, const Clue *clue) {
    const Puzzle *puzzle = encoder->puzzle;
    const Cell cell = clue->cells[0];
    const int around[] = {
        cell_offset(&puzzle->canvas, cell, -1, 0), cell_offset(&puzzle->canvas, cell, 0, -1),
        cell_offset(&puzzle->canvas, cell, 0, 1), cell_offset(&puzzle->canvas, cell, 1, 0)};
    for (size_t side = 0; side < COUNT_OF(around); side++) {
        bool binds = around[side] >= 0;
        for (int i = 0; binds && i < puzzle->clue_count; i++)
            binds =
                puzzle->clues[i].kind != clue->kind || puzzle->clues[i].cells[0] != around[side];
        if (binds && clue->kind == &clue_minimum)
            v1_pair(encoder, &clue_thermometer, NO_VALUE, cell, (Cell)around[side], true);
        else if (binds)
            v1_pair(encoder, &clue_thermometer, NO_VALUE, (Cell)around[side], cell, true);
    }
}

static void state_dot(FrozenEncoder *encoder, const Clue *clue) {
    v1_pair(encoder, clue->kind, clue->value, clue->cells[0], clue->cells[1], true);
}

static void state_steps(FrozenEncoder *encoder, const Clue *clue) {
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        for (int i = 1; i < line.count; i++)
            v1_pair(encoder, clue->kind, clue->value, line.cells[i - 1], line.cells[i], true);
    }
}

static void state_palindrome(FrozenEncoder *encoder, const Clue *clue) {
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        for (int i = 0; i < line.count / 2; i++)
            v1_pair(encoder, clue->kind, NO_VALUE, line.cells[i], line.cells[line.count - 1 - i],
                    true);
    }
}

static void state_clone(FrozenEncoder *encoder, const Clue *clue) {
    const Span copy = clue_part(clue, 1);
    for (int i = 0; i < copy.count; i++)
        v1_pair(encoder, clue->kind, NO_VALUE, clue->cells[i], copy.cells[i], true);
}

static void state_table(FrozenEncoder *encoder, const Clue *clue) {
    const int tuples = clue->listed_count / clue->cell_count;
    const Literal first = frozen_new_variables(encoder, tuples);
    for (int i = 0; i < tuples; i++)
        frozen_push(encoder, first + i);
    frozen_end(encoder);
    for (int i = 0; i < clue->listed_count; i++)
        frozen_implies(
            encoder, first + i / clue->cell_count,
            frozen_placement(encoder, clue->cells[i % clue->cell_count], clue->listed[i]));
}

/* Reads an end, an inner cell and the other end. The state is the last value, negated if it fell.
 */
static int64_t step_between(const void *unused, int position, int64_t last, int value) {
    (void)unused;
    if (position < 2)
        return value == last ? V1_REJECT : value > last ? value : -value;
    return (last > 0 && value > last) || (last < 0 && value < -last) ? 0 : V1_REJECT;
}

static void state_between(FrozenEncoder *encoder, const Clue *clue) {
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        Cell trio[] = {line.cells[0], 0, line.cells[line.count - 1]};
        for (int i = 1; i + 1 < line.count; i++) {
            trio[1] = line.cells[i];
            v1_automaton(encoder, (Span){trio, 3}, step_between, NULL);
        }
    }
}

typedef struct {
    int value;
    int times;
    int cell_count;
} Quota;

/* The state is how often the value was seen. */
static int64_t step_quota(const void *context, int position, int64_t seen, int value) {
    const Quota *quota = context;
    seen += value == quota->value && seen < quota->times;
    return seen + quota->cell_count - 1 - position < quota->times ? V1_REJECT : seen;
}

static void state_quadruple(FrozenEncoder *encoder, const Clue *clue) {
    for (int value = 1; value <= encoder->value_count; value++) {
        Quota quota = {value, 0, clue->cell_count};
        for (int i = 0; i < clue->listed_count; i++)
            quota.times += clue->listed[i] == value;
        if (quota.times)
            v1_automaton(encoder, clue_cells(clue), step_quota, &quota);
    }
}

/* The next three read a whole row or column. Each state holds a total and a smaller number. */
enum { RADIX = MAX_VALUES + 1 };

/* The sum so far, and how many of the lowest and highest value were seen. */
static int64_t step_sandwich(const void *context, int position, int64_t state, int value) {
    const Clue *clue = context;
    const bool is_crust = value == 1 || value == clue->cell_count;
    const int64_t crusts = state % RADIX + is_crust;
    const int64_t sum = state / RADIX + (crusts == 1 && !is_crust ? value : 0);
    const bool is_over = crusts == 2 || position + 1 == clue->cell_count;
    if (crusts > 2 || sum > clue->value || (is_over && (crusts != 2 || sum != clue->value)))
        return V1_REJECT;
    return sum * RADIX + crusts;
}

/* The sum so far, and how many cells are still to be added. */
static int64_t step_xsum(const void *context, int position, int64_t state, int value) {
    const Clue *clue = context;
    if (position > 0 && state % RADIX == 0)
        return state;
    const int64_t left = (position > 0 ? state % RADIX : value) - 1;
    const int64_t sum = state / RADIX + value;
    return sum > clue->value || (left == 0 && sum < clue->value) ? V1_REJECT : sum * RADIX + left;
}

/* How many were visible, and the tallest. */
static int64_t step_skyscraper(const void *context, int position, int64_t state, int value) {
    const Clue *clue = context;
    if (value > state % RADIX)
        state = (state / RADIX + 1) * RADIX + value;
    const bool is_last = position + 1 == clue->cell_count;
    return state / RADIX > clue->value || (is_last && state / RADIX < clue->value) ? V1_REJECT
                                                                                   : state;
}

static void state_outside(FrozenEncoder *encoder, const Clue *clue) {
    V1Step *step = clue->kind == &clue_sandwich ? step_sandwich
                   : clue->kind == &clue_xsum   ? step_xsum
                                                : step_skyscraper;
    if (clue->value != NO_VALUE)
        v1_automaton(encoder, clue_cells(clue), step, clue);
}

static const struct {
    const ClueKind *kind;
    void (*state)(FrozenEncoder *encoder, const Clue *clue);
} kinds[] = {
    {&clue_given, state_given},
    {&clue_candidates, state_marks},
    {&clue_odd, state_marks},
    {&clue_even, state_marks},
    {&clue_minimum, state_extreme},
    {&clue_maximum, state_extreme},
    {&clue_difference, state_dot},
    {&clue_ratio, state_dot},
    {&clue_xv, state_dot},
    {&clue_cage, v1_cage},
    {&clue_extra_region, v1_cage},
    {&clue_little_killer, v1_little_killer},
    {&clue_arrow, v1_arrow},
    {&clue_thermometer, state_steps},
    {&clue_slow_thermometer, state_steps},
    {&clue_whispers, state_steps},
    {&clue_palindrome, state_palindrome},
    {&clue_between, state_between},
    {&clue_renban, v1_renban},
    {&clue_region_sum, v1_region_sum},
    {&clue_clone, state_clone},
    {&clue_quadruple, state_quadruple},
    {&clue_table, state_table},
    {&clue_sandwich, state_outside},
    {&clue_xsum, state_outside},
    {&clue_skyscraper, state_outside},
};

static size_t row_of(const ClueKind *kind) {
    size_t row = 0;
    while (row < COUNT_OF(kinds) && kinds[row].kind != kind)
        row++;
    return row;
}

bool v1_has_kind(const ClueKind *kind) {
    return row_of(kind) < COUNT_OF(kinds);
}

void v1_clue(FrozenEncoder *encoder, const Clue *clue) {
    assert(v1_has_kind(clue->kind));
    kinds[row_of(clue->kind)].state(encoder, clue);
}
