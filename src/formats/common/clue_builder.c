#include "formats/common/clue_builder.h"

#include "base/memory.h"
#include "formats/common/cells.h"

static const Direction directions[] = {
    {"right", "R", 0, 1},      {"left", "L", 0, -1},       {"down", "D", 1, 0},
    {"up", "U", -1, 0},        {"down-right", "DR", 1, 1}, {"down-left", "DL", 1, -1},
    {"up-right", "UR", -1, 1}, {"up-left", "UL", -1, -1},
};

const Direction *direction_at(size_t index) {
    return index < COUNT_OF(directions) ? &directions[index] : NULL;
}

const Direction *direction_of(int rows, int columns) {
    for (size_t i = 0; i < COUNT_OF(directions); i++)
        if (directions[i].rows == rows && directions[i].columns == columns)
            return &directions[i];
    return NULL;
}

const Direction *direction_inward(const Canvas *canvas, Place place) {
    const Direction *found =
        direction_of((place.row == 0) - (place.row == canvas->rows + 1),
                     (place.column == 0) - (place.column == canvas->columns + 1));
    if (found || place_cell(canvas, place) != NO_CELL)
        return found;
    int count = 0;
    for (const Direction *way = directions; !way->rows || !way->columns; way++) {
        if (place_cell(canvas, (Place){place.row + way->rows, place.column + way->columns}) !=
            NO_CELL) {
            found = way;
            count++;
        }
    }
    return count == 1 ? found : NULL;
}

int clue_number(const ClueKind *kind, Token word) {
    for (const NumberName *name = kind->number_names; name && name->letter; name++)
        if (token_is(word, name->letter))
            return name->number;
    /* Half a pair says nothing, and a number cannot keep 00 as the first of several. */
    if (kind->has_digit_pairs &&
        (word.length % 2 || (word.length > 2 && token_starts_with(word, "00"))))
        return -1;
    return token_number(word);
}

Place place_of(int side, int cell) {
    return (Place){cell / side + 1, cell % side + 1};
}

int place_cell(const Canvas *canvas, Place place) {
    return canvas_cell(canvas, place.row - 1, place.column - 1);
}

void builder_begin(ClueBuilder *builder, const ClueKind *kind, const Canvas *canvas) {
    builder->clue = (Clue){.kind = kind,
                           .value = NO_VALUE,
                           .cells = builder->cells,
                           .part_lengths = builder->part_lengths};
    builder->canvas = canvas;
    builder->part_start = 0;
    builder->numbers = (Text){0};
}

void builder_add(ClueBuilder *builder, int cell) {
    if (builder->clue.cell_count <= MAX_CLUE_CELLS)
        builder->cells[builder->clue.cell_count++] = (Cell)cell;
}

bool builder_add_cell(ClueBuilder *builder, Place place) {
    const int cell = place_cell(builder->canvas, place);
    if (cell != NO_CELL)
        builder_add(builder, cell);
    return cell != NO_CELL;
}

Place builder_place(const ClueBuilder *builder, int index) {
    const Position position = canvas_position(builder->canvas, builder->cells[index]);
    return (Place){position.row + 1, position.column + 1};
}

void builder_end_part(ClueBuilder *builder) {
    Clue *clue = &builder->clue;
    if (clue->cell_count > builder->part_start)
        builder->part_lengths[clue->part_count++] = clue->cell_count - builder->part_start;
    builder->part_start = clue->cell_count;
}

void builder_add_number(ClueBuilder *builder, int value) {
    if (clue_is_candidates(&builder->clue))
        builder->clue.allowed |= candidates_of(value);
    else
        text_add_char(&builder->numbers, (char)value);
}

void builder_add_ray(ClueBuilder *builder, Place start, const Direction *direction) {
    builder->clue.row_step = direction->rows;
    builder->clue.column_step = direction->columns;
    builder_add_cell(builder, start);
    do
        start = (Place){start.row + direction->rows, start.column + direction->columns};
    while (builder_add_cell(builder, start));
    const int length = direction->rows ? builder->canvas->grid_rows : builder->canvas->grid_columns;
    if (builder->clue.kind->shape == SHAPE_OUTSIDE && builder->clue.cell_count > length)
        builder->clue.cell_count = length;
}

static Clue built(const ClueBuilder *builder) {
    Clue clue = builder->clue;
    clue.listed_count = (int)builder->numbers.length;
    clue.listed = clue.listed_count ? (const Value *)builder->numbers.data : NULL;
    clue.part_lengths = clue.part_count ? clue.part_lengths : NULL;
    return clue;
}

bool builder_keep(const ClueBuilder *builder, Arena *arena, Clue *kept, cluecore_error **error) {
    const Clue clue = built(builder);
    *kept = clue_copy(&clue, arena);
    return (!builder->numbers.failed && !arena->failed) || error_no_memory(error);
}

bool builder_add_to(ClueBuilder *builder, Puzzle *puzzle, cluecore_error **error) {
    if (builder->numbers.failed)
        return error_no_memory(error);
    const Clue clue = built(builder);
    if (clue_is_given(&clue) && clue.cell_count == 1 && clue.value != NO_VALUE && !clue.name)
        return puzzle_insert_given(puzzle, clue.cells[0], clue.value, error);
    return puzzle_add_clue(puzzle, &clue, error);
}

void builder_free(ClueBuilder *builder) {
    text_free(&builder->numbers);
}
