/* The sections that put the same question on the same set to a peer. docs/performance.md has the
 * contract. */
#include "base/memory.h"
#include "bench/measure.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *question; /* for the peer */
    long limit;           /* of a count, or else 0 */
    const char *ours;
} Trial;

typedef struct {
    int answered;
    int unknown;
} Replies;

static const Trial checking = {"check", 0, CHECK};

/* The set's lines as its own file has them, in a new file that takes the place of XXXXXX. */
static FILE *write_lines(const Set *set, char *path) {
    FILE *file = required(fdopen(mkstemp(path), "w+"));
    for (int i = 0; i < set->count; i++)
        fprintf(file, "%s\n", set->items[i].line);
    if (fflush(file) != 0)
        give_up("cannot write a temporary file");
    return file;
}

static Run ask_peer(Bench *bench, const Trial *trial, const char *path) {
    const size_t length = strcspn(bench->peer, " ");
    char *program = required(strndup(bench->peer, length));
    Text arguments = {0};
    text_printf(&arguments, "%s %s %s", bench->peer + length, trial->question, path);
    if (trial->limit)
        text_printf(&arguments, " %ld", trial->limit);
    const Run run = measure_program(bench, program, text_view(&arguments), NULL);
    text_free(&arguments);
    free(program);
    return run;
}

static Replies check_replies(Bench *bench, const Set *set, const Trial *trial, char *output) {
    Set named = *set;
    named.name = name_printf("the peer on %s", set->name.text);
    Replies replies = {0};
    for (char *line; (line = take_line(&output)); replies.answered++) {
        if (replies.answered >= set->count)
            continue;
        Item *item = &set->items[replies.answered];
        line[strcspn(line, " \t")] = '\0';
        if (strcmp(line, "unknown") == 0)
            replies.unknown++;
        else if (!trial->limit)
            check_verdict(bench, &named, item, line);
        else if (strcmp(line, name_printf("%ld", item->count).text) != 0)
            bench_wrong(bench, "%s, puzzle %d: the count is wrong", named.name.text, item->number);
    }
    if (replies.answered && replies.answered != set->count)
        bench_wrong(bench, "%s: %d answers to %d puzzles", named.name.text, replies.answered,
                    set->count);
    return replies;
}

static void print_race(Bench *bench, const Set *set, const Trial *trial, FILE *input, Run peer) {
    const Run ours = measure_program(bench, bench->program, trial->ours, input);
    const Tally tally = check_output(bench, set, trial->ours, ours.output);
    const Replies replies = check_replies(bench, set, trial, peer.output);
    const double our_time = ours.cost.processor_seconds;
    const double peer_time = peer.cost.processor_seconds;
    table_row(bench, "%s | %d | %s | %s | %s | %d", set->name.text, set->count,
              show_time(our_time).text, show_time(peer_time).text,
              show_ratio(peer_time, our_time).text, replies.answered - replies.unknown);
    if (tally.unknown || replies.unknown)
        bench_note(bench, "On %s cluecore gave up on %d and the peer on %d, so the work differs.",
                   set->name.text, tally.unknown, replies.unknown);
    free(ours.output);
}

/* cluecore reads the same lines as the peer, unless they are records that only wrap a puzzle. */
static void race(Bench *bench, const Set *set, const Trial *trial, bool is_wrapped) {
    char path[] = "/tmp/cluecore-bench-XXXXXX";
    FILE *input = write_lines(set, path);
    const Run peer = ask_peer(bench, trial, path);
    unlink(path);
    if (is_wrapped) {
        fclose(input);
        input = set_file(set);
    }
    if (peer.cost.status == STATUS_NOT_FOUND)
        give_up("cannot run the peer '%s'", bench->peer);
    if (peer.cost.status == STATUS_DECLINED)
        bench_note(bench, "Skipped %s, which the peer declined.", set->name.text);
    else
        print_race(bench, set, trial, input, peer);
    free(peer.output);
    fclose(input);
}

static void race_on(Bench *bench, const Origin *origins, size_t count, const Trial *trial) {
    for (size_t i = 0; i < count; i++) {
        Set set;
        if (!set_load(bench, origins[i], &set))
            continue;
        race(bench, &set, trial, bench->corpus && origins[i].columns == COLUMNS_RECORD);
        set_free(&set);
    }
}

static void begin_table(Bench *bench) {
    table_begin(bench, "Set | Puzzles | cluecore | Peer | Ratio | Peer's answers checked");
}

void section_peer_classic(Bench *bench) {
    begin_table(bench);
    race_on(bench, classic_origins, COUNT_OF(classic_origins), &checking);
}

void section_peer_variants(Bench *bench) {
    begin_table(bench);
    race_on(bench, variant_origins, COUNT_OF(variant_origins), &checking);
    race_on(bench, &(Origin){"modern/iss-text.jsonl", COLUMNS_RECORD, MAKER_NONE}, 1,
            &(Trial){"check", 0, CHECK " --json --timeout 30"});
}

void section_peer_iss(Bench *bench) {
    begin_table(bench);
    race_on(bench, &iss_origin, 1, &(Trial){"check", 0, CHECK " --json --timeout 30"});
}

void section_peer_counting(Bench *bench) {
    char blanks[9 * 9 + 1] = {0};
    memset(blanks, '.', sizeof blanks - 1);
    const long limit = bench->quick ? 100 : 1000000;
    Set set = set_parse(name_printf("Empty 9x9, %ld solutions", limit), required(strdup(blanks)),
                        COLUMNS_MULTIPLE);
    set.items[0].count = limit;
    const Name ours = name_printf("count --json --jobs 1 --limit %ld", limit);
    begin_table(bench);
    race(bench, &set, &(Trial){"count", limit, ours.text}, false);
    set_free(&set);
}

void section_peer_diagnosis(Bench *bench) {
    begin_table(bench);
    race_on(bench, &(Origin){"broken/slips.tsv", COLUMNS_SLIP, MAKER_NONE}, 1,
            &(Trial){"diagnose", 0, "diagnose --json --jobs 1"});
}
