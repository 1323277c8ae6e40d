/* The sections on making puzzles and on canonical forms. */
#include "base/memory.h"
#include "bench/measure.h"

#include <stdlib.h>
#include <string.h>

/* Has another solver or configuration confirm that each new puzzle is unique. */
static Cost generate(Bench *bench, int size, int count, int seed) {
    const Name arguments =
        name_printf("generate --jobs 1 --size %d -n %d --seed %d", size, count, seed);
    const Run run = measure_program(bench, bench->program, arguments.text, NULL);
    Set set = set_parse(name_printf("new %dx%d", size, size), run.output, COLUMNS_UNIQUE);
    if (set.count != count)
        bench_wrong(bench, "%s gave %d puzzles", arguments.text, set.count);
    else if (size != 9 || measure_qqwing(bench, &set).seconds <= 0)
        measure_set(bench, &set, TEXTBOOK, NULL);
    set_free(&set);
    return run.cost;
}

static void print_generated(Bench *bench, Name name, int count, Cost ours, Cost qqwing) {
    table_row(bench, "%s | %d | %s | %s | %s | %s | %s", name.text, count,
              show_time(ours.seconds).text, show_time(ours.seconds / count).text,
              show_memory(ours.peak_kilobytes).text, show_time(qqwing.seconds).text,
              show_ratio(qqwing.seconds, ours.seconds).text);
}

void section_generate(Bench *bench) {
    const int count = bench->quick ? 3 : 1000;
    const int large = bench->quick ? 6 : 16;
    table_begin(bench, "Size | Puzzles | Process | Each | Memory | qqwing | Ratio");
    const Cost ours = generate(bench, 9, count, 1);
    const Run qqwing =
        measure_program(bench, "qqwing", name_printf("--generate %d --one-line", count).text, NULL);
    print_generated(bench, (Name){"9x9"}, count, ours, qqwing.cost);
    free(qqwing.output);
    for (int seed = 1; seed <= 3; seed++)
        print_generated(bench, name_printf("%dx%d, seed %d", large, large, seed), 1,
                        generate(bench, large, 1, seed), (Cost){0});
}

/* The same puzzles turned by a quarter and relabelled. */
static FILE *disguised(const Set *set) {
    Text text = {0};
    for (int i = 0; i < set->count; i++) {
        const int size = set->items[i].puzzle->value_count;
        Value grid[MAX_CELLS];
        puzzle_givens(set->items[i].puzzle, grid);
        for (int cell = 0; cell < size * size; cell++) {
            const int value = grid[(size - 1 - cell % size) * size + cell / size];
            text_printf(&text, "%d", value ? value % size + 1 : 0);
        }
        text_add_char(&text, '\n');
    }
    FILE *file = file_of(text_view(&text));
    text_free(&text);
    return file;
}

static int count_givens(const char *line) {
    int count = 0;
    for (; *line; line++)
        count += *line != '.';
    return count;
}

static int compare_lines(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Returns how many forms repeat an earlier one. */
static int check_forms(Bench *bench, const Set *set, char *output) {
    const char **forms = required(memory_new((size_t)set->count, sizeof *forms));
    for (int i = 0; i < set->count; i++) {
        const char *form = take_line(&output);
        forms[i] = form ? form : "";
        if (count_givens(forms[i]) != set->items[i].puzzle->clue_count)
            bench_wrong(bench, "%s, puzzle %d: the canonical form has another number of givens",
                        set->name.text, set->items[i].number);
    }
    qsort(forms, (size_t)set->count, sizeof *forms, compare_lines);
    int duplicates = 0;
    for (int i = 1; i < set->count; i++)
        duplicates += strcmp(forms[i - 1], forms[i]) == 0;
    free(forms);
    return duplicates;
}

void section_canon(Bench *bench) {
    Set set;
    if (!set_load(bench, (Origin){"classic/17-clue.txt", COLUMNS_UNIQUE, MAKER_9X9}, &set))
        return;
    FILE *input = set_file(&set);
    FILE *other_input = disguised(&set);
    const Run run = measure_program(bench, bench->program, "canon --jobs 1", input);
    const Run other = run_program(bench, bench->program, "canon", other_input);
    if (strcmp(run.output, other.output) != 0)
        bench_wrong(bench, "%s: turning and relabelling changes a canonical form", set.name.text);
    const int duplicates = check_forms(bench, &set, run.output);
    if (duplicates)
        bench_wrong(bench, "%s: %d distinct puzzles are called duplicates", set.name.text,
                    duplicates);
    table_begin(bench, "Set | Puzzles | Process | A second | Memory | Duplicates");
    table_row(bench, "%s | %d | %s | %.0f | %s | %d", set.name.text, set.count,
              show_time(run.cost.seconds).text, set.count / run.cost.seconds,
              show_memory(run.cost.peak_kilobytes).text, duplicates);
    free(run.output);
    free(other.output);
    fclose(input);
    fclose(other_input);
    set_free(&set);
}
