/* What a document's drawings stand for. */
#ifndef FORMATS_FPUZZLES_DRAWINGS_H
#define FORMATS_FPUZZLES_DRAWINGS_H

#include "formats/fpuzzles/twins.h"

enum { NO_OWNER = -1 };

/* A drawing that is marked as a twin. */
typedef struct {
    json_t *list;
    size_t index;
    TwinPart part;
    int clue;            /* the one that it shows, or NO_OWNER */
    const RuleKey *rule; /* or the rule that it names */
} Twin;

typedef struct {
    Twin *items; /* for free() */
    size_t count;
    size_t capacity;
} Twins;

bool drawing_is_twin(const json_t *drawing);

/* The twins of a document, in the order of the clues that they show. `puzzle` is what the document
 * states. Returns false if memory runs out. */
bool drawings_find_twins(const json_t *root, const Puzzle *puzzle, Twins *twins);

bool document_states_rule(const json_t *root, const RuleKey *rule);

/* Warns of drawings that may stand for a rule, and of twins that show nothing that is stated. */
bool drawings_warn(const json_t *root, Puzzle *puzzle, cluecore_error **error);

#endif
