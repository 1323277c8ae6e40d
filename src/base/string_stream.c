#include "base/string_stream.h"

#include <stdlib.h>
#include <string.h>

bool string_stream_open(StringStream *string, cluecore_error **error) {
    *string = (StringStream){0};
    string->stream = open_memstream(&string->data, &string->length);
    return string->stream || error_no_memory(error);
}

char *string_stream_close(StringStream *string, bool keep, cluecore_error **error) {
    if (!string->stream)
        return NULL;
    const bool failed = ferror(string->stream);
    const bool written = fclose(string->stream) == 0 && !failed && string->data;
    if (keep && (written || error_no_memory(error)))
        return string->data;
    free(string->data);
    return NULL;
}

/* Not every C library opens a stream of no bytes, so an empty text is read as an empty line. */
FILE *string_stream_read(const char *text, cluecore_error **error) {
    text = *text ? text : "\n";
    void *bytes = (void *)(uintptr_t)text; // NOLINT(performance-no-int-to-ptr): it is only read
    FILE *stream = fmemopen(bytes, strlen(text), "r");
    if (!stream)
        error_no_memory(error);
    return stream;
}
