#include "formats/iss/read_own.h"

#include "formats/iss/nfa.h"
#include "formats/iss/packing.h"
#include "formats/iss/statements.h"

static bool read_weights(IssImport *import, Token weights, Text *text) {
    Token word;
    if (iss_take(&weights, '_', &word) && !token_is(word, "="))
        return import_fail(import, word, "= and the weights");
    for (int weight = 0; iss_take(&weights, '_', &word);) {
        if (!import_integer(import, word, &weight) || !import_spend(import, 1))
            return false;
        text_printf(text, "%d ", weight);
    }
    return true;
}

bool iss_read_sum(IssImport *import) {
    Clue *clue = &import->builder.clue;
    Token weights = iss_argument(&import->rest);
    int target = 0;
    Text text = {0};
    const bool sound = import_integer(import, iss_take_head(&weights, '_'), &target) &&
                       read_weights(import, weights, &text) && import_cells(import);
    if (!weights.length && target >= 0 && target <= MAX_CLUE_VALUE && !import_has_repeat(import)) {
        clue->value = target;
    } else {
        text_printf(&text, "= %d", target);
        import_recast(import, ISS_WEIGHTED_SUM);
        clue->definition = import_define(import, &text);
    }
    return sound && import_emit(import);
}

static bool check_packed(IssImport *import, Token packed) {
    const char *stray = iss_find_unpacked(packed);
    return !stray || import_fail(import, (Token){stray, 1}, "letters, digits, - and _");
}

static const Definition **definition_of(IssImport *import) {
    return &import->unpacked[import->item - import->string->items].definition;
}

/* Reads the next list of cells into the builder, which has none at the end. An empty argument parts
 * two lists, and so does one that starts with _ and names those after it. Where `breaks` is not
 * NULL, a - parts two segments, and is counted there before the next of the builder's parts. */
static bool read_list(IssImport *import, const char **name, int *breaks) {
    ClueBuilder *builder = &import->builder;
    import_begin(import, import->item->type);
    Token rest = import->rest;
    for (Token word; iss_take(&rest, '~', &word); import->rest = rest) {
        int cell = 0;
        if ((!word.length || word.text[0] == '_') && builder->clue.cell_count)
            break;
        if (!word.length || word.text[0] == '_') {
            if (breaks && breaks[0])
                return import_fail(import, word, "a cell in one of the segments");
            if (!word.length)
                continue;
            Text text = {0};
            iss_unescape(&text, (Token){word.text + 1, word.length - 1});
            *name = text.length || text.failed ? text_keep(&text, &import->arena) : NULL;
        } else if (breaks && token_is(word, "-")) {
            builder_end_part(builder);
            breaks[builder->clue.part_count]++;
        } else if (import_cell(import, word, &cell)) {
            builder_add(builder, cell);
        } else {
            return false;
        }
    }
    builder_end_part(builder);
    builder->clue.name = *name;
    return builder->clue.cell_count || !breaks || !breaks[0] ||
           import_fail(import, rest, "a cell in one of the segments");
}

static bool read_lists(IssImport *import) {
    const char *name = NULL;
    while (read_list(import, &name, NULL)) {
        if (!import->builder.clue.cell_count)
            return true;
        import->builder.clue.definition = *definition_of(import);
        if (!import_emit(import))
            return false;
    }
    return false;
}

/* The table has a bit for each pair, the lowest of each character first. The older types have the
 * last two characters of the alphabet the other way round. */
static bool table_allows(const IssImport *import, Token table, int a, int b) {
    const IssType *type = import->item->type;
    const int bit = (a - 1) * import->puzzle->value_count + b - 1;
    int sextet = bit / 6 < table.length ? iss_sextet(table.text[bit / 6]) : 0;
    if (sextet >= 62 && (iss_is(type, ISS_BINARY) || iss_is(type, ISS_BINARY_X)))
        sextet ^= 1;
    return sextet >> bit % 6 & 1;
}

static const Definition *define_table(IssImport *import, Token table) {
    const Puzzle *puzzle = import->puzzle;
    Text text = {0};
    for (int a = 1; a <= puzzle->value_count; a++)
        for (int b = 1; b <= puzzle->value_count; b++)
            if (table_allows(import, table, a, b))
                text_printf(&text, "%s%d %d", text.length ? ", " : "", puzzle_number(puzzle, a),
                            puzzle_number(puzzle, b));
    text_add(&text, text.length ? "" : "a != a");
    import->effort += (int64_t)puzzle->value_count * puzzle->value_count;
    return import_define(import, &text);
}

bool iss_read_relation(IssImport *import) {
    const Token table = iss_argument(&import->rest);
    if (!*definition_of(import)) {
        if (!check_packed(import, table))
            return false;
        *definition_of(import) = define_table(import, table);
    }
    return read_lists(import);
}

/* An older form has escapes, as in a link. */
static bool define_pattern(IssImport *import, Token packed) {
    Text text = {0};
    if (memchr(packed.text, '%', (size_t)packed.length)) {
        iss_unescape(&text, packed);
    } else if (check_packed(import, packed)) {
        for (BitReader bits = bits_open(packed); bits.position < bits.count;) {
            const int byte = bits_read(&bits, 8);
            if (!is_one_of((char)byte, " \t\r\n"))
                text_add_char(&text, (char)(byte < ' ' || byte > '~' ? '#' : byte));
        }
    } else {
        return false;
    }
    *definition_of(import) = import_define(import, &text);
    return true;
}

bool iss_read_regex(IssImport *import) {
    const Token packed = iss_argument(&import->rest);
    return (*definition_of(import) || define_pattern(import, packed)) && read_lists(import);
}

static bool has_empty_segment(const int *breaks, int parts) {
    for (int part = 0; part <= parts; part++)
        if (breaks[part] != (part > 0 && part < parts))
            return true;
    return false;
}

static bool emit_automaton(IssImport *import, const Machine *machine, const int *breaks) {
    Clue *clue = &import->builder.clue;
    if (breaks[0] || breaks[1]) {
        if (!import_spend(import, nfa_transition_count(machine) / 64))
            return false;
        if (!nfa_reads_breaks(machine))
            return iss_fail(import->string, import->item->text.text,
                            "this NFA has several segments, and was not made to read them");
    }
    if (has_empty_segment(breaks, clue->part_count))
        clue->definition = iss_state_machine(import, machine, breaks);
    else if (*definition_of(import))
        clue->definition = *definition_of(import);
    else
        clue->definition = *definition_of(import) = iss_state_machine(import, machine, NULL);
    return clue->definition && import_emit(import);
}

static const Machine *unpack(IssImport *import, Token packed) {
    enum { STEPS_TO_BEGIN = 500 };
    const Machine **machine = &import->unpacked[import->item - import->string->items].machine;
    if (*machine || !check_packed(import, packed))
        return *machine;
    *machine =
        nfa_unpack(packed, import->puzzle->value_count, &import->arena, import->string->error);
    return import_check(import, *machine) &&
                   import_spend(import, STEPS_TO_BEGIN + (*machine)->state_count +
                                            nfa_transition_count(*machine))
               ? *machine
               : NULL;
}

bool iss_read_nfa(IssImport *import) {
    const Machine *machine = unpack(import, iss_argument(&import->rest));
    const char *name = NULL;
    int breaks[MAX_CLUE_CELLS + 2] = {0};
    while (machine && read_list(import, &name, breaks)) {
        const int parts = import->builder.clue.part_count;
        if (!parts)
            return true;
        if (!emit_automaton(import, machine, breaks))
            return false;
        memset(breaks, 0, ((size_t)parts + 1) * sizeof *breaks);
    }
    return false;
}
