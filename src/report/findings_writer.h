/* What the files that word a diagnosis share. */
#ifndef REPORT_FINDINGS_WRITER_H
#define REPORT_FINDINGS_WRITER_H

#include "report/finding_list.h"
#include "result/result.h"

typedef struct {
    Findings *findings;
    const Result *result;
    const Puzzle *puzzle;
    const Diagnosis *diagnosis;
    Text text; /* the string being written */
} FindingsWriter;

/* Makes the text so far the lead of a new finding, with room for so many items. */
void finding_begin(FindingsWriter *writer, ItemStyle style, int room);

/* Makes it the next item of that finding. */
void finding_add_item(FindingsWriter *writer);

/* Ends it with these words, as a finding with no list. */
void finding_say(FindingsWriter *writer, const char *words);

/* Makes it the lead of a list of clues. */
void finding_list_clues(FindingsWriter *writer, ClueList clues);

/* Adds "the boxes and the anti-knight rule". */
void name_rules(const Puzzle *puzzle, Rules rules, Text *text);

/* "the effort ran out". */
const char *stop_phrase(Stop stop);

int count_single_fixes(const Diagnosis *diagnosis);

/* Whether some were found before the conflict was explained, and so are told before that. */
bool fixes_come_early(const Diagnosis *diagnosis);

/* The findings on a puzzle that has no solution, up to a milestone. */
void findings_on_conflict(FindingsWriter *writer, Milestone settled);

/* The findings on the fixes, after those on a key that waited for them. */
void findings_on_fixes(FindingsWriter *writer);

/* The findings on the answer key, if the puzzle came with one. */
void findings_on_key(FindingsWriter *writer);

#endif
