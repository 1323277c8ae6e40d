#include "clues/kinds.h"

#include "base/memory.h"

static const ClueKind *const kinds[] = {
#define KIND(name) &clue_##name,
#include "clues/kinds.def"
#undef KIND
};

const ClueKind *clue_kind_at(size_t index) {
    return index < COUNT_OF(kinds) ? kinds[index] : NULL;
}
