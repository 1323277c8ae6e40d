#include "original.h"

#include "inputs.h"
#include "interrupt.h"
#include "messages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_MIB = 256 };

/* Returns 0 or an errno value. */
static int copy_stream(FILE *stream, Original *original) {
    FILE *copy = open_memstream(&original->bytes, &original->length);
    if (!copy)
        return errno;
    char chunk[BUFSIZ];
    size_t total = 0;
    int failure = 0;
    while (!failure && !feof(stream)) {
        const size_t count = fread(chunk, 1, sizeof chunk, stream);
        total += count;
        if (ferror(stream) || fwrite(chunk, 1, count, copy) < count)
            failure = errno;
        else if (total > (size_t)MAX_MIB << 20)
            failure = EFBIG;
    }
    return fclose(copy) != 0 && !failure ? errno : failure;
}

static bool load(Original *original, const char *name) {
    FILE *stream = strcmp(name, "-") == 0 ? stdin : fopen(name, "rb");
    const int failure = stream ? copy_stream(stream, original) : errno;
    if (stream && stream != stdin)
        fclose(stream);
    if (failure == EFBIG)
        complain("%s is larger than %d MiB, which is too large to mend", name, MAX_MIB);
    else if (failure && !interrupt_requested())
        complain("cannot read %s: %s", name, strerror(failure));
    return !failure;
}

static bool can_be_read_twice(const char *name) {
    struct stat status;
    return strcmp(name, "-") != 0 &&
           (stat(name, &status) != 0 || S_ISREG(status.st_mode) || S_ISDIR(status.st_mode));
}

cluecore_puzzle *original_read(Original *original, const Invocation *invocation,
                               const char *purpose) {
    const char *name = invocation->inputs[0];
    Inputs inputs = inputs_of(invocation);
    if (invocation->input_count == 1 && !can_be_read_twice(name)) {
        if (!load(original, name))
            return NULL;
        inputs.bytes = original->bytes;
        inputs.length = original->length;
    }
    cluecore_puzzle *puzzle = inputs_read_single(inputs, invocation, purpose);
    if (!puzzle || inputs.bytes)
        return puzzle;
    const char *source = cluecore_puzzle_source(puzzle);
    if (access(name, F_OK) != 0 && strcmp(source, "argument") == 0) {
        original->bytes = malloc(strlen(name) + 2);
        if (original->bytes)
            original->length = (size_t)sprintf(original->bytes, "%s%s", name,
                                               name[strlen(name) - 1] == '\n' ? "" : "\n");
    } else if (can_be_read_twice(source) && !load(original, source)) {
        cluecore_puzzle_free(puzzle);
        return NULL;
    }
    return puzzle;
}

/* Drops the zero bytes of UTF-16, and makes each line end a line feed. */
static char *as_terminal_text(char *bytes, size_t length) {
    char *end = bytes;
    char last = '\0';
    for (size_t i = 0; i < length; i++) {
        const char byte = bytes[i];
        if (byte && !(byte == '\n' && last == '\r'))
            *end++ = (char)(byte == '\r' ? '\n' : byte);
        last = (char)(byte ? byte : last);
    }
    *end = '\0';
    return bytes;
}

bool original_write(const Original *original, const Invocation *invocation,
                    const cluecore_puzzle *puzzle, const cluecore_puzzle *mended, FILE *stream,
                    cluecore_error **error) {
    size_t length = original->length;
    char *warning = NULL;
    char *bytes = cluecore_puzzle_patch(puzzle, mended, original->bytes, &length,
                                        invocation->options, &warning, error);
    if (warning)
        print_note(standard_streams(), puzzle, "warning: ", warning);
    cluecore_string_free(warning);
    if (!bytes)
        return false;
    /* A terminal gets the text with its control characters escaped, and all else the very bytes. */
    if (stream == stdout && isatty(STDOUT_FILENO))
        return print_string(standard_streams(), as_terminal_text(bytes, length));
    fwrite(bytes, 1, length, stream);
    cluecore_string_free(bytes);
    return true;
}
