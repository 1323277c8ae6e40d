/* An export's clauses in the standard numbering, whatever the presolver took out. */
#ifndef EXPORT_FORMULA_H
#define EXPORT_FORMULA_H

#include "export/export.h"

/* The selectors of the recipe follow the placements, and the auxiliary variables follow those. */
bool formula_send(const Export *export, Sink *sink, int *variable_count);

#endif
