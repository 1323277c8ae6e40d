/* The bytes of an input, cut into lines. UTF-16 comes out as UTF-8. */
#ifndef FORMATS_COMMON_SOURCE_H
#define FORMATS_COMMON_SOURCE_H

#include "base/settings.h"
#include "formats/common/unicode.h"

#include <stdio.h>
#include <sys/types.h>

enum { MAX_RECORD_MIB = 4, MAX_RECORD_BYTES = MAX_RECORD_MIB << 20 };

typedef enum { BYTES_UNSEEN, BYTES_PLAIN, BYTES_UTF16_LE, BYTES_UTF16_BE } ByteOrder;

typedef struct {
    FILE *stream;   /* NULL for a text in memory */
    int descriptor; /* of a pipe or terminal, otherwise -1 */
    unsigned char *buffer;
    const unsigned char *next; /* the bytes from here to `end` are not yet used */
    const unsigned char *end;
    bool (*cancelled)(void *context); /* optional */
    void *cancel_context;
    ByteOrder order;
    Decoder utf16;
    int failure; /* the errno value of a failed read, ECANCELED, or 0 */
    bool drained;
    bool interactive; /* the writer has been seen to pause */
    bool after_return;
    bool overlong; /* the last line was cut off at the limit, and its rest is still to skip */
} Source;

Source source_from_text(const char *text, size_t length);

/* Returns false when memory runs out. */
bool source_from_stream(Source *source, FILE *stream, const Settings *settings);
void source_free(Source *source);

/* Adds the next line, without its line end, to `line`. Returns false at the end or on failure. */
bool source_read_line(Source *source, Text *line);

/* Whether reading on would have to wait for a writer that may itself be waiting for an answer. */
bool source_would_wait(Source *source);

/* Whether the coming bytes are these. It waits for no more of them than match. */
bool source_starts_with(Source *source, const char *bytes);

/* Adds all that is left. Returns false, and stops, if that is more than `limit` bytes. */
bool source_read_rest(Source *source, Text *bytes, size_t limit);

/* Where the coming bytes are in a regular file, or -1 for any other source. */
off_t source_file_offset(const Source *source);

/* Asks the caller's callback, and notes a yes as the failure. */
bool source_is_cancelled(Source *source);

/* Returns false, with the cause, after a failure. */
bool source_check(const Source *source, cluecore_error **error);

#endif
