/* Changing JSON so that all else stays as it was written: order, spaces, numbers and escapes.
 * Jansson takes NULL for any value and reports it as a failure, so one flag gathers them all. */
#ifndef FORMATS_FPUZZLES_EDITOR_H
#define FORMATS_FPUZZLES_EDITOR_H

#include "base/text.h"

#include <jansson.h>

typedef struct {
    const char *source;
    json_t *original;
    json_t *root; /* the one to change */
    bool failed;  /* memory ran out */
} Editor;

/* `source` is a valid object without space around it, and outlives the editor. */
Editor editor_open(const char *source);

/* Adds the changed text, and frees the editor. Without `spaced` it is compact. */
void editor_close(Editor *editor, bool spaced, Text *text);

/* These two hand `value` over, and return it for more to be added, or NULL. */
json_t *editor_set(Editor *editor, json_t *object, const char *key, json_t *value);
json_t *editor_append(Editor *editor, json_t *list, json_t *value);

/* The list under a key, which is made if need be. */
json_t *editor_list(Editor *editor, json_t *object, const char *key);

/* Leaves an item of the source out. Until then a null holds its place, so indices stay valid. */
void editor_remove(json_t *list, size_t index);

#endif
