#include "summary.h"

void summary_add_result(Summary *summary, const cluecore_result *result) {
    if (!summary)
        return;
    const cluecore_key_status key = cluecore_result_key_status(result);
    summary->verdicts[cluecore_result_verdict(result)]++;
    summary->wrong_keys += key == CLUECORE_KEY_WRONG || key == CLUECORE_KEY_UNREADABLE;
    summary->missing_keys += key == CLUECORE_KEY_MISSING;
}

void summary_add_failure(Summary *summary, bool was_read) {
    if (summary && was_read)
        summary->failed++;
    else if (summary)
        summary->unread++;
}

static void print_count(FILE *stream, const char *before, size_t count, const char *noun) {
    fprintf(stream, "%s%zu %s%s", before, count, noun, count == 1 ? "" : "s");
}

void summary_print(const Summary *summary, FILE *stream) {
    static const cluecore_verdict order[] = {CLUECORE_UNIQUE, CLUECORE_SOLVABLE, CLUECORE_MULTIPLE,
                                             CLUECORE_IMPOSSIBLE, CLUECORE_UNKNOWN};
    enum { VERDICTS = sizeof order / sizeof *order };
    size_t puzzles = summary->failed;
    for (int i = 0; i < VERDICTS; i++)
        puzzles += summary->verdicts[i];
    if (!puzzles && !summary->unread)
        return;
    print_count(stream, "", puzzles, "puzzle");
    for (int i = 0; i < VERDICTS; i++) {
        const size_t count = summary->verdicts[order[i]];
        if (count || order[i] != CLUECORE_SOLVABLE)
            fprintf(stream, "%s%zu %s", i ? ", " : ": ", count, cluecore_verdict_name(order[i]));
    }
    if (summary->failed)
        print_count(stream, ", ", summary->failed, "error");
    print_count(stream, "; ", summary->wrong_keys, "wrong key");
    if (summary->needs_keys && summary->missing_keys)
        print_count(stream, ", ", summary->missing_keys, "missing key");
    print_count(stream, "; ", summary->unread, "unread record");
    fputc('\n', stream);
}
