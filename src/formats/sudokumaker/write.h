/* The parts of the writer. Each brings one part of a document up to date with the puzzle. */
#ifndef FORMATS_SUDOKUMAKER_WRITE_H
#define FORMATS_SUDOKUMAKER_WRITE_H

#include "formats/fpuzzles/editor.h"
#include "formats/sudokumaker/parser.h"

typedef struct {
    Editor editor;
    json_t *body;
    json_t *constraints;
    MakerParser stated; /* what the document stated before any change */
    MakerValues values;
    Puzzle *wanted; /* the puzzle, in the pieces that the editor has */
    Name obstacle;  /* the first thing that cannot be written, or "" */
} MakerUpdate;

/* A copy of `puzzle` in which each clue and rule that `stated` lacks is as the reader would give it
 * back: a line at a time, say. NULL if memory runs out. */
Puzzle *maker_pieces(const Puzzle *stated, const Puzzle *puzzle);

/* Fills an empty document with the puzzle's geometry. */
void maker_start_document(Editor *editor, const Puzzle *puzzle);

/* The texts, regions, givens and answer key. */
void maker_update_grid(MakerUpdate *update);
void maker_update_clues(MakerUpdate *update);
void maker_update_rules(MakerUpdate *update);

/* Appends a constraint that lists nothing yet. */
json_t *maker_add_constraint(MakerUpdate *update, const MakerType *type);

/* The first active constraint of a type, which is added if need be. */
json_t *maker_constraint(MakerUpdate *update, const MakerType *type);

/* A new item for the type's list, or NULL if the clue lies where the editor cannot put it. */
json_t *maker_entry(Editor *editor, const Puzzle *puzzle, const MakerType *type, const Clue *clue);

/* A new object with the fields that a constraint needs to hold this clue. */
json_t *maker_settings(Editor *editor, const Puzzle *puzzle, const MakerType *type,
                       const Clue *clue);

/* A new style for a constraint with such clues, or NULL if the editor's own will do. */
json_t *maker_style(Editor *editor, const Puzzle *puzzle, const MakerType *type, const Clue *clue);

#endif
