/* Changing a puzzle, so that an editor can keep one and ask about it again.
 *
 * A change that fails leaves the puzzle as it was. One that succeeds ends the life of all that was
 * borrowed from it: its clues and strings, and the results about it, which may then only be freed.
 * An argument may itself be so borrowed. The puzzle remembers the form that it was read from, and
 * cluecore_puzzle_format() writes it back in that form for as long as it fits. */
#ifndef CLUECORE_EDIT_H
#define CLUECORE_EDIT_H

#include <cluecore/puzzle.h>

/* A copy that shares nothing with the original. The caller frees it. */
CLUECORE_API cluecore_puzzle *cluecore_puzzle_copy(const cluecore_puzzle *puzzle,
                                                   cluecore_error **error);

/* Adds lines of the text form, such as "cage 15 r1c1 r1c2" or "rules antiknight": any but those
 * that state the size, values, grids or symbols. An error has the line and column within `text`.
 * A given goes among the givens, by its cell, and any other clue goes last. */
CLUECORE_API bool cluecore_puzzle_add_directive(cluecore_puzzle *puzzle, const char *text,
                                                cluecore_error **error);

/* Takes out the clues and rules that such lines state. The puzzle must have each of them. */
CLUECORE_API bool cluecore_puzzle_remove_directive(cluecore_puzzle *puzzle, const char *text,
                                                   cluecore_error **error);

/* Stands in a list of cells between two parts of a clue, such as an arrow's bulb and its line. */
enum { CLUECORE_NEXT_PART = -1 };

/* Adds a clue of a kind, by its key ("killercage") or its word ("cage"). `value` is a given's value
 * or the clue's number, or -1 for none. `values` are those that it lists, such as a quadruple's,
 * and may be NULL. A clue beside the grid lists its cells from the nearest one on. One
 * with a name, a definition or members is added as a directive. */
CLUECORE_API bool cluecore_puzzle_add_clue(cluecore_puzzle *puzzle, const char *kind, int value,
                                           const int *cells, size_t cell_count, const int *values,
                                           size_t value_count, cluecore_error **error);

/* These take a clue by its index, as cluecore_puzzle_clue() does. */
CLUECORE_API bool cluecore_puzzle_remove_clue(cluecore_puzzle *puzzle, size_t index,
                                              cluecore_error **error);
CLUECORE_API bool cluecore_puzzle_set_clue_value(cluecore_puzzle *puzzle, size_t index, int value,
                                                 cluecore_error **error);

/* Puts the one clue that `directive` states at that index, in place of the old. */
CLUECORE_API bool cluecore_puzzle_replace_clue(cluecore_puzzle *puzzle, size_t index,
                                               const char *directive, cluecore_error **error);

/* Switches a rule on or off, by any word that the option "rules" takes. Switching "latin" off
 * brings back the default boxes. */
CLUECORE_API bool cluecore_puzzle_set_rule(cluecore_puzzle *puzzle, const char *rule, bool on,
                                           cluecore_error **error);

/* The directive that states a clue of the puzzle, with no line end, for cluecore_string_free(). */
CLUECORE_API char *cluecore_clue_directive(const cluecore_puzzle *puzzle, const cluecore_clue *clue,
                                           cluecore_error **error);

/* How a value is written in the puzzle, such as "7" or "C", for cluecore_string_free(). */
CLUECORE_API char *cluecore_puzzle_value_name(const cluecore_puzzle *puzzle, int value,
                                              cluecore_error **error);

/* What there is to add. The strings are static. The key of a kind of clue, and the word of a rule,
 * are NULL past the last. */
CLUECORE_API const char *cluecore_kind_name(size_t index);
CLUECORE_API const char *cluecore_rule_name(size_t index);

/* The word that opens a kind's directive, and a phrase that says what a kind or rule demands. Each
 * is NULL for an unknown name, and the phrase also for a kind that needs none. */
CLUECORE_API const char *cluecore_kind_word(const char *kind);
CLUECORE_API const char *cluecore_kind_meaning(const char *kind);
CLUECORE_API const char *cluecore_rule_meaning(const char *rule);

#endif
