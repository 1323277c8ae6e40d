/* The named kinds of clue. Each function reads the current item, which has that form. */
#ifndef FORMATS_ISS_READ_CLUES_H
#define FORMATS_ISS_READ_CLUES_H

#include "formats/iss/import.h"

bool iss_read_givens(IssImport *import);
bool iss_read_cells(IssImport *import);
bool iss_read_numbered(IssImport *import);
bool iss_read_each_cell(IssImport *import);
bool iss_read_dots(IssImport *import);
bool iss_read_arrow(IssImport *import);
bool iss_read_listed(IssImport *import);
bool iss_read_counts(IssImport *import);
bool iss_read_quad(IssImport *import);
bool iss_read_segments(IssImport *import);
bool iss_read_sets(IssImport *import);

#endif
