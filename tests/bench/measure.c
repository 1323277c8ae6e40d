#include "bench/measure.h"

#include "base/clock.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RUNS = 5, SECONDS_OF_RUNS = 3 };

static void check_status(Bench *bench, const char *program, const char *arguments, int status) {
    if (status_is_failure(status))
        bench_wrong(bench, "%s %s ended with status %d", program, arguments, status);
}

Run measure_program(Bench *bench, const char *program, const char *arguments, FILE *input) {
    Run best = run_program(bench, program, arguments, input);
    if (best.cost.status == STATUS_NOT_FOUND && program != bench->program) {
        bench_note(bench, "Skipped `%s`, which is not installed.", program);
        return (Run){.cost.status = STATUS_NOT_FOUND, .output = best.output};
    }
    check_status(bench, program, arguments, best.cost.status);
    /* qqwing seeds its generator from the clock, and a time limit may fall either way. */
    const bool repeatable = program == bench->program && !strstr(arguments, "--timeout");
    double spent = best.cost.seconds;
    for (int runs = 1;
         runs < MOST_RUNS && !bench->quick && spent + best.cost.seconds < SECONDS_OF_RUNS; runs++) {
        const Run run = run_program(bench, program, arguments, input);
        const bool same = strcmp(run.output, best.output) == 0;
        check_status(bench, program, arguments, run.cost.status);
        if (repeatable && !same)
            bench_wrong(bench, "two runs of %s %s differ", program, arguments);
        spent += run.cost.seconds;
        const double least = fmin(run.cost.processor_seconds, best.cost.processor_seconds);
        best.cost = run.cost.seconds < best.cost.seconds ? run.cost : best.cost;
        best.cost.processor_seconds = least;
        free(run.output);
    }
    return best;
}

Cost measure_set(Bench *bench, const Set *set, const char *arguments, Tally *tally) {
    FILE *input = set_file(set);
    const Run run = measure_program(bench, bench->program, arguments, input);
    const Tally found = check_output(bench, set, arguments, run.output);
    if (tally)
        *tally = found;
    free(run.output);
    fclose(input);
    return run.cost;
}

Limited measure_limited(Bench *bench, const Set *set, int index, const char *arguments, int limit) {
    const Set single = {.name = set->name, .items = &set->items[index], .count = 1};
    Text limited = {0};
    Tally tally;
    text_printf(&limited, "%s --json --timeout %d", arguments, limit);
    Cost cost = measure_set(bench, &single, text_view(&limited), &tally);
    text_free(&limited);
    cost.seconds = tally.unknown ? limit : cost.seconds;
    return (Limited){cost,
                     tally.unknown ? name_printf("over %d s", limit) : show_time(cost.seconds)};
}

Cost measure_qqwing(Bench *bench, const Set *set) {
    FILE *input = set_file(set);
    const Run run = measure_program(bench, "qqwing", "--solve --count-solutions", input);
    int unique = 0;
    char *cursor = run.output;
    for (const char *line; (line = take_line(&cursor));)
        unique += strstr(line, "is unique") != NULL;
    if (run.cost.seconds > 0 && unique != set->count)
        bench_wrong(bench, "%s: qqwing finds %d of %d puzzles unique", set->name.text, unique,
                    set->count);
    free(run.output);
    fclose(input);
    return run.cost;
}

static int compare_times(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

/* By nearest rank, so that each figure is the time of some puzzle. */
static Name percentile(const double *sorted, int count, int percent) {
    return show_time(sorted[((long)count * percent + 99) / 100 - 1]);
}

Name measure_each(Bench *bench, const Set *set, Question *ask) {
    cluecore_options *options = required(cluecore_options_new(NULL));
    double *times = required(memory_new((size_t)set->count, sizeof *times));
    cluecore_options_set(options, "jobs", "1", NULL);
    for (int i = 0; i < set->count; i++) {
        const double start = clock_seconds();
        cluecore_result *result = ask(set->items[i].puzzle, options, NULL);
        const char *verdict =
            result ? cluecore_verdict_name(cluecore_result_verdict(result)) : "error";
        cluecore_result_free(result);
        times[i] = clock_seconds() - start;
        check_verdict(bench, set, &set->items[i], verdict);
    }
    qsort(times, (size_t)set->count, sizeof *times, compare_times);
    const Name cells =
        name_printf("%s | %s | %s | %s", percentile(times, set->count, 50).text,
                    percentile(times, set->count, 90).text, percentile(times, set->count, 99).text,
                    percentile(times, set->count, 100).text);
    free(times);
    cluecore_options_free(options);
    return cells;
}
