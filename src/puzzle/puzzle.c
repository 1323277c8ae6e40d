#include "puzzle/puzzle.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void cluecore_puzzle_free(Puzzle *puzzle) {
    if (!puzzle)
        return;
    arena_free(&puzzle->arena);
    free(puzzle->clues);
    free(puzzle);
}

bool puzzle_add_rules(Puzzle *puzzle, RuleSet rules, cluecore_error **error) {
    FOR_EACH_RULE (rule, rules) {
        const RuleKind *kind = rule_at(rule);
        if (puzzle->is_raw && kind->unit_cells)
            return error_set(error, CLUECORE_ERROR_INPUT,
                             "a raw grid cannot have %s; state its cells as extra regions",
                             kind->phrase);
        if (kind->fits && !kind->fits(puzzle, error))
            return false;
    }
    puzzle->rules = rules_union(puzzle->rules, rules);
    return true;
}

bool puzzle_warn(Puzzle *puzzle, cluecore_error **error, const char *format, ...) {
    if (puzzle->warning_count == MAX_WARNINGS) {
        puzzle->warnings[MAX_WARNINGS - 1] = "more of the input was ignored than is listed here";
        return true;
    }
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_printf_list(&text, format, arguments);
    va_end(arguments);
    const char *warning = text_keep(&text, &puzzle->arena);
    if (!warning)
        return error_no_memory(error);
    puzzle->warnings[puzzle->warning_count++] = warning;
    return true;
}

static const char *copy_string(Arena *arena, const char *string) {
    return string ? arena_string(arena, string) : NULL;
}

static const VariableGroup *copy_groups(Arena *arena, const Puzzle *puzzle) {
    if (!puzzle->group_count)
        return NULL;
    VariableGroup *groups =
        arena_copy(arena, puzzle->groups, (size_t)puzzle->group_count, sizeof *groups);
    for (int i = 0; groups && i < puzzle->group_count; i++)
        groups[i].label = copy_string(arena, groups[i].label);
    return groups;
}

Puzzle *puzzle_copy_with(const Puzzle *puzzle, const Clue *clues, int clue_count,
                         cluecore_error **error) {
    Puzzle *copy = memory_copy(puzzle, 1, sizeof *copy);
    if (!copy) {
        error_no_memory(error);
        return NULL;
    }
    copy->arena = (Arena){0};
    copy->clues = NULL;
    copy->clue_count = 0;
    copy->clue_capacity = 0;
    copy->definitions = NULL;

    Arena *arena = &copy->arena;
    const Canvas *canvas = &puzzle->canvas;
    copy->canvas = canvas_new(canvas->grid_rows, canvas->grid_columns, canvas->corners,
                              canvas->grid_count, arena);
    copy->regions = arena_copy(arena, puzzle->regions, (size_t)puzzle->cell_count, sizeof(Region));
    copy->groups = copy_groups(arena, puzzle);
    if (puzzle->intended)
        copy->intended = arena_copy(arena, puzzle->intended, (size_t)puzzle->cell_count, 1);
    copy->title = copy_string(arena, puzzle->title);
    copy->author = copy_string(arena, puzzle->author);
    copy->ruleset = copy_string(arena, puzzle->ruleset);
    copy->key_problem = copy_string(arena, puzzle->key_problem);
    copy->headers = copy_string(arena, puzzle->headers);
    copy->document = copy_string(arena, puzzle->document);
    copy->sheet = copy_string(arena, puzzle->sheet);
    copy->source = copy_string(arena, puzzle->source);
    for (int i = 0; i < puzzle->warning_count; i++)
        copy->warnings[i] = copy_string(arena, puzzle->warnings[i]);

    bool copied = !arena->failed || error_no_memory(error);
    for (int i = 0; copied && i < clue_count; i++)
        copied = puzzle_add_clue(copy, &clues[i], error);
    if (copied)
        return copy;
    cluecore_puzzle_free(copy);
    return NULL;
}

bool puzzle_givens(const Puzzle *puzzle, Value *grid) {
    bool one_each = true;
    memset(grid, 0, (size_t)puzzle->cell_count);
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        if (!clue_is_given(clue))
            continue;
        one_each = one_each && !grid[clue->cells[0]];
        grid[clue->cells[0]] = (Value)clue->value;
    }
    return one_each;
}

bool clue_covers_grid(const Puzzle *puzzle, const Clue *clue) {
    return clue->kind->covers_grid && clue->cell_count == puzzle->canvas.cell_count &&
           memcmp(clue->cells, cell_alone(0), (size_t)clue->cell_count * sizeof(Cell)) == 0;
}

bool puzzle_only_givens(const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (!clue_is_given(&puzzle->clues[i]))
            return false;
    return true;
}

Range puzzle_distinct_sums(const Puzzle *puzzle, int count) {
    const int steps = count * (count - 1) / 2;
    return (Range){count * puzzle->lowest + steps, count * puzzle_highest(puzzle) - steps};
}

int span_sum(const Puzzle *puzzle, Span span, const Value *grid) {
    int sum = 0;
    for (int i = 0; i < span.count; i++)
        sum += puzzle_number(puzzle, grid[span.cells[i]]);
    return sum;
}

const char *cluecore_puzzle_source(const Puzzle *puzzle) {
    return puzzle->source;
}

const char *cluecore_puzzle_sheet(const Puzzle *puzzle) {
    return puzzle->sheet;
}

const char *cluecore_puzzle_title(const Puzzle *puzzle) {
    return puzzle->title;
}

uint64_t cluecore_puzzle_line(const Puzzle *puzzle) {
    return puzzle->line;
}

const char *cluecore_puzzle_warning(const Puzzle *puzzle, size_t index) {
    return index < (size_t)puzzle->warning_count ? puzzle->warnings[index] : NULL;
}

const Clue *cluecore_puzzle_clue(const Puzzle *puzzle, size_t index) {
    return index < (size_t)puzzle->clue_count ? &puzzle->clues[index] : NULL;
}
