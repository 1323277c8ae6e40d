#include "formats/iss/areas.h"

#include "puzzle/variables.h"

bool iss_read_connected(IssImport *import) {
    const Token name = iss_argument(&import->rest);
    const Token values = iss_argument(&import->rest);
    const Token size = iss_argument(&import->rest);
    const VariableGroup *group = import_group(import, name);
    if (name.length && !group)
        return import_fail(import, name, "V and the name of a Var, or nothing for the grid");
    if (size.length && token_number(size) < 1)
        return import_fail(import, size, "a number of cells");
    import->builder.clue.value = size.length ? token_number(size) : NO_VALUE;
    const int count = group ? group->count : import->puzzle->canvas.cell_count;
    for (int i = 0; i < count; i++)
        builder_add(&import->builder, (group ? group->first : 0) + i);
    return import_spend(import, count) && import_values(import, values) && import_emit(import);
}

bool iss_read_chaos(IssImport *import) {
    import->builder.clue.value = import_region_size(import);
    return import_emit(import);
}

/* ISS lists the variables of the regions, and we their cells. */
bool iss_read_arms(IssImport *import) {
    ClueBuilder *builder = &import->builder;
    const VariableGroup *regions = import_group(import, token_of(ISS_REGION_GROUP));
    int cell = 0;
    if (!regions)
        return iss_fail(import->string, import->item->text.text, "%s needs ChaosConstruction",
                        import->item->type->name);
    if (!import_cell(import, iss_argument(&import->rest), &cell))
        return false;
    builder_add(builder, cell);
    builder_end_part(builder);
    const Token offset = iss_argument(&import->rest);
    builder->clue.value = offset.length ? token_number(offset) : 0;
    if (builder->clue.value != 0 && builder->clue.value != 1)
        return import_fail(import, offset, "0, or 1 to leave the first cell out of the count");
    for (Token word; iss_take(&import->rest, '~', &word);) {
        if (token_is(word, "-") && iss_is(import->item->type, ISS_CHAOS_ARROW))
            builder_end_part(builder);
        else if (!import_cell(import, word, &cell))
            return false;
        else if (variables_group_of(import->puzzle, cell) != regions)
            return import_fail(import, word, "the region of a cell, such as CC1");
        else
            builder_add(builder, cell - regions->first);
    }
    return import_emit(import);
}

bool iss_write_connected(IssOutput *output, const IssType *type, const Clue *clue) {
    const Puzzle *puzzle = output->puzzle;
    const VariableGroup *group = variables_group_of(puzzle, clue->cells[0]);
    output_type(output, type);
    text_add_char(output->text, '~');
    if (group)
        output_group(output, group);
    output_values(output, clue->listed, clue->listed_count);
    if (clue->value != NO_VALUE)
        output_number(output, clue->value);
    return clue->cell_count == (group ? group->count : puzzle->canvas.cell_count);
}

bool iss_write_chaos(IssOutput *output, const IssType *type, const Clue *clue) {
    output_type(output, type);
    return clue->value == output->chaos_size;
}

/* A count of ISS has one list, in which the cell that each part starts with stands once. */
bool iss_write_arms(IssOutput *output, const IssType *type, const Clue *clue) {
    const bool is_arrow = iss_is(type, ISS_CHAOS_ARROW);
    output_type(output, type);
    output_cell(output, clue->cells[0]);
    output_number(output, clue->value == 1);
    for (int part = 1; part < clue->part_count; part++) {
        const Span arm = clue_part(clue, part);
        text_add(output->text, is_arrow && part > 1 ? "~-" : "");
        for (int i = !is_arrow && part > 1; i < arm.count; i++)
            text_printf(output->text, "~%s%d", ISS_REGION_GROUP, arm.cells[i] + 1);
    }
    return output->chaos_size;
}
