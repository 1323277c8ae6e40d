/* The revisions of regions that are to be found. Each narrows `kept`, the candidates of the
 * constraint's cells, and shows a contradiction by returning false or by leaving one empty. */
#ifndef PROPAGATE_REVISE_REGIONS_H
#define PROPAGATE_REVISE_REGIONS_H

#include "propagate/revise_area.h"

bool revise_division(const AreaFinder *finder, const Constraint *constraint, Candidates *kept);

/* `room` has a place for each of the constraint's cells. */
void revise_runs(const Constraint *constraint, Candidates *kept, Candidates *room);

#endif
