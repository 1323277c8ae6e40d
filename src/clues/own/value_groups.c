#include "clues/own/value_groups.h"

#include "clues/own/lexer.h"

const void *value_groups_compile(const Puzzle *puzzle, Definition *definition, Arena *arena,
                                 cluecore_error **error) {
    Lexer lexer = lexer_new("list of groups", definition->text, error);
    ValueGroups groups = {0};
    Candidates used = 0;
    do {
        Candidates group = 0;
        do {
            const Lexer before = lexer;
            const Candidates value = candidates_of(lexer_value(&lexer, puzzle));
            if (!lexer.failed && value & used) {
                lexer = before;
                lexer_fail(&lexer, "a value that is not yet in a group");
            }
            group |= value;
            used |= value;
        } while (!lexer.failed && lexer_sees_digit(&lexer));
        if (lexer.failed)
            return NULL;
        groups.values[groups.count++] = group;
    } while (lexer_take(&lexer, ","));
    if (!lexer_end(&lexer, "a value or a comma"))
        return NULL;
    for (int i = 0; i < groups.count; i++)
        for (int value = 1; value <= puzzle->value_count; value++)
            if (candidates_has(groups.values[i], value))
                groups.others[value - 1] = used & ~groups.values[i];
    const ValueGroups *kept = arena_copy(arena, &groups, 1, sizeof groups);
    if (!kept)
        error_no_memory(error);
    return kept;
}
