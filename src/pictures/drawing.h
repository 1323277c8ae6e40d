/* A puzzle's grid as SVG, which may stand alone or inside an HTML page.
 *
 * A picture is painted from the back: marks, then the puzzle, then values.
 *
 *     drawing_share(&drawing, &page, "p1");           once, anywhere on the page
 *
 *     drawing_begin(&drawing, &page, "Step 3");       then for each picture
 *     mark_unit(&drawing, &page, unit, TONE_AREA);
 *     mark_cell(&drawing, &page, cell, TONE_GOOD);
 *     draw_shared(&page, "p1");                       or draw_puzzle(), which shares nothing
 *     draw_values(&drawing, &page, grid);
 *     draw_candidates(&drawing, &page, cell, (PencilMarks){.shown = left, .struck = gone});
 *     drawing_end(&page);
 *
 * To save more, put what several pictures show in a group with an id, and draw_shared() that. */
#ifndef PICTURES_DRAWING_H
#define PICTURES_DRAWING_H

#include "network/layout.h"
#include "pictures/display.h"
#include "pictures/figure.h"

typedef struct {
    const Puzzle *puzzle;
    Display display;
    Layout layout;
    bool numbered;       /* rows and columns are labelled r1, c1 and so on */
    bool is_interactive; /* it has its own ground, and its cells and clues say which they are */
    Point corner;        /* the top left of the picture, margins included */
    int width;
    int height;
    Candidates *givens; /* for each cell; a faulty puzzle may give it several */
    uint8_t *lanes;     /* for each drawn clue, how many earlier ones want the same spot */
    const CloneClass *clone_classes;
    int number_height; /* of the labels of rows and columns */
    bool has_grid_maps;
    bool has_corner_labels;
    Arena arena;
} Drawing;

/* The drawing borrows the puzzle. Free it whether or not this succeeds. */
bool drawing_init(Drawing *drawing, const Puzzle *puzzle, bool numbered, cluecore_error **error);
void drawing_free(Drawing *drawing);

/* For the drawn clue with this index. */
static inline Figure figure_of(const Drawing *drawing, int shown) {
    return figure_new(&drawing->display.shown, shown, drawing->lanes[shown],
                      drawing->clone_classes);
}

/* It has a place for every variable, which the puzzle's own canvas need not. */
static inline const Canvas *drawing_canvas(const Drawing *drawing) {
    return &drawing->display.shown.canvas;
}

/* An <svg> element of class "grid". `description` is any text, for those who cannot see it. */
void drawing_begin(const Drawing *drawing, Text *svg, const char *description);
void drawing_end(Text *svg);

/* The grid, its rules and all clues but pencil marks, with no background. */
void draw_puzzle(const Drawing *drawing, Text *svg);

/* An unpainted square over each cell, for a page to listen to and to light. */
void draw_cell_targets(const Drawing *drawing, Text *svg);

/* Puts that in an invisible element of an HTML page, for draw_shared() to show in a few bytes.
 * An id is letters, digits and hyphens. */
void drawing_share(const Drawing *drawing, Text *page, const char *id);
void draw_shared(Text *svg, const char *id);

/* What a mark means. All but the first have a border, so that they show without colour. */
typedef enum {
    TONE_AREA,   /* where to look: a pale blue tint */
    TONE_REASON, /* evidence: blue, with a thin border */
    TONE_OPEN,   /* undecided: amber, with a dashed border */
    TONE_GOOD,   /* placed or mended: green, with a heavy border */
    TONE_BAD,    /* in conflict: red, with a heavy border */
} Tone;

Pen tone_pen(Tone tone);

void mark_cell(const Drawing *drawing, Text *svg, int cell, Tone tone);
void mark_unit(const Drawing *drawing, Text *svg, UnitName unit, Tone tone);
void mark_clue(const Drawing *drawing, Text *svg, int clue, Tone tone); /* by its index */

/* Where the clue with this index has its label. */
Place place_of_clue(const Drawing *drawing, int clue);

/* Where a badge may cover that label, or stand in the corner of the clue's cell. */
Point badge_spot(const Drawing *drawing, int clue);

/* The font of a value that fills its cell. */
Font value_font(const Puzzle *puzzle, const char *colour, bool bold);

/* The values of a grid, lighter than givens. Blanks and cells with a given are passed over.
 * Regions that are to be found get a wall wherever the grid has two different ones side by side. */
void draw_values(const Drawing *drawing, Text *svg, const Value *grid);

/* One value, bold and in the tone's colour. TONE_AREA gives it as draw_values() does. */
void draw_value(const Drawing *drawing, Text *svg, int cell, int value, Tone tone);

/* Covers a given in a cell of that tone, and shows it small and crossed out in the corner. */
void strike_given(const Drawing *drawing, Text *svg, const Clue *given, Tone tone);

typedef struct {
    Candidates shown;
    Candidates struck; /* shown too, and crossed out */
    Candidates ringed; /* shown too, in a ring */
    bool packed;       /* side by side and larger, instead of each value in a place of its own */
} PencilMarks;

void draw_candidates(const Drawing *drawing, Text *svg, int cell, PencilMarks marks);

/* The puzzle's own pencil marks, as in a sukaku. `skip` is NULL, or true for each cell to omit. */
void draw_candidate_clues(const Drawing *drawing, Text *svg, const bool *skip);

#endif
