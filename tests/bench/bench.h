/* The benchmark's state, and the Markdown that it prints. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "puzzle/names.h"

typedef struct {
    const char *self;    /* this program, as it was called */
    const char *program; /* the cluecore that is measured */
    const char *corpus;  /* NULL to generate puzzles */
    const char *peer;    /* the command that it is set against, or NULL */
    bool quick;          /* a few small cases, which try the benchmark itself */
    int wrong;           /* answers so far */
    const char *header;  /* of the table that the next row opens, or NULL */
    Text notes;          /* wait for the end of the section */
} Bench;

/* Ends the program with status 2. */
_Noreturn void give_up(const char *format, ...) PRINTF_LIKE(1, 2);

/* Returns `pointer`, or gives up if it is NULL. */
void *required(void *pointer);

void bench_wrong(Bench *bench, const char *format, ...) PRINTF_LIKE(2, 3);
void bench_note(Bench *bench, const char *format, ...) PRINTF_LIKE(2, 3);
void bench_print_notes(Bench *bench);

/* Cells are parted by " | ". A table with no rows is not printed. */
void table_begin(Bench *bench, const char *header);
void table_row(Bench *bench, const char *format, ...) PRINTF_LIKE(2, 3);

/* These give "–" for a figure that is not above 0, which stands for one that was not measured. */
Name show_time(double seconds);
Name show_ratio(double numerator, double denominator);
Name show_memory(long kilobytes);

/* "3 of 4 (75%)" */
Name show_share(int part, int whole);

/* The sections. */
void section_classic(Bench *bench);
void section_16x16(Bench *bench);
void section_25x25(Bench *bench);
void section_iss(Bench *bench);
void section_variants(Bench *bench);
void section_sukaku(Bench *bench);
void section_diagnosis(Bench *bench);
void section_mistakes(Bench *bench);
void section_fixes(Bench *bench);
void section_jobs(Bench *bench);
void section_counting(Bench *bench);
void section_empty(Bench *bench);
void section_generate(Bench *bench);
void section_canon(Bench *bench);
void section_peer_classic(Bench *bench);
void section_peer_variants(Bench *bench);
void section_peer_iss(Bench *bench);
void section_peer_counting(Bench *bench);
void section_peer_diagnosis(Bench *bench);

#endif
