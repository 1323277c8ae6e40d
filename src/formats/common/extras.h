/* What an editor's document may hold that binds nothing, and that other formats leave behind. */
#ifndef FORMATS_COMMON_EXTRAS_H
#define FORMATS_COMMON_EXTRAS_H

#include "puzzle/names.h"

typedef enum {
    EXTRA_DRAWINGS,
    EXTRA_SHADING,
    EXTRA_FOG,
    EXTRA_MARKS,
    EXTRA_ENTRIES,
    EXTRA_UNUSED,
    EXTRA_KEYS,
    EXTRA_COUNT,
} Extra;

/* "drawings and fog", for a flag for each Extra. */
Name name_extras(const bool *found);

#endif
