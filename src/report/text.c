/* Results for the terminal. */
#include "puzzle/names.h"
#include "puzzle/variables.h"
#include "report/answer_key.h"
#include "report/candidate_grid.h"
#include "report/findings.h"
#include "report/place.h"
#include "report/text_grid.h"
#include "result/event.h"

#include <cluecore/report.h>

#include <inttypes.h>
#include <string.h>

enum { WIDTH = 80, FIXES_SHOWN = 5, WIDEST_PAIR_OF_GRIDS = 9, MOST_CELLS_LISTED = 24 };

/* Adds words from `column` on, breaking at spaces and indenting the further lines as much. */
static void add_wrapped(Text *text, const char *words, int column) {
    for (size_t room = (size_t)(WIDTH - column); strlen(words) > room;) {
        size_t length = room;
        while (length > 0 && words[length] != ' ')
            length--;
        if (length == 0)
            break;
        text_add_bytes(text, words, length);
        text_printf(text, "\n%*s", column, "");
        words += length + 1;
    }
    text_printf(text, "%s\n", words);
}

static void add_side_by_side(Text *text, const Finding *finding) {
    size_t column = 0;
    for (int i = 0; i < finding->item_count; i++) {
        const size_t length = strlen(finding->items[i]) + 2;
        if (column && column + length > WIDTH) {
            text_add_char(text, '\n');
            column = 0;
        }
        text_printf(text, "  %s", finding->items[i]);
        column += length;
    }
    text_add_char(text, '\n');
}

/* A few cells are quicker to read as a list, so they get both. */
static void add_true_candidates(Text *text, const Result *result, const Finding *finding,
                                bool colour) {
    const Diagnosis *diagnosis = result->diagnosis;
    const CandidateGrid grid = {result->puzzle, diagnosis->true_candidates,
                                diagnosis->true_candidates_complete, colour, WIDTH};
    const bool fits = candidate_grid_fits(&grid);
    const bool is_listed = !fits || finding->item_count <= MOST_CELLS_LISTED;
    if (is_listed)
        add_side_by_side(text, finding);
    if (!fits)
        return;
    text_add_char(text, '\n');
    candidate_grid_draw(&grid, text);
    int off_grid = 0;
    for (int cell = result->puzzle->canvas.cell_count; cell < result->puzzle->cell_count; cell++)
        off_grid += candidates_count(diagnosis->true_candidates[cell]) > 1;
    if (off_grid && !is_listed)
        text_printf(text, "     Open variables off the grid: %d, which --json and --html list.\n",
                    off_grid);
}

static void add_finding(Text *text, const Result *result, const Finding *finding, bool colour) {
    text_add_char(text, '\n');
    add_wrapped(text, finding->lead, 0);
    if (finding->style == ITEMS_CELLS) {
        add_true_candidates(text, result, finding, colour);
        return;
    }
    if (finding->style == ITEMS_WORDS) {
        add_side_by_side(text, finding);
        return;
    }
    const bool cut = finding->style == ITEMS_FIXES && finding->item_count > FIXES_SHOWN + 1;
    const int shown = cut ? FIXES_SHOWN : finding->item_count;
    const int digits = shown > 99 ? 3 : shown > 9 ? 2 : 1;
    for (int i = 0; i < shown; i++) {
        const size_t start = text->length;
        text_add(text, "  ");
        if (finding->style != ITEMS_LINES)
            text_printf(text, "%*d. ", digits, i + 1);
        add_wrapped(text, finding->items[i], (int)(text->length - start));
    }
    if (cut)
        text_printf(text, "  and %d more, which --json and --html list\n",
                    finding->item_count - shown);
    if (finding->style == ITEMS_FIXES && shown)
        text_add(text, "  (--fix K -o FILE makes fix K)\n");
}

static void add_core_grid(Text *text, const Result *result, bool colour) {
    const Puzzle *puzzle = result->puzzle;
    const ClueList core = result->diagnosis->core.clues;
    Value givens[MAX_CELLS];
    bool marked[MAX_CELLS] = {false};
    puzzle_givens(puzzle, givens);
    for (int i = 0; i < core.count; i++) {
        const Clue *clue = &puzzle->clues[core.items[i]];
        for (int j = 0; !clue->kind->finds_regions && j < clue->cell_count; j++)
            marked[clue->cells[j]] = true;
    }
    text_add_char(text, '\n');
    text_grids_draw(&(TextGrid){puzzle, givens, marked, colour}, 1, text);
    text_grids_name(puzzle, text);
}

static void add_solution_grids(Text *text, const Result *result, bool colour) {
    const Puzzle *puzzle = result->puzzle;
    const Value *first = result->solutions[0];
    const Value *other = result->solutions[1] ? result->solutions[1] : puzzle->intended;
    bool differs[MAX_CELLS] = {false};
    for (int cell = 0; other && cell < puzzle->cell_count; cell++) {
        /* Regions are drawn as walls, so it is the cell that shows a difference in its region. */
        const int owner = cell_of_region_variable(puzzle, cell);
        differs[owner == NO_CELL ? cell : owner] |= first[cell] != other[cell];
    }
    const TextGrid grids[] = {{puzzle, first, differs, colour}, {puzzle, other, differs, colour}};
    const int count = result->solutions[1] || result_misses_intended(result) ? 2 : 1;
    if (count == 2)
        text_printf(text, "\n%s, with their differences in brackets:\n",
                    result->solutions[1] ? "Two of them" : "That solution and the intended one");
    const int abreast = puzzle->canvas.columns <= WIDEST_PAIR_OF_GRIDS ? count : 1;
    for (int i = 0; i < count; i += abreast) {
        text_add_char(text, '\n');
        text_grids_draw(&grids[i], abreast, text);
    }
    text_grids_name(puzzle, text);
}

static void add_grids(Text *text, const Result *result, bool colour) {
    if (result->verdict == CLUECORE_IMPOSSIBLE)
        add_core_grid(text, result, colour);
    else if (result->verdict != CLUECORE_UNKNOWN)
        add_solution_grids(text, result, colour);
}

static void add_diagnosis(Text *text, const Result *result, Milestone settled, bool colour) {
    Findings findings;
    if (findings_init_until(&findings, result, settled, NULL)) {
        text_printf(text, " (%s)\n", findings.headline);
        for (int i = 0; i <= findings.count; i++) {
            if (i == findings.grid_position)
                add_grids(text, result, colour);
            if (i < findings.count)
                add_finding(text, result, &findings.items[i], colour);
        }
    } else {
        text->failed = true;
    }
    findings_free(&findings);
}

static void add_verdict(Text *text, cluecore_verdict verdict, bool colour) {
    const bool good = verdict == CLUECORE_UNIQUE || verdict == CLUECORE_SOLVABLE;
    if (colour)
        text_add(text, good ? "\033[32m" : "\033[1;31m");
    text_add(text, cluecore_verdict_name(verdict));
    if (colour)
        text_add(text, "\033[0m");
}

static void add_count(Text *text, const Result *result) {
    text_printf(text, "%s%" PRIu64 " solution%s%s\n", result->exact ? "" : "at least ",
                result->count, result->count == 1 ? "" : "s",
                result->exact         ? ""
                : result->interrupted ? " (stopped early)"
                                      : " (the limit)");
}

char *cluecore_result_remark(const Result *result, cluecore_error **error) {
    Text text = {0};
    if (result->clash.kind != FAULT_NONE)
        fault_describe(result->puzzle, &result->clash, &text);
    else if (answer_key_is_faulty(result))
        answer_key_describe(result, &text);
    return text_finish(&text, error);
}

static void add_remark(Text *text, const Result *result, bool wants_key) {
    if (result->clash.kind != FAULT_NONE) {
        text_add(text, ": ");
        fault_describe(result->puzzle, &result->clash, text);
    } else if (answer_key_is_faulty(result)) {
        text_add(text, " (");
        answer_key_describe(result, text);
        text_add_char(text, ')');
    } else if (wants_key && cluecore_result_key_status(result) == CLUECORE_KEY_MISSING) {
        text_add(text, " (missing key)");
    }
    text_add_char(text, '\n');
}

char *cluecore_result_text(const Result *result, unsigned flags, cluecore_error **error) {
    const bool colour = flags & CLUECORE_TEXT_COLOUR;
    Text text = {0};
    place_begin(&text, result->puzzle);
    if (result->question == QUESTION_COUNT) {
        add_count(&text, result);
    } else {
        add_verdict(&text, result->verdict, colour);
        if (result->diagnosis)
            add_diagnosis(&text, result, MILESTONE_ALL, colour);
        else
            add_remark(&text, result, flags & CLUECORE_TEXT_MISSING_KEY);
    }
    return place_finish(&text, result->puzzle, error);
}

char *cluecore_event_text(const Event *event, unsigned flags, cluecore_error **error) {
    const bool colour = flags & CLUECORE_TEXT_COLOUR;
    const Result *result = event->result;
    Text text = {0};
    if (!result)
        return text_finish(&text, error);
    place_begin(&text, result->puzzle);
    add_verdict(&text, result->verdict, colour);
    if (result->verdict == CLUECORE_MULTIPLE && event->settled < MILESTONE_COUNT)
        return text_finish(&text, error);
    add_diagnosis(&text, result, event->settled, colour);
    return place_finish(&text, result->puzzle, error);
}
