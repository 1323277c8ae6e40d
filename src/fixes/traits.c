#include "fixes/traits.h"

#include "base/tuning.h"
#include "fixes/adjacency.h"
#include "fixes/repertoire.h"
#include "puzzle/regions.h"
#include "puzzle/symmetry.h"

#include <math.h>

static bool is_line(const ClueKind *kind) {
    return kind->shape == SHAPE_LINES || kind->shape == SHAPE_ARROW;
}

bool kinds_share_a_layer(const ClueKind *a, const ClueKind *b) {
    if (a->shape == SHAPE_SET || a->is_given || b->is_given)
        return a == b;
    return a->shape == b->shape || (is_line(a) && is_line(b));
}

void traits_add_kind(Traits *traits, const Puzzle *puzzle, const ClueKind *kind, int sign) {
    /* Any two lengths or numbers that matter here differ by less than the bits of a word. */
    Candidates lengths = 0;
    Candidates numbers = 0;
    int count = 0;
    int unusual = 0;
    for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++) {
        if (clue->kind != kind)
            continue;
        count++;
        lengths |= candidates_of(clue->cell_count);
        numbers |= candidates_of(clue->value);
        unusual += kind->usual_number && !clue_has_usual_number(puzzle, clue);
    }
    if (!count)
        return;
    traits->of[TRAIT_UNNAMED_KIND] += sign * !prose_names_kind(puzzle, kind);
    if (kind->is_given)
        return;
    for (int earlier = 2; earlier < count; earlier++)
        traits->of[TRAIT_FREQUENT_KIND] += sign * log(earlier);
    traits->of[TRAIT_VARIED_LENGTHS] += sign * log(candidates_count(lengths));
    traits->of[TRAIT_VARIED_NUMBERS] += sign * log(candidates_count(numbers));
    traits->of[TRAIT_UNUSUAL_NUMBERS] += sign * log1p(unusual);
}

typedef struct {
    Value covers[MAX_CELLS]; /* how many of the clues are drawn in each cell */
    int covered;
    int overlaps;
    int loose_pieces;
    int bends;
    int sharp_bends;
    int diagonal_steps;
} Layer;

/* A clue beside the grid is drawn at its first cell. */
static void cover(Layer *layer, const Canvas *canvas, const Clue *clue) {
    const ClueShape shape = clue->kind->shape;
    const int count = shape == SHAPE_OUTSIDE || shape == SHAPE_DIAGONAL ? 1 : clue->cell_count;
    for (int i = 0; i < count; i++) {
        const Cell cell = clue->cells[i];
        if (cell >= canvas->cell_count || span_find((Span){clue->cells, i}, cell) >= 0)
            continue;
        layer->covered += !layer->covers[cell];
        layer->overlaps += layer->covers[cell] > 0;
        layer->covers[cell] = (Value)(layer->covers[cell] + (layer->covers[cell] < UINT8_MAX));
    }
}

static void follow(Layer *layer, const Canvas *canvas, Span line) {
    Position last = {0};
    for (int i = 1; i < line.count; i++) {
        if (line.cells[i - 1] >= canvas->cell_count || line.cells[i] >= canvas->cell_count)
            return;
        const Position from = canvas_position(canvas, line.cells[i - 1]);
        const Position to = canvas_position(canvas, line.cells[i]);
        const Position step = {to.row - from.row, to.column - from.column};
        layer->diagonal_steps += step.row && step.column;
        layer->bends += i > 1 && (step.row != last.row || step.column != last.column);
        layer->sharp_bends += step.row * last.row + step.column * last.column < 0;
        last = step;
    }
}

/* The fewest covered cells, under any one symmetry, whose image is covered less. */
static int count_unmirrored(const Layer *layer, const Canvas *canvas) {
    const Symmetries symmetries = symmetries_of_canvas(canvas);
    int fewest = layer->covered;
    for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
        if (!(symmetries >> symmetry & 1))
            continue;
        int count = 0;
        for (int cell = 0; cell < canvas->cell_count && count < fewest; cell++)
            count += layer->covers[cell] &&
                     layer->covers[cell] > layer->covers[symmetry_image(canvas, symmetry, cell)];
        fewest = count;
    }
    return fewest;
}

/* A pattern of very few cells, or very few gaps, is symmetric by chance. */
static void add_symmetry(Traits *traits, const Layer *layer, const Canvas *canvas, int sign) {
    const int gaps = canvas->cell_count - layer->covered;
    const int size = layer->covered < gaps ? layer->covered : gaps;
    const int unmirrored = count_unmirrored(layer, canvas);
    traits->of[TRAIT_SYMMETRIC_SHAPES] +=
        unmirrored ? 0 : sign * fmin(1, (double)size / CELLS_OF_A_PATTERN);
    traits->of[TRAIT_UNMIRRORED_CELLS] += sign * log1p(unmirrored);
}

void traits_add_layer(Traits *traits, const Puzzle *puzzle, const ClueKind *kind, int sign) {
    const Canvas *canvas = &puzzle->canvas;
    if (kind->is_given)
        return;
    Layer layer = {0};
    for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++) {
        if (!kinds_share_a_layer(kind, clue->kind))
            continue;
        cover(&layer, canvas, clue);
        for (int part = 0; is_line(kind) && part < clue->part_count; part++)
            follow(&layer, canvas, clue_part(clue, part));
        if (kind->shape == SHAPE_SET)
            layer.loose_pieces += !cells_are_connected(puzzle, clue_cells(clue));
    }
    add_symmetry(traits, &layer, canvas, sign);
    if (is_line(kind) || kind->shape == SHAPE_SET || kind->shape == SHAPE_PAIR)
        traits->of[is_line(kind)              ? TRAIT_OVERLAPPING_LINES
                   : kind->shape == SHAPE_SET ? TRAIT_OVERLAPPING_SETS
                                              : TRAIT_TOUCHING_DOTS] +=
            sign * log1p(layer.overlaps);
    if (kind->tiles)
        traits->of[TRAIT_GAPS] +=
            sign * log1p(fmin(canvas->cell_count - layer.covered, puzzle->value_count));
    traits->of[TRAIT_LOOSE_PIECES] += sign * log1p(layer.loose_pieces);
    traits->of[TRAIT_BENDS] += sign * layer.bends;
    traits->of[TRAIT_SHARP_BENDS] += sign * log1p(layer.sharp_bends);
    traits->of[TRAIT_DIAGONAL_STEPS] += sign * log1p(layer.diagonal_steps);
}

void traits_add_regions(Traits *traits, const Puzzle *puzzle, int sign) {
    int loose_pieces = 0;
    for (int region = 0; region < regions_limit(puzzle); region++)
        loose_pieces += !region_is_connected(puzzle, puzzle->regions, region);
    traits->of[TRAIT_LOOSE_PIECES] += sign * log1p(loose_pieces);
}
