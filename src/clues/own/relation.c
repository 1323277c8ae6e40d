#include "clues/own/relation.h"

#include "clues/own/formula.h"

#include <string.h>

static void read_table(Lexer *lexer, const Puzzle *puzzle, Candidates *partners) {
    do {
        const int first = lexer_value(lexer, puzzle);
        partners[first - 1] |= candidates_of(lexer_value(lexer, puzzle));
    } while (lexer_take(lexer, ",") && lexer_peek(lexer));
    lexer_end(lexer, "a comma after each pair");
}

static void read_formula(Lexer *lexer, const Puzzle *puzzle, Definition *definition,
                         Candidates *partners) {
    const int64_t length = (int64_t)strlen(lexer->text);
    if (length > MAX_FORMULA_BYTES)
        lexer_refuse(lexer, MAX_FORMULA_BYTES, "bytes");
    lexer_spend(lexer, definition, length * puzzle->value_count * puzzle->value_count);
    for (int a = 1; a <= puzzle->value_count; a++)
        for (int b = 1; b <= puzzle->value_count && !lexer->failed; b++)
            if (formula_holds(lexer, puzzle_number(puzzle, a), puzzle_number(puzzle, b)))
                partners[a - 1] |= candidates_of(b);
}

const void *relation_compile(const Puzzle *puzzle, Definition *definition, Arena *arena,
                             cluecore_error **error) {
    const int count = puzzle->value_count;
    Candidates *supports = arena_new(arena, 2 * (size_t)count, sizeof *supports);
    Relation *relation = arena_new(arena, 1, sizeof *relation);
    if (!supports || !relation) {
        error_no_memory(error);
        return NULL;
    }
    const char *text = definition->text;
    const bool is_table = !text[strspn(text, "0123456789, \t")];
    Lexer lexer = lexer_new(is_table ? "table of pairs" : "formula", text, error);
    if (is_table)
        read_table(&lexer, puzzle, supports);
    else
        read_formula(&lexer, puzzle, definition, supports);
    for (int a = 1; a <= count; a++)
        FOR_EACH_VALUE (b, supports[a - 1])
            supports[count + b - 1] |= candidates_of(a);
    *relation = (Relation){{supports, supports + count}};
    return lexer.failed ? NULL : relation;
}
