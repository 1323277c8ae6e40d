#include "formats/common/unicode.h"

#include "base/memory.h"

#include <errno.h>
#include <string.h>

size_t decoder_add(Decoder *decoder, const char *encoding, const void *bytes, size_t length,
                   Text *text) {
    if (!decoder->open) {
        decoder->descriptor = iconv_open("UTF-8", encoding);
        decoder->open = (intptr_t)decoder->descriptor != -1;
        text->failed = text->failed || !decoder->open;
    }
    /* iconv does not write to its input, but is declared without const. */
    char *next = NULL;
    memcpy(&next, &bytes, sizeof next);
    size_t left = length;
    for (bool more = decoder->open; more;) {
        char piece[1024];
        char *end = piece;
        size_t room = sizeof piece;
        more =
            iconv(decoder->descriptor, &next, &left, &end, &room) == (size_t)-1 && errno == E2BIG;
        text_add_bytes(text, piece, (size_t)(end - piece));
    }
    return length - left;
}

void decoder_free(Decoder *decoder) {
    if (decoder->open)
        iconv_close(decoder->descriptor);
}

static bool is_character(uint32_t code) {
    return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
}

void unicode_add(Text *text, uint32_t code) {
    static const uint32_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    if (!is_character(code))
        code = REPLACEMENT_CHARACTER;
    const int tails = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text_add_char(text, (char)(leads[tails] | code >> 6 * tails));
    for (int trailer = tails - 1; trailer >= 0; trailer--)
        text_add_char(text, (char)(0x80 | (code >> 6 * trailer & 0x3f)));
}

uint32_t unicode_next(const char **text) {
    static const uint32_t lowest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    const int tails = (bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & 0x3fU >> tails;
    int seen = 0;
    while (seen < tails && (bytes[seen + 1] & 0xc0) == 0x80)
        code = code << 6 | (bytes[++seen] & 0x3fU);
    const bool valid =
        tails && seen == tails && bytes[0] < 0xf8 && code >= lowest[tails] && is_character(code);
    *text += valid ? tails + 1 : 1;
    return valid ? code : bytes[0] < 0x80 ? bytes[0] : REPLACEMENT_CHARACTER;
}

/* The first range that holds a character applies. */
static const struct {
    uint16_t first;
    uint16_t last;
    char ascii[4];
} folds[] = {
    /* Spaces, and characters of no width. */
    {0x00a0, 0x00a0, " "},
    {0x2000, 0x200a, " "},
    {0x2028, 0x2029, " "},
    {0x202f, 0x202f, " "},
    {0x205f, 0x205f, " "},
    {0x3000, 0x3000, " "},
    {0x00ad, 0x00ad, ""},
    {0x200b, 0x200f, ""},
    {0x202a, 0x202e, ""},
    {0x2060, 0x2069, ""},
    {0xfeff, 0xfeff, ""},
    /* Dots and empty squares. */
    {0x00b7, 0x00b7, "."},
    {0x2022, 0x2022, "."},
    {0x2024, 0x2024, "."},
    {0x2219, 0x2219, "."},
    {0x22c5, 0x22c5, "."},
    {0x25a1, 0x25a1, "."},
    {0x30fb, 0x30fb, "."},
    /* What a word processor makes of typing. */
    {0x2026, 0x2026, "..."},
    {0x2010, 0x2015, "-"},
    {0x2212, 0x2212, "-"},
    {0x00d7, 0x00d7, "x"},
    {0x2018, 0x2019, "'"},
    {0x201c, 0x201e, "\""},
    /* Box drawing: upright strokes, then all others. */
    {0x00a6, 0x00a6, "|"},
    {0x2502, 0x2503, "|"},
    {0x2506, 0x2507, "|"},
    {0x250a, 0x250b, "|"},
    {0x254e, 0x254f, "|"},
    {0x2551, 0x2551, "|"},
    {0x2500, 0x257f, "="},
};

const char *unicode_fold(uint32_t code) {
    static const char wide[][2] = {",", "-", ".", "/", "0", "1", "2", "3",
                                   "4", "5", "6", "7", "8", "9", ":", ";"};
    if (code >= 0xff0c && code - 0xff0c < COUNT_OF(wide))
        return wide[code - 0xff0c];
    for (size_t i = 0; i < COUNT_OF(folds); i++)
        if (code >= folds[i].first && code <= folds[i].last)
            return folds[i].ascii;
    return FOREIGN;
}
