/* The JSON of f-puzzles, which its links also carry.
 *
 * Puzzle.document is the object as it was written, or else the whole link that it came in. */
#ifndef FORMATS_FPUZZLES_FPUZZLES_H
#define FORMATS_FPUZZLES_FPUZZLES_H

#include "formats/common/clue_builder.h"
#include "formats/common/extras.h"
#include "formats/common/input.h"

#include <jansson.h>

#define JSON_EACH_FIELD(object, name, value) json_object_foreach(json_iterable(object), name, value)

/* Jansson's iterators take no const object, though they change nothing. */
static inline json_t *json_iterable(const json_t *object) {
    const union {
        const json_t *given;
        json_t *taken;
    } same = {object};
    return same.taken;
}

/* Reads an object that has been parsed. The puzzle keeps `text`, which it was parsed from. */
Puzzle *fpuzzles_read(Input *input, const json_t *root, Token text, cluecore_error **error);

/* A syntax error is placed within Input.gathered, unless the JSON came from a link. */
json_t *fpuzzles_load(const Input *input, const Text *json, bool from_link, cluecore_error **error);
Puzzle *fpuzzles_parse(Input *input, const Text *json, bool from_link, cluecore_error **error);

/* Names something in the puzzle that f-puzzles cannot hold, or gives "". */
Name fpuzzles_obstacle(const Puzzle *puzzle);

/* What only this format holds of the puzzle's document. */
Extras fpuzzles_extras(const Puzzle *puzzle);

/* Adds the JSON, without a line end: the puzzle's document, changed only where it no longer states
 * the puzzle. A document that goes into a link for the first time gains the twins that it lacks. */
void fpuzzles_write(Text *text, const Puzzle *puzzle, bool for_link);

/* The text of the object in a record, without the brackets of a list of one. */
Token fpuzzles_object(Token record);

/* Values. Each of these takes NULL for one that is absent. */

/* A whole number from 0 that is written as a number or a string, otherwise -1. */
int fpuzzles_number(const json_t *value);

/* Of length 0 for any other value. */
Token fpuzzles_string(const json_t *value);

/* Whether a value is absent, null, false or an empty list. */
bool fpuzzles_is_off(const json_t *value);

/* Reads a string such as "R1C2". */
bool fpuzzles_place(const json_t *value, Place *place);

/* A cell's object in the grid. */
json_t *fpuzzles_cell(const json_t *root, int size, int cell);
json_t *fpuzzles_grid_cell(const json_t *grid, int size, int cell);

/* A value for a message. */
Name fpuzzles_quote(const json_t *value);

#endif
