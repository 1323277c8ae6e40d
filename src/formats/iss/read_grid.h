/* The grid, its variables and its regions. */
#ifndef FORMATS_ISS_READ_GRID_H
#define FORMATS_ISS_READ_GRID_H

#include "formats/iss/import.h"

/* Makes the puzzle from all the items of FORM_GEOMETRY. */
bool iss_read_geometry(IssImport *import);

#endif
