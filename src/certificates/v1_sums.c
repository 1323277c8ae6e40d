/* Sums, as running totals; and cells that differ, by the set of values that they hold together. */
#include "certificates/v1_encoder.h"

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
    return least <= equation->target && equation->target <= most ? total : PLAIN_REJECT;
}

static void state_equation(Plain *plain, const Equation *equation) {
    plain_automaton(plain, (Span){equation->cells, equation->count}, step_total, equation);
}

void plain_little_killer(Plain *plain, const Clue *clue) {
    Equation equation = {.size = plain->size, .target = clue->value};
    add_terms(&equation, clue_cells(clue), 1);
    if (clue->value != NO_VALUE)
        state_equation(plain, &equation);
}

void plain_arrow(Plain *plain, const Clue *clue) {
    const Span bulb = clue_part(clue, 0);
    for (int part = 1; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        Equation equation = {.size = plain->size};
        add_terms(&equation, (Span){line.cells + 1, line.count - 1}, 1);
        for (int digit = 1, weight = -1; digit <= bulb.count; digit++, weight *= 10)
            add_terms(&equation, (Span){&bulb.cells[bulb.count - digit], 1}, weight);
        state_equation(plain, &equation);
    }
}

void plain_region_sum(Plain *plain, const Clue *clue) {
    const int8_t *regions = plain->puzzle->regions;
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        Span before = {line.cells, 0};
        Span stretch = before;
        for (int i = 1; i <= line.count; i++) {
            stretch.count++;
            if (i < line.count && regions[line.cells[i]] == regions[line.cells[i - 1]])
                continue;
            Equation equation = {.size = plain->size};
            add_terms(&equation, before, 1);
            add_terms(&equation, stretch, -1);
            if (before.count)
                state_equation(plain, &equation);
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
static void state_presence(Plain *plain, Span span, const Choices *choices, Literal first,
                           int value) {
    const Literal present = plain_new_variables(plain, 1);
    for (int i = 0; i < span.count; i++)
        plain_implies(plain, plain_placement(plain, span.cells[i], value), present);
    plain_push(plain, -present);
    for (int i = 0; i < span.count; i++)
        plain_push(plain, plain_placement(plain, span.cells[i], value));
    plain_end(plain);
    for (int sign = 1; sign >= -1; sign -= 2) {
        for (int i = 0; i < choices->count; i++)
            if (candidates_has(choices->items[i], value) == (sign > 0))
                plain_implies(plain, first + i, sign * present);
        plain_push(plain, -sign * present);
        for (int i = 0; i < choices->count; i++)
            if (candidates_has(choices->items[i], value) == (sign > 0))
                plain_push(plain, first + i);
        plain_end(plain);
    }
}

static void state_choices(Plain *plain, Span span, const Choices *choices) {
    const Literal first = plain_new_variables(plain, choices->count);
    for (int i = 0; i < choices->count; i++)
        plain_push(plain, first + i);
    plain_end(plain);
    for (int value = 1; value <= plain->size; value++)
        state_presence(plain, span, choices, first, value);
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

void plain_cage(Plain *plain, const Clue *clue) {
    plain_distinct(plain, clue_cells(clue));
    if (clue->value == NO_VALUE)
        return;
    Choices choices = {.count = 0};
    list_choices(&choices, 0, 1, plain->size, clue->cell_count, clue->value);
    if (choices.count <= MOST_SETS)
        state_choices(plain, clue_cells(clue), &choices);
    else
        plain_little_killer(plain, clue);
}

void plain_renban(Plain *plain, const Clue *clue) {
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        bool is_on_line[MAX_CELLS] = {false};
        for (int i = 0; i < line.count; i++)
            is_on_line[line.cells[i]] = true;
        Cell cells[MAX_CELLS];
        Span span = {cells, 0};
        for (int cell = 0; cell < plain->puzzle->cell_count; cell++)
            if (is_on_line[cell])
                cells[span.count++] = (Cell)cell;
        Choices runs = {.count = 0};
        for (int highest = span.count; highest <= plain->size; highest++)
            runs.items[runs.count++] =
                candidates_up_to(highest) & ~candidates_up_to(highest - span.count);
        plain_distinct(plain, span);
        state_choices(plain, span, &runs);
    }
}
