/* Links that hold a puzzle, in compressed JSON or as its cells. */
#ifndef FORMATS_FPUZZLES_LINKS_H
#define FORMATS_FPUZZLES_LINKS_H

#include "formats/common/input.h"

typedef enum {
    LINK_NONE,
    LINK_NAME,    /* a short link */
    LINK_DRAWING, /* SudokuPad's own formats, which state no rules */
    LINK_PACKED,  /* f-puzzles JSON */
    LINK_MAKER,   /* Sudoku Maker's JSON */
    LINK_SCF,     /* SudokuPad's form for a classic */
    LINK_CELLS,   /* 81 cells in a parameter or a segment of the path */
} LinkForm;

typedef struct {
    LinkForm form;
    Token word;    /* the whole link, up to any space */
    Token payload; /* for LINK_PACKED, LINK_MAKER and LINK_SCF */
} Link;

/* Takes the next word of a line that may be a link. Its length is 0 at the end. */
Token link_next_word(const char **cursor);

Link link_of(Token word);

/* The link with which a line's puzzles start. */
Link line_first_link(const Line *line);

/* The link that a puzzle was read from, if any. */
Link document_link(const Puzzle *puzzle);

/* Takes the next character, undoing percent-encoding however often it was done. */
char link_next_char(const char **cursor, const char *end);

/* Keeps the link as the puzzle's document. Frees the puzzle, which may be NULL, on failure. */
Puzzle *link_keep(Puzzle *puzzle, Token link, cluecore_error **error);

/* Adds the text of a payload in lz-string. */
bool packed_expand(Token payload, Text *json, cluecore_error **error);

/* A + may have become a space, so the payload may go on beyond its word, up to `limit`. */
Puzzle *packed_link_read(Input *input, Link link, const char *limit, cluecore_error **error);
void packed_link_write(Text *text, const Puzzle *puzzle);

/* Whether the puzzle came as JSON in a link. */
bool document_is_link(const Puzzle *puzzle);

/* Adds the f-puzzles object that the puzzle was read from, if any. */
void document_json(const Puzzle *puzzle, Text *json);

/* The other two forms hold little but givens. Each `_holds` tells whether the puzzle can go back
 * into `link`, and each `_write` requires that. */

bool scf_is_whole(Token payload);
Puzzle *scf_link_read(Input *input, Link link, cluecore_error **error);
bool scf_link_holds(const Puzzle *puzzle);
void scf_link_write(Text *text, const Puzzle *puzzle, Link link);

bool link_has_cells(Token word);
Puzzle *cells_link_read(Input *input, Link link, cluecore_error **error);
bool cells_link_holds(const Puzzle *puzzle, Link link);
void cells_link_write(Text *text, const Puzzle *puzzle, Link link);

enum { CLASSIC_SIZE = 9, CLASSIC_CELLS = 81 };

/* Whether a puzzle is a 9x9 grid of givens with no title, author or ruleset. */
bool is_bare_classic(const Puzzle *puzzle);

#endif
