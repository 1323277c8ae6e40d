/* The columns of a list that make its puzzle a variant. */
#ifndef FORMATS_TABLES_LIST_RULES_H
#define FORMATS_TABLES_LIST_RULES_H

#include "formats/tables/list_row.h"

/* Honours each such field of the row, or refuses the row for one that it does not understand. */
bool list_rules_apply(Input *input, const ListRow *row, Puzzle *puzzle, cluecore_error **error);

#endif
