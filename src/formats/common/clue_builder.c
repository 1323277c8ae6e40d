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

const Direction *direction_inward(int size, Place place) {
    return direction_of((place.row == 0) - (place.row == size + 1),
                        (place.column == 0) - (place.column == size + 1));
}

int clue_number(const ClueKind *kind, Token word) {
    if (kind == &clue_xv && (token_is(word, "X") || token_is(word, "V")))
        return token_is(word, "X") ? 10 : 5;
    return token_number(word);
}

Place place_of(int size, int cell) {
    return (Place){cell / size + 1, cell % size + 1};
}

bool place_is_inside(int size, Place place) {
    return place.row >= 1 && place.row <= size && place.column >= 1 && place.column <= size;
}

void sketch_begin(Sketch *sketch, const ClueKind *kind, int size) {
    sketch->clue = (Clue){.kind = kind,
                          .value = NO_VALUE,
                          .cells = sketch->cells,
                          .part_lengths = sketch->part_lengths};
    sketch->size = size;
    sketch->part_start = 0;
    sketch->numbers = (Text){0};
}

bool sketch_add_cell(Sketch *sketch, Place place) {
    if (!place_is_inside(sketch->size, place))
        return false;
    if (sketch->clue.cell_count <= MAX_CLUE_CELLS)
        sketch->cells[sketch->clue.cell_count++] =
            (Cell)((place.row - 1) * sketch->size + place.column - 1);
    return true;
}

void sketch_end_part(Sketch *sketch) {
    Clue *clue = &sketch->clue;
    if (clue->cell_count > sketch->part_start)
        sketch->part_lengths[clue->part_count++] = clue->cell_count - sketch->part_start;
    sketch->part_start = clue->cell_count;
}

void sketch_add_number(Sketch *sketch, int value) {
    if (sketch->clue.kind == &clue_candidates)
        sketch->clue.allowed |= candidates_of(value);
    else
        text_add_char(&sketch->numbers, (char)value);
}

void sketch_add_ray(Sketch *sketch, Place start, const Direction *direction) {
    sketch->clue.row_step = direction->rows;
    sketch->clue.column_step = direction->columns;
    sketch_add_cell(sketch, start);
    do
        start = (Place){start.row + direction->rows, start.column + direction->columns};
    while (sketch_add_cell(sketch, start));
}

bool sketch_add_to(Sketch *sketch, Puzzle *puzzle, cluecore_error **error) {
    if (sketch->numbers.failed)
        return error_no_memory(error);
    Clue clue = sketch->clue;
    clue.number_count = (int)sketch->numbers.length;
    clue.numbers = clue.number_count ? (const Value *)sketch->numbers.data : NULL;
    clue.part_lengths = clue.part_count ? clue.part_lengths : NULL;
    if (clue.kind == &clue_given && clue.cell_count == 1 && clue.value != NO_VALUE)
        return puzzle_insert_given(puzzle, clue.cells[0], clue.value, error);
    return puzzle_add_clue(puzzle, &clue, error);
}

void sketch_free(Sketch *sketch) {
    text_free(&sketch->numbers);
}
