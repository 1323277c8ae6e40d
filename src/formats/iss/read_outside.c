#include "formats/iss/read_outside.h"

#include "formats/iss/layout.h"

static bool begin(IssImport *import, Token number) {
    if (import->shift)
        return iss_fail(import->string, import->item->text.text, "%s cannot stand within Replicate",
                        import->item->type->name);
    import_begin(import, import->item->type);
    import->builder.clue.value = token_number(number);
    return import->builder.clue.value >= 0 ||
           import_fail(import, number, "a number that is not negative");
}

/* A line is "R3" or "C12". End 0 is its left or top. */
static bool add_line(IssImport *import, Token line, int end) {
    const Canvas *canvas = &import->puzzle->canvas;
    const bool is_row = token_starts_with(line, "R");
    const int number = is_row || token_starts_with(line, "C")
                           ? token_number((Token){line.text + 1, line.length - 1})
                           : 0;
    if (number < 1 || number > (is_row ? canvas->rows : canvas->columns))
        return import_fail(import, line, "a row or column of the grid, such as R1 or C1");
    const int step = end ? -1 : 1;
    if (is_row)
        builder_add_ray(&import->builder, (Place){number, end ? canvas->columns : 1},
                        direction_of(0, step));
    else
        builder_add_ray(&import->builder, (Place){end ? canvas->rows : 1, number},
                        direction_of(step, 0));
    return true;
}

/* ISS does not see a 0. We see one in the first cell, so there the number is one more. */
static bool emit_skyscraper_from_zero(IssImport *import) {
    Clue *clue = &import->builder.clue;
    const Candidates zero = candidates_of(1);
    const Candidates firsts[] = {puzzle_all_values(import->puzzle) & ~zero, zero};
    Members cases;
    import_open(import, &cases);
    bool sound = true;
    for (int i = 0; i < 2 && sound; i++, clue->value++) {
        Members both;
        import_open(import, &both);
        sound = import_emit_allowed(import, clue->cells[0], firsts[i]) && import_emit(import);
        sound = import_close(import, ISS_AND, sound);
    }
    return import_close(import, ISS_OR, sound);
}

bool iss_read_both_ends(IssImport *import) {
    const Token line = iss_argument(&import->rest);
    const bool sees_from_zero =
        iss_is(import->item->type, ISS_SKYSCRAPER) && import->puzzle->lowest == 0;
    for (int end = 0; end < 2; end++) {
        const Token number = iss_argument(&import->rest);
        if (!number.length || import->item->is_replaced[end])
            continue;
        if (!begin(import, number) || !add_line(import, line, end) ||
            !(sees_from_zero ? emit_skyscraper_from_zero(import) : import_emit(import)))
            return false;
    }
    return !import->rest.length || import_fail(import, import->rest, "no more arguments");
}

/* The crusts of ISS are the least and greatest values that the line has. */
bool iss_read_one_end(IssImport *import) {
    const Token number = iss_argument(&import->rest);
    if (!begin(import, number) || !add_line(import, iss_argument(&import->rest), 0))
        return false;
    Clue *clue = &import->builder.clue;
    if (clue->cell_count < import->puzzle->value_count) {
        import_recast(import, ISS_LUNCHBOX);
        clue->row_step = clue->column_step = 0;
    }
    return import_emit(import);
}

bool iss_read_diagonal(IssImport *import) {
    const Canvas *canvas = &import->puzzle->canvas;
    const Token number = iss_argument(&import->rest);
    const Token word = iss_argument(&import->rest);
    int cell = 0;
    if (!begin(import, number) || !import_cell(import, word, &cell))
        return false;
    const Direction *way = cell < canvas->cell_count ? iss_diagonal_from(canvas, cell) : NULL;
    if (!way)
        return import_fail(import, word, "a cell at the edge by which ISS names a diagonal");
    builder_add_ray(&import->builder, place_of(canvas->columns, cell), way);
    return import_emit(import);
}
