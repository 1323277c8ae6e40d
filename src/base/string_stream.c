#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "base/string_stream.h"

#include <string.h>

/* The text remembers a lack of memory. With musl, open_memstream() would drop the rest unnoticed.
 */
static ssize_t take_bytes(void *text, const char *bytes, size_t length) {
    text_add_bytes(text, bytes, length);
    return (ssize_t)length;
}

bool string_stream_open(StringStream *string, cluecore_error **error) {
    *string = (StringStream){0};
    string->stream = fopencookie(&string->text, "w", (cookie_io_functions_t){.write = take_bytes});
    return string->stream || error_no_memory(error);
}

char *string_stream_close(StringStream *string, bool keep, cluecore_error **error) {
    if (!string->stream)
        return NULL;
    fclose(string->stream);
    if (keep)
        return text_finish(&string->text, error);
    text_free(&string->text);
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
