/* The kinds of clue by name, for the tables of foreign formats and the frozen encoder of
 * certificates. All other code goes by what a ClueKind says of itself. */
#ifndef CLUES_KINDS_H
#define CLUES_KINDS_H

#include "puzzle/clue.h"

#define KIND(name) extern const ClueKind clue_##name;
#include "clues/kinds.def"
#undef KIND

#endif
