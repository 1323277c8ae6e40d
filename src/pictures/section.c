#include "pictures/section.h"

#include "pictures/fix_scenes.h"
#include "pictures/key.h"
#include "puzzle/geometry.h"
#include "puzzle/names.h"
#include "report/page.h"

#include <assert.h>
#include <inttypes.h>

/* A large grid can have thousands of fixes. All are drawn, but only the first have their
 * solution filled in: so many cells in all, and never fewer fixes than are listed at once. */
enum { FIXES_LISTED = 8, SOLUTION_CELLS = 64 * 81, MOST_WORDS_LISTED = 40 };

typedef struct {
    Text *page;
    const Result *result;
    Stage stage;
    const char *id;
} Section;

void section_add_place(Text *page, const char *source, const char *sheet, uint64_t line) {
    page_escape(page, source);
    if (sheet) {
        text_add(page, source[0] ? ", sheet " : "sheet ");
        page_escape(page, sheet);
    }
    if (line && (sheet || source[0]))
        text_printf(page, "%s%" PRIu64, sheet ? ", row " : ":", line);
}

void section_add_verdict(Text *page, const char *kind, const char *words) {
    text_printf(page, "<span class=\"verdict %s\">", kind);
    page_escape(page, words);
    text_add(page, "</span>");
}

void section_add_outcome(Text *page, const Result *result, const Findings *findings) {
    if (result_misses_intended(result))
        section_add_verdict(page, "wrong-key", "one solution, but a wrong key");
    else if (result->verdict == CLUECORE_UNIQUE && result->puzzle->key_problem)
        section_add_verdict(page, "wrong-key", "one solution, but an unreadable key");
    else
        section_add_verdict(page, cluecore_verdict_name(result->verdict), findings->headline);
}

static void add_header(const Section *section, const Findings *findings) {
    Text *page = section->page;
    const Puzzle *puzzle = section->result->puzzle;
    text_add(page, "<header>\n<div><h2>");
    if (puzzle->title || !puzzle->source[0])
        page_escape(page, puzzle->title ? puzzle->title : "Puzzle");
    else
        section_add_place(page, puzzle->source, puzzle->sheet, puzzle->line);
    text_add(page, "</h2>\n<p class=\"note\">");
    if (puzzle->author) {
        text_add(page, "by ");
        page_escape(page, puzzle->author);
        text_add(page, " &#183; ");
    }
    if (puzzle->title && puzzle->source[0]) {
        section_add_place(page, puzzle->source, puzzle->sheet, puzzle->line);
        text_add(page, " &#183; ");
    }
    if (puzzle->canvas.grid_count > 1)
        text_printf(page, "%d grids of ", puzzle->canvas.grid_count);
    text_printf(page, "%d&#215;%d, ", puzzle->canvas.grid_rows, puzzle->canvas.grid_columns);
    if (!geometry_has_usual_values(puzzle))
        text_printf(page, "values %d to %d, ", puzzle->lowest, puzzle_highest(puzzle));
    text_printf(page, "%d clue%s</p></div>\n", puzzle->clue_count,
                puzzle->clue_count == 1 ? "" : "s");
    section_add_outcome(page, section->result, findings);
    text_add(page, "\n</header>\n");
    for (int i = 0; i < puzzle->warning_count; i++) {
        text_add(page, "<p class=\"warning\"><b>Warning:</b> ");
        page_escape(page, puzzle->warnings[i]);
        text_add(page, "</p>\n");
    }
}

static void end_figure(Text *page, const char *caption) {
    page_element(page, "figcaption", caption);
    text_add(page, "</figure>");
}

static void add_close_ups(Text *page, const FixScenes *scenes) {
    const Crop crop = fix_crop(scenes);
    if (!crop.width)
        return;
    text_printf(page, "<div class=\"change\" style=\"--width:%d\">", crop.width);
    for (int after = 0; after < 2; after++) {
        text_add(page, "<figure>");
        show_close_up(scenes, crop, after);
        end_figure(page, after ? "After" : "Before");
    }
    text_add(page, "</div>");
}

static void add_fix(const Section *section, int number) {
    Text *page = section->page;
    const Result *result = section->result;
    const bool in_full =
        number <= FIXES_LISTED || number <= SOLUTION_CELLS / result->puzzle->cell_count;
    assert(number <= result->diagnosis->fix_count);
    FixScenes scenes;
    if (fix_scenes_init(&scenes, section->stage, &result->diagnosis->fixes[number - 1], NULL)) {
        if (in_full)
            add_close_ups(page, &scenes);
        text_add(page, "<div class=\"view\"><figure>");
        show_after_fix(&scenes, in_full);
        end_figure(page, name_printf("After fix %d%s.", number,
                                     in_full ? ", with the one solution that it leaves" : "")
                             .text);
        text_add(page, "</div>");
    } else {
        page->failed = true;
    }
    fix_scenes_free(&scenes);
}

/* Choice 0 is the puzzle as it stands, and choice k is fix k. */
static void add_choice(const Section *section, int number, const char *words) {
    Text *page = section->page;
    text_printf(page,
                "<div class=\"choice\"><input type=\"radio\" name=\"%s\" id=\"%s-%d\"%s/>"
                "<label for=\"%s-%d\">",
                section->id, section->id, number, number ? "" : " checked=\"\"", section->id,
                number);
    if (number)
        text_printf(page, "<b>%d.</b> ", number);
    page_element(page, "span", words);
    text_add(page, "</label>\n");
    if (number)
        add_fix(section, number);
    text_add(page, "</div>\n");
}

static void add_fixes(const Section *section, const Finding *finding) {
    Text *page = section->page;
    const bool folded = finding->item_count > FIXES_LISTED + 2;
    text_add(page, "<fieldset>");
    page_element(page, "legend", finding->lead);
    text_add(page, "\n<p class=\"note hint\">Pick a fix to see it on the grid.</p>\n");
    add_choice(section, 0, "The puzzle as it stands");
    for (int i = 0; i < finding->item_count; i++) {
        if (folded && i == FIXES_LISTED)
            text_printf(page, "<details><summary>%d more</summary>\n", finding->item_count - i);
        add_choice(section, i + 1, finding->items[i]);
    }
    text_add(page, folded ? "</details>\n</fieldset>\n" : "</fieldset>\n");
}

static void add_finding(const Section *section, const Finding *finding) {
    Text *page = section->page;
    if (finding->style == ITEMS_FIXES && finding->item_count) {
        add_fixes(section, finding);
        return;
    }
    page_element(page, finding->item_count ? "h3" : "p", finding->lead);
    if (!finding->item_count)
        return;
    const bool folded = finding->item_count > MOST_WORDS_LISTED;
    const char *tag = finding->style == ITEMS_STEPS ? "ol" : "ul";
    if (folded)
        text_printf(page, "<details><summary>A list of %d</summary>", finding->item_count);
    const bool is_short = finding->style == ITEMS_WORDS || finding->style == ITEMS_CELLS;
    text_printf(page, "\n<%s%s>", tag, is_short ? " class=\"words\"" : "");
    for (int i = 0; i < finding->item_count; i++) {
        page_element(page, "li", finding->items[i]);
        text_add_char(page, '\n');
    }
    text_printf(page, "</%s>%s\n", tag, folded ? "</details>" : "");
}

static void add_solution(const Section *section, const Value *grid, const Value *other,
                         ClueList broken, const char *caption) {
    text_add(section->page, "<figure>");
    show_solution(section->stage, grid, other, broken);
    end_figure(section->page, caption);
}

static void add_solutions(const Section *section) {
    const Result *result = section->result;
    const Puzzle *puzzle = result->puzzle;
    const Value *const *found = result->solutions;
    const KeyReview *key = &result->diagnosis->key;
    const bool mistyped = key->grid && !grids_agree_on_canvas(puzzle, key->grid, puzzle->intended);
    const bool missed = key->grid && result->verdict == CLUECORE_UNIQUE &&
                        !grids_agree_on_canvas(puzzle, key->grid, found[0]);
    if (!found[1] && !mistyped && !missed && !key->broken_clues.count)
        return;
    text_add(section->page, "<div class=\"solutions\">\n");
    if (found[1]) {
        add_solution(section, found[0], found[1], (ClueList){0}, "One solution.");
        add_solution(section, found[1], found[0], (ClueList){0},
                     "Another. The highlighted cells differ.");
    }
    if (mistyped)
        add_solution(section, key->grid, puzzle->intended, (ClueList){0},
                     "The key, corrected in the highlighted cells.");
    if (missed || key->broken_clues.count)
        add_solution(section, key->grid, missed ? found[0] : NULL, key->broken_clues,
                     missed
                         ? "The intended solution. It differs in the highlighted cells, and breaks "
                           "any clue with a heavy border."
                         : "The intended solution. It breaks the clues with a heavy border.");
    text_add(section->page, "\n</div>\n");
}

static void add_body(const Section *section, const Findings *findings) {
    Text *page = section->page;
    const Puzzle *puzzle = section->result->puzzle;
    text_add(page, "<div class=\"diagnosis\">\n<figure>");
    show_diagnosis(section->stage, section->result);
    end_figure(page, diagnosis_caption(section->result));
    text_add(page, "\n<div class=\"findings\">\n");
    for (int i = 0; i < findings->count; i++)
        add_finding(section, &findings->items[i]);
    text_add(page, "</div>\n</div>\n");
    add_solutions(section);
    key_add(page, section->stage.drawing);
    if (puzzle->ruleset) {
        text_add(page, "<p class=\"ruleset note\"><b>The setter's rules:</b> ");
        page_escape(page, puzzle->ruleset);
        text_add(page, "</p>\n");
    }
}

bool section_add(Text *page, const Result *result, const Findings *findings, size_t number,
                 cluecore_error **error) {
    const Name id = name_printf("p%zu", number);
    const Name grid_id = name_printf("p%zu-grid", number);
    Drawing drawing;
    const bool ready = drawing_init(&drawing, result->puzzle, true, error);
    if (ready) {
        const Section section = {page, result, {&drawing, page, grid_id.text}, id.text};
        text_printf(page, "<section id=\"%s\" style=\"--size:%d\"%s>\n", id.text,
                    drawing_canvas(&drawing)->rows,
                    drawing_canvas(&drawing)->columns > 16 ? " class=\"large\"" : "");
        add_header(&section, findings);
        drawing_share(&drawing, page, grid_id.text);
        add_body(&section, findings);
        text_add(page, "<a class=\"back note\" href=\"#top\">Back to the table</a>\n</section>\n");
    }
    drawing_free(&drawing);
    return ready;
}
