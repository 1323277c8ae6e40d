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

/* How the cells are numbered where they are no square. */
#define COMMENT_CELL_K "cell k (from 0, row by row, without the holes)"

/* Says which numbers the values count as, unless that goes without saying. */
void comments_write_numbers(const Export *export, const char *mark);

/* Writes the signature, the question, the puzzle and the numbering of its variables, each line
 * after `mark`. Needs only the export's task, stream, blocked solution and interchange. */
void comments_write(const Export *export, const char *mark, const char *encoding);

#endif
