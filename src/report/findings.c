#include "report/findings.h"

#include "puzzle/names.h"
#include "report/findings_writer.h"

#include <inttypes.h>

static void write_ambiguity(FindingsWriter *writer) {
    const Puzzle *puzzle = writer->puzzle;
    const Candidates *candidates = writer->diagnosis->true_candidates;
    int count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        count += candidates_count(candidates[cell]) > 1;
    text_printf(&writer->text, "%s%d cells are not forced, and can hold:",
                writer->diagnosis->true_candidates_complete ? "" : "At least ", count);
    finding_begin(writer, ITEMS_CELLS, count);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (candidates_count(candidates[cell]) < 2)
            continue;
        text_add(&writer->text, name_cell(puzzle, cell).text);
        FOR_EACH_VALUE (value, candidates[cell])
            text_printf(&writer->text, "%c%s",
                        value == candidates_lowest(candidates[cell]) ? '=' : '/',
                        name_value(puzzle, value).text);
        finding_add_item(writer);
    }
}

static void write_redundancy(FindingsWriter *writer) {
    const Diagnosis *diagnosis = writer->diagnosis;
    const int count = diagnosis->redundant.count;
    const bool key_is_wrong = result_misses_intended(writer->result) || writer->puzzle->key_problem;
    text_add(&writer->text,
             key_is_wrong ? "Apart from its key, the puzzle is valid" : "The puzzle is sound");
    if (count) {
        text_printf(&writer->text,
                    ". %s%d of its %d clues %s:", diagnosis->redundant_complete ? "" : "At least ",
                    count, writer->puzzle->clue_count,
                    count == 1 ? "is redundant" : "are redundant, and any one of them could go");
        finding_list_clues(writer, diagnosis->redundant);
    } else if (diagnosis->redundant_complete) {
        finding_say(writer, ", and minimal: every clue is needed.");
    } else {
        text_printf(&writer->text, ". No redundant clue was found before %s",
                    stop_phrase(diagnosis->stop == STOP_NONE ? STOP_EFFORT : diagnosis->stop));
        finding_say(writer, ".");
    }
}

static void write_stop(FindingsWriter *writer) {
    const Stop stop = writer->diagnosis->stop;
    if (stop == STOP_NONE)
        return;
    text_printf(&writer->text, "This diagnosis is not complete, because %s", stop_phrase(stop));
    finding_say(writer, stop == STOP_TIME_LIMIT ? "; a longer --timeout goes further." : ".");
}

static void write_headline(FindingsWriter *writer) {
    const Result *result = writer->result;
    if (result->verdict == CLUECORE_MULTIPLE)
        text_printf(&writer->text, "%s%" PRIu64 " solutions", result->exact ? "" : "at least ",
                    result->count);
    else if (result->verdict == CLUECORE_UNKNOWN)
        text_add(&writer->text, "stopped before the verdict was known");
    else
        text_add(&writer->text,
                 result->verdict == CLUECORE_UNIQUE ? "exactly one solution" : "no solution");
    writer->findings->headline = text_keep(&writer->text, &writer->findings->arena);
}

bool findings_init_until(Findings *findings, const Result *result, Milestone settled,
                         cluecore_error **error) {
    *findings = (Findings){0};
    FindingsWriter writer = {findings, result, result->puzzle, result->diagnosis, {0}};
    write_headline(&writer);
    if (settled >= MILESTONE_KEY && !result->diagnosis->key_awaits_fixes)
        findings_on_key(&writer);
    if (result->verdict == CLUECORE_IMPOSSIBLE)
        findings_on_conflict(&writer, settled);
    if (result->verdict == CLUECORE_MULTIPLE && settled >= MILESTONE_SUSPECTS)
        write_ambiguity(&writer);
    if (result->verdict == CLUECORE_UNIQUE && settled == MILESTONE_ALL)
        write_redundancy(&writer);
    if (result->verdict != CLUECORE_IMPOSSIBLE && settled == MILESTONE_ALL)
        findings_on_fixes(&writer);
    if (settled == MILESTONE_ALL)
        write_stop(&writer);
    return !findings->arena.failed || error_no_memory(error);
}

bool findings_init(Findings *findings, const Result *result, cluecore_error **error) {
    return findings_init_until(findings, result, MILESTONE_ALL, error);
}

void findings_free(Findings *findings) {
    arena_free(&findings->arena);
}
