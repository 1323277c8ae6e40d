#include "pictures/key.h"

#include "pictures/drawing.h"
#include "puzzle/geometry.h"
#include "puzzle/names.h"

void key_list_unseen_rules(Text *text, const Puzzle *puzzle) {
    Rule unseen[MAX_RULES];
    size_t count = 0;
    FOR_EACH_RULE (rule, puzzle->rules)
        if (rule_at(rule)->look == UNITS_UNDRAWN)
            unseen[count++] = rule;
    const Name values = name_printf("the values %s to %s", name_value(puzzle, 1).text,
                                    name_value(puzzle, puzzle->value_count).text);
    const size_t total = count + !geometry_has_usual_values(puzzle);
    for (size_t i = 0; i < total; i++) {
        text_separate(text, i, total, "and");
        text_printf(text, "%s%s%s", i ? "" : "With ",
                    i < count ? rule_at(unseen[i])->phrase : values.text,
                    i + 1 == total ? "." : "");
    }
}

enum { SIDE = MIN_VALUES };

/* A small clue of the same kind, in the top left of a grid. */
static Clue sample_of(const Clue *clue) {
    static const Cell square[] = {0, 1, SIDE, SIDE + 1};
    static const Cell arrow[] = {0, 0, 1};
    static const Cell corner[] = {SIDE - 1};
    static const int lengths[] = {1, 1, 2};
    static const Value numbers[] = {1, 2};
    Clue sample = {.kind = clue->kind, .value = clue->value, .cells = square, .cell_count = 2};
    const ClueShape shape = clue->kind->shape;
    if (shape == SHAPE_LINES || shape == SHAPE_ARROW || shape == SHAPE_CLONE) {
        sample.part_count = shape == SHAPE_LINES ? 1 : 2;
        sample.part_lengths = lengths + (shape == SHAPE_LINES ? 2 : shape == SHAPE_ARROW);
        sample.cells = shape == SHAPE_ARROW ? arrow : square;
        sample.cell_count += shape == SHAPE_ARROW;
    } else if (shape == SHAPE_CELL || shape == SHAPE_OUTSIDE || shape == SHAPE_DIAGONAL) {
        sample.cells = shape == SHAPE_DIAGONAL ? corner : shape == SHAPE_CELL ? square + 3 : square;
        sample.cell_count = 1;
        sample.row_step = 1;
        sample.column_step = (int8_t)(shape == SHAPE_DIAGONAL);
    } else if (clue->kind->look.glyph == GLYPH_LISTED) {
        sample.cell_count = 4;
        sample.listed = numbers;
        sample.listed_count = 2;
    }
    return sample;
}

static void add_sample(Text *page, const Puzzle *shown, const Clue *clue) {
    Clue sample = sample_of(clue);
    uint8_t lane = 0;
    const CloneClass clone_classes[] = {{.label = 1}, {.label = 1}};
    const Puzzle puzzle = {.canvas = canvas_of_grid(SIDE, SIDE),
                           .cell_count = SIDE * SIDE,
                           .value_count = SIDE,
                           .lowest = 1,
                           .clues = &sample,
                           .clue_count = 1};
    if (clue_has_usual_number(shown, clue))
        sample.value = clue->kind->usual_number(&puzzle);
    const Figure figure =
        figure_of(&(Drawing){.puzzle = &puzzle, .lanes = &lane, .clone_classes = clone_classes}, 0);
    const Point centre = figure.place == PLACE_CORNER ? (Point){CELL, HALF_CELL} : figure.anchor;
    text_printf(page, "<svg %s viewBox=\"%d %d %d %d\" aria-hidden=\"true\">\n", svg_defaults,
                centre.x - CELL, centre.y - HALF_CELL, 2 * CELL, CELL);
    for (Depth depth = 0; depth < DEPTHS; depth++) {
        if (!figure.style->painters[depth])
            continue;
        text_add(page, depth == DEPTH_SHADING ? SHADING_GROUP : "<g>\n");
        figure.style->painters[depth](page, &figure);
        svg_end_group(page);
    }
    text_add(page, "</svg>");
}

static const Clue *first_of_kind(const Puzzle *puzzle, const ClueKind *kind) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].kind == kind)
            return &puzzle->clues[i];
    return NULL;
}

void key_add(Text *page, const Puzzle *puzzle) {
    static const char opening[] = "<ul class=\"key\">\n";
    int count = 0;
    for (size_t i = 0; clue_kind_at(i); i++) {
        const ClueKind *kind = clue_kind_at(i);
        const Clue *clue = kind->meaning ? first_of_kind(puzzle, kind) : NULL;
        if (!clue)
            continue;
        text_printf(page, "%s<li>", count++ ? "" : opening);
        add_sample(page, puzzle, clue);
        text_printf(page, "<p><b>%s</b> %s</p></li>\n", kind->noun, kind->meaning);
    }
    FOR_EACH_RULE (rule, puzzle->rules)
        text_printf(page, "%s<li><p><b>%s</b> %s</p></li>\n", count++ ? "" : opening,
                    rule_at(rule)->phrase, rule_at(rule)->meaning);
    text_add(page, count ? "</ul>\n" : "");
}
