/* A clue in the right place that says the wrong thing, or that should not be there at all. */
#include "fixes/neighbours/lister.h"

#include <stdlib.h>

void list_removal(const Lister *lister, int index) {
    if (!clue_is_given(&lister->puzzle->clues[index]))
        lister_offer_edit(lister, edit_remove(index));
}

/* Whether two digits next to each other have changed places. */
static bool are_transposed(int a, int b) {
    for (int unit = 1; a / unit >= 10 || b / unit >= 10; unit *= 10) {
        const int low = a / unit % 10;
        const int high = a / unit / 10 % 10;
        if (a + (low - high) * 9 * unit == b)
            return true;
    }
    return false;
}

static Slip slip_of_number(const Puzzle *puzzle, const Clue *clue, int number) {
    const ClueKind *kind = clue->kind;
    if (kind_has_set_numbers(kind))
        return kind->number_names || number == kind->usual_number(puzzle) ? SLIP_NEAR_NUMBER
                                                                          : SLIP_WRONG_NUMBER;
    if (clue->value == NO_VALUE)
        return SLIP_WRONG_NUMBER;
    if (abs(number - clue->value) == 1)
        return SLIP_NEAR_NUMBER;
    return are_transposed(clue->value, number) ? SLIP_TRANSPOSED_DIGITS : SLIP_WRONG_NUMBER;
}

static void list_numbers(const Lister *lister, int index, Slip slip) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *clue = &puzzle->clues[index];
    if (clue_is_given(clue) || !clue->kind->numbers_to_try)
        return;
    const Range range = clue->kind->numbers_to_try(puzzle, clue);
    for (int number = range.lowest; number <= range.highest; number++)
        if (number != clue->value && slip_of_number(puzzle, clue, number) == slip)
            lister_offer_edit(lister, edit_change(puzzle, index, number));
}

void list_near_numbers(const Lister *lister, int index) {
    list_numbers(lister, index, SLIP_NEAR_NUMBER);
}

void list_transposed_digits(const Lister *lister, int index) {
    list_numbers(lister, index, SLIP_TRANSPOSED_DIGITS);
}

void list_other_numbers(const Lister *lister, int index) {
    list_numbers(lister, index, SLIP_WRONG_NUMBER);
}

/* A number is written at a clue's first cell. */
void list_number_exchanges(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Clue *clue = &puzzle->clues[index];
    if (clue_is_given(clue) || clue->value == NO_VALUE || kind_has_set_numbers(clue->kind))
        return;
    for (int partner = index + 1; partner < puzzle->clue_count; partner++) {
        const Clue *other = &puzzle->clues[partner];
        if (other->kind != clue->kind || other->value == clue->value || other->value == NO_VALUE ||
            !cells_touch(puzzle, clue->cells[0], other->cells[0], EDGE_STEPS))
            continue;
        const Edit swap = edit_swap(puzzle, index, partner);
        lister_offer(lister, edit_amendment(&swap),
                     (Wording){.pattern = "exchange the numbers of {old} and {other}"});
    }
}

static const Wording relisting = {.pattern = "change {old} to {values}"};

static void list_candidates(const Lister *lister, int index) {
    const Puzzle *puzzle = lister->puzzle;
    const Candidates allowed = puzzle->clues[index].allowed;
    Clue changed = puzzle->clues[index];
    FOR_EACH_VALUE (value, puzzle_all_values(puzzle)) {
        changed.allowed = allowed ^ candidates_of(value);
        if (changed.allowed && changed.allowed != puzzle_all_values(puzzle))
            lister_offer_clue(lister, index, &changed, relisting);
    }
}

/* Offers the list with one value replaced, dropped if `value` is 0, or added if `at` is its end. */
static void offer_list(const Lister *lister, int index, int at, int value) {
    Clue changed = lister->puzzle->clues[index];
    Value listed[MAX_VALUES + 1];
    int count = 0;
    for (int i = 0; i <= changed.listed_count; i++)
        if (i == at ? value != 0 : i < changed.listed_count)
            listed[count++] = i == at ? (Value)value : changed.listed[i];
    changed.listed = listed;
    changed.listed_count = count;
    if (count && (at < count - 1 || !value || count <= changed.cell_count))
        lister_offer_clue(lister, index, &changed, relisting);
}

void list_listed_values(const Lister *lister, int index) {
    const Clue *clue = &lister->puzzle->clues[index];
    if (clue_is_candidates(clue))
        list_candidates(lister, index);
    if (clue->kind->list != LIST_VALUES || clue->listed_count > MAX_VALUES)
        return;
    for (int at = 0; at <= clue->listed_count; at++) {
        const int old = at < clue->listed_count ? clue->listed[at] : 0;
        for (int value = 0; value <= lister->puzzle->value_count; value++)
            if (value != old && (!at || old != clue->listed[at - 1]))
                offer_list(lister, index, at, value);
    }
}
