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

typedef struct {
    bool has[EXTRA_COUNT];
} Extras;

/* "drawings and fog" */
Name name_extras(Extras extras);

#endif
