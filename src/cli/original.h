/* The bytes of the input that a puzzle came from, which --apply writes again with the mend. */
#ifndef CLI_ORIGINAL_H
#define CLI_ORIGINAL_H

#include "command.h"

typedef struct {
    char *bytes; /* for free() */
    size_t length;
} Original;

/* As inputs_read_single(), and keeps the bytes. */
cluecore_puzzle *original_read(Original *original, const Invocation *invocation,
                               const char *purpose);

/* Writes the input with `mended` in place of `puzzle`, and warns of anything that is lost. */
bool original_write(const Original *original, const Invocation *invocation,
                    const cluecore_puzzle *puzzle, const cluecore_puzzle *mended, FILE *stream,
                    cluecore_error **error);

#endif
