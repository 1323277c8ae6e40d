/* The rules for the whole grid. */
#ifndef FORMATS_ISS_READ_RULES_H
#define FORMATS_ISS_READ_RULES_H

#include "formats/iss/import.h"

/* Reads the current item, of FORM_RULE, once the puzzle has its clues. */
bool iss_read_rule(IssImport *import);

#endif
