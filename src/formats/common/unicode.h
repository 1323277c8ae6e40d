/* UTF-8, and the ASCII that typographic characters stand for in a grid. */
#ifndef FORMATS_COMMON_UNICODE_H
#define FORMATS_COMMON_UNICODE_H

#include "base/text.h"

#include <iconv.h>

/* Stands for any character that has no ASCII counterpart. */
#define FOREIGN "\x7f"

enum { REPLACEMENT_CHARACTER = 0xfffd };

/* Converts from one encoding, which its first use names. A zeroed Decoder is ready. */
typedef struct {
    iconv_t descriptor;
    bool open;
} Decoder;

/* Adds bytes as UTF-8, up to the first that are no whole character. Returns how many it took. */
size_t decoder_add(Decoder *decoder, const char *encoding, const void *bytes, size_t length,
                   Text *text);
void decoder_free(Decoder *decoder);

/* Adds a character as UTF-8. Half a surrogate pair becomes the replacement character. */
void unicode_add(Text *text, uint32_t code);

/* Reads a character from a terminated string and moves past it. A byte that is not part of valid
 * UTF-8 gives the replacement character. */
uint32_t unicode_next(const char **text);

/* What a character beyond ASCII means in a grid: "" if it is invisible, otherwise ASCII. */
const char *unicode_fold(uint32_t code);

#endif
