/* A comparison's statistics, from which every report is written. */
#ifndef COMPARISON_SUMMARY_H
#define COMPARISON_SUMMARY_H

#include "comparison/contender.h"

typedef struct {
    const Contender *contender;
    double figures[FIGURE_COUNT];
    /* The median time of each puzzle that it solved, rising. */
    double *solved_times;
    size_t solved_count;
    const char *sums;      /* "" unless some line names its encoding of sums */
    const char *signature; /* of a built-in solver, or NULL */
    const char *problem;   /* with its place, or NULL */
} Line;

typedef struct {
    const Comparison *comparison;
    Line *lines;
    size_t count;
    int label_count; /* that of sums is last, and is left out if it is always "auto" */
    const char *machine;
    const char *presolve;
    Arena arena;
} Summary;

/* Summarises the comparison and returns what `write` makes of it. */
char *summary_report(const Comparison *comparison, void (*write)(const Summary *, Text *),
                     cluecore_error **error);

/* For tables that people read: the columns that name a line, and which figures are worth one. */
enum { LABEL_COUNT = 4 };
extern const char *const label_headings[LABEL_COUNT];
const char *line_label(const Line *line, int column);
bool summary_shows(const Summary *summary, Figure figure);
bool summary_shows_section(const Summary *summary, const Section *section);

/* Add "cadical ladder triad"; a sentence on the puzzles and settings; one on the machine. */
void line_describe(const Line *line, Text *text);
void summary_describe_runs(const Summary *summary, Text *text);
void summary_describe_machine(const Summary *summary, Text *text);

/* A sentence on what the times can be trusted for. */
const char *summary_caution(const Summary *summary);

#endif
