#include "report/answer_key.h"

#include "base/memory.h"
#include "base/printable.h"
#include "puzzle/names.h"

enum { MOST_TYPOS_SPELLED_OUT = 3, MOST_CELLS_NAMED = 8 };

cluecore_key_status cluecore_result_key_status(const Result *result) {
    const Puzzle *puzzle = result->puzzle;
    if (result->verdict != CLUECORE_UNIQUE || !result->solutions[0])
        return CLUECORE_KEY_UNCHECKED;
    if (!puzzle->intended)
        return puzzle->key_problem ? CLUECORE_KEY_UNREADABLE : CLUECORE_KEY_MISSING;
    return result_misses_intended(result) ? CLUECORE_KEY_WRONG : CLUECORE_KEY_RIGHT;
}

const char *cluecore_key_status_name(cluecore_key_status status) {
    static const char *const names[] = {"unchecked", "missing", "right", "wrong", "unreadable"};
    return names[(size_t)status < COUNT_OF(names) ? status : CLUECORE_KEY_UNCHECKED];
}

bool answer_key_is_faulty(const Result *result) {
    const cluecore_key_status status = cluecore_result_key_status(result);
    return status == CLUECORE_KEY_WRONG || status == CLUECORE_KEY_UNREADABLE;
}

Span answer_key_differences(const Result *result, Cell *cells) {
    int count = 0;
    for (int cell = 0; cell < result->puzzle->canvas.cell_count; cell++)
        if (result->puzzle->intended[cell] != result->solutions[0][cell])
            cells[count++] = (Cell)cell;
    return (Span){cells, count};
}

static void add_cells(Text *text, const Puzzle *puzzle, Span span) {
    const bool cut = span.count > MOST_CELLS_NAMED;
    const int named = cut ? MOST_CELLS_NAMED - 1 : span.count;
    for (int i = 0; i < named; i++) {
        text_separate(text, (size_t)i, (size_t)named + cut, "and");
        text_add(text, name_cell(puzzle, span.cells[i]).text);
    }
    if (cut)
        text_printf(text, " and %d more", span.count - named);
}

static bool is_swap(const Result *result, Span wrong) {
    const Value *key = result->puzzle->intended;
    const Value *solution = result->solutions[0];
    return wrong.count == 2 && key[wrong.cells[0]] == solution[wrong.cells[1]] &&
           key[wrong.cells[1]] == solution[wrong.cells[0]];
}

static void add_wrong_values(Text *text, const Result *result, Span wrong) {
    const Puzzle *puzzle = result->puzzle;
    if (is_swap(result, wrong)) {
        add_cells(text, puzzle, wrong);
        text_add(text, " are swapped");
    } else if (wrong.count <= MOST_TYPOS_SPELLED_OUT) {
        for (int i = 0; i < wrong.count; i++) {
            const int cell = wrong.cells[i];
            text_printf(text, "%s%s should be %s, not %s", i ? "; " : "",
                        name_cell(puzzle, cell).text,
                        name_value(puzzle, result->solutions[0][cell]).text,
                        name_value(puzzle, puzzle->intended[cell]).text);
        }
    } else if (wrong.count > puzzle->canvas.cell_count / 2) {
        text_printf(text, "it differs in %d of %d cells, so it may be another puzzle's",
                    wrong.count, puzzle->canvas.cell_count);
    } else {
        text_add(text, "it differs in ");
        add_cells(text, puzzle, wrong);
    }
}

void answer_key_describe(const Result *result, Text *text) {
    const Puzzle *puzzle = result->puzzle;
    if (!puzzle->intended) {
        text_add(text, "unreadable key: ");
        text_add_printable(text, puzzle->key_problem, false);
        return;
    }
    Cell wrong[MAX_CELLS];
    Cell blank[MAX_CELLS];
    int wrong_count = 0;
    int blank_count = 0;
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++) {
        if (!puzzle->intended[cell])
            blank[blank_count++] = (Cell)cell;
        else if (puzzle->intended[cell] != result->solutions[0][cell])
            wrong[wrong_count++] = (Cell)cell;
    }
    text_add(text, "wrong key: ");
    add_wrong_values(text, result, (Span){wrong, wrong_count});
    if (!blank_count)
        return;
    text_add(text, wrong_count ? "; " : "");
    add_cells(text, puzzle, (Span){blank, blank_count});
    text_add(text, blank_count == 1 ? " is blank" : " are blank");
}
