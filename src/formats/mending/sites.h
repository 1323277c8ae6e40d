/* Places in a text as it was saved: its lines, its words, and where a cell might be written. */
#ifndef FORMATS_MENDING_SITES_H
#define FORMATS_MENDING_SITES_H

#include "formats/common/token.h"
#include "puzzle/puzzle.h"

/* The start of the next line, or the end of the text. */
const char *line_after(const char *place);

/* The line of `text` that holds `place`, without its line end. */
Token line_around(Token text, const char *place);

/* The first line end in a text, or "\n". The string is static. */
const char *line_end_of(const char *text);

/* A line without its comment and the space around it. */
Token content_of(Token line);

/* What to take out of `lines` to drop the directive on one of them. A comment there stays. */
Token directive_on(Token lines, Token line);

/* One word out of a list, with the separator before it, or else after it. */
Token word_in_list(Token line, Token word);

/* The next word before `end`, which has length 0 if there is none. */
Token word_next(const char **cursor, const char *end);

typedef struct {
    Token place; /* a character, a short word, or the room in an empty field */
    Token word;  /* the word that it is part of */
    bool tried;
} Site;

typedef struct {
    Site *items; /* for free(), in the order of the text */
    size_t count;
    size_t capacity;
    bool failed;
} Sites;

Sites sites_find(Token text, const Puzzle *puzzle);

#endif
