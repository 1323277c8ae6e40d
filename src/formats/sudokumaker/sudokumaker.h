/* The JSON of Sudoku Maker, and its links.
 *
 * Puzzle.document is the object as it was written, or else the whole link that it came in. */
#ifndef FORMATS_SUDOKUMAKER_SUDOKUMAKER_H
#define FORMATS_SUDOKUMAKER_SUDOKUMAKER_H

#include "formats/common/extras.h"
#include "formats/fpuzzles/links.h"

#include <jansson.h>

bool maker_is_document(const json_t *value);

/* Reads an object that has been parsed. The puzzle keeps `text`, which it was parsed from. */
Puzzle *maker_read(Input *input, const json_t *root, Token text, cluecore_error **error);

/* A syntax error is placed within Input.gathered, unless the JSON came from a link. */
Puzzle *maker_parse(Input *input, const Text *json, bool from_link, cluecore_error **error);

/* A + may have become a space, so the payload may go on beyond its word, up to `limit`. */
Puzzle *maker_link_read(Input *input, Link link, const char *limit, cluecore_error **error);

/* Adds the JSON object that the puzzle was read from, if it is Sudoku Maker's. */
void maker_document(const Puzzle *puzzle, Text *json);

/* Adds a link with this JSON in it, like the one that the puzzle came in. */
void maker_link_write(Text *text, const Puzzle *puzzle, const Text *json);

/* Adds a line with the puzzle. Only writing it tells whether the format holds it, so this also
 * names what it cannot hold, or gives "". */
Name maker_write(Text *text, const Puzzle *puzzle, bool as_link);

/* What only this format holds of the puzzle's document. */
Extras maker_extras(const Puzzle *puzzle);

#endif
