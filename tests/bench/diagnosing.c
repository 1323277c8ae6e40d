/* The sections on diagnosis. */
#include <cluecore/diagnose.h>

#include "base/memory.h"
#include "bench/measure.h"
#include "clues/kinds.h"

enum { MOST_SETS = 3 };

typedef struct {
    Name name;
    Tally tally;
} Findings;

typedef struct {
    Findings sets[MOST_SETS];
    int count;
} Results;

static Results begin_timing(Bench *bench) {
    table_begin(bench, "Set | Puzzles | " SPREAD_HEADER " | Process | Memory");
    return (Results){0};
}

/* Prints a row of times, notes the findings for the second table, and frees the set. */
static void diagnose_set(Bench *bench, Set *set, Results *results) {
    if (set->count) {
        Findings *findings = &results->sets[results->count++];
        findings->name = set->name;
        const Cost cost = measure_set(bench, set, "diagnose --json --jobs 1", &findings->tally);
        table_row(bench, "%s | %d | %s | %s | %s", set->name.text, set->count,
                  measure_each(bench, set, cluecore_diagnose).text, show_time(cost.seconds).text,
                  show_memory(cost.peak_kilobytes).text);
    }
    set_free(set);
}

static Name show(Share share) {
    return show_share(share.passed, share.of);
}

static void print_findings(Bench *bench, const Results *results) {
    table_begin(bench, "Set | Core proved smallest | Every single repair found | True edit first | "
                       "In the first three | Has a reason");
    for (int i = 0; i < results->count; i++) {
        const Tally *tally = &results->sets[i].tally;
        table_row(bench, "%s | %s | %s | %s | %s | %s", results->sets[i].name.text,
                  show(tally->smallest).text, show(tally->all_found).text,
                  show(tally->true_first).text, show(tally->true_early).text,
                  show(tally->reasoned).text);
    }
}

void section_diagnosis(Bench *bench) {
    static const Origin origins[MOST_SETS] = {
        {"broken/slips.tsv", COLUMNS_SLIP, MAKER_9X9},
        {"broken/slips-asymmetric.tsv", COLUMNS_SLIP, MAKER_NONE},
        {"broken/misprints.tsv", COLUMNS_SLIP, MAKER_NONE},
    };
    Results results = begin_timing(bench);
    for (size_t i = 0; i < COUNT_OF(origins); i++) {
        Set set;
        if (!set_load(bench, origins[i], &set))
            continue;
        if (!bench->corpus) {
            set_thin(&set, 0, 240);
            set_spoil(&set, &clue_given);
        }
        diagnose_set(bench, &set, &results);
    }
    print_findings(bench, &results);
}

/* Only in a sound puzzle is the old number a repair. */
static void keep_unique(Set *set) {
    int kept = 0;
    for (int i = 0; i < set->count; i++) {
        cluecore_result *result = required(cluecore_check(set->items[i].puzzle, NULL, NULL));
        const bool unique = cluecore_result_verdict(result) == CLUECORE_UNIQUE;
        cluecore_result_free(result);
        if (unique)
            set->items[kept++] = set->items[i];
        else
            cluecore_puzzle_free(set->items[i].puzzle);
    }
    set->count = kept;
}

void section_mistakes(Bench *bench) {
    static const struct {
        Origin origin;
        int size;
        const ClueKind *kind;
    } sources[] = {
        {{"large/16x16.txt", COLUMNS_SOLVABLE, MAKER_16X16}, 16, &clue_given},
        {{"variants/killer.jsonl", COLUMNS_UNIQUE, MAKER_KILLER}, 9, &clue_cage},
    };
    Results results = begin_timing(bench);
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        Set set;
        if (!set_load(bench, sources[i].origin, &set))
            continue;
        set_thin(&set, sources[i].size, bench->quick ? 1 : 20);
        keep_unique(&set);
        set_spoil(&set, sources[i].kind);
        diagnose_set(bench, &set, &results);
    }
    print_findings(bench, &results);
}
