/* Exports to memory, and answers from it. */
#include "base/string_stream.h"

#include <cluecore/export.h>

char *cluecore_export_string(const cluecore_puzzle *puzzle, const char *format,
                             const cluecore_options *options, cluecore_error **error) {
    StringStream string;
    const bool written = string_stream_open(&string, error) &&
                         cluecore_export(puzzle, format, options, string.stream, error);
    return string_stream_close(&string, written, error);
}

cluecore_result *cluecore_decode_strings(const char *formula, const char *answer,
                                         cluecore_error **error) {
    FILE *first = string_stream_read(formula, error);
    FILE *second = first ? string_stream_read(answer, error) : NULL;
    cluecore_result *result =
        second ? cluecore_decode(first, "formula", second, "answer", error) : NULL;
    if (first)
        fclose(first);
    if (second)
        fclose(second);
    return result;
}
