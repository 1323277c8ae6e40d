/* Directives as the means of editing a puzzle that exists. A clue by kind is worded as one too, so
 * that the text form's grammar is the only one. */
#include <cluecore/edit.h>

#include "base/memory.h"
#include "formats/common/alphabet.h"
#include "formats/common/finish.h"
#include "formats/text/directives.h"
#include "formats/writers.h"
#include "puzzle/change.h"

#include <stdlib.h>

enum { RULES_AND_CLUES = 1U << KEYWORD_RULES | 1U << KEYWORD_CLUE };
enum {
    GEOMETRY =
        1U << KEYWORD_SIZE | 1U << KEYWORD_VALUES | 1U << KEYWORD_GRIDS | 1U << KEYWORD_SYMBOLS
};

/* `allowed` has a bit for each keyword, and `expected` says so in words. */
typedef struct {
    unsigned allowed;
    const char *expected;
} Scope;

static bool apply_lines(Input *input, Puzzle *puzzle, Scope scope, cluecore_error **error) {
    for (const Line *line; (line = input_line(input, 0));) {
        const Directive directive = directive_of(line);
        if (line->fault)
            return input_fail_line(input, line, error);
        if (line_is_empty(line))
            lines_drop(&input->lines, 1);
        else if (directive.keyword == KEYWORD_NONE)
            return directive_fail_unknown(input, line, error);
        else if (!(scope.allowed & 1U << directive.keyword))
            return input_fail(input, directive.word.text, error, "found %s, expected %s",
                              input_quote(input, directive.word).text, scope.expected);
        else if (!directive_apply(input, puzzle, error))
            return false;
    }
    return lines_check(&input->lines, error) &&
           (input->record.keywords || error_set(error, CLUECORE_ERROR_INPUT,
                                                "found no directive, expected %s", scope.expected));
}

/* The puzzle is of no use after a failure. */
static bool apply_text(Puzzle *puzzle, const char *text, Scope scope, cluecore_error **error) {
    Input *input = memory_new(1, sizeof *input);
    if (!input)
        return error_no_memory(error);
    char no_name[] = "";
    input->name = no_name;
    input->lines.source = source_from_text(text, strlen(text));
    /* If its symbols already count by their order, they go on doing so. */
    input->settings.symbols_are_signs = !alphabet_check_numbers(puzzle, NULL);
    input_set_symbols(input, puzzle->symbols);

    const char *source = puzzle->source;
    bool applied = apply_lines(input, puzzle, scope, error);
    Record *record = &input->record;
    record->latin = record->latin || (!puzzle->region_count && !record->box_height);
    record->line = puzzle->line;
    applied = applied && record_finish(input, puzzle, error);
    puzzle->source = source;
    input_free(input);
    free(input);
    return applied;
}

bool cluecore_puzzle_add_directive(Puzzle *puzzle, const char *text, cluecore_error **error) {
    const Scope scope = {~(unsigned)GEOMETRY, "a directive that leaves the geometry as it is"};
    Puzzle *copy = cluecore_puzzle_copy(puzzle, error);
    return puzzle_commit(puzzle, copy, copy && apply_text(copy, text, scope, error));
}

/* A puzzle of the same geometry, with only the clues and rules that the text states. */
static Puzzle *read_apart(const Puzzle *puzzle, const char *text, Scope scope,
                          cluecore_error **error) {
    Puzzle *stated = puzzle_copy_with(puzzle, NULL, 0, error);
    if (!stated)
        return NULL;
    stated->rules = (RuleSet){{0}};
    /* It needs regions for the text to take away. */
    stated->region_count += !stated->region_count;
    if (apply_text(stated, text, scope, error))
        return stated;
    cluecore_puzzle_free(stated);
    return NULL;
}

static bool remove_rule(Puzzle *puzzle, const char *word, cluecore_error **error) {
    if (!cluecore_puzzle_has_rule(puzzle, word))
        return error_set(error, CLUECORE_ERROR_INPUT, "the puzzle does not have the rule %s", word);
    return cluecore_puzzle_set_rule(puzzle, word, false, error);
}

static bool remove_stated(Puzzle *puzzle, const Puzzle *stated, cluecore_error **error) {
    for (int i = 0; i < stated->clue_count; i++) {
        const Clue *clue = &stated->clues[i];
        const int index = cluecore_puzzle_find_clue(puzzle, clue);
        if (index < 0)
            return error_set(error, CLUECORE_ERROR_INPUT, "the puzzle does not have %s",
                             name_clue(stated, clue).text);
        if (!cluecore_puzzle_remove_clue(puzzle, (size_t)index, error))
            return false;
    }
    FOR_EACH_RULE (rule, stated->rules)
        if (!remove_rule(puzzle, rule_at(rule)->word, error))
            return false;
    return stated->region_count || remove_rule(puzzle, LATIN_WORD, error);
}

bool cluecore_puzzle_remove_directive(Puzzle *puzzle, const char *text, cluecore_error **error) {
    Puzzle *stated = read_apart(puzzle, text, (Scope){RULES_AND_CLUES, "a clue or a rule"}, error);
    Puzzle *copy = stated ? cluecore_puzzle_copy(puzzle, error) : NULL;
    const bool removed = copy && remove_stated(copy, stated, error);
    cluecore_puzzle_free(stated);
    return puzzle_commit(puzzle, copy, removed);
}

bool cluecore_puzzle_replace_clue(Puzzle *puzzle, size_t index, const char *directive,
                                  cluecore_error **error) {
    Puzzle *stated = read_apart(puzzle, directive, (Scope){1U << KEYWORD_CLUE, "a clue"}, error);
    if (!stated)
        return false;
    const bool replaced = stated->clue_count == 1
                              ? puzzle_replace_clue(puzzle, index, stated->clues, error)
                              : error_set(error, CLUECORE_ERROR_INPUT,
                                          "found %d clues, expected one", stated->clue_count);
    cluecore_puzzle_free(stated);
    return replaced;
}

static bool check_value(const Puzzle *puzzle, int value, cluecore_error **error) {
    return (value >= 1 && value <= puzzle->value_count) ||
           error_set(error, CLUECORE_ERROR_INPUT, "found the value %d, expected 1 to %d", value,
                     puzzle->value_count);
}

char *cluecore_puzzle_value_name(const Puzzle *puzzle, int value, cluecore_error **error) {
    return check_value(puzzle, value, error) ? name_string(name_value(puzzle, value), error) : NULL;
}

static bool word_value(Text *text, const Puzzle *puzzle, int value, cluecore_error **error) {
    if (!check_value(puzzle, value, error))
        return false;
    text_printf(text, " %s", name_value(puzzle, value).text);
    return true;
}

static bool word_cell(Text *text, const Puzzle *puzzle, int cell, cluecore_error **error) {
    if (cell != CLUECORE_NEXT_PART && !puzzle_check_cell(puzzle, cell, error))
        return false;
    text_printf(text, " %s", cell == CLUECORE_NEXT_PART ? "/" : name_cell(puzzle, cell).text);
    return true;
}

/* The grammar would take a stray number for a listed value, and the reverse. */
static bool check_kind(const char *name, int value, size_t value_count, cluecore_error **error) {
    const ClueKind *kind = clue_kind_find(name);
    if (!kind)
        return error_set(error, CLUECORE_ERROR_USAGE, "there is no kind of clue '%s'", name);
    if (value != NO_VALUE && kind->value_use == VALUE_NEVER)
        return error_set(error, CLUECORE_ERROR_INPUT, "the %s has a value, and takes none",
                         kind->noun);
    return !value_count || kind->list != LIST_NONE ||
           error_set(error, CLUECORE_ERROR_INPUT, "the %s has a list of values, and takes none",
                     kind->noun);
}

bool cluecore_puzzle_add_clue(Puzzle *puzzle, const char *kind, int value, const int *cells,
                              size_t cell_count, const int *values, size_t value_count,
                              cluecore_error **error) {
    if (!check_kind(kind, value, value_count, error))
        return false;
    Text text = {0};
    text_add(&text, cluecore_kind_word(kind));
    bool valid = true;
    if (clue_kind_find(kind)->is_given)
        valid = word_value(&text, puzzle, value, error);
    else if (value != NO_VALUE)
        text_printf(&text, " %d", value);
    for (size_t i = 0; valid && i < cell_count; i++)
        valid = word_cell(&text, puzzle, cells[i], error);
    text_add(&text, value_count ? " :" : "");
    for (size_t i = 0; valid && i < value_count; i++)
        valid = word_value(&text, puzzle, values[i], error);
    valid = valid && (!text.failed || error_no_memory(error)) &&
            cluecore_puzzle_add_directive(puzzle, text.data, error);
    text_free(&text);
    return valid;
}

char *cluecore_clue_directive(const Puzzle *puzzle, const Clue *clue, cluecore_error **error) {
    Text text = {0};
    write_clue(&text, puzzle, clue);
    return text_finish(&text, error);
}
