/* Records that are held together by brackets and may have any number of lines. */
#ifndef FORMATS_COMMON_BRACKETED_H
#define FORMATS_COMMON_BRACKETED_H

#include "formats/common/input.h"

enum { MAX_JSON_MIB = 32 };

typedef enum { BRACKETED_ARRAY, BRACKETED_JSON } BracketedKind;

/* Moves lines into Input.gathered until their brackets close or the next record plainly starts.
 * JSON is kept as written and an array as plain ASCII. */
bool bracketed_gather(Input *input, BracketedKind kind, cluecore_error **error);

/* The same for JSON that may hold many puzzles. A long list comes in parts that end between its
 * items: `*paused`, which starts as false, says that there is more. */
bool bracketed_gather_json(Input *input, bool *paused, cluecore_error **error);

/* Past a name such as "board =", if there is one, and past spaces. */
const char *bracketed_skip_name(const char *text);

#endif
