/* An automaton of ISS in the statements of our own. */
#ifndef FORMATS_ISS_STATEMENTS_H
#define FORMATS_ISS_STATEMENTS_H

#include "formats/iss/import.h"
#include "network/machine.h"

/* ISS has segments with no cells, and so may read several breaks in a row. `breaks` has their
 * number before each of the builder's parts and after the last, or is NULL if there is just one
 * between each two parts. Returns NULL after setting the error. */
const Definition *iss_state_machine(IssImport *import, const Machine *machine, const int *breaks);

#endif
