#include "pictures/display.h"

#include "base/memory.h"
#include "pictures/figure.h"

#include <stdlib.h>
#include <string.h>

/* The most that a picture can show and still be read. */
enum { MOST_ALTERNATIVES = 4, MOST_CLUES_IN_CHOICE = 12, MOST_SCATTERED = 3, MOST_CELLS = 27 };
enum { MOST_LAYERS_OF_FAMILY = 2, MOST_LAYERS = 4 };

typedef struct {
    const Puzzle *puzzle;
    Display display;
    Arena *arena;
} Builder;

static int count_leaves(const Clue *clue) {
    int count = !clue->member_count;
    for (int i = 0; i < clue->member_count; i++)
        count += count_leaves(&clue->members[i]);
    return count;
}

static const VariableGroup *panel_of(const Puzzle *puzzle, int cell) {
    return cell < puzzle->canvas.cell_count ? NULL : variables_group_of(puzzle, cell);
}

static bool is_scattered(const Puzzle *puzzle, const Clue *clue) {
    for (int i = 1; puzzle->group_count && i < clue->cell_count; i++)
        if (panel_of(puzzle, clue->cells[i]) != panel_of(puzzle, clue->cells[0]))
            return true;
    return false;
}

/* A line that leaps about the grid is a tangle, and is better outlined. */
static bool leaps(const Canvas *canvas, const Clue *clue) {
    int count = 0;
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        for (int i = 1; i < line.count; i++) {
            const Position from = canvas_position(canvas, line.cells[i - 1]);
            const Position to = canvas_position(canvas, line.cells[i]);
            count += abs(from.row - to.row) > 1 || abs(from.column - to.column) > 1;
        }
    }
    return count > 0 && clue->cell_count > 2;
}

static bool same_name(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static ClueKind *restyled(Builder *builder, const ClueKind *kind, bool as_outline) {
    ClueKind *style = arena_copy(builder->arena, kind, 1, sizeof *kind);
    if (style && as_outline) {
        style->look = (Look){.glyph = GLYPH_OUTLINE};
        style->shape = SHAPE_SET;
    }
    return style;
}

/* Finds or founds the clue's family, and counts it in. */
static int join_family(Builder *builder, const Clue *clue, const char *name, bool is_lettered) {
    Display *display = &builder->display;
    const bool scattered = is_scattered(builder->puzzle, clue);
    const bool as_outline =
        is_lettered && (scattered || clue->member_count || leaps(&display->shown.canvas, clue));
    Family *family = display->families;
    const Family *end = family + display->family_count;
    while (family < end &&
           (family->first->kind != clue->kind || family->first->definition != clue->definition ||
            family->is_scattered != scattered || family->is_outlined != as_outline ||
            !same_name(family->name, name)))
        family++;
    if (family == display->families + MAX_FAMILIES) {
        display->unlisted_count += is_lettered;
        return NO_FAMILY;
    }
    if (family == end) {
        *family = (Family){
            .first = clue, .name = name, .is_scattered = scattered, .is_outlined = as_outline};
        if (is_lettered)
            family->style = restyled(builder, clue->kind, as_outline);
        display->family_count++;
    }
    family->count++;
    return (int)(family - display->families);
}

static void show(Builder *builder, const Clue *clue, const ClueKind *style, Origin origin) {
    Puzzle *shown = &builder->display.shown;
    builder->display.origins[shown->clue_count] = origin;
    shown->clues[shown->clue_count] = *clue;
    shown->clues[shown->clue_count++].kind = style ? style : clue->kind;
}

/* A value that is only one possibility must not look like a given. */
static void show_alternative(Builder *builder, const Clue *clue, Origin *origin) {
    if (clue->kind->look.glyph == GLYPH_MEMBERS) {
        for (int i = 0; i < clue->member_count; i++)
            show_alternative(builder, &clue->members[i], origin);
        return;
    }
    ClueKind *style = NULL;
    if (clue->member_count || clue->kind->look.glyph == GLYPH_VALUES)
        style = restyled(builder, clue->kind, true);
    if (style && !clue->member_count)
        style->look.glyph = GLYPH_POSSIBLE_VALUES;
    show(builder, clue, style, *origin);
    origin->cover.count = 0;
}

static bool shows_alternatives(const Family *family, const Clue *clue) {
    return clue->kind->look.glyph == GLYPH_ALTERNATIVES && !family->is_scattered &&
           clue->member_count <= MOST_ALTERNATIVES && count_leaves(clue) <= MOST_CLUES_IN_CHOICE;
}

static void add_clue(Builder *builder, const Clue *clue, int owner, const char *outer_name) {
    const char *name = clue->name ? clue->name : outer_name;
    if (clue->kind->look.glyph == GLYPH_MEMBERS) {
        for (int i = 0; i < clue->member_count; i++)
            add_clue(builder, &clue->members[i], owner, name);
        return;
    }
    const bool is_lettered = clue->definition || clue->member_count ||
                             is_scattered(builder->puzzle, clue) ||
                             (clue->kind->look.glyph == GLYPH_OUTLINE && name);
    Origin origin = {.owner = owner, .family = NO_FAMILY, .cover = clue_cells(clue)};
    if (is_lettered || name || clue->kind->look.glyph == GLYPH_OUTLINE)
        origin.family = join_family(builder, clue, name, is_lettered);
    if (origin.family == NO_FAMILY) {
        if (!is_lettered)
            show(builder, clue, NULL, origin);
        return;
    }
    const Family *family = &builder->display.families[origin.family];
    if (!family->style || !shows_alternatives(family, clue)) {
        show(builder, clue, family->style, origin);
        return;
    }
    origin.ordinal = family->count;
    for (origin.alternative = 1; origin.alternative <= clue->member_count; origin.alternative++)
        show_alternative(builder, &clue->members[origin.alternative - 1], &origin);
}

/* `layers` counts, for each cell, the clues of the families that are drawn so far. */
static bool finds_room(const Builder *builder, int index, uint8_t *layers) {
    const Display *display = &builder->display;
    const Family *family = &display->families[index];
    const int most = family->style ? MOST_LAYERS_OF_FAMILY : MOST_LAYERS;
    uint8_t own[MAX_CELLS] = {0};
    int total = 0;
    for (int i = 0; i < display->shown.clue_count; i++) {
        const Span cover = display->origins[i].cover;
        for (int j = 0; display->origins[i].family == index && j < cover.count; j++) {
            const Cell cell = cover.cells[j];
            if (cover.count > MOST_CELLS || ++own[cell] > most ||
                layers[cell] + own[cell] > MOST_LAYERS)
                return false;
            total++;
        }
    }
    if (total > builder->puzzle->canvas.cell_count ||
        (family->is_scattered && family->count > MOST_SCATTERED))
        return false;
    for (int cell = 0; cell < builder->puzzle->cell_count; cell++)
        layers[cell] = (uint8_t)(layers[cell] + own[cell]);
    return true;
}

static void choose_families(Builder *builder) {
    static const char *const colours[] = {"#a678e8", "#2fae9b", "#e3902f",
                                          "#4d9be8", "#d9669f", "#8fa32e"};
    Display *display = &builder->display;
    uint8_t layers[MAX_CELLS] = {0};
    for (int i = 0, letters = 0; i < display->family_count; i++) {
        Family *family = &display->families[i];
        const bool is_customary =
            !family->style && family->first->kind->look.glyph != GLYPH_OUTLINE;
        family->is_drawn = is_customary || finds_room(builder, i, layers);
        if (!family->is_drawn || !family->style)
            continue;
        const Name letter = letter_at('A', letters);
        family->style->look.label =
            arena_copy(builder->arena, letter.text, strlen(letter.text) + 1, 1);
        family->style->look.colour = colours[(size_t)letters++ % COUNT_OF(colours)];
    }
}

static void drop_undrawn(Display *display) {
    int count = 0;
    for (int i = 0; i < display->shown.clue_count; i++) {
        const Origin origin = display->origins[i];
        if (origin.family != NO_FAMILY && !display->families[origin.family].is_drawn)
            continue;
        display->origins[count] = origin;
        display->shown.clues[count++] = display->shown.clues[i];
    }
    display->shown.clue_count = count;
}

Display display_new(const Puzzle *puzzle, Arena *arena) {
    size_t most = 0;
    for (int i = 0; i < puzzle->clue_count; i++)
        most += (size_t)count_leaves(&puzzle->clues[i]);
    const Board board = board_new(puzzle, arena);
    Builder builder = {puzzle, {.shown = *puzzle, .panels = board.panels}, arena};
    Display *display = &builder.display;
    display->shown.canvas = board.canvas;
    display->shown.clue_count = 0;
    display->shown.clues = arena_new(arena, most, sizeof(Clue));
    display->origins = arena_new(arena, most, sizeof(Origin));
    display->families = arena_new(arena, MAX_FAMILIES, sizeof(Family));
    for (int i = 0; !arena->failed && i < puzzle->clue_count; i++)
        add_clue(&builder, &puzzle->clues[i], i, NULL);
    choose_families(&builder);
    drop_undrawn(display);
    return *display;
}

Range display_range(const Display *display, int owner) {
    Range range = {0, display->shown.clue_count};
    while (range.lowest < range.highest) {
        const int middle = (range.lowest + range.highest) / 2;
        if (display->origins[middle].owner < owner)
            range.lowest = middle + 1;
        else
            range.highest = middle;
    }
    while (range.highest < display->shown.clue_count &&
           display->origins[range.highest].owner == owner)
        range.highest++;
    range.highest--;
    return range;
}
