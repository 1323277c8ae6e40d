/* The sections on solving and checking. */
#include "base/memory.h"
#include "bench/measure.h"

#include <stdlib.h>

#define CHECK_HEADER "Set | Puzzles | " SPREAD_HEADER " | Process | Memory"

/* `cost` is that of the plain command, which prints verdicts alone. This checks the solutions. */
static void print_checked(Bench *bench, const Set *set, Cost cost, Name more_cells) {
    measure_set(bench, set, CHECK " --json", NULL);
    table_row(bench, "%s | %d | %s | %s | %s%s", set->name.text, set->count,
              measure_each(bench, set, cluecore_check).text, show_time(cost.seconds).text,
              show_memory(cost.peak_kilobytes).text, more_cells.text);
}

static Name compared(Cost other, Cost ours) {
    return name_printf(" | %s | %s", show_time(other.seconds).text,
                       show_ratio(other.seconds, ours.seconds).text);
}

void section_classic(Bench *bench) {
    table_begin(bench, CHECK_HEADER " | qqwing | Ratio | Textbook | Ratio");
    for (size_t i = 0; i < COUNT_OF(classic_origins); i++) {
        Set set;
        if (!set_load(bench, classic_origins[i], &set))
            continue;
        const Cost ours = measure_set(bench, &set, CHECK, NULL);
        /* qqwing counts every solution, which is another job unless there is just one. */
        const Cost qqwing =
            classic_origins[i].columns == COLUMNS_UNIQUE ? measure_qqwing(bench, &set) : (Cost){0};
        const Cost textbook = measure_set(bench, &set, TEXTBOOK, NULL);
        print_checked(
            bench, &set, ours,
            name_printf("%s%s", compared(qqwing, ours).text, compared(textbook, ours).text));
        set_free(&set);
    }
}

void section_16x16(Bench *bench) {
    Set set;
    if (!set_load(bench, (Origin){"large/16x16.txt", COLUMNS_SOLVABLE, MAKER_16X16}, &set))
        return;
    table_begin(bench, CHECK_HEADER " | Textbook | Ratio");
    const Cost ours = measure_set(bench, &set, CHECK, NULL);
    print_checked(bench, &set, ours, compared(measure_set(bench, &set, TEXTBOOK, NULL), ours));
    set_free(&set);
}

void section_variants(Bench *bench) {
    table_begin(bench, CHECK_HEADER);
    for (size_t i = 0; i < COUNT_OF(variant_origins); i++) {
        Set set;
        if (!set_load(bench, variant_origins[i], &set))
            continue;
        print_checked(bench, &set, measure_set(bench, &set, CHECK, NULL), (Name){""});
        set_free(&set);
    }
}

typedef struct {
    const Item *item;
    Limited ours;
} Timed;

static int slowest_first(const void *left, const void *right) {
    const double a = ((const Timed *)left)->ours.cost.seconds;
    const double b = ((const Timed *)right)->ours.cost.seconds;
    return (a < b) - (a > b);
}

void section_iss(Bench *bench) {
    enum { LISTED = 12, PATIENCE = 10 };
    Set set;
    if (!set_load(bench, iss_origin, &set))
        return;
    Timed *times = required(memory_new((size_t)set.count, sizeof *times));
    double total = 0;
    double their_total = 0;
    int quick = 0;
    for (int i = 0; i < set.count; i++) {
        times[i] =
            (Timed){&set.items[i], measure_limited(bench, &set, i, CHECK, bench->quick ? 1 : 30)};
        total += times[i].ours.cost.seconds;
        their_total += (double)set.items[i].milliseconds / 1000;
        quick += times[i].ours.cost.seconds < PATIENCE;
    }
    qsort(times, (size_t)set.count, sizeof *times, slowest_first);
    table_begin(bench, "Puzzle | Process | ISS, as listed");
    for (int i = 0; i < set.count && i < LISTED; i++)
        table_row(bench, "%s | %s | %s", times[i].item->title, times[i].ours.time.text,
                  show_time((double)times[i].item->milliseconds / 1000).text);
    table_row(bench, "All %d | %s | %s", set.count, show_time(total).text,
              show_time(their_total).text);
    bench_note(bench, "%d of %d took under %d s.", quick, set.count, PATIENCE);
    free(times);
    set_free(&set);
}

void section_25x25(Bench *bench) {
    Set set;
    if (!set_load(bench, (Origin){"large/25x25.txt", COLUMNS_SOLVABLE, MAKER_NONE}, &set))
        return;
    const int limit = bench->quick ? 1 : 120;
    Cost total = {0};
    Cost textbook_total = {0};
    table_begin(bench, "Puzzle | Process | Memory | Textbook | Ratio");
    for (int i = 0; i < set.count; i++) {
        const Limited ours = measure_limited(bench, &set, i, CHECK, limit);
        const Limited textbook = measure_limited(bench, &set, i, TEXTBOOK, limit);
        table_row(bench, "%d | %s | %s | %s | %s", set.items[i].number, ours.time.text,
                  show_memory(ours.cost.peak_kilobytes).text, textbook.time.text,
                  show_ratio(textbook.cost.seconds, ours.cost.seconds).text);
        total.seconds += ours.cost.seconds;
        textbook_total.seconds += textbook.cost.seconds;
    }
    table_row(bench, "All | %s | %s%s", show_time(total.seconds).text, show_memory(0).text,
              compared(textbook_total, total).text);
    set_free(&set);
}

void section_sukaku(Bench *bench) {
    Set set;
    if (!set_load(bench, (Origin){"sukaku/extreme.txt", COLUMNS_SOLVABLE, MAKER_NONE}, &set))
        return;
    int fast = 0;
    table_begin(bench, "Puzzle | Process | Memory");
    for (int i = 0; i < set.count; i++) {
        const Limited run = measure_limited(bench, &set, i, SOLVE_FIRST, bench->quick ? 1 : 20);
        table_row(bench, "%d | %s | %s", set.items[i].number, run.time.text,
                  show_memory(run.cost.peak_kilobytes).text);
        fast += run.cost.seconds < 1;
    }
    bench_note(bench, "Within a second: %s.", show_share(fast, set.count).text);
    set_free(&set);
}
