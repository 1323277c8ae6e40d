/* An entropic line with the setter's own groups of values: each run of cells has values from as
 * many groups as it can. A run has a cell for each group, or as many as the clue's number says. */
#include "clues/common/lines.h"
#include "clues/own/value_groups.h"

enum { LONGEST_STATED_RUN = 16 };

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    return clue->value == 0 || clue->value > LONGEST_STATED_RUN ? "needs runs of 1 to 16 cells"
                                                                : NULL;
}

/* A line that is shorter than a run is one. */
static int run_length(const Clue *clue, Span line) {
    const int length = clue->value == NO_VALUE ? value_groups_of(clue)->count : clue->value;
    return length < line.count ? length : line.count;
}

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    (void)puzzle;
    const ValueGroups *groups = value_groups_of(clue);
    const int length = run_length(clue, line);
    for (int start = 0; start + length <= line.count; start++) {
        Candidates seen = 0;
        for (int i = start; i < start + length; i++)
            seen |= candidates_of(grid[line.cells[i]]);
        int met = 0;
        for (int i = 0; i < groups->count; i++)
            met += (seen & groups->values[i]) != 0;
        if (met < length && met < groups->count)
            return false;
    }
    return true;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

typedef struct {
    Candidates group;
    int length;
} Search;

/* The state is whether the group has been met. */
static State find_group(const void *context, int position, State met, int value) {
    const Search *search = context;
    met = met || candidates_has(search->group, value);
    return met || position + 1 < search->length ? met : REJECT;
}

static void lower_all_present(Network *network, const ValueGroups *groups, Span line, int length) {
    for (int start = 0; start + length <= line.count; start++)
        for (int i = 0; i < groups->count; i++)
            lower_automaton(network, (Span){line.cells + start, length}, find_group,
                            &(Search){groups->values[i], length});
}

static void lower_all_apart(Network *network, const ValueGroups *groups, Span line, int length) {
    const Relation apart = {.supports = {groups->others, groups->others}};
    for (int i = 0; i < line.count; i++) {
        if (length == 1)
            lower_domain(network, line.cells[i],
                         groups->values[0] |
                             groups->others[candidates_lowest(groups->values[0]) - 1]);
        for (int later = i + 1; later < i + length && later < line.count; later++)
            lower_pair(network, apart, line.cells[i], line.cells[later]);
    }
}

static void lower(Network *network, const Clue *clue) {
    const ValueGroups *groups = value_groups_of(clue);
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        const int length = run_length(clue, line);
        (length > groups->count ? lower_all_present : lower_all_apart)(network, groups, line,
                                                                       length);
    }
}

const ClueKind clue_diverse = {
    .key = "diverseline",
    .word = "diverse",
    .noun = "diverse line",
    .is_named_without_number = true,
    .meaning = "each run of cells has a value from each of the setter's groups",
    .look = {.glyph = GLYPH_NARROW_LINE, .label = "groups", .colour = "#e8b88a", .width = 8},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .value_use = VALUE_OPTIONAL,
    .compile = value_groups_compile,
    .example = "3",
    .complete = complete,
    .holds = holds,
    .lower = lower,
};
