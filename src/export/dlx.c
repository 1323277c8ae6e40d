/* The input of Knuth's DLX1: a line of items, then a line for each option. A cell, and a value in a
 * unit, is covered exactly once. A value in a smaller group is a secondary item, covered at most
 * once. No name may be longer than eight characters. */
#include "export/peers.h"
#include "puzzle/names.h"

static void write_item(const Export *export, int group, int value) {
    static const char letters[UNIT_KIND_COUNT] = {
        [UNIT_ROW] = 'r',     [UNIT_COLUMN] = 'c', [UNIT_REGION] = 'b',  [UNIT_RISING] = 'u',
        [UNIT_FALLING] = 'd', [UNIT_WINDOW] = 'w', [UNIT_DISJOINT] = 'g'};
    const Layout *layout = export->network->layout;
    if (group < layout->unit_count) {
        const UnitName name = layout->units[group].name;
        fprintf(export->stream, " %c%d#%d", letters[name.kind], name.index + 1, value);
    } else {
        fprintf(export->stream, " x%d", (group - layout->unit_count) * layout->size + value);
    }
}

static void write_items(const Export *export, const Peers *peers) {
    const Layout *layout = export->network->layout;
    for (int cell = 0; cell < layout->cell_count; cell++)
        fprintf(export->stream, "%s%s", cell ? " " : "", name_cell(layout->size, cell).text);
    for (int group = 0; group < peers->group_count; group++) {
        if (group == layout->unit_count)
            fputs(" |", export->stream);
        for (int value = 1; value <= layout->size; value++)
            write_item(export, group, value);
    }
    fputc('\n', export->stream);
}

static void write_options(const Export *export, const Peers *peers, int cell) {
    FOR_EACH_VALUE (value, peers->allowed[cell]) {
        fputs(name_cell(export->task->puzzle->size, cell).text, export->stream);
        for (int at = peers->starts[cell]; at < peers->starts[cell + 1]; at++)
            write_item(export, peers->of_cell[at], value);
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
