#include "pictures/key.h"

#include "puzzle/geometry.h"
#include "puzzle/names.h"
#include "report/page.h"

#include <string.h>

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

static const char *title_of(const Family *family) {
    return family->name ? family->name : family->first->kind->noun;
}

void key_list_letters(Text *text, const Display *display) {
    enum { LONGEST_DEFINITION = 40 };
    for (const Family *family = display->families;
         family < display->families + display->family_count; family++) {
        const Definition *definition = family->name ? NULL : family->first->definition;
        const bool is_brief = definition && strlen(definition->text) <= LONGEST_DEFINITION;
        if (!family->is_drawn && family->first->kind->finds_regions)
            text_printf(text, "%sThe regions are to be found.", text->length ? " " : "");
        if (family->is_drawn && family->style)
            text_printf(text, "%s%s: %s.", text->length ? " " : "", family->style->look.label,
                        is_brief ? definition->text : title_of(family));
    }
}

void key_list_undrawn(Text *text, const Display *display) {
    enum { MOST_NAMED = 4 };
    int named = 0;
    int others = display->unlisted_count;
    for (const Family *family = display->families;
         family < display->families + display->family_count; family++) {
        if (family->is_drawn || family->first->kind->finds_regions)
            continue;
        if (named < MOST_NAMED)
            text_printf(text, "%s%s (%d)", named++ ? ", " : "Not drawn: ", title_of(family),
                        family->count);
        else
            others += family->count;
    }
    if (others)
        text_printf(text, "%s%d more clue%s", named ? ", and " : "Not drawn: ", others,
                    others == 1 ? "" : "s");
    text_add(text, named || others ? "." : "");
}

enum { SIDE = MIN_VALUES };

/* A small clue of the same kind, in the top left of a grid. */
static Clue sample_of(const Clue *clue, const ClueKind *kind) {
    static const Cell square[] = {0, 1, SIDE, SIDE + 1};
    static const Cell arrow[] = {0, 0, 1};
    static const Cell corner[] = {SIDE - 1};
    static const int lengths[] = {1, 1, 2};
    static const Value numbers[] = {1, 2};
    Clue sample = {.kind = kind, .value = clue->value, .cells = square, .cell_count = 2};
    const ClueShape shape = kind->shape;
    if (style_of(kind)->place == PLACE_CELL && kind->look.glyph != GLYPH_COUNTER) {
        sample.cells = square + 3;
        sample.cell_count = 1;
    } else if (shape == SHAPE_LINES || shape == SHAPE_ARROW || shape == SHAPE_CLONE) {
        sample.part_count = shape == SHAPE_LINES ? 1 : 2;
        sample.part_lengths = lengths + (shape == SHAPE_LINES ? 2 : shape == SHAPE_ARROW);
        sample.cells = shape == SHAPE_ARROW ? arrow : square;
        sample.cell_count += shape == SHAPE_ARROW;
    } else if (shape == SHAPE_OUTSIDE || shape == SHAPE_DIAGONAL) {
        sample.cells = shape == SHAPE_DIAGONAL ? corner : square;
        sample.cell_count = 1;
        sample.row_step = 1;
        sample.column_step = (int8_t)(shape == SHAPE_DIAGONAL);
    } else if (kind->look.glyph == GLYPH_LISTED) {
        sample.cell_count = 4;
        sample.listed = numbers;
        sample.listed_count = 2;
    }
    return sample;
}

static void add_sample(Text *page, const Puzzle *shown, const Clue *clue, const ClueKind *kind) {
    Clue sample = sample_of(clue, kind);
    const CloneClass clone_classes[] = {{.label = 1}, {.label = 1}};
    const Puzzle puzzle = {.canvas = canvas_of_grid(SIDE, SIDE),
                           .cell_count = SIDE * SIDE,
                           .value_count = SIDE,
                           .lowest = 1,
                           .clues = &sample,
                           .clue_count = 1};
    if (clue_has_usual_number(shown, clue))
        sample.value = clue->kind->usual_number(&puzzle);
    const Figure figure = figure_new(&puzzle, 0, 0, clone_classes);
    const bool is_area = figure.place == PLACE_CORNER || kind->look.glyph == GLYPH_COUNTER;
    const Point centre = is_area ? (Point){CELL, HALF_CELL} : figure.anchor;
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

/* Those with a letter have the kind in other colours, and are listed by family. */
static const Clue *first_of_kind(const Puzzle *shown, const ClueKind *kind) {
    for (int i = 0; i < shown->clue_count; i++)
        if (shown->clues[i].kind == kind)
            return &shown->clues[i];
    return NULL;
}

static void add_family(Text *page, const Puzzle *puzzle, const Family *family) {
    enum { LONGEST_DEFINITION = 160 };
    const Clue *clue = family->first;
    if (family->is_drawn && clue->kind->look.glyph != GLYPH_VALUES)
        add_sample(page, puzzle, clue, family->style ? family->style : clue->kind);
    text_add(page, "<p>");
    page_element(page, "b", title_of(family));
    if (clue->definition && strlen(clue->definition->text) <= LONGEST_DEFINITION)
        page_element(page, "code", clue->definition->text);
    else
        page_escape(page, clue->kind->meaning ? clue->kind->meaning : clue->kind->noun);
    if (!family->is_drawn)
        text_printf(page, " <i>%d clue%s, not drawn</i>", family->count,
                    family->count == 1 ? "" : "s");
    text_add(page, "</p>");
}

static void begin_item(Text *page, int *count) {
    text_add(page, (*count)++ ? "</li>\n<li>" : "<ul class=\"key\">\n<li>");
}

void key_add(Text *page, const Drawing *drawing) {
    const Puzzle *puzzle = drawing->puzzle;
    const Display *display = &drawing->display;
    int count = 0;
    for (size_t i = 0; clue_kind_at(i); i++) {
        const ClueKind *kind = clue_kind_at(i);
        const Clue *clue = kind->meaning ? first_of_kind(&display->shown, kind) : NULL;
        if (!clue)
            continue;
        begin_item(page, &count);
        add_sample(page, puzzle, clue, kind);
        text_add(page, "<p>");
        page_element(page, "b", kind->noun);
        text_add_char(page, ' ');
        page_escape(page, kind->meaning);
        text_add(page, "</p>");
    }
    for (const Family *family = display->families;
         family < display->families + display->family_count; family++)
        if (family->name || family->style || !family->is_drawn) {
            begin_item(page, &count);
            add_family(page, puzzle, family);
        }
    if (display->unlisted_count) {
        begin_item(page, &count);
        text_printf(page, "<p><b>Other clues</b> <i>%d more, not drawn</i></p>",
                    display->unlisted_count);
    }
    for (int i = 0; i < puzzle->group_count; i++)
        if (puzzle->groups[i].label) {
            begin_item(page, &count);
            text_printf(page, "<p><b>$%s</b> ", puzzle->groups[i].name);
            page_escape(page, puzzle->groups[i].label);
            text_add(page, "</p>");
        }
    FOR_EACH_RULE (rule, puzzle->rules) {
        begin_item(page, &count);
        text_printf(page, "<p><b>%s</b> %s</p>", rule_at(rule)->phrase, rule_at(rule)->meaning);
    }
    text_add(page, count ? "</li>\n</ul>\n" : "");
}
