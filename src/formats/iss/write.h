/* The parts of an ISS string besides its clues. */
#ifndef FORMATS_ISS_WRITE_H
#define FORMATS_ISS_WRITE_H

#include "formats/iss/output.h"

void iss_write_regions(IssOutput *output);

/* Writes some of the puzzle's rules. */
void iss_write_rules(IssOutput *output, RuleSet rules);

/* Adds items as they stand in a link. */
void iss_add_to_link(Text *link, const char *items);

#endif
