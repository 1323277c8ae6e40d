/* The writers, one for each format. */
#ifndef FORMATS_WRITERS_H
#define FORMATS_WRITERS_H

#include "base/text.h"
#include "formats/common/extras.h"
#include "puzzle/names.h"

typedef struct {
    const char *name;
    const char *fallback; /* the next nearest format, for a puzzle that this one cannot hold */
    /* Optional: names something in the puzzle that the format cannot hold, or gives "". */
    Name (*obstacle)(const Puzzle *puzzle);
    /* At least one of these, unless maker_write() does it all. Without the second, a puzzle is
     * written as its givens. */
    void (*write_values)(Text *text, const Puzzle *puzzle, const Value *grid);
    void (*write_puzzle)(Text *text, const Puzzle *puzzle);
} Writer;

extern const Writer writer_line, writer_grid, writer_text, writer_sukaku;
extern const Writer writer_fpuzzles, writer_link, writer_sudokumaker, writer_sudokumaker_json;
extern const Writer writer_iss, writer_iss_link;

static inline bool writer_is_iss(const Writer *writer) {
    return writer == &writer_iss || writer == &writer_iss_link;
}

static inline bool writer_is_maker(const Writer *writer) {
    return writer == &writer_sudokumaker || writer == &writer_sudokumaker_json;
}

/* The writer of a format, or for NULL the nearest that can hold the puzzle. */
const Writer *writer_for(const Puzzle *puzzle, const char *format, cluecore_error **error);

/* False only for a puzzle from f-puzzles or Sudoku Maker that its editor can no longer state. */
bool fits_its_editor(const Puzzle *puzzle);

/* Those of the editor's document that the puzzle came from, if any. */
Extras document_extras(const Puzzle *puzzle);

/* Adds a clue's directive in the text form, without a line end. */
void write_clue(Text *text, const Puzzle *puzzle, const Clue *clue);

/* Names the first of some rules, or gives "". */
Name obstacle_among(RuleSet rules);

/* Names the first rule or layout that a classic puzzle does not have, or gives "". */
Name obstacle_in_rules(const Puzzle *puzzle);

/* Writes each cell's first given, or 0. */
void first_givens(const Puzzle *puzzle, Value *grid);

/* Whether it is a given that needs no directive of its own. */
bool clue_is_shown_in_grid(const Puzzle *puzzle, const Clue *clue);

#endif
