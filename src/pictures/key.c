#include "pictures/key.h"

#include "pictures/looks.h"

static const struct {
    const char *meaning;
    bool drawn;
} rules[RULE_COUNT] = {
    [RULE_DIAGONAL_RISING] = {"no value repeats on it", true},
    [RULE_DIAGONAL_FALLING] = {"no value repeats on it", true},
    [RULE_WINDOKU] = {"no value repeats in a shaded square", true},
    [RULE_DISJOINT] = {"no value repeats at the same place in different regions", false},
    [RULE_ANTIKNIGHT] = {"cells a knight's move apart differ", false},
    [RULE_ANTIKING] = {"cells that touch at a corner differ", false},
    [RULE_NONCONSECUTIVE] = {"neighbours without a dot are not consecutive", false},
    [RULE_NEGATIVE_RATIO] = {"every black dot is given", false},
    [RULE_NEGATIVE_XV] = {"every X and V is given", false},
};

void key_list_unseen_rules(Text *text, const Puzzle *puzzle) {
    Rule unseen[RULE_COUNT];
    size_t count = 0;
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (rules_has(puzzle->rules, rule) && !rules[rule].drawn)
            unseen[count++] = rule;
    for (size_t i = 0; i < count; i++) {
        text_separate(text, i, count, "and");
        text_printf(text, "%s%s%s", i ? "" : "With ", rule_phrase(unseen[i]),
                    i + 1 == count ? "." : "");
    }
}

/* A small clue of the same kind, in the top left of a grid. */
static Clue sample_of(const Clue *clue) {
    enum { SIDE = CLUECORE_MIN_SIZE };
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
    } else if (clue->kind == &clue_quadruple) {
        sample.cell_count = 4;
        sample.numbers = numbers;
        sample.number_count = 2;
    }
    if (clue->kind == &clue_whispers)
        sample.value = (SIDE + 1) / 2;
    return sample;
}

static void add_sample(Text *page, const Clue *clue) {
    Clue sample = sample_of(clue);
    uint8_t lane = 0;
    const CloneClass clone_classes[] = {{.label = 1}, {.label = 1}};
    const Puzzle puzzle = {.size = CLUECORE_MIN_SIZE, .clues = &sample, .clue_count = 1};
    const Figure figure =
        figure_of(&(Drawing){.puzzle = &puzzle, .lanes = &lane, .clone_classes = clone_classes}, 0);
    const Point centre = figure.place == PLACE_CORNER ? (Point){CELL, HALF_CELL} : figure.anchor;
    text_printf(page, "<svg %s viewBox=\"%d %d %d %d\" aria-hidden=\"true\">\n", svg_defaults,
                centre.x - CELL, centre.y - HALF_CELL, 2 * CELL, CELL);
    for (Depth depth = 0; depth < DEPTHS; depth++) {
        if (!figure.look->painters[depth])
            continue;
        text_add(page, depth == DEPTH_SHADING ? SHADING_GROUP : "<g>\n");
        figure.look->painters[depth](page, &figure);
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
        const Clue *clue = look_of(kind)->meaning ? first_of_kind(puzzle, kind) : NULL;
        if (!clue)
            continue;
        text_printf(page, "%s<li>", count++ ? "" : opening);
        add_sample(page, clue);
        text_printf(page, "<p><b>%s</b> %s</p></li>\n", kind->noun, look_of(kind)->meaning);
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (rules_has(puzzle->rules, rule))
            text_printf(page, "%s<li><p><b>%s</b> %s</p></li>\n", count++ ? "" : opening,
                        rule_phrase(rule), rules[rule].meaning);
    text_add(page, count ? "</ul>\n" : "");
}
