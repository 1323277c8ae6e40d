/* Fields between delimiters, where quotes may hide a delimiter. */
#ifndef FORMATS_TABLES_CSV_H
#define FORMATS_TABLES_CSV_H

#include "formats/common/token.h"

/* Whichever of `delimiters` is the most frequent outside quotes, or '\0' if none occurs. */
char csv_delimiter(Token line, const char *delimiters);

/* Stores at most `room` fields, without quotes and spaces around them. Returns how many there are.
 */
int csv_split(Token line, char delimiter, Token *fields, int room);

#endif
