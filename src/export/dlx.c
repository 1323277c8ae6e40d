/* The input of Knuth's DLX1: a line of items, then a line for each option. A cell, and a value in a
 * full unit, is covered exactly once. A value in a smaller group is a secondary item, covered at
 * most once. No name may be longer than eight characters. */
#include "export/peers.h"
#include "puzzle/names.h"

static char unit_letter(UnitName name) {
    static const char letters[] = {[UNIT_ROW] = 'r', [UNIT_COLUMN] = 'c', [UNIT_REGION] = 'b'};
    if (name.kind == UNIT_OF_RULE)
        return rule_at(name.rule)->unit_letter;
    return letters[name.kind];
}

/* With several grids, the units of one kind are numbered on from grid to grid. */
static int unit_number(const Export *export, int unit) {
    const Unit *units = export->network->layout->units;
    if (export->task->puzzle->canvas.grid_count == 1)
        return units[unit].name.index + 1;
    int first = unit;
    while (first > 0 && unit_letter(units[first - 1].name) == unit_letter(units[unit].name))
        first--;
    return unit - first + 1;
}

/* A variable's own name may be too long. */
static Name name_item(const Puzzle *puzzle, int cell) {
    const int off_grid = cell - puzzle->canvas.cell_count;
    return off_grid < 0 ? name_cell(puzzle, cell) : name_printf("v%d", off_grid + 1);
}

static void write_item(const Export *export, int group, int value) {
    const Layout *layout = export->network->layout;
    if (group < layout->unit_count)
        fprintf(export->stream, " %c%d#%d", unit_letter(layout->units[group].name),
                unit_number(export, group), puzzle_number(export->task->puzzle, value));
    else
        fprintf(export->stream, " x%d", (group - layout->unit_count) * layout->value_count + value);
}

/* The options of a cell in no unit would not tell its values apart, so each gets an item. */
static void write_own_item(const Export *export, int cell, int value) {
    if (!export->network->layout->of_cell[cell].count)
        fprintf(export->stream, " u%d#%d", cell + 1, puzzle_number(export->task->puzzle, value));
}

static void write_groups(const Export *export, const Peers *peers, bool primary) {
    const Layout *layout = export->network->layout;
    const char *divider = primary ? "" : " |";
    for (int group = 0; group < peers->group_count; group++) {
        if (primary != (group < layout->unit_count && layout->units[group].is_full))
            continue;
        fputs(divider, export->stream);
        divider = "";
        for (int value = 1; value <= layout->value_count; value++)
            write_item(export, group, value);
    }
    for (int cell = 0; !primary && cell < layout->cell_count; cell++) {
        if (layout->of_cell[cell].count)
            continue;
        fputs(divider, export->stream);
        divider = "";
        for (int value = 1; value <= layout->value_count; value++)
            write_own_item(export, cell, value);
    }
}

static void write_items(const Export *export, const Peers *peers) {
    const Puzzle *puzzle = export->task->puzzle;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        fprintf(export->stream, "%s%s", cell ? " " : "", name_item(puzzle, cell).text);
    write_groups(export, peers, true);
    write_groups(export, peers, false);
    fputc('\n', export->stream);
}

static void write_options(const Export *export, const Peers *peers, int cell) {
    FOR_EACH_VALUE (value, peers->allowed[cell]) {
        fputs(name_item(export->task->puzzle, cell).text, export->stream);
        for (int at = peers->starts[cell]; at < peers->starts[cell + 1]; at++)
            write_item(export, peers->of_cell[at], value);
        write_own_item(export, cell, value);
        fputc('\n', export->stream);
    }
}

void export_dlx(const Export *export) {
    Peers peers;
    if (peers_init(&peers, export)) {
        fputs("| cluecore exact cover 1\n"
              "| r4c6 is a cell, and r4#7, c6#7 and b5#7 are the 7 of a row, a column and a box\n",
              export->stream);
        write_items(export, &peers);
        for (int cell = 0; cell < export->task->puzzle->cell_count && !export_stopped(export);
             cell++)
            write_options(export, &peers, cell);
    }
    arena_free(&peers.arena);
}
