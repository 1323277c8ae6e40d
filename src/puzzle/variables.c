#include "puzzle/variables.h"

#include <string.h>

static bool check_group(const Puzzle *puzzle, const VariableGroup *group, cluecore_error **error) {
    const size_t length = strlen(group->name);
    if (!length || strspn(group->name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != length)
        return error_set(error, CLUECORE_ERROR_INPUT, "variables need a name of 1 to %d letters",
                         MAX_GROUP_NAME);
    if (variables_named(puzzle, group->name, (int)length))
        return error_set(error, CLUECORE_ERROR_INPUT, "there are variables named %s already",
                         group->name);
    if (group->count < 1 || group->columns < 0 || group->columns > MAX_SIDE ||
        (group->columns && group->count % group->columns))
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the variables %s need a count, or rows of up to %d columns", group->name,
                         MAX_SIDE);
    if (group->count > MAX_CELLS - puzzle->cell_count || puzzle->group_count == MAX_VARIABLE_GROUPS)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE,
                         "the puzzle has more than %d cells and variables, or more than %d groups",
                         MAX_CELLS, MAX_VARIABLE_GROUPS);
    return true;
}

/* A copy with zeroed room for `more` items. */
static void *extended(Arena *arena, const void *items, int count, int more, size_t size) {
    void *copy = arena_new(arena, (size_t)count + (size_t)more, size);
    return copy && count ? memcpy(copy, items, (size_t)count * size) : copy;
}

bool puzzle_add_variables(Puzzle *puzzle, const VariableGroup *group, cluecore_error **error) {
    if (!check_group(puzzle, group, error))
        return false;
    Arena *arena = &puzzle->arena;
    const int first = puzzle->cell_count;
    VariableGroup *groups = extended(arena, puzzle->groups, puzzle->group_count, 1, sizeof *groups);
    Region *regions = extended(arena, puzzle->regions, first, group->count, sizeof *regions);
    const Value *intended =
        puzzle->intended ? extended(arena, puzzle->intended, first, group->count, 1) : NULL;
    const char *label = group->label ? arena_string(arena, group->label) : NULL;
    if (!groups || !regions || arena->failed)
        return error_no_memory(error);
    for (int i = 0; i < group->count; i++)
        regions[first + i] = NO_REGION;
    VariableGroup *added = &groups[puzzle->group_count++];
    *added = *group;
    added->first = first;
    added->label = label;
    puzzle->groups = groups;
    puzzle->regions = regions;
    puzzle->intended = intended;
    puzzle->cell_count += group->count;
    return true;
}

const VariableGroup *variables_named(const Puzzle *puzzle, const char *name, int length) {
    for (int index = 0; index < puzzle->group_count; index++) {
        const char *known = puzzle->groups[index].name;
        int i = 0;
        while (i < length && known[i] && (name[i] == known[i] || name[i] == known[i] - 'A' + 'a'))
            i++;
        if (i == length && !known[i])
            return &puzzle->groups[index];
    }
    return NULL;
}

const VariableGroup *variables_group_of(const Puzzle *puzzle, int cell) {
    for (int i = 0; i < puzzle->group_count; i++)
        if (cell >= puzzle->groups[i].first &&
            cell < puzzle->groups[i].first + puzzle->groups[i].count)
            return &puzzle->groups[i];
    return NULL;
}

const VariableGroup *variables_spanned(const Puzzle *puzzle, Span span) {
    const VariableGroup *group = span.count ? variables_group_of(puzzle, span.cells[0]) : NULL;
    for (int i = 0; group && i < span.count; i++)
        if (span.cells[i] != group->first + i)
            return NULL;
    return group && group->count == span.count ? group : NULL;
}

int variable_offset(const Puzzle *puzzle, int cell, int rows, int columns) {
    const VariableGroup *group = variables_group_of(puzzle, cell);
    if (!group)
        return cell_offset(&puzzle->canvas, cell, rows, columns);
    const int width = group->columns ? group->columns : puzzle->canvas.columns;
    const int row = (cell - group->first) / width + rows;
    const int column = (cell - group->first) % width + columns;
    const int index = row * width + column;
    return row >= 0 && column >= 0 && column < width && index < group->count ? group->first + index
                                                                             : NO_CELL;
}

#define REGION_GROUP "CC"

const VariableGroup *region_variables(const Puzzle *puzzle) {
    const VariableGroup *group = variables_named(puzzle, REGION_GROUP, sizeof REGION_GROUP - 1);
    return group && group->count == puzzle->canvas.cell_count ? group : NULL;
}

int cell_of_region_variable(const Puzzle *puzzle, int variable) {
    const VariableGroup *group =
        variable < puzzle->canvas.cell_count ? NULL : region_variables(puzzle);
    return group && variable >= group->first && variable < group->first + group->count
               ? variable - group->first
               : NO_CELL;
}

bool puzzle_add_region_variables(Puzzle *puzzle, cluecore_error **error) {
    const Canvas *canvas = &puzzle->canvas;
    const VariableGroup group = {.name = REGION_GROUP,
                                 .label = "regions",
                                 .count = canvas->cell_count,
                                 .columns = canvas->cell_of_place ? 0 : canvas->columns};
    return variables_named(puzzle, REGION_GROUP, sizeof REGION_GROUP - 1) ||
           puzzle_add_variables(puzzle, &group, error);
}

bool variables_equal(const Puzzle *a, const Puzzle *b) {
    bool equal = a->group_count == b->group_count;
    for (int i = 0; equal && i < a->group_count; i++)
        equal = strcmp(a->groups[i].name, b->groups[i].name) == 0 &&
                a->groups[i].count == b->groups[i].count &&
                a->groups[i].columns == b->groups[i].columns;
    return equal;
}
