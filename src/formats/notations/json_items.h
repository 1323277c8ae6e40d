/* Finding the puzzles in another program's JSON, with the fields around each that concern it. */
#ifndef FORMATS_NOTATIONS_JSON_ITEMS_H
#define FORMATS_NOTATIONS_JSON_ITEMS_H

#include "formats/notations/json_grid.h"
#include "formats/notations/json_names.h"

enum { NO_FIELD = -1, MAX_JSON_SEARCH_DEPTH = 32 };

/* A field that bears on the verdict of every puzzle within its object. */
typedef struct {
    const char *name;
    const json_t *value;
    FieldRole role;
    int next; /* in this object or one around it, or NO_FIELD */
} JsonField;

typedef struct {
    const json_t *value; /* a grid, an f-puzzles object, or what stands in the place of one */
    Token text;          /* of that value */
    const char *start;   /* of the record that holds it */
    const json_t *key;   /* these three may be NULL */
    const json_t *title;
    const json_t *author;
    const char *name;  /* of its field, or NULL */
    const char *rival; /* another field that could be the puzzle, or NULL */
    const char *label; /* the field that tells it from its neighbours, or NULL */
    int fields;        /* the first, or NO_FIELD */
    bool rival_is_named;
    bool key_is_unmatched;
    bool is_listed;
    bool shares_line;
} JsonItem;

/* These point into a value and its text. A zeroed JsonItems is empty. */
typedef struct {
    JsonItem *items;
    size_t count;
    size_t capacity;
    JsonField *fields;
    size_t field_count;
    size_t field_capacity;
    bool failed; /* memory ran out */
} JsonItems;

/* Replaces the items by those of `root`, which was parsed from `text`. There is at least one.
 * `in_list` says that the root is an item of a list. */
bool json_items_find(JsonItems *found, Input *input, const json_t *root, const char *text,
                     bool in_list, cluecore_error **error);
void json_items_free(JsonItems *found);

/* Whether there is a grid in a value. `expected` is as for json_is_grid(). */
bool json_holds_puzzle(const json_t *value, bool expected);

#endif
