/* What the name of a field in another program's JSON says about its value. */
#ifndef FORMATS_NOTATIONS_JSON_NAMES_H
#define FORMATS_NOTATIONS_JSON_NAMES_H

#include "puzzle/names.h"

typedef enum {
    FIELD_OTHER,
    FIELD_PUZZLE,
    FIELD_KEY,
    FIELD_LIKE_KEY, /* the key if it is a grid, as "solvedBoard" is and "solutionCount" is not */
    FIELD_TITLE,
    FIELD_AUTHOR,
    /* These bear on the verdict, and are applied in this order. */
    FIELD_BOX_HEIGHT,
    FIELD_BOX_WIDTH,
    FIELD_REGIONS,
    FIELD_CAGES,
    FIELD_RULE,    /* named after a rule, and true or false */
    FIELD_VARIANT, /* names rules or a variant in words */
    FIELD_FOREIGN, /* of a variant whose notation we do not know */
    FIELD_HINT,    /* under any other name, the name of a variant: "mode": "diagonal" */
    FIELD_ROLE_COUNT
} FieldRole;

/* In lower case, and without spaces, underscores and inner hyphens. */
Name json_plain_name(const char *name);

/* Whether a name is one of `names`, which are plain and have a space on either side. */
bool json_name_is(const char *name, const char *names);

/* Never FIELD_HINT, which depends on the value. */
FieldRole json_field_role(const char *name);

#endif
