/* Sums, as running totals; and cells that differ, by the set of values that they hold together. */
#include "certificates/v1.h"

/* A cage that can be filled in more ways than this gets a running total. */
enum { MOST_SETS = 1000 };

typedef struct {
    int size;
    int64_t target;
    int count;
    Cell cells[MAX_CLUE_CELLS];
    int weights[MAX_CLUE_CELLS];
} Equation;

static void add_terms(Equation *equation, Span span, int weight) {
    for (int i = 0; i < span.count; i++) {
        equation->cells[equation->count] = span.cells[i];
        equation->weights[equation->count++] = weight;
    }
}

/* Rejects a total that the remaining terms could not bring to the target. */
static int64_t step_total(const void *context, int position, int64_t total, int value) {
    const Equation *equation = context;
    total += (int64_t)equation->weights[position] * value;
    int64_t least = total;
    int64_t most = total;
    for (int i = position + 1; i < equation->count; i++) {
        const int64_t weight = equation->weights[i];
        least += weight * (weight > 0 ? 1 : equation->size);
        most += weight * (weight > 0 ? equation->size : 1);
    }
    return least <= equation->target && equation->target <= most ? total : V1_REJECT;
}

static void state_equation(FrozenEncoder *encoder, const Equation *equation) {
    v1_automaton(encoder, (Span){equation->cells, equation->count}, step_total, equation);
}

void v1_little_killer(FrozenEncoder *encoder, const Clue *clue) {
    Equation equation = {.size = encoder->value_count, .target = clue->value};
    add_terms(&equation, clue_cells(clue), 1);
    if (clue->value != NO_VALUE)
        state_equation(encoder, &equation);
}

void v1_arrow(FrozenEncoder *encoder, const Clue *clue) {
    const Span bulb = clue_part(clue, 0);
    for (int part = 1; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        Equation equation = {.size = encoder->value_count};
        add_terms(&equation, (Span){line.cells + 1, line.count - 1}, 1);
        for (int digit = 1, weight = -1; digit <= bulb.count; digit++, weight *= 10)
            add_terms(&equation, (Span){&bulb.cells[bulb.count - digit], 1}, weight);
        state_equation(encoder, &equation);
    }
}

void v1_region_sum(FrozenEncoder *encoder, const Clue *clue) {
    const Region *regions = encoder->puzzle->regions;
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        Span before = {line.cells, 0};
        Span stretch = before;
        for (int i = 1; i <= line.count; i++) {
            stretch.count++;
            if (i < line.count && regions[line.cells[i]] == regions[line.cells[i - 1]])
                continue;
            Equation equation = {.size = encoder->value_count};
            add_terms(&equation, before, 1);
            add_terms(&equation, stretch, -1);
            if (before.count)
                state_equation(encoder, &equation);
            before = stretch;
            stretch = (Span){line.cells + i, 0};
        }
    }
}

typedef struct {
    Candidates items[MOST_SETS + 1];
    int count;
} Choices;

/* A variable says that the value is in one of the cells. Each choice says whether it is, and either
 * way it needs a choice that agrees. */
static void state_presence(FrozenEncoder *encoder, Span span, const Choices *choices, Literal first,
                           int value) {
    const Literal present = frozen_new_variables(encoder, 1);
    for (int i = 0; i < span.count; i++)
        frozen_implies(encoder, frozen_placement(encoder, span.cells[i], value), present);
    frozen_push(encoder, -present);
    for (int i = 0; i < span.count; i++)
        frozen_push(encoder, frozen_placement(encoder, span.cells[i], value));
    frozen_end(encoder);
    for (int sign = 1; sign >= -1; sign -= 2) {
        for (int i = 0; i < choices->count; i++)
            if (candidates_has(choices->items[i], value) == (sign > 0))
                frozen_implies(encoder, first + i, sign * present);
        frozen_push(encoder, -sign * present);
        for (int i = 0; i < choices->count; i++)
            if (candidates_has(choices->items[i], value) == (sign > 0))
                frozen_push(encoder, first + i);
        frozen_end(encoder);
    }
}

static void state_choices(FrozenEncoder *encoder, Span span, const Choices *choices) {
    const Literal first = frozen_new_variables(encoder, choices->count);
    for (int i = 0; i < choices->count; i++)
        frozen_push(encoder, first + i);
    frozen_end(encoder);
    for (int value = 1; value <= encoder->value_count; value++)
        state_presence(encoder, span, choices, first, value);
}

/* Lists the ways to add `count` values from `lowest` to `size` that make `sum`, in rising order. */
static void list_choices(Choices *choices, Candidates chosen, int lowest, int size, int count,
                         int sum) {
    const int spread = count * (count - 1) / 2;
    if (choices->count > MOST_SETS || sum < count * lowest + spread || sum > count * size - spread)
        return;
    if (count == 0)
        choices->items[choices->count++] = chosen;
    for (int value = lowest; count > 0 && value + count - 1 <= size; value++)
        list_choices(choices, chosen | candidates_of(value), value + 1, size, count - 1,
                     sum - value);
}

void v1_cage(FrozenEncoder *encoder, const Clue *clue) {
    frozen_distinct(encoder, clue_cells(clue));
    if (clue->value == NO_VALUE)
        return;
    Choices choices = {.count = 0};
    list_choices(&choices, 0, 1, encoder->value_count, clue->cell_count, clue->value);
    if (choices.count <= MOST_SETS)
        state_choices(encoder, clue_cells(clue), &choices);
    else
        v1_little_killer(encoder, clue);
}

void v1_renban(FrozenEncoder *encoder, const Clue *clue) {
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        bool is_on_line[MAX_CELLS] = {false};
        for (int i = 0; i < line.count; i++)
            is_on_line[line.cells[i]] = true;
        Cell cells[MAX_CELLS];
        Span span = {cells, 0};
        for (int cell = 0; cell < encoder->puzzle->cell_count; cell++)
            if (is_on_line[cell])
                cells[span.count++] = (Cell)cell;
        Choices runs = {.count = 0};
        for (int highest = span.count; highest <= encoder->value_count; highest++)
            runs.items[runs.count++] =
                candidates_up_to(highest) & ~candidates_up_to(highest - span.count);
        frozen_distinct(encoder, span);
        state_choices(encoder, span, &runs);
    }
}
