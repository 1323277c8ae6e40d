/* The section on fixes: how soon the one that undoes a slip is named. */
#include <cluecore/diagnose.h>
#include <cluecore/edit.h>
#include <cluecore/formats.h>

#include "base/memory.h"
#include "bench/run.h"
#include "bench/slips.h"
#include "result/result.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FRESH_SEED = 2, FRESH_COUNT = 8, EARLY = 3 };

typedef struct {
    int count;
    int first;
    int early;
    int listed;
    int first_with_key;
    int impossible;
    int explained;
} Ranks;

static const char *field(const json_t *record, const char *key) {
    const char *value = json_string_value(json_object_get(record, key));
    if (!value)
        give_up("a slip lacks its \"%s\"", key);
    return value;
}

/* A cell leaves its region by joining another. */
static Puzzle *undo(const Puzzle *broken, const json_t *record) {
    Puzzle *puzzle = required(cluecore_puzzle_copy(broken, NULL));
    for (int adding = 0; adding < 2; adding++) {
        const json_t *list = json_object_get(record, adding ? "add" : "remove");
        for (size_t i = 0; i < json_array_size(list); i++) {
            const char *text = json_string_value(json_array_get(list, i));
            if (adding ? !cluecore_puzzle_add_directive(puzzle, text, NULL)
                       : strncmp(text, "region ", strlen("region ")) != 0 &&
                             !cluecore_puzzle_remove_directive(puzzle, text, NULL))
                give_up("cannot undo a slip with '%s'", text);
        }
    }
    return puzzle;
}

/* From 1, or 0 if no fix gives that puzzle. */
static int rank_of(const Result *result, const Puzzle *meant) {
    const Fix *fix = NULL;
    for (size_t i = 0; (fix = cluecore_result_fix(result, i)); i++) {
        Puzzle *mended = required(cluecore_fix_apply(fix, NULL));
        const bool agree = puzzles_agree(mended, meant);
        cluecore_puzzle_free(mended);
        if (agree)
            return (int)i + 1;
    }
    return 0;
}

static bool is_first_with_key(const json_t *record) {
    Text text = {0};
    text_printf(&text, "%ssolution %s\n", field(record, "text"), field(record, "solution"));
    Puzzle *puzzle = required(cluecore_puzzle_parse(text_view(&text), NULL, NULL));
    Result *result = required(cluecore_diagnose(puzzle, NULL, NULL));
    const Fix *first = cluecore_result_fix(result, 0);
    const bool is_intended = first && cluecore_fix_is_intended(first);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
    text_free(&text);
    return is_intended;
}

static Ranks judge(const json_t *record, double *seconds) {
    Puzzle *broken = required(cluecore_puzzle_parse(field(record, "text"), NULL, NULL));
    Puzzle *meant = undo(broken, record);
    const clock_t start = clock();
    Result *result = required(cluecore_diagnose(broken, NULL, NULL));
    *seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    const int rank = rank_of(result, meant);
    const bool is_impossible = cluecore_result_verdict(result) == CLUECORE_IMPOSSIBLE;
    const bool has_reason = is_impossible && cluecore_result_why(result, 0);
    cluecore_result_free(result);
    cluecore_puzzle_free(meant);
    cluecore_puzzle_free(broken);
    return (Ranks){1,
                   rank == 1,
                   rank && rank <= EARLY,
                   rank > 0,
                   is_first_with_key(record),
                   is_impossible,
                   has_reason};
}

static Ranks sum_of(Ranks a, Ranks b) {
    return (Ranks){a.count + b.count,
                   a.first + b.first,
                   a.early + b.early,
                   a.listed + b.listed,
                   a.first_with_key + b.first_with_key,
                   a.impossible + b.impossible,
                   a.explained + b.explained};
}

static void print_ranks(Bench *bench, const char *name, Ranks ranks) {
    table_row(bench, "%s | %s | %s | %s | %s", name, show_share(ranks.first, ranks.count).text,
              show_share(ranks.early, ranks.count).text, show_share(ranks.listed, ranks.count).text,
              show_share(ranks.first_with_key, ranks.count).text);
}

static int by_size(const void *left, const void *right) {
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

/* The slips of one sort follow each other. Takes the records over. */
static void report(Bench *bench, const char *name, json_t *records) {
    const size_t count = json_array_size(records);
    double *seconds = required(memory_new(count, sizeof *seconds));
    Ranks all = {0};
    Ranks sort = {0};
    table_begin(bench,
                "Slip | True fix first | In the first three | Listed | Key's solution first");
    for (size_t i = 0; i < count; i++) {
        const char *slip = field(json_array_get(records, i), "slip");
        sort = sum_of(sort, judge(json_array_get(records, i), &seconds[i]));
        if (i + 1 == count || strcmp(slip, field(json_array_get(records, i + 1), "slip")) != 0) {
            print_ranks(bench, slip, sort);
            all = sum_of(all, sort);
            sort = (Ranks){0};
        }
    }
    if (count) {
        print_ranks(bench, name, all);
        qsort(seconds, count, sizeof *seconds, by_size);
        bench_note(bench,
                   "%s: median %s, 90th percentile %s, slowest %s. Of the impossible ones %s have "
                   "a reason.",
                   name, show_time(seconds[count / 2]).text,
                   show_time(seconds[count * 9 / 10]).text, show_time(seconds[count - 1]).text,
                   show_share(all.explained, all.impossible).text);
    }
    free(seconds);
    json_decref(records);
}

static bool load_texts(Bench *bench, const char *file, Set *set) {
    char *lines = read_from_corpus(bench, file);
    if (lines)
        *set = set_of_texts(name_printf("`%s`", file), lines);
    return lines != NULL;
}

void section_fixes(Bench *bench) {
    Set set;
    if (bench->corpus && load_texts(bench, "broken/shape-slips.jsonl", &set)) {
        json_t *records = required(json_array());
        for (int i = 0; i < (bench->quick ? 1 : set.count); i++)
            json_array_append_new(records, json_loads(set.items[i].line, 0, NULL));
        report(bench, set.name.text, records);
        set_free(&set);
    }
    if (bench->corpus ? load_texts(bench, "variants/published.jsonl", &set)
                      : set_load(bench, (Origin){.stand_in = MAKER_9X9}, &set)) {
        report(bench, name_printf("Fresh slips in %s", set.name.text).text,
               slips_make(&set, FRESH_SEED, bench->quick ? 1 : FRESH_COUNT));
        set_free(&set);
    }
}
