/* The counts that --summary ends a run with. Any thread may add to them, and adding to a NULL
 * summary does nothing. */
#ifndef CLI_SUMMARY_H
#define CLI_SUMMARY_H

#include <cluecore/cluecore.h>

#include <stdatomic.h>

typedef struct {
    bool needs_keys; /* a missing key is worth counting */
    atomic_size_t verdicts[CLUECORE_SOLVABLE + 1];
    atomic_size_t failed; /* read, but with an error in place of a verdict */
    atomic_size_t wrong_keys;
    atomic_size_t missing_keys;
    atomic_size_t unread;
} Summary;

void summary_add_result(Summary *summary, const cluecore_result *result);
void summary_add_failure(Summary *summary, bool was_read);

/* Prints one line, or nothing if there was no record. */
void summary_print(const Summary *summary, FILE *stream);

#endif
