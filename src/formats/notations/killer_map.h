/* A killer as a map with a letter for each cage, and below it a list of sums. */
#ifndef FORMATS_NOTATIONS_KILLER_MAP_H
#define FORMATS_NOTATIONS_KILLER_MAP_H

#include "formats/common/input.h"

bool killer_map_detect(Input *input);
Puzzle *killer_map_read(Input *input, cluecore_error **error);

#endif
