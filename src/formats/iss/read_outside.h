/* The clues outside the grid. Each function reads the current item, which has that form. */
#ifndef FORMATS_ISS_READ_OUTSIDE_H
#define FORMATS_ISS_READ_OUTSIDE_H

#include "formats/iss/import.h"

bool iss_read_both_ends(IssImport *import);
bool iss_read_one_end(IssImport *import);
bool iss_read_diagonal(IssImport *import);

#endif
