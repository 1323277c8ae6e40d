/* A booklet to print. Its figures flow like words in lines, so that the browser breaks the pages,
 * whatever the paper and however long a puzzle's rules are. */
#include <cluecore/pictures.h>

#include "base/memory.h"
#include "pictures/key.h"
#include "pictures/scenes.h"
#include "puzzle/geometry.h"
#include "puzzle/names.h"
#include "report/page.h"

#include <errno.h>
#include <stdlib.h>

enum { LARGEST_IN_HALF_A_ROW = 9, LARGEST_BESIDE_ITS_RULES = 12, LARGEST_SOLUTION_IN_HALF = 16 };

struct cluecore_booklet {
    Text title;
    Text puzzles;
    Text solutions;
    size_t count;
};

/* The lengths fit what A4 and Letter have in common inside the margins: 182 by 251 mm. */
static const char style[] =
    "@page{margin:13mm 14mm 15mm;@top-center{content:''}"
    "@bottom-center{content:counter(page);font:9pt Helvetica,Arial,sans-serif}}\n"
    "main{max-width:182mm;box-sizing:content-box;font:10pt/1.3 Helvetica,Arial,sans-serif;"
    "orphans:1;widows:1}\n"
    "h1{margin:0 4mm;font-size:18pt}h1+p{margin:1mm 4mm 3mm;color:var(--quiet)}\n"
    "figure{display:inline-block;vertical-align:bottom;width:100%;padding:1mm 3mm 3mm}\n"
    "figcaption{display:flex;flex-wrap:wrap;gap:3mm;align-items:last baseline;align-content:end;"
    "min-height:11mm;padding:0 1mm 1mm;color:var(--ink);font-size:11pt;line-height:1.2}\n"
    "figcaption span{flex:1}small,.number{color:var(--quiet);font-size:9pt}\n"
    ".grid{display:block;width:100%;max-height:205mm}.half{width:50%;padding-bottom:12mm}\n"
    ".beside figcaption{width:98mm}.beside .grid{float:left;width:98mm;margin:0 5mm 2mm 0}\n"
    ".rules{padding:1mm 0 0 1mm;font-size:9pt}.rules p{margin:0 0 2mm}\n"
    ".ruleset{white-space:pre-line}.key{margin:0;padding:0}.whole .key{columns:2}\n"
    ".key li{display:flex;gap:2mm;align-items:center;margin-bottom:1mm;break-inside:avoid}\n"
    ".key svg{flex:none;width:11mm}.key p{margin:0}\n"
    ".key p::first-letter{text-transform:uppercase}.key b::after{content:':'}\n"
    "#solutions{break-before:page}#solutions h1{margin:0 6mm}\n"
    "#solutions figure{padding:0 5.5mm 1mm}.third{width:33.3%}\n"
    "#solutions figcaption{min-height:9mm;font-size:8.5pt}\n"
    "#solutions span{display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;"
    "overflow:hidden}\n"
    "@media screen{#solutions{margin-top:15mm}}@media print{footer{display:none}}\n";

cluecore_booklet *cluecore_booklet_new(const char *title, cluecore_error **error) {
    cluecore_booklet *booklet = memory_new(1, sizeof *booklet);
    if (booklet)
        text_add(&booklet->title, title ? title : "Sudoku");
    if (booklet && !booklet->title.failed)
        return booklet;
    cluecore_booklet_free(booklet);
    error_no_memory(error);
    return NULL;
}

void cluecore_booklet_free(cluecore_booklet *booklet) {
    if (!booklet)
        return;
    text_free(&booklet->title);
    text_free(&booklet->puzzles);
    text_free(&booklet->solutions);
    free(booklet);
}

static bool is_intact(const cluecore_booklet *booklet, cluecore_error **error) {
    return !(booklet->puzzles.failed || booklet->solutions.failed) || error_no_memory(error);
}

/* The number finds a puzzle's solution where titles are missing or the same. */
static void begin_figure(Text *page, const char *layout, const Puzzle *puzzle, size_t number,
                         const char *author) {
    text_printf(page, "<figure class=\"%s\"><figcaption><span>", layout);
    page_element(page, "b", puzzle->title ? puzzle->title : name_printf("Puzzle %zu", number).text);
    if (author) {
        text_add(page, " <small>by ");
        page_escape(page, author);
        text_add(page, "</small>");
    }
    text_add(page, "</span>");
    if (puzzle->title)
        text_printf(page, "<div class=\"number\">%zu</div>", number);
    text_add(page, "</figcaption>\n");
}

/* Whether the one sentence at the booklet's head is not enough. */
static bool needs_rules(const Puzzle *puzzle) {
    return !geometry_is_plain(puzzle) || puzzle->value_count > LARGEST_IN_HALF_A_ROW ||
           !puzzle->box_height || rules_any(puzzle->rules) || puzzle->ruleset ||
           !puzzle_only_givens(puzzle) || name_value(puzzle, 1).text[0] != '1';
}

/* A raw grid has no rows and columns, and perhaps no regions either. */
static const char *name_unit_kinds(const Puzzle *puzzle) {
    if (puzzle->box_height)
        return puzzle->is_raw ? "box" : "row, column and box";
    if (puzzle->region_count)
        return puzzle->is_raw ? "outlined region" : "row, column and outlined region";
    return puzzle->is_raw ? NULL : "row and column";
}

static void add_rules(Text *page, const Drawing *drawing) {
    const Puzzle *puzzle = drawing->puzzle;
    const char *units = name_unit_kinds(puzzle);
    const Canvas *canvas = &puzzle->canvas;
    const bool are_full = canvas->grid_rows == puzzle->value_count &&
                          canvas->grid_columns == puzzle->value_count &&
                          (!puzzle->region_count || puzzle->region_size == puzzle->value_count);
    text_printf(page, "<div class=\"rules\"><p>Every %s%s holds %s of ", units ? units : "cell",
                canvas->grid_count > 1 ? " of each grid" : "", units ? "each" : "one");
    if (puzzle->symbols[0]) {
        for (int value = 1; value <= puzzle->value_count; value++) {
            page_escape(page, name_value(puzzle, value).text);
            text_add_char(page, ' ');
        }
    } else {
        text_printf(page, "%d to %d ", puzzle->lowest, puzzle_highest(puzzle));
    }
    text_printf(page, "%s.</p>\n",
                !units     ? "and values may repeat"
                : are_full ? "once"
                           : "at most once");
    if (puzzle->ruleset) {
        text_add(page, "<p class=\"ruleset\">");
        page_escape(page, puzzle->ruleset);
        text_add(page, "</p>\n");
    }
    key_add(page, drawing);
    text_add(page, "</div>");
}

static void add_puzzle(Text *page, const Drawing *drawing, size_t number) {
    const Puzzle *puzzle = drawing->puzzle;
    const bool has_rules = needs_rules(puzzle);
    const char *layout = drawing_canvas(drawing)->columns > LARGEST_BESIDE_ITS_RULES ? "whole"
                         : has_rules                                                 ? "beside"
                                                                                     : "half";
    begin_figure(page, layout, puzzle, number, puzzle->author);
    show_puzzle((Stage){drawing, page, NULL});
    if (has_rules)
        add_rules(page, drawing);
    text_add(page, "</figure>");
}

static void add_solution(Text *page, const Drawing *drawing, const Value *solution, size_t number) {
    const int columns = drawing_canvas(drawing)->columns;
    const char *layout = columns > LARGEST_SOLUTION_IN_HALF ? "whole"
                         : columns > LARGEST_IN_HALF_A_ROW  ? "half"
                                                            : "third";
    begin_figure(page, layout, drawing->puzzle, number, NULL);
    drawing_begin(drawing, page, "The solution");
    draw_puzzle(drawing, page);
    draw_values(drawing, page, solution);
    drawing_end(page);
    text_add(page, "</figure>");
}

bool cluecore_booklet_add(cluecore_booklet *booklet, const Result *result, cluecore_error **error) {
    if (result->verdict != CLUECORE_UNIQUE || !result->solutions[0])
        return error_set(error, CLUECORE_ERROR_USAGE,
                         "a booklet takes only a puzzle that was checked and has one solution");
    Drawing drawing;
    const bool drawn = drawing_init(&drawing, result->puzzle, false, error);
    if (drawn) {
        booklet->count++;
        add_puzzle(&booklet->puzzles, &drawing, booklet->count);
        add_solution(&booklet->solutions, &drawing, result->solutions[0], booklet->count);
    }
    drawing_free(&drawing);
    return drawn && is_intact(booklet, error);
}

bool cluecore_booklet_write(const cluecore_booklet *booklet, FILE *stream, cluecore_error **error) {
    Text head = {0};
    Text tail = {0};
    page_begin(&head, text_view(&booklet->title), style);
    page_element(&head, "h1", text_view(&booklet->title));
    text_add(&head, "\n<p>Fill each grid so that no row, column or box repeats a number. "
                    "The solutions are at the end.</p>\n<section id=\"puzzles\">\n");
    text_add(&tail, "\n</section>\n");
    page_end(&tail);
    const char *const parts[] = {text_view(&head), text_view(&booklet->puzzles),
                                 "\n</section>\n<section id=\"solutions\">\n<h1>Solutions</h1>\n",
                                 text_view(&booklet->solutions), text_view(&tail)};
    bool written = head.failed || tail.failed ? error_no_memory(error) : is_intact(booklet, error);
    for (size_t i = 0; written && i < COUNT_OF(parts); i++)
        written = (fputs(parts[i], stream) != EOF && fflush(stream) == 0) ||
                  error_from_system(error, "cannot write the booklet", errno);
    text_free(&head);
    text_free(&tail);
    return written;
}
