/* A relation of the setter's own, between each cell of a line and every later one. */
#include "clues/common/lines.h"
#include "clues/own/relation.h"

enum { MAX_PAIRED_CELLS = 256 };

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    return clue->cell_count > MAX_PAIRED_CELLS ? "has more than 256 cells" : NULL;
}

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    for (int later = 1; later < line.count; later++)
        for (int i = 0; i < later; i++)
            if (!relation_allows(relation_of(clue), grid[line.cells[i]], grid[line.cells[later]]))
                return false;
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

static bool is_irreflexive(Relation relation, int value_count) {
    for (int value = 1; value <= value_count; value++)
        if (candidates_has(relation.supports[0][value - 1], value))
            return false;
    return true;
}

static void lower(Network *network, const Clue *clue) {
    const Relation relation = relation_of(clue);
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        bool has_repeat = false;
        network->transitions += (size_t)line.count * (size_t)line.count;
        for (int i = 0; i < line.count; i++) {
            has_repeat = has_repeat || span_has((Span){line.cells, i}, line.cells[i]);
            for (int later = i + 1; later < line.count; later++)
                lower_pair(network, relation, line.cells[i], line.cells[later]);
        }
        /* The pairs imply this, but cannot count. */
        if (line.count > 2 && !has_repeat && is_irreflexive(relation, network->puzzle->value_count))
            lower_distinct(network, line);
    }
}

const ClueKind clue_allpairs = {
    .key = "allpairs",
    .word = "allpairs",
    .noun = "all-pairs line",
    .meaning = "every two values on it are in the setter's relation",
    .look = {.glyph = GLYPH_POINTER, .label = "all", .colour = "#b0645f", .width = 4},
    .shape = SHAPE_LINES,
    .compile = relation_compile,
    .example = "|a - b| != 2",
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
