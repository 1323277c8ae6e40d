/* Streams over strings, for callers that have no files. */
#ifndef BASE_STRING_STREAM_H
#define BASE_STRING_STREAM_H

#include "base/error.h"
#include "base/text.h"

#include <stdio.h>

/* It must stay where it is while it is open. A zeroed one may be closed. */
typedef struct {
    FILE *stream;
    Text text;
} StringStream;

bool string_stream_open(StringStream *string, cluecore_error **error);

/* Returns what was written if `keep` is set, and otherwise NULL. */
char *string_stream_close(StringStream *string, bool keep, cluecore_error **error);

/* A stream for fclose() that reads `text`, which must outlive it. */
FILE *string_stream_read(const char *text, cluecore_error **error);

#endif
