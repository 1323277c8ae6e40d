/* A document's texts and answer key. They stand under their own keys, or in cages such as
 * "title: ...", which is how setters pass them to SudokuPad. */
#ifndef FORMATS_FPUZZLES_NOTES_H
#define FORMATS_FPUZZLES_NOTES_H

#include "formats/fpuzzles/editor.h"
#include "puzzle/names.h"

typedef enum { NOTE_TITLE, NOTE_AUTHOR, NOTE_RULESET, NOTE_SOLUTION, NOTE_COUNT } Note;

typedef struct {
    Value values[MAX_CELLS]; /* 0 for a blank */
    bool is_stated;          /* it was read, and is not all blanks */
    Name problem;            /* why it cannot be read, or "" */
} AnswerKey;

bool cage_is_fog(const json_t *cage);

/* Whether a cage is fog or any "name: value", and so binds nothing. */
bool cage_is_note(const json_t *cage);

/* Whether it gives one of the four notes. */
bool cage_gives_note(const json_t *cage);

void notes_read_text(const json_t *root, Note note, Text *text);
AnswerKey notes_read_key(const json_t *root, const Puzzle *puzzle);

/* These change a document that says something else. `string` may be NULL. */
void notes_write_text(Editor *editor, Note note, const char *string);
void notes_write_key(Editor *editor, const Puzzle *puzzle);

#endif
