/* The comments by which an export records its puzzle and its question. Files that have them are
 * stored by users, so a change here needs a new version that still reads the old. */
#ifndef EXPORT_COMMENTS_H
#define EXPORT_COMMENTS_H

#include "export/export.h"

/* Each follows the format's comment mark and a space. */
#define COMMENT_SIGNATURE "cluecore formula "
#define COMMENT_VERSION "1"
#define COMMENT_PUZZLE "puzzle "   /* a line of the text form */
#define COMMENT_BLOCKED "blocked " /* the values of the solution that is forbidden */
#define COMMENT_GROUP "group "     /* its number, a colon and the name of its clue */
#define COMMENT_CLAUSES "clauses " /* how many there are, where no header says so */

/* How the cells are numbered where they are no square. */
#define COMMENT_CELL_K "cell k (from 0, row by row, without the holes)"

/* Says which numbers the values count as, unless that goes without saying. */
void comments_write_numbers(const Export *export, const char *mark);

/* Says which cells the groups of variables off the grid count as. */
void comments_write_groups(const Export *export, const char *mark);

/* Writes the signature, the question, the puzzle and the numbering of its variables, each line
 * after `mark`. Needs only the export's task, stream, blocked solution and interchange. */
void comments_write(const Export *export, const char *mark, const char *encoding);

/* Writes the options with which `export` makes the same file. `has_clauses` adds those that only
 * shape clauses. */
void comments_write_options(const Export *export, const char *mark, bool has_clauses);

/* Tells a model counter to count over the variables 1 to `count`, since others may be free. */
void comments_write_projection(FILE *stream, int count);

/* Adds what a comment calls a clue, on one line. */
void comments_name_clue(Text *text, const Puzzle *puzzle, int clue);

#endif
