#include "network/implied.h"

#include "network/lower.h"
#include "puzzle/names.h"

#include <stdlib.h>
#include <string.h>

/* Longer equations cost more to encode than they save. */
enum { MAX_TERMS = 4, MAX_IMPLIED_SIZE = 16 };

typedef struct {
    Network *network;
    int *cages; /* the clues that state a plain sum */
    int cage_count;
    UnitName units[MAX_SIZE];
    int unit_count;
    int8_t weights[MAX_IMPLIED_SIZE * MAX_IMPLIED_SIZE];
    int total;
    int *used;
    int used_count;
} Equation;

static bool states_a_sum(const Clue *clue) {
    return clue->value != NO_VALUE &&
           (clue->kind == &clue_cage || clue->kind == &clue_extra_region ||
            clue->kind == &clue_little_killer || clue->kind == &clue_xv);
}

static void start(Equation *equation, const int *units, int count) {
    const Layout *layout = equation->network->layout;
    memset(equation->weights, 0, sizeof equation->weights);
    for (int i = 0; i < count; i++) {
        equation->units[i] = layout->units[units[i]].name;
        for (int j = 0; j < layout->size; j++)
            equation->weights[layout->units[units[i]].cells[j]] = 1;
    }
    equation->unit_count = count;
    equation->total = count * layout->size * (layout->size + 1) / 2;
    equation->used_count = 0;
}

/* Takes away the cages that lie wholly in what is left, or else those that shorten it. */
static bool subtract_cages(Equation *equation, bool only_whole) {
    const int before = equation->used_count;
    for (int i = 0; i < equation->cage_count; i++) {
        const Clue *cage = &equation->network->puzzle->clues[equation->cages[i]];
        int inside = 0;
        for (int j = 0; j < cage->cell_count; j++)
            inside += equation->weights[cage->cells[j]] == 1;
        if (only_whole ? inside < cage->cell_count : 2 * inside <= cage->cell_count)
            continue;
        for (int j = 0; j < cage->cell_count; j++)
            equation->weights[cage->cells[j]]--;
        equation->total -= cage->value;
        equation->used[equation->used_count++] = equation->cages[i];
    }
    return equation->used_count > before;
}

static bool all_differ(const Layout *layout, Span span, const int *weights) {
    for (int i = 0; i < span.count; i++) {
        if (weights[i] != weights[0] || abs(weights[i]) != 1)
            return false;
        for (int j = 0; j < i; j++)
            if (layout_shared_unit(layout, span.cells[i], span.cells[j]) < 0)
                return false;
    }
    return span.count > 0;
}

/* "the total of row 1 (45 against 38 in the cages, so r1c1 + r1c2 = 7)" */
static const char *describe(const Equation *equation, Span span, const int *weights) {
    Network *network = equation->network;
    const int sign = span.count && weights[0] < 0 ? -1 : 1;
    Text text = {0};
    text_add(&text, "the total of ");
    if (equation->unit_count == network->layout->size)
        text_add(&text, "the whole grid");
    else
        name_units(network->puzzle, equation->units, equation->unit_count, &text);
    const int size = network->layout->size;
    const int of_units = equation->unit_count * size * (size + 1) / 2;
    text_printf(&text, " (%d against %d in the cages", of_units, of_units - equation->total);
    text_add(&text, span.count ? ", so " : ")");
    for (int i = 0; i < span.count; i++)
        for (int times = abs(weights[i]); times > 0; times--)
            text_printf(&text, "%s%s",
                        sign * weights[i] < 0          ? " - "
                        : i || times < abs(weights[i]) ? " + "
                                                       : "",
                        name_cell(network->layout->size, span.cells[i]).text);
    if (span.count)
        text_printf(&text, " = %d)", sign * equation->total);
    return text_keep(&text, &network->arena);
}

static void add_equation(const Equation *equation) {
    Network *network = equation->network;
    Cell cells[MAX_IMPLIED_SIZE * MAX_IMPLIED_SIZE] = {0};
    int weights[MAX_IMPLIED_SIZE * MAX_IMPLIED_SIZE];
    Span span = {cells, 0};
    for (int cell = 0; cell < network->layout->cell_count; cell++) {
        if (equation->weights[cell]) {
            cells[span.count] = (Cell)cell;
            weights[span.count++] = (int)equation->weights[cell];
        }
    }
    const bool distinct = span.count < 9 && all_differ(network->layout, span, weights);
    if ((span.count > MAX_TERMS && !distinct) || (span.count == 0 && equation->total == 0))
        return;
    network->guards =
        arena_copy(&network->arena, equation->used, (size_t)equation->used_count, sizeof(int));
    network->guard_count = equation->used_count;
    network->implied = describe(equation, span, weights);
    if (span.count == 0)
        lower_contradiction(network, 0);
    else if (distinct)
        lower_distinct_sum(network, span, weights[0] * equation->total);
    else
        lower_sum(network, span, weights, equation->total);
}

static void derive(Equation *equation, const int *units, int count) {
    start(equation, units, count);
    if (subtract_cages(equation, true))
        add_equation(equation);
    if (subtract_cages(equation, false))
        add_equation(equation);
}

/* Runs of up to half the lines, since the rest say the same where cages cover the grid. */
static void derive_from_lines(Equation *equation, int first_unit) {
    const int size = equation->network->layout->size;
    int units[MAX_SIZE];
    for (int i = 0; i < size; i++)
        units[i] = first_unit + i;
    for (int count = 1; count <= size / 2; count++)
        for (int first = 0; first + count <= size; first++)
            derive(equation, units + first, count);
    if (first_unit == 0)
        derive(equation, units, size);
}

bool network_add_implied_sums(Network *network, cluecore_error **error) {
    const Puzzle *puzzle = network->puzzle;
    if (puzzle->size > MAX_IMPLIED_SIZE || puzzle_only_givens(puzzle))
        return true;
    Equation equation = {
        .network = network,
        .cages = arena_new(&network->arena, (size_t)puzzle->clue_count, sizeof(int)),
        .used = arena_new(&network->arena, (size_t)puzzle->cell_count, sizeof(int)),
    };
    for (int i = 0; equation.cages && equation.used && i < puzzle->clue_count; i++)
        if (states_a_sum(&puzzle->clues[i]))
            equation.cages[equation.cage_count++] = i;
    if (equation.cage_count) {
        derive_from_lines(&equation, 0);
        derive_from_lines(&equation, puzzle->size);
        for (int unit = 2 * puzzle->size; unit < network->layout->unit_count; unit++)
            derive(&equation, &unit, 1);
    }
    return !network->arena.failed || error_no_memory(error);
}
