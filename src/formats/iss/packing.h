/* How ISS packs tables, patterns, automata and names into the characters that a link may have. */
#ifndef FORMATS_ISS_PACKING_H
#define FORMATS_ISS_PACKING_H

#include "base/text.h"
#include "formats/common/token.h"

/* The six bits that a character of base64url stands for, or -1; and back. */
int iss_sextet(char character);
char iss_sextet_character(int sextet);

/* The first character that is not of base64url, or NULL. */
const char *iss_find_unpacked(Token packed);

/* Reads whole bytes of base64url as a run of bits, the highest first. */
typedef struct {
    const char *text;
    int64_t position;
    int64_t count;
    bool is_overrun; /* more was asked for than is left, and 0 was given */
} BitReader;

BitReader bits_open(Token packed);
int bits_read(BitReader *reader, int count);

/* Set `text` in a zeroed one. */
typedef struct {
    Text *text;
    int sextet;
    int64_t count;
} BitWriter;

void bits_write(BitWriter *writer, int number, int count);
void bits_close(BitWriter *writer);

/* The bits that it takes to write a number. */
int bits_needed(int number);

/* Adds a name as valid UTF-8 with no control characters; or as an argument. */
void iss_unescape(Text *text, Token escaped);
void iss_escape(Text *text, const char *name);

#endif
