#include "formats/iss/read_rules.h"

#include "formats/iss/layout.h"

static bool add_rules(IssImport *import) {
    return import_check(import, puzzle_add_rules(import->puzzle, iss_rules(import->item->type),
                                                 import->string->error));
}

/* ISS has windows of any shape that a box may have. */
static bool read_windoku(IssImport *import) {
    const Puzzle *puzzle = import->puzzle;
    const int side = puzzle->canvas.rows;
    const Box box = iss_window(puzzle, import->region_size);
    if (iss_has_usual_windows(puzzle, import->region_size))
        return add_rules(import);
    int labels[ISS_MAX_CELLS] = {0};
    for (int cell = 0; cell < side * side; cell++) {
        const int top = cell / side - cell / side % (box.height + 1);
        const int left = cell % side - cell % side % (box.width + 1);
        const bool is_inside = cell / side > top && cell % side > left &&
                               top + box.height + 1 < side && left + box.width + 1 < side;
        labels[cell] = is_inside ? top * side + left : NO_UNIT;
    }
    return import_emit_units(import, labels);
}

/* ISS goes by where the boxes would be, even if there are none. */
static bool read_disjoint_sets(IssImport *import) {
    const Puzzle *puzzle = import->puzzle;
    const int side = puzzle->canvas.rows;
    const Box box = iss_box(&puzzle->canvas, import_region_size(import));
    if (!box.height)
        return true;
    if (box.height == puzzle->box_height && box.width == puzzle->box_width &&
        side * side <= puzzle->region_size * puzzle->value_count)
        return add_rules(import);
    int labels[ISS_MAX_CELLS] = {0};
    for (int cell = 0; cell < side * side; cell++)
        labels[cell] = cell / side % box.height * box.width + cell % side % box.width;
    return import_emit_units(import, labels);
}

/* Our rule spares the cells of a dot, and that of ISS does not. */
static bool bind_dots(IssImport *import) {
    const Puzzle *puzzle = import->puzzle;
    const RuleKind *rule = rule_at(rules_next(iss_rules(import->item->type), 0));
    Text formula = {0};
    text_add(&formula, ISS_NOT_CONSECUTIVE);
    const Definition *definition = import_define(import, &formula);
    for (int i = 0, count = puzzle->clue_count; i < count; i++) {
        const Clue *dot = &puzzle->clues[i];
        if (!clue_exempts_from(dot, rule) || dot->cells[0] >= puzzle->canvas.cell_count)
            continue;
        import_begin(import, iss_type(ISS_PAIR));
        builder_add(&import->builder, dot->cells[0]);
        builder_add(&import->builder, dot->cells[1]);
        import->builder.clue.definition = definition;
        import->builder.clue.name = "anti-consecutive";
        if (!import_emit(import))
            return false;
    }
    return true;
}

/* ISS also counts the pieces that lie over boxes, which are clues here. */
static bool bind_pieces(IssImport *import) {
    const Puzzle *puzzle = import->puzzle;
    int regions[ISS_MAX_CELLS] = {0};
    Cell cells[ISS_MAX_CELLS];
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++)
        regions[cell] = puzzle->regions[cell];
    const Span region = import_cells_labelled(import, regions, 0, cells);
    for (int i = 0; i < import->piece_count && region.count < puzzle->value_count; i++) {
        const Span piece = import->pieces[i];
        if (piece.count != region.count)
            continue;
        import_begin(import, iss_type(ISS_SAME_VALUES));
        import_add_span(import, region);
        builder_end_part(&import->builder);
        import_add_span(import, piece);
        if (!import_emit(import))
            return false;
    }
    return true;
}

bool iss_read_rule(IssImport *import) {
    const IssType *type = import->item->type;
    if (iss_is(type, ISS_WINDOKU))
        return read_windoku(import);
    if (iss_is(type, ISS_DISJOINT_SETS))
        return read_disjoint_sets(import);
    return add_rules(import) && (!iss_is(type, ISS_ANTI_CONSECUTIVE) || bind_dots(import)) &&
           (!iss_is(type, ISS_REGION_SAME_VALUES) || bind_pieces(import));
}
