#include "formats/iss/read_clues.h"

#include "formats/iss/layout.h"
#include "puzzle/variables.h"

enum { USUAL_WHISPER = 5 };

bool iss_read_givens(IssImport *import) {
    for (Token values; iss_take(&import->rest, '~', &values);) {
        int cell = 0;
        int value = 0;
        Candidates allowed = 0;
        if (!import_cell(import, iss_take_head(&values, '_'), &cell))
            return false;
        for (Token word; iss_take(&values, '_', &word); allowed |= candidates_of(value))
            if (!import_value(import, word, &value))
                return false;
        if (!import_emit_allowed(import, cell, allowed))
            return false;
    }
    return true;
}

static void drop_repeats(ClueBuilder *builder) {
    bool seen[MAX_CELLS] = {false};
    const int count = builder->clue.cell_count;
    builder->clue.cell_count = 0;
    for (int i = 0; i < count; i++) {
        const Cell cell = builder->cells[i];
        if (!seen[cell])
            builder_add(builder, cell);
        seen[cell] = true;
    }
}

static int region_of(const IssImport *import, int cell) {
    return cell < import->puzzle->canvas.cell_count ? import->regions[cell] : NO_REGION;
}

/* Makes a part of each stretch within one region. */
static void split_at_regions(IssImport *import) {
    ClueBuilder *builder = &import->builder;
    const int count = builder->clue.cell_count;
    for (int i = 1; i < count; i++) {
        builder->clue.cell_count = i;
        if (region_of(import, builder->cells[i]) != region_of(import, builder->cells[i - 1]))
            builder_end_part(builder);
    }
    builder->clue.cell_count = count;
}

static bool emit_impossible(IssImport *import) {
    return import_emit_allowed(import, import->builder.cells[0], 0);
}

bool iss_read_cells(IssImport *import) {
    const IssType *type = import->item->type;
    if (!import_cells(import))
        return false;
    if (iss_is(type, ISS_ALL_DIFFERENT))
        drop_repeats(&import->builder);
    /* To ISS, the cell where a line closes must differ from itself. */
    if (iss_is(type, ISS_RENBAN) && import_has_repeat(import))
        return emit_impossible(import);
    if (iss_is(type, ISS_REGION_SUM_LINE) && import->has_other_regions) {
        import_recast(import, ISS_EQUAL_SUM);
        split_at_regions(import);
    }
    return import_emit(import);
}

/* A cell that is listed twice counts twice in the sum. */
static bool emit_cage_with_repeat(IssImport *import) {
    Clue *clue = &import->builder.clue;
    const int sum = clue->value;
    clue->value = NO_VALUE;
    if (sum != NO_VALUE) {
        Text text = {0};
        text_printf(&text, "= %d", sum);
        import_recast(import, ISS_WEIGHTED_SUM);
        clue->definition = import_define(import, &text);
        if (!import_emit(import))
            return false;
    }
    import_recast(import, ISS_CAGE);
    clue->definition = NULL;
    clue->part_count = 0;
    drop_repeats(&import->builder);
    return import_emit(import);
}

/* Our sum line is a loop if it ends where it starts, and that of ISS only if it says so. The state
 * is the sum of the latest stretch. */
static bool emit_open_sum_line(IssImport *import) {
    const Puzzle *puzzle = import->puzzle;
    Clue *clue = &import->builder.clue;
    if (!import_spend(import, (int64_t)clue->value * puzzle->value_count * 4))
        return false;
    Text text = {0};
    text_add(&text, "start 0; accept 0");
    for (int sum = 0; sum < clue->value; sum++)
        for (int number = puzzle->lowest;
             number <= puzzle_highest(puzzle) && sum + number <= clue->value; number++)
            text_printf(&text, "; %d -> %d on %d", sum, (sum + number) % clue->value, number);
    import_recast(import, ISS_NFA);
    clue->value = NO_VALUE;
    clue->name = "sum line";
    clue->definition = import_define(import, &text);
    return import_emit(import);
}

static bool take_loop(IssImport *import) {
    static const char mark[] = "~LOOP";
    const int length = import->rest.length - (int)strlen(mark);
    const bool is_loop = length >= 0 && memcmp(import->rest.text + length, mark, strlen(mark)) == 0;
    import->rest.length = is_loop ? length : import->rest.length;
    return is_loop;
}

bool iss_read_numbered(IssImport *import) {
    const IssType *type = import->item->type;
    Clue *clue = &import->builder.clue;
    const Token word = iss_argument(&import->rest);
    if (iss_is(type, ISS_WHISPER) && word.length && is_letter(word.text[0])) {
        import->rest = import->item->arguments;
        clue->value = USUAL_WHISPER;
    } else {
        clue->value = word.length || !iss_is(type, ISS_CAGE) ? token_number(word) : 0;
    }
    if (clue->value < 0)
        return import_fail(import, word, "a number that is not negative");
    const bool is_loop = iss_is(type, ISS_SUM_LINE) && take_loop(import);
    if (!import_cells(import))
        return false;
    if (is_loop)
        builder_add(&import->builder, clue->cells[0]);
    else if (iss_is(type, ISS_SUM_LINE) && iss_is_closed(clue_cells(clue)))
        return emit_open_sum_line(import);
    if (iss_is(type, ISS_CAGE) && clue->value == 0)
        clue->value = NO_VALUE;
    return iss_is(type, ISS_CAGE) && import_has_repeat(import) ? emit_cage_with_repeat(import)
                                                               : import_emit(import);
}

bool iss_read_each_cell(IssImport *import) {
    iss_argument(&import->rest);
    for (Token word; iss_take(&import->rest, '~', &word);) {
        int cell = 0;
        if (!import_cell(import, word, &cell))
            return false;
        import_begin(import, import->item->type);
        builder_add(&import->builder, cell);
        if (!import_emit(import))
            return false;
    }
    return true;
}

static bool emit_dot(IssImport *import, int first, int second) {
    const IssType *type = import->item->type;
    import_begin(import, type);
    builder_add(&import->builder, first);
    builder_add(&import->builder, second);
    import->builder.clue.value = type->number ? type->number : NO_VALUE;
    const RuleKind *rule = import->builder.clue.kind->negative_rule;
    if (import->is_in_or && rule && rules_has(import->strict, rule_of(rule)))
        return iss_fail(import->string, import->item->text.text,
                        "%s within Or leaves it open which pairs the strict rule binds",
                        type->name);
    return import_emit(import);
}

bool iss_read_dots(IssImport *import) {
    static const Position sides[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    if (!import_cells(import))
        return false;
    drop_repeats(&import->builder);
    Cell cells[MAX_CELLS];
    bool is_later[MAX_CELLS] = {false};
    const int count = import->builder.clue.cell_count;
    for (int i = 0; i < count; i++) {
        cells[i] = import->builder.cells[i];
        is_later[cells[i]] = true;
    }
    bool has_pair = false;
    for (int i = 0; i < count; i++) {
        is_later[cells[i]] = false;
        for (const Position *side = sides; side < sides + 4; side++) {
            const int other = variable_offset(import->puzzle, cells[i], side->row, side->column);
            if (other == NO_CELL || !is_later[other])
                continue;
            has_pair = true;
            if (!emit_dot(import, cells[i], other))
                return false;
        }
    }
    return has_pair || iss_fail(import->string, import->item->text.text,
                                "no two cells of this %s share an edge", import->item->type->name);
}

/* A pill is read from the top left, and each of its cells but the first is one digit. */
static bool sort_pill(IssImport *import, Cell *pill, int length) {
    for (int i = 1; i < length; i++) {
        for (Cell *cell = &pill[i]; cell > pill && cell[-1] > cell[0]; cell--) {
            const Cell lower = cell[0];
            cell[0] = cell[-1];
            cell[-1] = lower;
        }
    }
    const Puzzle *puzzle = import->puzzle;
    for (int i = 1; i < length; i++) {
        if (!iss_pill_goes_on(puzzle, pill[i - 1], pill[i]))
            return iss_fail(import->string, import->item->text.text,
                            "the cells of this pill do not follow each other rightwards or down");
        if (puzzle_highest(puzzle) > 9 &&
            !import_emit_allowed(import, pill[i], candidates_up_to(puzzle_value(puzzle, 9))))
            return false;
    }
    return true;
}

/* Our arrow's line starts in the bulb. */
bool iss_read_arrow(IssImport *import) {
    int length = 1;
    if (iss_is(import->item->type, ISS_PILL_ARROW)) {
        const Token word = iss_argument(&import->rest);
        length = token_number(word);
        if (length != 2 && length != 3)
            return import_fail(import, word, "a pill of 2 or 3 cells");
    }
    int cell = 0;
    for (int i = 0; i < length; i++) {
        if (!import_cell(import, iss_argument(&import->rest), &cell))
            return false;
        builder_add(&import->builder, cell);
    }
    builder_end_part(&import->builder);
    builder_add(&import->builder, cell);
    return ((length == 1 && !import->rest.length) || import_cells(import)) &&
           sort_pill(import, import->builder.cells, length) && import_emit(import);
}

bool iss_read_listed(IssImport *import) {
    return import_values(import, iss_argument(&import->rest)) && import_cells(import) &&
           import_emit(import);
}

/* A clue's number has room for three pairs, and cannot start with that which forbids 0. */
bool iss_read_counts(IssImport *import) {
    enum { MOST_DIGITS = 6 };
    const Token digits = iss_argument(&import->rest);
    if (!digits.length || digits.length % 2 ||
        (int)strspn(digits.text, "0123456789") < digits.length)
        return import_fail(import, digits, "pairs of digits, each a count and a value");
    bool sound = import_cells(import);
    for (Token pairs = {digits.text, 0}; sound && token_end(pairs) < token_end(digits);) {
        const int left = (int)(token_end(digits) - token_end(pairs));
        pairs = (Token){token_end(pairs), left < MOST_DIGITS ? left : MOST_DIGITS};
        pairs.length = token_starts_with(pairs, "00") ? 2 : pairs.length;
        import->builder.clue.value = token_number(pairs);
        sound = import_spend(import, import->builder.clue.cell_count) && import_emit(import);
    }
    return sound;
}

bool iss_read_quad(IssImport *import) {
    const Token corner = iss_argument(&import->rest);
    int first = 0;
    if (!import_cell(import, corner, &first))
        return false;
    for (int i = 0; i < 4; i++) {
        const int cell = variable_offset(import->puzzle, first, i / 2, i % 2);
        if (cell == NO_CELL)
            return import_fail(import, corner, "the top left cell of a square of four");
        builder_add(&import->builder, cell);
    }
    const Token rest = import->rest;
    return (!rest.length || import_values(import, (Token){rest.text + 1, rest.length - 1})) &&
           import_emit(import);
}

/* ISS passes over a segment with no cells, and so does the builder. */
bool iss_read_segments(IssImport *import) {
    ClueBuilder *builder = &import->builder;
    for (Token word; iss_take(&import->rest, '~', &word);) {
        int cell = 0;
        if (token_is(word, "-"))
            builder_end_part(builder);
        else if (import_cell(import, word, &cell))
            builder_add(builder, cell);
        else
            return false;
    }
    builder_end_part(builder);
    return builder->clue.part_count < 2 || import_emit(import);
}

bool iss_read_sets(IssImport *import) {
    ClueBuilder *builder = &import->builder;
    const Token word = iss_argument(&import->rest);
    if (!import_cells(import))
        return false;
    const int count = builder->clue.cell_count;
    const int sets = token_number(word) < count ? token_number(word) : count;
    if (sets < 1 || count % sets)
        return import_fail(import, word, "a number of sets that divides that of the cells");
    for (int set = 1; set <= sets; set++) {
        builder->clue.cell_count = set * (count / sets);
        builder_end_part(builder);
    }
    return sets == 1 || import_emit(import);
}
