/* Connected values, and regions that are to be found, in both directions. Each function reads the
 * current item, or writes a clue and returns whether the type can state it. */
#ifndef FORMATS_ISS_AREAS_H
#define FORMATS_ISS_AREAS_H

#include "formats/iss/import.h"
#include "formats/iss/output.h"

bool iss_read_connected(IssImport *import);
bool iss_read_chaos(IssImport *import);
bool iss_read_arms(IssImport *import);

bool iss_write_connected(IssOutput *output, const IssType *type, const Clue *clue);
bool iss_write_chaos(IssOutput *output, const IssType *type, const Clue *clue);
bool iss_write_arms(IssOutput *output, const IssType *type, const Clue *clue);

#endif
