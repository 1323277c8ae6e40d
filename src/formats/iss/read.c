#include "formats/iss/read.h"

#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/iss/areas.h"
#include "formats/iss/packing.h"
#include "formats/iss/read_clues.h"
#include "formats/iss/read_grid.h"
#include "formats/iss/read_outside.h"
#include "formats/iss/read_own.h"
#include "formats/iss/read_rules.h"

#include <stdlib.h>

static bool read_item(IssImport *import, const IssItem *item);

static const IssItem *after(const IssImport *import, const IssItem *item) {
    return import->string->items + item->next;
}

static bool read_members(IssImport *import, const IssItem *parent) {
    for (const IssItem *item = parent + 1; item < after(import, parent); item = after(import, item))
        if (!read_item(import, item))
            return false;
    import->item = parent;
    return true;
}

/* Whether an item that gives no clue is to ISS no constraint, as against one that always holds. */
static bool is_void(const IssItem *item) {
    const IssForm form = item->type->form;
    return (form == FORM_GIVENS || form == FORM_BOTH_ENDS || form == FORM_RELATION ||
            form == FORM_REGEX || form == FORM_NFA);
}

/* Each item is one alternative, however many clues it gives. */
static bool read_or(IssImport *import, const IssItem *parent) {
    const bool was_in_or = import->is_in_or;
    bool always_holds = false;
    bool sound = true;
    Members alternatives;
    import_open(import, &alternatives);
    import->is_in_or = true;
    for (const IssItem *item = parent + 1; sound && item < after(import, parent);
         item = after(import, item)) {
        Members clues;
        import_open(import, &clues);
        sound = read_item(import, item);
        always_holds = always_holds || (!clues.count && !is_void(item));
        sound = import_close(import, ISS_AND, sound);
    }
    import->is_in_or = was_in_or;
    import->item = parent;
    if (sound && !alternatives.count)
        sound = import_emit_allowed(import, 0, 0);
    return import_close(import, ISS_OR, sound && !always_holds) || (sound && always_holds);
}

/* The targets are a bit for each cell from the origin on, the lowest of each character first. */
static bool read_replicate(IssImport *import, const IssItem *item) {
    const Token targets = iss_argument(&import->rest);
    const Token origin = iss_argument(&import->rest);
    Shift shift = {.outer = import->shift};
    if (iss_find_unpacked(targets))
        return import_fail(import, targets, "letters, digits, - and _");
    if (origin.length && !import_fixed_cell(import, origin, &shift.origin))
        return false;
    bool sound = import_spend(import, targets.length);
    import->shift = &shift;
    for (int bit = 0; sound && bit < 6 * targets.length; bit++) {
        if (!(iss_sextet(targets.text[bit / 6]) >> bit % 6 & 1))
            continue;
        shift.target = shift.origin + bit;
        if (shift.target < import->puzzle->cell_count &&
            import_share_group(import, shift.origin, shift.target))
            sound = import_spend(import, 1) && read_members(import, item);
        else
            sound = iss_fail(import->string, targets.text + bit / 6,
                             "this target is not within the grid or Var that Replicate starts in");
    }
    import->shift = shift.outer;
    return sound;
}

/* The members of an And that is no alternative are clues of their own, to be blamed one by one. */
static bool read_composite(IssImport *import) {
    const IssItem *item = import->item;
    if (iss_is(item->type, ISS_OR))
        return read_or(import, item);
    return iss_is(item->type, ISS_REPLICATE) ? read_replicate(import, item)
                                             : read_members(import, item);
}

static bool read_nothing(IssImport *import) {
    (void)import;
    return true;
}

static bool (*const readers[])(IssImport *) = {
    [FORM_GEOMETRY] = read_nothing,
    [FORM_RULE] = iss_read_rule,
    [FORM_COMPOSITE] = read_composite,
    [FORM_GIVENS] = iss_read_givens,
    [FORM_CELLS] = iss_read_cells,
    [FORM_NUMBERED] = iss_read_numbered,
    [FORM_EACH_CELL] = iss_read_each_cell,
    [FORM_DOTS] = iss_read_dots,
    [FORM_ARROW] = iss_read_arrow,
    [FORM_LISTED] = iss_read_listed,
    [FORM_COUNTS] = iss_read_counts,
    [FORM_QUAD] = iss_read_quad,
    [FORM_SEGMENTS] = iss_read_segments,
    [FORM_SETS] = iss_read_sets,
    [FORM_BOTH_ENDS] = iss_read_both_ends,
    [FORM_ONE_END] = iss_read_one_end,
    [FORM_DIAGONAL] = iss_read_diagonal,
    [FORM_SUM] = iss_read_sum,
    [FORM_RELATION] = iss_read_relation,
    [FORM_REGEX] = iss_read_regex,
    [FORM_NFA] = iss_read_nfa,
    [FORM_CONNECTED] = iss_read_connected,
    [FORM_CHAOS] = iss_read_chaos,
    [FORM_ARMS] = iss_read_arms,
    [FORM_HINT] = read_nothing,
};

static bool read_item(IssImport *import, const IssItem *item) {
    enum { STEPS_PER_ITEM = 4, BYTES_PER_STEP = 64 };
    const IssType *type = item->type;
    const char *need = iss_unmet_need(type, import->puzzle);
    import->item = item;
    import->rest = item->arguments;
    if (need)
        return iss_fail(import->string, item->text.text, "%s needs %s", type->name, need);
    if (!import_spend(import, STEPS_PER_ITEM + item->arguments.length / BYTES_PER_STEP))
        return false;
    if (item->is_replaced[0] && type->form != FORM_BOTH_ENDS)
        return true;
    import_begin(import, type);
    return readers[type->form](import);
}

/* Regions that are to be found come first, and rules last, since one may depend on the dots. */
static int stage_of(const IssType *type) {
    return type->form == FORM_CHAOS ? 0 : type->form == FORM_RULE ? 2 : 1;
}

static bool read_top_level(IssImport *import, ClueRange *ranges, int stage) {
    const IssString *string = import->string;
    bool has_rules[ISS_MAX_TYPES] = {false};
    for (int i = 0; i < string->count; i = string->items[i].next) {
        const int first = import->puzzle->clue_count;
        const IssType *type = string->items[i].type;
        bool *has_rule = &has_rules[type - iss_type(0)];
        if (stage_of(type) != stage || *has_rule)
            continue;
        *has_rule = type->form == FORM_RULE && !string->items[i].is_replaced[0];
        if (!read_item(import, &string->items[i]))
            return false;
        if (ranges)
            ranges[i] = (ClueRange){first, import->puzzle->clue_count};
    }
    return true;
}

static bool survey(IssImport *import) {
    const IssString *string = import->string;
    for (const IssItem *item = string->items; item < string->items + string->count; item++) {
        if (item->type->form == FORM_RULE && !iss_is(item->type, ISS_ANTI_CONSECUTIVE))
            import->strict = rules_union(import->strict, iss_rules(item->type));
        if ((item->is_replaced[0] || item->is_replaced[1]) &&
            !puzzle_warn(import->puzzle, string->error,
                         "as in ISS, %s gives way to a later %s in the same place",
                         quote_text(item->text).text, item->type->name))
            return false;
    }
    return true;
}

Puzzle *iss_read(IssString *string, ClueRange *ranges) {
    IssImport *import = memory_new(1, sizeof *import);
    if (!import) {
        error_no_memory(string->error);
        return NULL;
    }
    import->string = string;
    import->keeps_order = ranges != NULL;
    import->unpacked = arena_new(&import->arena, (size_t)string->count, sizeof *import->unpacked);
    const bool sound = (import->unpacked || error_no_memory(string->error)) &&
                       iss_read_geometry(import) && survey(import) &&
                       read_top_level(import, ranges, 0) && read_top_level(import, ranges, 1) &&
                       read_top_level(import, ranges, 2);
    Puzzle *puzzle = puzzle_if(sound, import->puzzle);
    builder_free(&import->builder);
    arena_free(&import->arena);
    free(import);
    return puzzle;
}
