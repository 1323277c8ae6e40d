#include "formats/iss/import.h"

#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/common/input.h"
#include "formats/iss/layout.h"
#include "puzzle/variables.h"

#include <stdlib.h>

/* A step is about the work of reading a cell. A clue takes more, and above all more memory. */
enum {
    MAX_STEPS = 4000000,
    STEPS_PER_CLUE = 16,
    NAME_BYTES_PER_STEP = 8,
    DEFINITION_BYTES_PER_STEP = 256
};

bool import_check(IssImport *import, bool succeeded) {
    return succeeded || (import->item && iss_locate(import->string, import->item->text.text));
}

bool import_spend(IssImport *import, int64_t steps) {
    import->effort += steps;
    return import_check(import, import->effort <= MAX_STEPS ||
                                    error_set(import->string->error, CLUECORE_ERROR_TOO_LARGE,
                                              "with its copies and automata written out, the "
                                              "string takes more than %d steps",
                                              MAX_STEPS));
}

int import_region_size(const IssImport *import) {
    return import->region_size ? import->region_size : iss_longer_side(&import->puzzle->canvas);
}

bool import_fail(IssImport *import, Token piece, const char *expected) {
    return iss_fail(import->string, piece.text, "found %s in %s, expected %s",
                    piece.length ? quote_text(piece).text : "nothing", import->item->type->name,
                    expected);
}

bool import_integer(IssImport *import, Token word, int *number) {
    const bool is_negative = word.length && word.text[0] == '-';
    const int size = token_number((Token){word.text + is_negative, word.length - is_negative});
    *number = is_negative ? -size : size;
    return size >= 0 || import_fail(import, word, "a whole number");
}

bool import_value(IssImport *import, Token word, int *value) {
    const Puzzle *puzzle = import->puzzle;
    *value = puzzle_value(puzzle, token_number(word));
    return (*value >= 1 && *value <= puzzle->value_count) ||
           import_fail(
               import, word,
               name_printf("a value from %d to %d", puzzle->lowest, puzzle_highest(puzzle)).text);
}

/* Rows and columns are numbered 1 to 9, then a to g. */
static int coordinate(char character) {
    if (is_digit(character))
        return character - '1';
    return is_letter(character) ? to_lower(character) - 'a' + 9 : -1;
}

const VariableGroup *import_group(const IssImport *import, Token name) {
    const Puzzle *puzzle = import->puzzle;
    const bool is_stated = name.length && name.text[0] == 'V';
    const VariableGroup *group =
        variables_named(puzzle, name.text + is_stated, name.length - is_stated);
    return group && (group - puzzle->groups < import->stated_groups) == is_stated ? group : NULL;
}

static int find_variable(const IssImport *import, Token word) {
    int letters = 0;
    while (letters < word.length && is_upper(word.text[letters]))
        letters++;
    const VariableGroup *group = import_group(import, (Token){word.text, letters});
    if (!group || letters == word.length)
        return group && group->count == 1 ? group->first : NO_CELL;
    const int number = token_number(token_between(word.text + letters, token_end(word)));
    return number >= 1 && number <= group->count ? group->first + number - 1 : NO_CELL;
}

bool import_fixed_cell(IssImport *import, Token word, int *cell) {
    const Canvas *canvas = &import->puzzle->canvas;
    if (word.length == 4 && to_upper(word.text[0]) == 'R' && to_upper(word.text[2]) == 'C')
        *cell = canvas_cell(canvas, coordinate(word.text[1]), coordinate(word.text[3]));
    else
        *cell = find_variable(import, word);
    return *cell != NO_CELL ||
           import_fail(import, word,
                       name_printf("a cell of the %dx%d grid such as R1C1, or one of a Var",
                                   canvas->rows, canvas->columns)
                           .text);
}

bool import_share_group(const IssImport *import, int a, int b) {
    return variables_group_of(import->puzzle, a) == variables_group_of(import->puzzle, b);
}

static Position position_of(const Puzzle *puzzle, int cell) {
    const VariableGroup *group = variables_group_of(puzzle, cell);
    const int width = group && group->columns ? group->columns : puzzle->canvas.columns;
    const int index = cell - (group ? group->first : 0);
    return (Position){index / width, index % width};
}

static int shifted(IssImport *import, const Shift *shift, int cell) {
    if (!shift)
        return cell;
    import->effort += 1 + import->puzzle->group_count / 8;
    cell = shifted(import, shift->outer, cell);
    if (cell == NO_CELL || !import_share_group(import, cell, shift->origin))
        return NO_CELL;
    const Position from = position_of(import->puzzle, shift->origin);
    const Position at = position_of(import->puzzle, cell);
    return variable_offset(import->puzzle, shift->target, at.row - from.row,
                           at.column - from.column);
}

bool import_cell(IssImport *import, Token word, int *cell) {
    if (!import_spend(import, 1 + import->puzzle->group_count / 16) ||
        !import_fixed_cell(import, word, cell))
        return false;
    *cell = shifted(import, import->shift, *cell);
    return *cell != NO_CELL ||
           iss_fail(import->string, word.text,
                    "the copy of %s at %s is not within the grid or Var that Replicate starts in",
                    quote_text(word).text, name_cell(import->puzzle, import->shift->target).text);
}

void import_begin(IssImport *import, const IssType *type) {
    builder_free(&import->builder);
    builder_begin(&import->builder, iss_kind(type), &import->puzzle->canvas);
}

bool import_cells(IssImport *import) {
    do {
        int cell = 0;
        if (!import_cell(import, iss_argument(&import->rest), &cell))
            return false;
        builder_add(&import->builder, cell);
    } while (import->rest.length);
    return true;
}

void import_add_span(IssImport *import, Span cells) {
    for (int i = 0; i < cells.count; i++)
        builder_add(&import->builder, cells.cells[i]);
}

bool import_values(IssImport *import, Token values) {
    for (const char *next = values.text;; next++) {
        const Token word = {next, (int)strcspn(next, "_,~.")};
        int value = 0;
        if (!import_value(import, word, &value) || !import_spend(import, 1))
            return false;
        builder_add_number(&import->builder, value);
        next = token_end(word);
        if (next >= token_end(values))
            return true;
    }
}

void import_recast(IssImport *import, IssName name) {
    import->builder.clue.kind = iss_kind(iss_type(name));
}

bool import_has_repeat(const IssImport *import) {
    return span_has_repeat(clue_cells(&import->builder.clue));
}

const Definition *import_define(IssImport *import, Text *text) {
    text_add(text, "");
    const Definition definition = {.text = text_keep(text, &import->arena)};
    const Definition *kept = arena_copy(&import->arena, &definition, 1, sizeof definition);
    return import->arena.failed ? NULL : kept;
}

static bool add_member(IssImport *import, const Clue *clue) {
    Members *members = import->members;
    Clue *clues = memory_reserve(members->clues, &members->capacity, (size_t)members->count + 1,
                                 sizeof *clues);
    if (!clues)
        return error_no_memory(import->string->error);
    members->clues = clues;
    clues[members->count++] = *clue;
    return true;
}

/* What the clue borrows must last as long as the import. */
static bool emit(IssImport *import, const Clue *clue) {
    cluecore_error **error = import->string->error;
    if (import->arena.failed)
        return error_no_memory(error);
    const size_t steps =
        STEPS_PER_CLUE + (clue->name ? strlen(clue->name) / NAME_BYTES_PER_STEP : 0) +
        (clue->definition ? strlen(clue->definition->text) / DEFINITION_BYTES_PER_STEP : 0);
    if (!import_spend(import, (int64_t)steps))
        return false;
    if (import->members)
        return add_member(import, clue);
    return import_check(
        import, clue->cell_count == 1 && clue_is_given(clue) && !import->keeps_order
                    ? puzzle_insert_given(import->puzzle, clue->cells[0], clue->value, error)
                    : puzzle_add_clue(import->puzzle, clue, error));
}

bool import_emit(IssImport *import) {
    ClueBuilder *builder = &import->builder;
    const ClueShape shape = builder->clue.kind->shape;
    if (shape == SHAPE_LINES || shape == SHAPE_ARROW || shape == SHAPE_CLONE)
        builder_end_part(builder);
    Clue clue;
    return builder_keep(builder, &import->arena, &clue, import->string->error) &&
           emit(import, &clue);
}

bool import_emit_allowed(IssImport *import, int cell, Candidates allowed) {
    const Clue clue = candidates_single(allowed) ? given_clue(cell, candidates_lowest(allowed))
                                                 : candidates_clue(cell, allowed);
    return emit(import, &clue);
}

bool import_emit_distinct(IssImport *import, Span cells) {
    import_begin(import, iss_type(ISS_ALL_DIFFERENT));
    import_add_span(import, cells);
    return import_emit(import);
}

Span import_cells_labelled(const IssImport *import, const int *labels, int label, Cell *cells) {
    Span span = {cells, 0};
    for (int cell = 0; cell < import->puzzle->canvas.cell_count; cell++)
        if (labels[cell] == label)
            cells[span.count++] = (Cell)cell;
    return span;
}

bool import_emit_units(IssImport *import, const int *labels) {
    Cell cells[ISS_MAX_CELLS];
    for (int label = 0; label < ISS_MAX_CELLS; label++) {
        const Span unit = import_cells_labelled(import, labels, label, cells);
        if (unit.count && !import_emit_distinct(import, unit))
            return false;
    }
    return true;
}

void import_open(IssImport *import, Members *members) {
    *members = (Members){.outer = import->members};
    import->members = members;
}

bool import_close(IssImport *import, IssName name, bool keep) {
    Members *members = import->members;
    import->members = members->outer;
    if (keep && members->count == 1) {
        keep = emit(import, &members->clues[0]);
    } else if (keep && members->count) {
        const Clue whole = {.kind = iss_kind(iss_type(name)),
                            .value = NO_VALUE,
                            .member_count = members->count,
                            .members = arena_copy(&import->arena, members->clues,
                                                  (size_t)members->count, sizeof(Clue))};
        keep = emit(import, &whole);
    }
    free(members->clues);
    return keep;
}
