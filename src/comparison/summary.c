#include "comparison/summary.h"

#include "backends/backend.h"
#include "comparison/meter.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static int by_value(const void *a, const void *b) {
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

/* Copies `count` times that lie `stride` apart, and sorts them. */
static void sort_into(double *sorted, const double *times, size_t count, size_t stride) {
    for (size_t i = 0; i < count; i++)
        sorted[i] = times[i * stride];
    qsort(sorted, count, sizeof *sorted, by_value);
}

/* By nearest rank, so it is always a time that was measured, or the limit. */
static double percentile(const double *sorted, size_t count, size_t percent) {
    return sorted[(count * percent + 99) / 100 - 1];
}

/* `scratch` has room for all of a contender's times, of which there is at least one. */
static void summarise_times(const Comparison *comparison, Line *line, double *scratch) {
    const double *times = line->contender->times;
    const size_t puzzles = comparison->puzzle_count;
    const size_t repeats = comparison->repeats;
    double *figures = line->figures;
    sort_into(scratch, times, puzzles * repeats, 1);
    figures[FIGURE_MEDIAN] = percentile(scratch, puzzles * repeats, 50);
    figures[FIGURE_P90] = percentile(scratch, puzzles * repeats, 90);
    figures[FIGURE_P99] = percentile(scratch, puzzles * repeats, 99);
    for (size_t repeat = 0; repeats > 1 && repeat < repeats; repeat++) {
        sort_into(scratch, times + repeat, puzzles, repeats);
        const double median = percentile(scratch, puzzles, 50);
        figures[FIGURE_MEDIAN_LOW] = fmin(figures[FIGURE_MEDIAN_LOW], median);
        figures[FIGURE_MEDIAN_HIGH] = fmax(figures[FIGURE_MEDIAN_HIGH], median);
    }
    for (Figure figure = FIGURE_MEDIAN; figure <= FIGURE_MEDIAN_HIGH; figure++)
        figures[figure] = isinf(figures[figure]) ? NAN : figures[figure];
    for (size_t puzzle = 0; puzzle < puzzles; puzzle++) {
        sort_into(scratch, times + puzzle * repeats, repeats, 1);
        if (scratch[repeats - 1] < comparison->limit)
            line->solved_times[line->solved_count++] = percentile(scratch, repeats, 50);
    }
    qsort(line->solved_times, line->solved_count, sizeof *line->solved_times, by_value);
}

static void summarise_figures(Line *line) {
    const Contender *contender = line->contender;
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const double runs = (double)contender->measured[figure];
        const double divisor = figure_kinds[figure].is_peak ? 1 : runs;
        line->figures[figure] = runs > 0 ? contender->totals[figure] / divisor : NAN;
    }
    for (int ending = 0; ending < ENDING_COUNT; ending++)
        line->figures[FIGURE_SOLVED + ending] = (double)contender->endings[ending];
}

static bool is_ranked(const Line *line) {
    return !line->contender->problem && !isnan(line->figures[FIGURE_MEDIAN_HIGH]);
}

/* One line is ahead of another only if its slowest repeat beat the other's fastest. */
static void rank(Summary *summary) {
    const Line *end = summary->lines + summary->count;
    for (Line *line = summary->lines; line < end; line++) {
        int ahead = 0;
        for (const Line *other = summary->lines; other < end; other++)
            ahead += is_ranked(other) &&
                     other->figures[FIGURE_MEDIAN_HIGH] < line->figures[FIGURE_MEDIAN_LOW];
        line->figures[FIGURE_RANK] = is_ranked(line) ? (double)(ahead + 1) : NAN;
    }
}

static const char *describe_problem(Summary *summary, const cluecore_error *problem) {
    Text text = {0};
    if (cluecore_error_source(problem) && cluecore_error_line(problem))
        text_printf(&text, "%s:%" PRIu64 ": ", cluecore_error_source(problem),
                    cluecore_error_line(problem));
    text_add(&text, cluecore_error_message(problem));
    return text_keep(&text, &summary->arena);
}

static bool summarise(Summary *summary) {
    const Comparison *comparison = summary->comparison;
    const size_t puzzles = comparison->puzzle_count;
    Arena *arena = &summary->arena;
    double *scratch = arena_new(arena, puzzles * comparison->repeats, sizeof *scratch);
    summary->lines = arena_new(arena, summary->count, sizeof *summary->lines);
    for (size_t i = 0; i < summary->count && !arena->failed; i++) {
        const Contender *contender = &comparison->contenders[i];
        const Backend *backend = backend_find(contender->backend);
        Line *line = &summary->lines[i];
        *line = (Line){
            .contender = contender,
            .solved_times = arena_new(arena, puzzles, sizeof *line->solved_times),
            .signature = backend ? backend->signature() : NULL,
            .problem = contender->problem ? describe_problem(summary, contender->problem) : NULL,
        };
        summarise_figures(line);
        if (puzzles && !arena->failed)
            summarise_times(comparison, line, scratch);
    }
    Text machine = {0};
    meter_describe_machine(&machine);
    summary->machine = text_keep(&machine, &summary->arena);
    summary->presolve =
        cluecore_option_choice("presolve", (size_t)(comparison->settings.presolve - PRESOLVE_NONE));
    if (!arena->failed)
        rank(summary);
    return !arena->failed;
}

static void label_sums(Summary *summary) {
    bool named = false;
    for (size_t i = 0; i < summary->count; i++)
        named |= summary->lines[i].contender->sums && summary->lines[i].contender->settings.sums;
    for (size_t i = 0; i < summary->count; i++)
        summary->lines[i].sums = named ? summary->lines[i].contender->sums : "";
    summary->label_count = named ? LABEL_COUNT : LABEL_COUNT - 1;
}

char *summary_report(const Comparison *comparison, void (*write)(const Summary *, Text *),
                     cluecore_error **error) {
    Summary summary = {.comparison = comparison, .count = comparison->count};
    Text text = {0};
    if (summarise(&summary)) {
        label_sums(&summary);
        write(&summary, &text);
    } else {
        text.failed = true;
    }
    arena_free(&summary.arena);
    return text_finish(&text, error);
}

const char *const label_headings[LABEL_COUNT] = {"solver", "amo", "model", "sums"};

const char *line_label(const Line *line, int column) {
    const Contender *contender = line->contender;
    if (!contender->backend)
        return column == 0 ? contender->engine : "";
    return (const char *[LABEL_COUNT]){contender->backend, contender->amo, contender->model,
                                       line->sums}[column];
}

bool summary_shows(const Summary *summary, Figure figure) {
    for (size_t i = 0; i < summary->count; i++) {
        const double value = summary->lines[i].figures[figure];
        if (figure_kinds[figure].is_rare ? value > 0 : !isnan(value))
            return true;
    }
    return false;
}

bool summary_shows_section(const Summary *summary, const Section *section) {
    for (Figure figure = section->first; figure < section->end; figure++)
        if (summary_shows(summary, figure))
            return true;
    return false;
}

void line_describe(const Line *line, Text *text) {
    for (int column = 0; column < LABEL_COUNT && *line_label(line, column); column++)
        text_printf(text, "%s%s", column ? " " : "", line_label(line, column));
}

void summary_describe_runs(const Summary *summary, Text *text) {
    const Comparison *comparison = summary->comparison;
    const Settings *settings = &comparison->settings;
    text_printf(text, "%zu puzzle%s, %zu run%s of each, ", comparison->puzzle_count,
                comparison->puzzle_count == 1 ? "" : "s", comparison->repeats,
                comparison->repeats == 1 ? "" : "s");
    text_printf(text, "limit %s, presolve %s%s%s, seed %" PRIu64 ".",
                isinf(comparison->limit) ? "none" : figure_name_time(comparison->limit).text,
                summary->presolve, settings->dedupe ? ", dedupe" : "",
                settings->implied_sums ? "" : ", no implied sums", settings->seed);
}

void summary_describe_machine(const Summary *summary, Text *text) {
    text_printf(text, "cluecore %s", cluecore_version());
    for (size_t i = 0; cluecore_solver_signature(i); i++)
        text_printf(text, ", %s", cluecore_solver_signature(i));
    text_printf(text, " on %s.", summary->machine);
}

const char *summary_caution(const Summary *summary) {
    if (summary->comparison->repeats == 1)
        return "One run cannot tell a small difference from noise; --repeats 5 shows the spread.";
    return "Low and high are the extremes of the repeats' medians. Rank counts only clear gaps.";
}
