#include "formats/common/source.h"

#include "base/memory.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    BUFFER_BYTES = 1 << 16,
    SAMPLE_BYTES = 256,
    STEP_BYTES = 1024,
    PATIENCE_MS = 200,
    CANCEL_POLL_MILLISECONDS = 100
};

Source source_from_text(const char *text, size_t length) {
    const unsigned char *bytes = (const unsigned char *)(length ? text : "");
    return (Source){.descriptor = -1, .next = bytes, .end = bytes + length, .drained = true};
}

bool source_from_stream(Source *source, FILE *stream, const Settings *settings) {
    struct stat status;
    const int descriptor = fileno(stream);
    const bool live =
        descriptor >= 0 && fstat(descriptor, &status) == 0 && !S_ISREG(status.st_mode);
    *source = (Source){.stream = stream,
                       .descriptor = live ? descriptor : -1,
                       .cancelled = settings->cancelled,
                       .cancel_context = settings->cancel_context};
    source->buffer = memory_new(BUFFER_BYTES, 1);
    source->next = source->end = source->buffer;
    return source->buffer != NULL;
}

void source_free(Source *source) {
    free(source->buffer);
    decoder_free(&source->utf16);
}

static size_t available(const Source *source) {
    return (size_t)(source->end - source->next);
}

bool source_is_cancelled(Source *source) {
    const bool cancelled = source->cancelled && source->cancelled(source->cancel_context);
    source->failure = cancelled || source->failure == ECANCELED ? ECANCELED : 0;
    return source->failure != 0;
}

/* A signal ends the wait, unless there is a callback to say when to end it. */
static size_t read_descriptor(Source *source, unsigned char *bytes, size_t room) {
    for (;;) {
        struct pollfd input = {.fd = source->descriptor, .events = POLLIN};
        while (source->cancelled && poll(&input, 1, CANCEL_POLL_MILLISECONDS) <= 0)
            if (source_is_cancelled(source))
                return 0;
        const ssize_t count = read(source->descriptor, bytes, room);
        if (count >= 0)
            return (size_t)count;
        source->failure = errno;
        if (source->failure != EINTR || !source->cancelled || source_is_cancelled(source))
            return 0;
    }
}

/* fread would wait for a full buffer, so a pipe or terminal is read through its descriptor. */
static size_t read_some(Source *source, unsigned char *bytes, size_t room) {
    if (source_is_cancelled(source))
        return 0;
    if (source->descriptor >= 0)
        return read_descriptor(source, bytes, room);
    errno = 0;
    const size_t count = fread(bytes, 1, room, source->stream);
    if (ferror(source->stream))
        source->failure = errno ? errno : EIO;
    return count;
}

/* Makes `count` bytes available, if the input has that many more. */
static bool have(Source *source, size_t count) {
    while (available(source) < count && !source->drained) {
        const size_t kept = available(source);
        memmove(source->buffer, source->next, kept);
        const size_t added = read_some(source, source->buffer + kept, BUFFER_BYTES - kept);
        source->next = source->buffer;
        source->end = source->buffer + kept + added;
        source->drained = !added || source->failure;
    }
    return available(source) >= count;
}

/* Without a byte-order mark, UTF-16 shows by the high bytes of ASCII and box-drawing characters. */
static ByteOrder guess_order(const unsigned char *bytes, size_t count) {
    size_t high[2] = {0, 0};
    for (size_t i = 0; i < count; i++)
        high[i % 2] += bytes[i] == 0x00 || bytes[i] == 0x25;
    if (!memchr(bytes, 0, count) || (high[0] < count / 3 && high[1] < count / 3))
        return BYTES_PLAIN;
    if (high[0] == high[1])
        return memchr(bytes, 0x25, count) && bytes[0] == 0x25 ? BYTES_UTF16_BE : BYTES_UTF16_LE;
    return high[1] > high[0] ? BYTES_UTF16_LE : BYTES_UTF16_BE;
}

static ByteOrder find_order(Source *source) {
    if (!have(source, 2))
        return BYTES_PLAIN;
    if (source->next[0] == 0xff && source->next[1] == 0xfe)
        return BYTES_UTF16_LE;
    if (source->next[0] == 0xfe && source->next[1] == 0xff)
        return BYTES_UTF16_BE;
    const size_t count = available(source);
    return guess_order(source->next, count < SAMPLE_BYTES ? count : SAMPLE_BYTES);
}

static size_t unit_bytes(const Source *source) {
    return source->order == BYTES_PLAIN ? 1 : 2;
}

/* The byte or UTF-16 unit at `bytes`. */
static uint32_t unit_at(const Source *source, const unsigned char *bytes) {
    if (source->order == BYTES_PLAIN)
        return bytes[0];
    const bool little = source->order == BYTES_UTF16_LE;
    return (uint32_t)bytes[little] << 8 | bytes[!little];
}

/* These two move some text up to a line end into `line`, or drop it if that is NULL. */

static void take_bytes(Source *source, Text *line) {
    /* Short steps keep the search for LF cheap in a file that has only CR. */
    size_t length = available(source) < STEP_BYTES ? available(source) : STEP_BYTES;
    for (const char *mark = "\n\r"; *mark; mark++) {
        const unsigned char *stop = memchr(source->next, *mark, length);
        length = stop ? (size_t)(stop - source->next) : length;
    }
    if (line)
        text_add_bytes(line, (const char *)source->next, length);
    source->next += length;
}

static void take_utf16(Source *source, Text *line) {
    have(source, 4); /* both halves of a surrogate pair */
    size_t length = 0;
    while (length + 2 <= available(source) && length < STEP_BYTES &&
           unit_at(source, source->next + length) != '\n' &&
           unit_at(source, source->next + length) != '\r')
        length += 2;
    const char *encoding = source->order == BYTES_UTF16_LE ? "UTF-16LE" : "UTF-16BE";
    if (line)
        length = decoder_add(&source->utf16, encoding, source->next, length, line);
    if (line && !length)
        unicode_add(line, REPLACEMENT_CHARACTER);
    source->next += length ? length : 2;
}

static void finish_return(Source *source) {
    if (source->after_return && have(source, unit_bytes(source)) &&
        unit_at(source, source->next) == '\n')
        source->next += unit_bytes(source);
    source->after_return = false;
}

static bool take_line(Source *source, Text *line) {
    finish_return(source);
    const bool any = have(source, unit_bytes(source));
    while (have(source, unit_bytes(source))) {
        const uint32_t unit = unit_at(source, source->next);
        if (unit == '\n' || unit == '\r') {
            source->next += unit_bytes(source);
            source->after_return = unit == '\r';
            break;
        }
        if (source->order == BYTES_PLAIN)
            take_bytes(source, line);
        else
            take_utf16(source, line);
        source->overlong = line && line->length > MAX_RECORD_BYTES;
        if (source->overlong || (line && line->failed))
            break;
    }
    return any && !source->failure;
}

bool source_read_line(Source *source, Text *line) {
    if (source->order == BYTES_UNSEEN)
        source->order = find_order(source);
    if (source->overlong)
        take_line(source, NULL);
    source->overlong = false;
    return take_line(source, line);
}

bool source_would_wait(Source *source) {
    if (available(source) >= unit_bytes(source))
        finish_return(source);
    if (source->descriptor < 0 || source->drained || available(source))
        return false;
    struct pollfd request = {.fd = source->descriptor, .events = POLLIN};
    const bool waits = poll(&request, 1, source->interactive ? 0 : PATIENCE_MS) == 0;
    source->interactive = source->interactive || waits;
    return waits;
}

bool source_starts_with(Source *source, const char *bytes) {
    for (size_t i = 0; bytes[i]; i++)
        if (!have(source, i + 1) || source->next[i] != (unsigned char)bytes[i])
            return false;
    return true;
}

bool source_read_rest(Source *source, Text *bytes, size_t limit) {
    for (; have(source, 1) && !bytes->failed; source->next = source->end) {
        if (available(source) > limit - bytes->length)
            return false;
        text_add_bytes(bytes, (const char *)source->next, available(source));
    }
    return true;
}

off_t source_file_offset(const Source *source) {
    if (!source->stream || source->descriptor >= 0 || fileno(source->stream) < 0)
        return -1;
    const off_t offset = ftello(source->stream);
    return offset < 0 ? -1 : offset - (off_t)available(source);
}

bool source_check(const Source *source, cluecore_error **error) {
    if (source->failure == ECANCELED)
        return error_set(error, CLUECORE_ERROR_INTERRUPTED, "reading was cancelled");
    return !source->failure || error_from_system(error, "cannot read", source->failure);
}
