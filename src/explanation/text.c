/* Explanations and ratings for the terminal. */
#include "explanation/explanation.h"
#include "report/place.h"
#include "report/text_grid.h"

#include "puzzle/names.h"

#include <cluecore/report.h>

#include <inttypes.h>
#include <math.h>

void tell_bits(Text *text, double bits) {
    const long tenths = lround(10 * bits);
    text_printf(text, "%ld.%ld bits", tenths / 10, tenths % 10);
}

static void add_inner(Text *text, const Told *step, int indent) {
    for (int i = 0; i < step->inner_count; i++) {
        text_printf(text, "%*s%s\n", indent, "", step->inner[i].text);
        add_inner(text, &step->inner[i], indent + 2);
    }
}

static void add_step(Text *text, const Told *step, bool uncertainty, int indent) {
    text_printf(text, "%s (%s", step->text, step->technique->title);
    if (uncertainty) {
        text_add(text, "; ");
        tell_bits(text, step->uncertainty);
        text_add(text, " left");
    }
    text_add(text, ")\n");
    add_inner(text, step, indent);
}

static void add_grid(Text *text, const Puzzle *puzzle, const Value *values) {
    static const bool unmarked[MAX_CELLS];
    text_add_char(text, '\n');
    text_grids_draw(&(TextGrid){puzzle, values, unmarked, false}, 1, text);
}

/* Where the steps stop in a puzzle with several solutions. */
static void add_stop(Text *text, const Explanation *explanation) {
    const Result *result = explanation->result;
    const Puzzle *puzzle = result->puzzle;
    Value values[MAX_CELLS] = {0};
    int open = 0;
    int fork = -1;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const Candidates left = explanation->end[cell];
        values[cell] = candidates_single(left) ? (Value)candidates_lowest(left) : 0;
        open += !values[cell];
        if (result->solutions[0][cell] != result->solutions[1][cell] &&
            (fork < 0 || candidates_count(left) < candidates_count(explanation->end[fork])))
            fork = cell;
    }
    add_grid(text, puzzle, values);
    text_printf(text, "\n%s, with %d cells open.\n",
                explanation->is_exhausted ? "Logic stops here" : "The search for steps ended here",
                open);
    if (fork >= 0)
        text_printf(text, "No step can settle %s: it is %s in one solution and %s in another.\n",
                    name_cell(puzzle, fork).text,
                    name_value(puzzle, result->solutions[0][fork]).text,
                    name_value(puzzle, result->solutions[1][fork]).text);
}

static void add_path(Text *text, const Explanation *explanation, bool uncertainty) {
    const Puzzle *puzzle = explanation->result->puzzle;
    const int count = explanation->step_count;
    const int digits = count > 999 ? 5 : 3;
    text_printf(text, "%s%d step%s", explanation->end ? "multiple; logic goes " : "", count,
                count == 1 ? "" : "s");
    if (explanation->complete)
        text_printf(text, " (%s, score %" PRIu64 ")",
                    cluecore_band_name(explanation_band(explanation)), explanation->score);
    else if (!explanation->is_exhausted)
        text_add(text, " (stopped early)");
    if (uncertainty) {
        text_add(text, ", from ");
        tell_bits(text, explanation->uncertainty);
        text_add(text, " of uncertainty");
    }
    text_add_char(text, '\n');
    if (count) {
        add_grid(text, puzzle, explanation->filled);
        text_grids_name(puzzle, text);
        text_add_char(text, '\n');
    }
    for (int i = 0; i < count; i++) {
        text_printf(text, "%*d. ", digits, i + 1);
        add_step(text, &explanation->steps[i], uncertainty, digits + 4);
    }
    if (explanation->complete)
        add_grid(text, puzzle, explanation->result->solutions[0]);
    else if (explanation->end)
        add_stop(text, explanation);
}

char *cluecore_explanation_text(const Explanation *explanation, unsigned flags,
                                cluecore_error **error) {
    const bool uncertainty = flags & CLUECORE_TEXT_UNCERTAINTY;
    if (explanation->result->verdict != CLUECORE_UNIQUE && !explanation->end)
        return cluecore_result_text(explanation->result, 0, error);
    Text text = {0};
    place_begin(&text, explanation->result->puzzle);
    if (!explanation->is_hint)
        add_path(&text, explanation, uncertainty);
    else if (explanation->step_count)
        add_step(&text, explanation->steps, uncertainty, 2);
    else if (explanation->is_exhausted)
        text_add(&text, "multiple; logic goes no further\n");
    else
        text_add(&text, explanation->complete ? "already solved\n" : "no hint (stopped early)\n");
    return place_finish(&text, explanation->result->puzzle, error);
}

char *cluecore_rating_text(const Rating *rating, cluecore_error **error) {
    const Explanation *explanation = rating->explanation;
    if (explanation->result->verdict != CLUECORE_UNIQUE)
        return cluecore_result_text(explanation->result, 0, error);
    Text text = {0};
    place_begin(&text, explanation->result->puzzle);
    if (!explanation->complete) {
        text_add(&text, "not rated (stopped early)\n");
        return place_finish(&text, explanation->result->puzzle, error);
    }
    const Told *hardest = cluecore_rating_hardest(rating);
    const EngineCounts counts = rating->backtracking;
    text_printf(&text, "%s, score %" PRIu64, cluecore_band_name(explanation_band(explanation)),
                explanation->score);
    if (hardest)
        text_printf(&text, "; hardest step: %s (%d of %d)", hardest->technique->title,
                    explanation->hardest + 1, explanation->step_count);
    text_printf(&text, "; backtracking: %s%" PRIu64 " node%s, depth %d\n",
                rating->backtracking_complete ? "" : "at least ", counts.nodes,
                counts.nodes == 1 ? "" : "s", counts.depth);
    return place_finish(&text, explanation->result->puzzle, error);
}
