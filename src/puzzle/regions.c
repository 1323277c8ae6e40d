#include "puzzle/regions.h"

#include "puzzle/geometry.h"
#include "puzzle/names.h"

#include <stdlib.h>
#include <string.h>

bool regions_are_default(const Puzzle *puzzle) {
    const Box box = default_box(puzzle->canvas.grid_rows, puzzle->canvas.grid_columns);
    return box.height && box.height == puzzle->box_height && box.width == puzzle->box_width;
}

bool regions_cover(const Puzzle *puzzle) {
    return puzzle->box_height ||
           puzzle->region_count * puzzle->region_size == puzzle->canvas.cell_count;
}

bool regions_overlap(const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    const Position *end = canvas->corners + canvas->grid_count;
    for (const Position *a = canvas->corners; puzzle->box_height && a < end; a++) {
        for (const Position *b = a + 1; b < end; b++) {
            const int rows = abs(a->row - b->row);
            const int columns = abs(a->column - b->column);
            if (rows < canvas->grid_rows && columns < canvas->grid_columns &&
                (rows % puzzle->box_height || columns % puzzle->box_width))
                return true;
        }
    }
    return false;
}

int regions_limit(const Puzzle *puzzle) {
    return geometry_is_square(puzzle) ? puzzle->value_count : MAX_REGIONS;
}

void regions_measure(const Puzzle *puzzle, int *sizes) {
    memset(sizes, 0, (size_t)regions_limit(puzzle) * sizeof *sizes);
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++)
        if (puzzle->regions[cell] != NO_REGION)
            sizes[puzzle->regions[cell]]++;
}

static void clear_regions(Puzzle *puzzle) {
    _Static_assert(NO_REGION == -1, "each of its bytes is the same");
    memset(puzzle->regions, NO_REGION, (size_t)puzzle->cell_count * sizeof *puzzle->regions);
    puzzle->box_height = puzzle->box_width = puzzle->region_count = puzzle->region_size = 0;
    puzzle->has_uneven_regions = false;
}

/* Every puzzle passes through here. The rows of a band are all alike. */
static void number_first_grid(Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    for (int top = 0; top < canvas->grid_rows; top += puzzle->box_height) {
        Region *regions = &puzzle->regions[canvas_grid_cell(canvas, 0, top, 0)];
        for (int column = 0; column < canvas->grid_columns; puzzle->region_count++)
            for (int i = 0; i < puzzle->box_width; i++)
                regions[column++] = (Region)puzzle->region_count;
        for (int row = top + 1; row < top + puzzle->box_height; row++)
            memcpy(&puzzle->regions[canvas_grid_cell(canvas, 0, row, 0)], regions,
                   (size_t)canvas->grid_columns * sizeof *regions);
    }
}

/* Gives the next number to those cells of a box that no earlier grid's box has. */
static void number_box(Puzzle *puzzle, int grid, int top, int left) {
    bool is_new = false;
    for (int row = top; row < top + puzzle->box_height; row++) {
        Region *regions = &puzzle->regions[canvas_grid_cell(&puzzle->canvas, grid, row, left)];
        for (int i = 0; i < puzzle->box_width; i++) {
            if (regions[i] == NO_REGION) {
                regions[i] = (Region)puzzle->region_count;
                is_new = true;
            }
        }
    }
    puzzle->region_count += is_new;
}

static bool check_box(const Puzzle *puzzle, Box box, cluecore_error **error) {
    const Canvas *canvas = &puzzle->canvas;
    const bool fits = box_tiles(box, canvas->grid_rows, canvas->grid_columns);
    if (geometry_is_square(puzzle))
        return (fits && box.height * box.width == puzzle->value_count) ||
               error_set(error, CLUECORE_ERROR_INPUT,
                         "boxes of %dx%d do not fit: expected two sides of 2 or more whose "
                         "product is %d",
                         box.height, box.width, puzzle->value_count);
    return (fits && box.height * box.width <= puzzle->value_count) ||
           error_set(error, CLUECORE_ERROR_INPUT,
                     "boxes of %dx%d do not fit: expected sides of 2 or more that tile a %dx%d "
                     "grid, and at most %d cells",
                     box.height, box.width, canvas->grid_rows, canvas->grid_columns,
                     puzzle->value_count);
}

/* Whether the puzzle's rules would allow the regions of `changed`. */
static bool check_dependants(const Puzzle *changed, cluecore_error **error) {
    FOR_EACH_RULE (rule, changed->rules)
        if (rule_at(rule)->fits && !rule_at(rule)->fits(changed, error))
            return false;
    return true;
}

bool cluecore_puzzle_set_boxes(Puzzle *puzzle, int height, int width, cluecore_error **error) {
    const Canvas *canvas = &puzzle->canvas;
    if (!check_box(puzzle, (Box){height, width}, error))
        return false;
    Puzzle changed = *puzzle;
    changed.box_height = height;
    changed.box_width = width;
    changed.region_size = height * width;
    if (!check_dependants(&changed, error))
        return false;
    clear_regions(puzzle);
    puzzle->box_height = height;
    puzzle->box_width = width;
    puzzle->region_size = height * width;
    number_first_grid(puzzle);
    for (int grid = 1; grid < canvas->grid_count; grid++)
        for (int top = 0; top < canvas->grid_rows; top += height)
            for (int left = 0; left < canvas->grid_columns; left += width)
                number_box(puzzle, grid, top, left);
    return true;
}

/* A square grid's regions hold every value. Elsewhere they are as large as most of them are. */
static int expected_size(const Puzzle *puzzle, const int *sizes) {
    if (geometry_is_square(puzzle))
        return puzzle->value_count;
    int votes[MAX_VALUES + 1] = {0};
    int size = puzzle->value_count;
    for (int region = 0; region < MAX_REGIONS; region++)
        if (sizes[region] && sizes[region] <= puzzle->value_count &&
            ++votes[sizes[region]] > votes[size])
            size = sizes[region];
    return size;
}

/* Whether a few moves would even the sizes. Some region then has more cells than there are values,
 * so the puzzle is impossible by any reading. */
static bool has_misplaced_cells(const Puzzle *puzzle, const int *sizes) {
    int surplus = 0;
    int lack = 0;
    for (int region = 0; region < MAX_REGIONS; region++) {
        const int excess = sizes[region] ? sizes[region] - puzzle->region_size : 0;
        surplus += excess > 0 ? excess : 0;
        lack -= excess < 0 ? excess : 0;
    }
    return surplus && surplus == lack && surplus <= MAX_MISPLACED_CELLS &&
           puzzle->region_size == puzzle->value_count &&
           puzzle->region_size + surplus <= MAX_VALUES;
}

/* Sets the count and size of the regions, unless one has a wrong number or too wrong a size. */
static bool measure_regions(Puzzle *puzzle, const int *regions, cluecore_error **error) {
    const int limit = regions_limit(puzzle);
    int sizes[MAX_REGIONS] = {0};
    int first_cell[MAX_REGIONS] = {0};
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++) {
        const int region = regions[cell];
        if (region < NO_REGION || region >= limit)
            return error_set(error, CLUECORE_ERROR_INPUT,
                             "%s is in region %lld, expected at most %d regions, numbered from 1",
                             name_cell(puzzle, cell).text, region + 1LL, limit);
        if (region != NO_REGION && sizes[region]++ == 0)
            first_cell[region] = cell;
    }
    puzzle->region_size = expected_size(puzzle, sizes);
    puzzle->has_uneven_regions = has_misplaced_cells(puzzle, sizes);
    for (int region = 0; region < limit; region++) {
        if (sizes[region] && sizes[region] != puzzle->region_size && !puzzle->has_uneven_regions)
            return error_set(error, CLUECORE_ERROR_INPUT,
                             "region %d, at %s, has %d cell%s, expected %d", region + 1,
                             name_cell(puzzle, first_cell[region]).text, sizes[region],
                             sizes[region] == 1 ? "" : "s", puzzle->region_size);
        puzzle->region_count += sizes[region] > 0;
    }
    return true;
}

bool regions_are_uneven(const Puzzle *puzzle, const int *regions) {
    Puzzle changed = *puzzle;
    return measure_regions(&changed, regions, NULL) && changed.has_uneven_regions;
}

static bool are_boxes(const Canvas *canvas, const int *regions, Box box) {
    if (canvas->cell_count != canvas->grid_rows * canvas->grid_columns ||
        !box_tiles(box, canvas->grid_rows, canvas->grid_columns))
        return false;
    const int columns = canvas->grid_columns;
    for (int cell = 0; cell < canvas->cell_count; cell++)
        if (regions[cell] !=
            cell / columns / box.height * (columns / box.width) + cell % columns / box.width)
            return false;
    return true;
}

bool cluecore_puzzle_set_regions(Puzzle *puzzle, const int *regions, cluecore_error **error) {
    Puzzle changed = *puzzle;
    changed.box_height = changed.box_width = changed.region_count = changed.region_size = 0;
    if (regions && !measure_regions(&changed, regions, error))
        return false;
    const int area = changed.region_size;
    for (int height = 2; height < area; height++)
        if (area % height == 0 && are_boxes(&puzzle->canvas, regions, (Box){height, area / height}))
            return cluecore_puzzle_set_boxes(puzzle, height, area / height, error);
    if (!check_dependants(&changed, error))
        return false;
    clear_regions(puzzle);
    for (int cell = 0; regions && cell < puzzle->canvas.cell_count; cell++)
        puzzle->regions[cell] = (Region)regions[cell];
    puzzle->has_uneven_regions = regions && changed.has_uneven_regions;
    puzzle->region_count = changed.region_count;
    puzzle->region_size = changed.region_count ? area : 0;
    return true;
}
