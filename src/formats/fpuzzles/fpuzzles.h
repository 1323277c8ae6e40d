/* The JSON of f-puzzles, which its links also carry. */
#ifndef FORMATS_FPUZZLES_FPUZZLES_H
#define FORMATS_FPUZZLES_FPUZZLES_H

#include "formats/common/input.h"

#include <jansson.h>

/* Where f-puzzles keeps a rule: `key` is true, or lists `item`. */
typedef struct {
    Rule rule;
    const char *key;
    const char *item;
} RuleKey;

/* NULL past the last. */
const RuleKey *fpuzzles_rule_at(size_t index);

/* Whether the clues of a kind are a list under its key, and not part of the grid or unknown. */
bool fpuzzles_lists(const ClueKind *kind);

/* A whole number from 0 that is written as a number or a string, otherwise -1. */
int fpuzzles_number(const json_t *value);

/* A value for a message. */
Name fpuzzles_quote(const json_t *value);

/* A syntax error is placed within Input.gathered, unless the JSON came from a link. */
Puzzle *fpuzzles_parse(Input *input, const Text *json, bool from_link, cluecore_error **error);

/* The puzzle of `size` and `grid`, with its regions and the clues in its cells. */
Puzzle *fpuzzles_read_grid(Input *input, const json_t *root, cluecore_error **error);
bool fpuzzles_add_clues(const Input *input, Puzzle *puzzle, const ClueKind *kind,
                        const json_t *list, cluecore_error **error);

/* Names something in the puzzle that f-puzzles cannot hold, or gives "". */
Name fpuzzles_obstacle(const Puzzle *puzzle);

/* Adds the JSON on one line, without a line end. */
void fpuzzles_write(Text *text, const Puzzle *puzzle);

#endif
