/* Fields between delimiters, where quotes may hide a delimiter. Fields are pieces of the text, so
 * that an error can name their place. One whose quotes are not those of CSV is taken as it stands.
 */
#ifndef FORMATS_TABLES_CSV_H
#define FORMATS_TABLES_CSV_H

#include "base/text.h"
#include "formats/common/token.h"

/* Whichever of `delimiters` is the most frequent outside quotes, or '\0' if none occurs. */
char csv_delimiter(Token line, const char *delimiters);

typedef enum {
    QUOTES_SOUND,
    QUOTES_OPEN,  /* the text ends within them */
    QUOTES_BROKEN /* a line end is outside them */
} Quotes;

/* Stores at most `room` fields, with their quotes. Returns how many there are, or -1 when memory
 * runs out. `quotes` is optional. */
int csv_cut(Token text, char delimiter, Token *fields, int room, Quotes *quotes);

/* The same, without quotes and spaces around the fields. */
int csv_split(Token line, char delimiter, Token *fields, int room);
Token csv_trim(Token field);

/* Adds the text that a field stands for. */
void csv_add_value(Token field, Text *text);

#endif
