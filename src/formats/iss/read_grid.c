#include "formats/iss/read_grid.h"

#include "formats/common/cells.h"
#include "formats/iss/layout.h"
#include "formats/iss/packing.h"
#include "puzzle/geometry.h"
#include "puzzle/regions.h"
#include "puzzle/variables.h"

/* Moves on to the next item of a type that counts. Start with no item. */
static bool next_item(IssImport *import, IssName name) {
    const IssString *string = import->string;
    for (int i = import->item ? import->item->next : 0; i < string->count;
         i = string->items[i].next) {
        if (iss_is(string->items[i].type, name) && !string->items[i].is_replaced[0]) {
            import->item = &string->items[i];
            import->rest = import->item->arguments;
            return true;
        }
    }
    import->item = NULL;
    return false;
}

/* Reads "9x9" or "0-8". Without the separator, the one number is the second and the first is
 * `usual`. */
static Range split_numbers(Token word, char separator, int usual) {
    const int first = token_number(iss_take_head(&word, separator));
    if (!word.length)
        return (Range){usual, first};
    return (Range){first, token_number((Token){word.text + 1, word.length - 1})};
}

static bool read_shape(IssImport *import, Geometry *geometry) {
    const Token sides = iss_argument(&import->rest);
    const Token values = iss_argument(&import->rest);
    const Token type = iss_argument(&import->rest);
    const Range size = sides.length ? split_numbers(sides, 'x', 0) : (Range){9, 9};
    if (size.lowest < 1 || size.highest < 1 || size.lowest > ISS_MAX_SIDE ||
        size.highest > ISS_MAX_SIDE)
        return import_fail(import, sides, "rows and columns from 1x1 to 16x16");
    *geometry = geometry_of_grid(size.lowest, size.highest);
    const Range range =
        values.length ? split_numbers(values, '-', 1) : (Range){1, geometry->highest};
    if (range.lowest < 0 || range.lowest > 1 || range.highest < range.lowest ||
        range.highest - range.lowest >= ISS_MAX_SIDE)
        return import_fail(import, values, "up to 16 values from 0 or 1, such as 9 or 0-8");
    geometry->lowest = range.lowest;
    geometry->highest = range.highest;
    geometry->has_usual_values = false;
    geometry->is_raw = token_is(type, "Raw");
    if (type.length && !geometry->is_raw && !token_is(type, "Sudoku"))
        return import_fail(import, type, "Sudoku or Raw");
    return !import->rest.length || import_fail(import, import->rest, "no more arguments");
}

static bool make_puzzle(IssImport *import) {
    cluecore_error **error = import->string->error;
    while (next_item(import, ISS_SHAPE)) {
        Geometry geometry = {0};
        Puzzle *puzzle = read_shape(import, &geometry) ? puzzle_new(geometry, error) : NULL;
        if (!puzzle) {
            iss_locate(import->string, import->item->text.text);
            return false;
        }
        const bool agrees = !import->puzzle || geometry_equal(import->puzzle, puzzle);
        cluecore_puzzle_free(import->puzzle);
        import->puzzle = puzzle;
        if (!agrees)
            return iss_fail(import->string, import->item->text.text,
                            "this Shape differs from an earlier one");
    }
    if (!import->puzzle)
        import->puzzle = cluecore_puzzle_new(9, error);
    return import->puzzle;
}

static bool read_variables(IssImport *import) {
    const Token name = iss_argument(&import->rest);
    const Token escaped_label = iss_argument(&import->rest);
    const Token size = iss_argument(&import->rest);
    const Range sides = size.length ? split_numbers(size, 'x', 1) : (Range){1, 1};
    if (name.length > MAX_GROUP_NAME)
        return import_fail(import, name, "a name of up to 15 letters");
    if (sides.lowest < 1 || sides.highest < 1 || sides.lowest > MAX_CELLS ||
        sides.highest > MAX_CELLS)
        return import_fail(import, size, "a count of up to 4096, or rows and columns such as 9x9");
    Text label = {0};
    iss_unescape(&label, escaped_label);
    VariableGroup group = {.label = label.data,
                           .count = sides.lowest * sides.highest,
                           .columns =
                               memchr(size.text, 'x', (size_t)size.length) ? sides.highest : 0};
    memcpy(group.name, name.text, (size_t)name.length);
    cluecore_error **error = import->string->error;
    const bool added =
        label.failed ? error_no_memory(error) : puzzle_add_variables(import->puzzle, &group, error);
    text_free(&label);
    return import_check(import, added);
}

static bool set_boxes(IssImport *import, Box box) {
    Puzzle *puzzle = import->puzzle;
    const int columns = puzzle->canvas.columns;
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++)
        import->regions[cell] =
            cell / columns / box.height * (columns / box.width) + cell % columns / box.width;
    const int size = box.height * box.width;
    import->has_other_regions =
        size > puzzle->value_count || (size < puzzle->value_count && geometry_is_square(puzzle));
    return import->has_other_regions
               ? import_emit_units(import, import->regions)
               : cluecore_puzzle_set_boxes(puzzle, box.height, box.width, import->string->error);
}

/* The pieces so far. A piece that cannot be a region, as it lies over another, is a clue. */
typedef struct {
    bool has_boxes;
    int count;
    int region_count;
    int regions[ISS_MAX_CELLS];
} Pieces;

static bool add_piece(IssImport *import, Pieces *pieces, Span piece) {
    bool is_free = !pieces->has_boxes;
    for (int i = 0; i < piece.count && !pieces->has_boxes; i++) {
        is_free = is_free && pieces->regions[piece.cells[i]] == NO_REGION;
        import->regions[piece.cells[i]] = pieces->count;
    }
    pieces->count++;
    if (!is_free) {
        import->has_other_regions = import->has_other_regions || !pieces->has_boxes;
        if (import->piece_count == MAX_PIECES)
            return import_check(import, error_set(import->string->error, CLUECORE_ERROR_TOO_LARGE,
                                                  "more than %d pieces of Jigsaw lie over others",
                                                  MAX_PIECES));
        import->pieces[import->piece_count++] =
            (Span){arena_copy(&import->arena, piece.cells, (size_t)piece.count, sizeof(Cell)),
                   piece.count};
        return import_emit_distinct(import, piece);
    }
    for (int i = 0; i < piece.count; i++)
        pieces->regions[piece.cells[i]] = pieces->region_count;
    pieces->region_count++;
    return true;
}

/* Whether the map is a whole jigsaw but for a cell or two in the wrong piece. */
static bool take_uneven_pieces(IssImport *import, Pieces *pieces, Token map) {
    if (pieces->has_boxes || pieces->count)
        return false;
    int regions[ISS_MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < map.length; cell++) {
        const char *first = memchr(map.text, map.text[cell], (size_t)cell);
        regions[cell] = first ? regions[first - map.text] : count++;
    }
    if (!regions_are_uneven(import->puzzle, regions))
        return false;
    memcpy(pieces->regions, regions, (size_t)map.length * sizeof *regions);
    memcpy(import->regions, regions, (size_t)map.length * sizeof *regions);
    pieces->count = pieces->region_count = count;
    return true;
}

/* An older form has the shape before the map. One character may mark the cells of no piece. */
static bool read_jigsaw(IssImport *import, Pieces *pieces) {
    const Puzzle *puzzle = import->puzzle;
    Token map = iss_argument(&import->rest);
    if (import->rest.length)
        map = iss_argument(&import->rest);
    if (map.length != puzzle->canvas.cell_count || import->rest.length)
        return import_fail(
            import, map,
            name_printf("a character for each of %d cells", puzzle->canvas.cell_count).text);
    if (take_uneven_pieces(import, pieces, map))
        return true;
    int labels[ISS_MAX_CELLS] = {0};
    for (int cell = 0; cell < map.length; cell++)
        labels[cell] = (unsigned char)map.text[cell];
    bool has_rest = false;
    for (int first = 0; first < map.length; first++) {
        Cell cells[ISS_MAX_CELLS];
        if (memchr(map.text, map.text[first], (size_t)first))
            continue;
        const Span piece = import_cells_labelled(import, labels, labels[first], cells);
        const bool is_rest = piece.count < iss_longer_side(&puzzle->canvas) ||
                             piece.count > puzzle->value_count || piece.count == map.length;
        if (is_rest ? has_rest : piece.count != import_region_size(import))
            return iss_fail(import->string, map.text + first,
                            "the piece '%c' of Jigsaw has %d cell%s, expected %d", map.text[first],
                            piece.count, piece.count == 1 ? "" : "s", import_region_size(import));
        has_rest = has_rest || is_rest;
        if (!import_spend(import, map.length) || (!is_rest && !add_piece(import, pieces, piece)))
            return false;
    }
    return true;
}

static bool read_regions(IssImport *import) {
    Puzzle *puzzle = import->puzzle;
    cluecore_error **error = import->string->error;
    while (next_item(import, ISS_REGION_SIZE)) {
        const Token size = iss_argument(&import->rest);
        import->region_size = token_number(size);
        if (import->region_size < 1 || import->region_size > ISS_MAX_CELLS || import->rest.length)
            return import_fail(import, size, "one number, the cells of a region");
    }
    const bool has_none = next_item(import, ISS_NO_BOXES) || puzzle->is_raw;
    import->item = NULL;
    const Box box = iss_box(&puzzle->canvas, import_region_size(import));
    Pieces pieces = {.has_boxes = box.height && !has_none};
    for (int cell = 0; cell < ISS_MAX_CELLS; cell++)
        import->regions[cell] = pieces.regions[cell] = NO_REGION;
    if (!cluecore_puzzle_set_regions(puzzle, NULL, error) ||
        (pieces.has_boxes && !set_boxes(import, box)))
        return false;
    while (next_item(import, ISS_JIGSAW))
        if (!read_jigsaw(import, &pieces))
            return false;
    return !pieces.region_count || cluecore_puzzle_set_regions(puzzle, pieces.regions, error);
}

static bool has_item(IssImport *import, IssName name) {
    import->item = NULL;
    return next_item(import, name);
}

/* ChaosConstruction and Doppelganger bring variables. The second needs none here, so it has just
 * those that the string uses. ISS holds one of them at 0, and those of boxes if there are none. */
static bool add_implied_variables(IssImport *import) {
    Puzzle *puzzle = import->puzzle;
    cluecore_error **error = import->string->error;
    const bool has_chaos = has_item(import, ISS_CHAOS_CONSTRUCTION);
    if (has_chaos && variables_named(puzzle, ISS_REGION_GROUP, (int)strlen(ISS_REGION_GROUP)))
        return iss_fail(import->string, import->item->text.text,
                        "ChaosConstruction needs the name %s, which a Var has", ISS_REGION_GROUP);
    if (has_chaos && !import_check(import, puzzle_add_region_variables(puzzle, error)))
        return false;
    const bool has_boxes = !has_item(import, ISS_NO_BOXES);
    const bool has_rule = has_item(import, ISS_DOPPELGANGER);
    for (int i = 0; has_rule && i < ISS_DOPPELGANGER_GROUPS; i++) {
        const VariableGroup group = iss_doppelganger_group(&puzzle->canvas, i);
        const int first = puzzle->cell_count;
        const bool is_zero = i == GROUP_OF_ZERO || (i == GROUP_OF_BOXES && !has_boxes);
        if (!strstr(import->string->text.data, name_printf("~%s", group.name).text) &&
            !variables_named(puzzle, group.name, (int)strlen(group.name)))
            continue;
        if (!import_check(import, puzzle_add_variables(puzzle, &group, error)))
            return false;
        for (int cell = first; is_zero && cell < puzzle->cell_count; cell++)
            if (!import_emit_allowed(import, cell, candidates_of(1)))
                return false;
    }
    import->item = NULL;
    return true;
}

bool iss_read_geometry(IssImport *import) {
    if (!make_puzzle(import))
        return false;
    while (next_item(import, ISS_VAR))
        if (!read_variables(import))
            return false;
    import->stated_groups = import->puzzle->group_count;
    return add_implied_variables(import) && read_regions(import);
}
