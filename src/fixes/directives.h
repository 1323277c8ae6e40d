/* A fix in the words of the text form. */
#ifndef FIXES_DIRECTIVES_H
#define FIXES_DIRECTIVES_H

#include "result/result.h"

/* Fills in what the fix removes and adds. A failure shows in the arena. */
void fix_write_directives(Fix *fix, Arena *arena);

#endif
