/* Rules of the setter's own. Each function reads the current item, which has that form. */
#ifndef FORMATS_ISS_READ_OWN_H
#define FORMATS_ISS_READ_OWN_H

#include "formats/iss/import.h"

bool iss_read_sum(IssImport *import);
bool iss_read_relation(IssImport *import);
bool iss_read_regex(IssImport *import);
bool iss_read_nfa(IssImport *import);

#endif
