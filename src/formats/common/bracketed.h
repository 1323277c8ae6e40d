/* Records that are held together by brackets and may have any number of lines. */
#ifndef FORMATS_COMMON_BRACKETED_H
#define FORMATS_COMMON_BRACKETED_H

#include "formats/common/input.h"

typedef enum { GATHER_ARRAY, GATHER_JSON } GatherKind;

/* Moves lines into Input.gathered until their brackets close or the next record plainly starts.
 * JSON is kept as written and an array as plain ASCII. */
bool gather(Input *input, GatherKind kind, cluecore_error **error);

#endif
