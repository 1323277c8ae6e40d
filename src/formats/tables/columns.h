/* The header of a list: what each column holds. */
#ifndef FORMATS_TABLES_COLUMNS_H
#define FORMATS_TABLES_COLUMNS_H

#include "formats/common/input.h"

/* If a header starts at the first line, fills in `header` and returns how many lines lie before
 * its first row. Otherwise returns 0. */
int columns_read_header(Input *input, ListHeader *header);

#endif
