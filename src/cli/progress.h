/* A line on standard error, if that is a terminal, while nothing else is being printed. Any thread
 * may call these. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

enum { MAX_ACTIVITY = 64 };

void progress_start(void);

/* Supposes that standard output, if it is a pipe, ends up on the screen too, as through tee. */
void progress_make_way_for_pipe(void);

/* Says what is being worked on, or nothing for "". The words are copied. */
void progress_set_activity(const char *words);

/* Notes finished work. With a total, the line has a bar. */
void progress_advance(uint64_t done);
void progress_set_total(uint64_t total);

/* Redraws the line when that is due. */
void progress_tick(void);

/* Makes way for a message, or for standard output if that is on the screen too. */
void progress_clear(void);
void progress_clear_for_results(void);

/* Seconds since some fixed moment. */
double seconds_now(void);

#endif
