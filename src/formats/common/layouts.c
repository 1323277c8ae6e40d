#include "formats/common/layouts.h"

#include "base/memory.h"
#include "formats/common/alphabet.h"
#include "formats/text/geometry_words.h"
#include "puzzle/stated.h"

enum { SIDE = 9, BOX_SIDE = 3, SMALLEST_CANVAS = 12, SAMURAI_CANVAS = 21 };

/* By chance, one large grid has nothing above 9 among so many givens less than once in 100. */
enum { GIVENS_IN_SMALL = 17, GIVENS_IN_LARGE = 8 };

static const Layout layouts[] = {
    {"Samurai", 21, 21, "r1c1 r1c13 r7c7 r13c1 r13c13"},
    {"Butterfly", 12, 12, "r1c1 r1c4 r4c1 r4c4"},
    {"Windmill", 21, 21, "r1c4 r4c13 r7c7 r10c1 r13c10"},
    {"Sohei", 21, 21, "r1c7 r7c1 r7c13 r13c7"},
    {"Gattai-8", 21, 33, "r1c1 r1c13 r1c25 r7c7 r7c19 r13c1 r13c13 r13c25"},
    {"Sumo", 33, 33,
     "r1c1 r1c13 r1c25 r7c7 r7c19 r13c1 r13c13 r13c25 r19c7 r19c19 r25c1 r25c13 r25c25"},
    {"Shogun", 21, 45, "r1c1 r1c13 r1c25 r1c37 r7c7 r7c19 r7c31 r13c1 r13c13 r13c25 r13c37"},
};

static const Layout *const samurai = &layouts[0];

const Layout *layout_at(size_t index) {
    return index < COUNT_OF(layouts) ? &layouts[index] : NULL;
}

static StatedGeometry layout_geometry(const Layout *layout) {
    StatedGeometry stated = {.rows = SIDE, .columns = SIDE};
    read_grids(token_of(layout->grids), &stated);
    return stated;
}

bool layout_may_apply(const Input *input) {
    const Record *record = &input->record;
    return (!record->size || record->size == SIDE) && !record->symbols[0] &&
           !stated_is_special(&record->geometry);
}

Puzzle *layout_puzzle(const Layout *layout, cluecore_error **error) {
    const StatedGeometry stated = layout_geometry(layout);
    return stated_puzzle(&stated, SIDE, error);
}

static int digit_at(const Input *input, int place) {
    static const Alphabet digits = {.value_count = SIDE};
    return alphabet_value(&digits, input->cells[place]);
}

static bool is_canvas_count(int count) {
    for (int side = SMALLEST_CANVAS; side <= SAMURAI_CANVAS; side += BOX_SIDE)
        if (count == side * side)
            return true;
    for (size_t i = 0; i < COUNT_OF(layouts); i++)
        if (count == layouts[i].rows * layouts[i].columns)
            return true;
    return false;
}

bool layout_is_likely(const Input *input, int count) {
    if (count < SMALLEST_CANVAS * SMALLEST_CANVAS || !layout_may_apply(input) ||
        !is_canvas_count(count))
        return false;
    int givens = 0;
    int others = 0;
    for (int place = 0; place < count; place++) {
        givens += digit_at(input, place) > 0;
        others += digit_at(input, place) < 0;
    }
    /* A canvas may have a slip in it, and a large grid has far more values above 9. */
    return givens >=
               (count < SAMURAI_CANVAS * SAMURAI_CANVAS ? GIVENS_IN_SMALL : GIVENS_IN_LARGE) &&
           others <= givens / 50;
}

const Layout *layout_find(const Input *input, int count, cluecore_error **error) {
    for (const Layout *layout = layouts; layout < layouts + COUNT_OF(layouts); layout++) {
        Puzzle *empty =
            layout->rows * layout->columns == count ? layout_puzzle(layout, error) : NULL;
        bool fits = empty != NULL;
        for (int place = 0; fits && place < count; place++)
            fits = !digit_at(input, place) || canvas_cell(&empty->canvas, place / layout->columns,
                                                          place % layout->columns) != NO_CELL;
        cluecore_puzzle_free(empty);
        if (fits)
            return layout;
    }
    return NULL;
}

bool layout_adopt(Input *input, const Layout *layout, const char *place, cluecore_error **error) {
    if (layout == samurai) {
        const StatedGeometry stated = layout_geometry(layout);
        input_set_geometry(input, &stated);
        input->record.size = SIDE;
        return true;
    }
    if (!layout)
        return input_fail(input, place, error,
                          "this looks like overlapping 9x9 grids: list their corners with 'grids' "
                          "or --grids, or give --size for one large grid");
    return input_fail(input, place, error,
                      "this looks like the overlapping grids of a %s: put 'size 9' and 'grids %s' "
                      "above it%s",
                      layout->name, layout->grids,
                      layout->rows == layout->columns ? ", or give --size for one large grid" : "");
}

bool layout_is_evident(const Puzzle *puzzle) {
    const StatedGeometry stated = layout_geometry(samurai);
    return stated_matches(&stated, puzzle) && geometry_has_usual_values(puzzle) &&
           !puzzle->symbols[0] && puzzle->clue_count >= GIVENS_IN_LARGE;
}
