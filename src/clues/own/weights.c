#include "clues/own/weights.h"

#include "puzzle/names.h"

#include <stdlib.h>

static int read_signed(Lexer *lexer, const char *expected) {
    const bool is_negative = lexer_take(lexer, "- − –");
    if (!is_negative)
        lexer_take(lexer, "+");
    if (!lexer_sees_digit(lexer))
        lexer_fail(lexer, expected);
    return is_negative ? -lexer_number(lexer) : lexer_number(lexer);
}

const void *weights_compile(const Puzzle *puzzle, Definition *definition, Arena *arena,
                            cluecore_error **error) {
    (void)puzzle;
    Lexer lexer = lexer_new("linear sum", definition->text, error);
    int items[MAX_CLUE_CELLS];
    Weights weights = {0};
    while (!lexer.failed && !lexer_take_comparator(&lexer, &weights.comparator)) {
        const char *start = lexer.next;
        const int weight =
            read_signed(&lexer, "a weight for each cell, then a comparison such as >= 10");
        if (abs(weight) > MAX_WEIGHT) {
            lexer.next = start;
            lexer_fail(&lexer, name_printf("a weight of at most %d", MAX_WEIGHT).text);
        }
        if (weights.count == MAX_CLUE_CELLS)
            lexer_refuse(&lexer, MAX_CLUE_CELLS, "weights");
        else
            items[weights.count++] = weight;
        lexer_take(&lexer, ",");
    }
    weights.target_at = (int)(lexer.next - lexer.text);
    weights.target = read_signed(&lexer, "a number");
    if (!lexer_end(&lexer, "the end"))
        return NULL;
    if (weights.count)
        weights.items = arena_copy(arena, items, (size_t)weights.count, sizeof *items);
    const Weights *kept = arena_copy(arena, &weights, 1, sizeof weights);
    return !arena->failed || error_no_memory(error) ? kept : NULL;
}
