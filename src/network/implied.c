#include "network/implied.h"

#include "base/tuning.h"
#include "network/lower.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Network *network;
    int *sums; /* the clues that state a plain sum */
    int sum_count;
    int most_terms;
    Implied origin;
    int *used;       /* backs its clues */
    int8_t *weights; /* for each cell */
} Equation;

/* Returns false unless the units are full, and so have a known total. */
static bool start(Equation *equation, int first, int count) {
    const Layout *layout = equation->network->layout;
    const int total = puzzle_distinct_sums(equation->network->puzzle, layout->value_count).lowest;
    if (!layout->units[first].is_full)
        return false;
    memset(equation->weights, 0, (size_t)layout->cell_count);
    for (const Unit *unit = &layout->units[first]; unit < &layout->units[first + count]; unit++)
        for (int i = 0; i < unit->cell_count; i++)
            equation->weights[unit->cells[i]]++;
    equation->origin = (Implied){.first_unit = first,
                                 .unit_count = count,
                                 .is_whole_grid = count * layout->value_count ==
                                                  equation->network->puzzle->canvas.cell_count,
                                 .of_units = count * total};
    return true;
}

/* Takes away the sums that lie wholly in what is left, or else those that shorten it. */
static bool subtract_sums(Equation *equation, bool only_whole) {
    Implied *origin = &equation->origin;
    const int before = origin->clue_count;
    for (int i = 0; i < equation->sum_count; i++) {
        const Clue *sum = &equation->network->puzzle->clues[equation->sums[i]];
        int inside = 0;
        for (int j = 0; j < sum->cell_count; j++)
            inside += equation->weights[sum->cells[j]] == 1;
        if (only_whole ? inside < sum->cell_count : 2 * inside <= sum->cell_count)
            continue;
        for (int j = 0; j < sum->cell_count; j++)
            equation->weights[sum->cells[j]]--;
        origin->of_clues += sum->value;
        equation->used[origin->clue_count++] = equation->sums[i];
    }
    return origin->clue_count > before;
}

/* Whether the terms all have one sign, and each two share a unit. */
static bool all_differ(const Layout *layout, const Implied *implied) {
    const Span span = implied->cells;
    for (int i = 0; i < span.count; i++) {
        if (implied->weights[i] != implied->weights[0] || abs(implied->weights[i]) != 1)
            return false;
        for (int j = 0; j < i; j++)
            if (layout_shared_unit(layout, span.cells[i], span.cells[j]) == NO_UNIT)
                return false;
    }
    return span.count > 0;
}

static void add_guard(Network *network, int *guards, int guard) {
    for (int i = 0; i < network->guard_count; i++)
        if (guards[i] == guard)
            return;
    guards[network->guard_count++] = guard;
}

/* The sum rests on its clues, on its units, and on any units that make its cells differ. */
static void set_guards(Network *network, const Implied *implied, bool distinct) {
    const Span span = implied->cells;
    const int most = implied->clue_count + implied->unit_count + span.count * span.count;
    int *guards = arena_new(&network->arena, (size_t)most, sizeof *guards);
    network->guards = guards;
    network->guard_count = 0;
    if (!guards)
        return;
    for (int i = 0; i < implied->clue_count; i++)
        guards[network->guard_count++] = implied->clues[i];
    for (int i = 0; i < implied->unit_count; i++)
        add_guard(network, guards, network_unit_switch(network, implied->first_unit + i));
    for (int i = 0; distinct && i < span.count; i++)
        for (int j = 0; j < i; j++)
            add_guard(
                network, guards,
                network_unit_switch(
                    network, layout_shared_unit(network->layout, span.cells[i], span.cells[j])));
}

/* A copy that the network owns, or NULL. */
static const Implied *keep(Network *network, Implied implied) {
    Arena *arena = &network->arena;
    const size_t count = (size_t)implied.cells.count;
    implied.clues = arena_copy(arena, implied.clues, (size_t)implied.clue_count, sizeof(int));
    implied.cells.cells = arena_copy(arena, implied.cells.cells, count, sizeof(Cell));
    implied.weights = arena_copy(arena, implied.weights, count, sizeof(int));
    return arena->failed ? NULL : arena_copy(arena, &implied, 1, sizeof implied);
}

static void add_equation(const Equation *equation) {
    Network *network = equation->network;
    Cell cells[MAX_IMPLIED_DISTINCT_TERMS] = {0};
    int weights[MAX_IMPLIED_DISTINCT_TERMS] = {0};
    int count = 0;
    for (int cell = 0; cell < network->layout->cell_count; cell++) {
        if (!equation->weights[cell])
            continue;
        if (count == MAX_IMPLIED_DISTINCT_TERMS)
            return;
        cells[count] = (Cell)cell;
        weights[count++] = (int)equation->weights[cell];
    }
    Implied implied = equation->origin;
    implied.clues = equation->used;
    implied.cells = (Span){cells, count};
    implied.weights = weights;
    const int total = implied.of_units - implied.of_clues;
    const bool distinct = all_differ(network->layout, &implied);
    if ((count > equation->most_terms && !distinct) || (count == 0 && total == 0))
        return;
    set_guards(network, &implied, distinct);
    network->implied = keep(network, implied);
    if (count == 0)
        lower_contradiction(network, 0);
    else if (distinct)
        lower_distinct_sum(network, implied.cells, weights[0] * total);
    else
        lower_sum(network, implied.cells, weights, total);
}

static void derive(Equation *equation, int first_unit, int count) {
    if (!start(equation, first_unit, count))
        return;
    if (subtract_sums(equation, true))
        add_equation(equation);
    if (subtract_sums(equation, false))
        add_equation(equation);
}

/* Runs of up to half of one grid's lines, since the rest say the same where cages cover it. */
static void derive_from_lines(Equation *equation, int first_unit, int line_count) {
    for (int count = 1; count <= line_count / 2; count++)
        for (int first = 0; first + count <= line_count; first++)
            derive(equation, first_unit + first, count);
}

static void derive_all(Equation *equation) {
    const Layout *layout = equation->network->layout;
    const Canvas *canvas = &equation->network->puzzle->canvas;
    for (int grid = 0; layout->line_count && grid < canvas->grid_count; grid++) {
        const int first_row = grid * canvas->grid_rows;
        const int first_column = layout->row_count + grid * canvas->grid_columns;
        derive_from_lines(equation, first_row, canvas->grid_rows);
        if (layout->units[first_row].is_full)
            derive(equation, first_row, canvas->grid_rows);
        else
            derive(equation, first_column, canvas->grid_columns);
        derive_from_lines(equation, first_column, canvas->grid_columns);
    }
    for (int unit = layout->line_count; unit < layout->unit_count; unit++)
        derive(equation, unit, 1);
}

bool network_add_implied_sums(Network *network, int most_terms, cluecore_error **error) {
    const Puzzle *puzzle = network->puzzle;
    if (puzzle->value_count > MAX_IMPLIED_VALUES || puzzle_only_givens(puzzle))
        return true;
    Arena *arena = &network->arena;
    Equation equation = {
        .network = network,
        .most_terms = most_terms,
        .sums = arena_new(arena, (size_t)puzzle->clue_count, sizeof(int)),
        .used = arena_new(arena, (size_t)puzzle->cell_count, sizeof(int)),
        .weights = arena_new(arena, (size_t)puzzle->cell_count, sizeof(int8_t)),
    };
    if (!equation.sums || !equation.used || !equation.weights)
        return error_no_memory(error);
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].kind->states_sum && puzzle->clues[i].value != NO_VALUE)
            equation.sums[equation.sum_count++] = i;
    if (equation.sum_count)
        derive_all(&equation);
    return !arena->failed || error_no_memory(error);
}
