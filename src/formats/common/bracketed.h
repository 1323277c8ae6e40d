/* Records that are held together by brackets and may have any number of lines. */
#ifndef FORMATS_COMMON_BRACKETED_H
#define FORMATS_COMMON_BRACKETED_H

#include "formats/common/input.h"

typedef enum { BRACKETED_ARRAY, BRACKETED_JSON } BracketedKind;

/* Moves lines into Input.gathered until their brackets close or the next record plainly starts.
 * JSON is kept as written and an array as plain ASCII. */
bool bracketed_gather(Input *input, BracketedKind kind, cluecore_error **error);

#endif
