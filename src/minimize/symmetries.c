/* The symmetries that a pattern of givens can be asked to have. The first five are as in qqwing. */
#include "base/memory.h"
#include "minimize/draft.h"

#include <string.h>

enum {
    HALF_TURN = 1 << (MIRROR_ROWS | MIRROR_COLUMNS),
    QUARTER_TURNS = 1 << (TRANSPOSE | MIRROR_ROWS) | 1 << (TRANSPOSE | MIRROR_COLUMNS),
    LEFT_RIGHT = 1 << MIRROR_COLUMNS,
    TOP_BOTTOM = 1 << MIRROR_ROWS,
    FALLING = 1 << TRANSPOSE,
    RISING = 1 << (TRANSPOSE | MIRROR_ROWS | MIRROR_COLUMNS),
};

static const struct {
    const char *name;
    Symmetries others; /* besides the identity */
} table[] = {
    {"none", 0},
    {"rotate180", HALF_TURN},
    {"rotate90", HALF_TURN | QUARTER_TURNS},
    {"mirror", LEFT_RIGHT},
    {"flip", TOP_BOTTOM},
    {"mirror-flip", LEFT_RIGHT | TOP_BOTTOM | HALF_TURN},
    {"diagonal", FALLING},
    {"antidiagonal", RISING},
    {"both-diagonals", FALLING | RISING | HALF_TURN},
    {"full", UINT8_MAX},
};

const char *cluecore_symmetry_name(size_t index) {
    return index < COUNT_OF(table) ? table[index].name : NULL;
}

bool symmetries_named(const char *name, const Puzzle *puzzle, Symmetries *symmetries,
                      cluecore_error **error) {
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (!name || strcmp(name, table[i].name) == 0) {
            if (table[i].others & ~symmetries_of_canvas(&puzzle->canvas))
                return error_set(error, CLUECORE_ERROR_USAGE,
                                 "the symmetry %s does not map this %dx%d canvas onto itself",
                                 table[i].name, puzzle->canvas.rows, puzzle->canvas.columns);
            *symmetries = ONLY_IDENTITY | table[i].others;
            return true;
        }
    }
    return error_set(error, CLUECORE_ERROR_USAGE, "there is no symmetry '%s'", name);
}
