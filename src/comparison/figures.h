/* What a comparison measures. A figure is a double, and NAN where it does not exist. */
#ifndef COMPARISON_FIGURES_H
#define COMPARISON_FIGURES_H

#include "puzzle/names.h"

/* In the order of the reports. */
typedef enum {
    FIGURE_SOLVED, /* these five are in the order of cluecore_run_ending */
    FIGURE_TIMEOUTS,
    FIGURE_REFUSED,
    FIGURE_FAILED,
    FIGURE_WRONG,
    FIGURE_MEDIAN,
    FIGURE_P90,
    FIGURE_P99,
    FIGURE_MEDIAN_LOW,
    FIGURE_MEDIAN_HIGH,
    FIGURE_RANK,
    FIGURE_VARIABLES,
    FIGURE_CLAUSES,
    FIGURE_LITERALS,
    FIGURE_PROPAGATED, /* these four are in the order of Probing */
    FIGURE_FAILED_LITERAL,
    FIGURE_HYPER_BINARY,
    FIGURE_BINARY_FAILED,
    FIGURE_ENCODE,
    FIGURE_LOAD,
    FIGURE_SOLVE,
    FIGURE_MEMORY,
    FIGURE_LEARNED,
    FIGURE_DECISIONS,
    FIGURE_PROPAGATIONS,
    FIGURE_NODES,
    FIGURE_CONTRADICTIONS,
    FIGURE_DEPTH,
    FIGURE_COUNT
} Figure;

typedef enum {
    SCALE_WHOLE,
    SCALE_TENTHS,
    SCALE_SHARE, /* from 0 to 1 */
    SCALE_BYTES,
    SCALE_TIME,       /* microseconds */
    SCALE_PERCENTILE, /* the same, but only a lower bound once it reaches the time limit */
} Scale;

typedef struct {
    const char *key;     /* in JSON and CSV */
    const char *heading; /* for people */
    Scale scale;
    bool is_peak; /* runs combine to their highest, not their mean */
    bool is_rare; /* tables leave it out while it is 0 everywhere */
    bool is_late; /* it follows the columns that programs have long found by their places */
} FigureKind;

extern const FigureKind figure_kinds[FIGURE_COUNT];

/* A table for people, of the figures from `first` up to `end`. */
typedef struct {
    const char *title;
    const char *note;
    Figure first;
    Figure end;
} Section;

enum { SECTION_COUNT = 3 };
extern const Section sections[SECTION_COUNT];

/* "2.31 ms", "45%", ">10.0 s", or "-" for NAN. `limit` is the time limit in microseconds. */
Name figure_name(Figure figure, double value, double limit);
Name figure_name_time(double microseconds);

#endif
