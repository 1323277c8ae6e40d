#include "formats/sudokumaker/deflate.h"

#include <stdint.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum { CHUNK_BYTES = 4096, RAW_WINDOW = -MAX_WBITS, USUAL_MEMORY_LEVEL = 8 };

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static void encode(const Text *bytes, Text *packed) {
    uint32_t bits = 0;
    int count = 0;
    for (size_t i = 0; i < bytes->length; i++) {
        bits = (bits & 0xff) << 8 | (unsigned char)bytes->data[i];
        for (count += 8; count >= 6; count -= 6)
            text_add_char(packed, base64[bits >> (count - 6) & 63]);
    }
    if (count)
        text_add_char(packed, base64[bits << (6 - count) & 63]);
}

static void decode(const char *packed, Text *bytes) {
    uint32_t bits = 0;
    int count = 0;
    for (const char *found; *packed && (found = strchr(base64, *packed)); packed++) {
        bits = (bits & 0xff) << 6 | (uint32_t)(found - base64);
        count += 6;
        if (count >= 8) {
            count -= 8;
            text_add_char(bytes, (char)(bits >> count & 0xff));
        }
    }
}

/* Runs deflate() or inflate() until it stops or passes the limit, and returns its status. */
static int pump(z_stream *stream, int (*step)(z_stream *, int), int flush, size_t limit,
                Text *text) {
    int status = Z_OK;
    while (status == Z_OK && stream->total_out <= limit) {
        Bytef chunk[CHUNK_BYTES];
        stream->next_out = chunk;
        stream->avail_out = sizeof chunk;
        status = step(stream, flush);
        text_add_bytes(text, (const char *)chunk, sizeof chunk - stream->avail_out);
    }
    stream->next_out = NULL;
    return status;
}

void deflate_compress(const char *string, Text *packed) {
    z_stream stream = {.next_in = (const Bytef *)string, .avail_in = (uInt)strlen(string)};
    Text bytes = {0};
    const bool done = deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, RAW_WINDOW,
                                   USUAL_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK &&
                      pump(&stream, deflate, Z_FINISH, SIZE_MAX, &bytes) == Z_STREAM_END;
    deflateEnd(&stream);
    encode(&bytes, packed);
    packed->failed = packed->failed || !done || bytes.failed;
    text_free(&bytes);
}

bool deflate_expand(const char *packed, size_t limit, Text *text, cluecore_error **error) {
    Text bytes = {0};
    decode(packed, &bytes);
    z_stream stream = {.next_in = (const Bytef *)text_view(&bytes), .avail_in = (uInt)bytes.length};
    int status = bytes.failed ? Z_MEM_ERROR : inflateInit2(&stream, RAW_WINDOW);
    if (status == Z_OK)
        status = pump(&stream, inflate, Z_NO_FLUSH, limit, text);
    inflateEnd(&stream);
    text_free(&bytes);
    if (status == Z_MEM_ERROR || text->failed)
        return error_no_memory(error);
    if (stream.total_out > limit)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE,
                         "the link expands to more than %zu characters", limit);
    return status == Z_STREAM_END ||
           error_set(error, CLUECORE_ERROR_INPUT,
                     "the link is damaged or cut short: copy the whole of it again");
}
