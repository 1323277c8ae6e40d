/* Rules of the setter's own. Each function writes a clue as a type of that form, or returns false
 * if the type cannot state it. */
#ifndef FORMATS_ISS_WRITE_OWN_H
#define FORMATS_ISS_WRITE_OWN_H

#include "formats/iss/output.h"

bool iss_write_sum(IssOutput *output, const IssType *type, const Clue *clue);
bool iss_write_relation(IssOutput *output, const IssType *type, const Clue *clue);
bool iss_write_regex(IssOutput *output, const IssType *type, const Clue *clue);
bool iss_write_nfa(IssOutput *output, const IssType *type, const Clue *clue);

#endif
