/* Steps of a trail as steps of a report. */
#ifndef TECHNIQUES_TELL_H
#define TECHNIQUES_TELL_H

#include "techniques/trail.h"

/* Takes the step and describes it in `arena`, where a failure shows. */
Told tell_step(Trail *trail, const Step *step, Arena *arena);
double tell_uncertainty(const Trail *trail);

/* The cells that are marked, rising. */
Span tell_cells(const bool *marked, int cell_count, Arena *arena);

#endif
