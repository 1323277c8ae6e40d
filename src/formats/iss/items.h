/* An ISS string, taken apart: a run of items such as .Cage~7~R1C1~R1C2, in which spaces and line
 * ends count for nothing. A link has it as its parameter q. */
#ifndef FORMATS_ISS_ITEMS_H
#define FORMATS_ISS_ITEMS_H

#include "formats/iss/types.h"

#include "base/text.h"

enum { NO_ITEM = -1 };

typedef struct {
    const IssType *type;
    Token text;      /* from its dot on; for a composite, up to the end of its End */
    Token arguments; /* each with the ~ before it */
    int parent;      /* or NO_ITEM */
    int next;        /* the first item that is not within it */
    /* Whether a later item takes its place. A row or column has one for each end. */
    bool is_replaced[2];
} IssItem;

/* Set `error` in a zeroed one. */
typedef struct {
    Token source; /* the string as it was written, without the rest of a link */
    bool is_link;
    Text text;    /* with no spaces, nor the escapes of a link */
    int *origins; /* where each character of that is in the source */
    IssItem *items;
    int count;
    size_t capacity;
    cluecore_error **error;
    const char *fault; /* the place of the error in the source, or NULL */
} IssString;

/* Whether a string starts here, sound or damaged. */
bool iss_starts_string(const char *text);

/* The value of q, if the word is a link that has a string there. Otherwise its text is NULL. */
Token iss_link_parameter(Token word);

/* The constraints of the top level that start in a piece of a string. It begins within `depth`
 * composites, and updates that. */
int iss_count_constraints(Token string, int *depth);

/* Takes a string or a link, which it borrows. Free the result whether or not this succeeds. */
bool iss_string_parse(IssString *string, Token document);
void iss_string_free(IssString *string);

/* Where a piece of `text` is in the source. */
Token iss_as_written(const IssString *string, Token piece);

/* Sets an input error at a place in `text`; or gives that place to the error that there is. */
bool iss_fail(IssString *string, const char *place, const char *format, ...) PRINTF_LIKE(3, 4);
bool iss_locate(IssString *string, const char *place);

/* Takes a separator and what follows it up to the next. Returns false, with an empty piece, at the
 * end. */
bool iss_take(Token *rest, char separator, Token *piece);

/* Takes what comes before the first separator. */
Token iss_take_head(Token *rest, char separator);

/* The next argument, which is empty at the end. */
static inline Token iss_argument(Token *rest) {
    Token argument;
    iss_take(rest, '~', &argument);
    return argument;
}

#endif
