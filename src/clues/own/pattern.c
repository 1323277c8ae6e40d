/* A regular expression as Glushkov's automaton, which has a state for each place in the pattern
 * that reads a value and needs no empty moves. What is repeated is read again for each copy. */
#include "clues/own/machines.h"

#include "base/memory.h"
#include "base/set.h"
#include "puzzle/names.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PLACES = 2047, PLACE_WORDS = MAX_PLACES / 64 + 1 };
enum { MAX_DEPTH = 100, PLACES_PER_STEP = 4, UNBOUNDED = -1 };

typedef struct {
    uint64_t bits[PLACE_WORDS];
} Places;

/* Where the matches of a part of the pattern can begin and end. */
typedef struct {
    Places first;
    Places last;
    bool is_optional;
} Fragment;

/* The places are numbered from 1, since state 0 is the start. */
typedef struct {
    const Puzzle *puzzle;
    Definition *definition;
    Lexer lexer;
    MachineBuilder builder;
    int depth;
    Candidates values[MAX_PLACES + 1];
    Places successors[MAX_PLACES + 1];
} Parser;

static const Fragment nothing = {.is_optional = true};

static Set set_of(Places *places) {
    return (Set){places->bits, PLACE_WORDS};
}

static void connect(Parser *parser, Places from, Places to) {
    lexer_spend(&parser->lexer, parser->definition, set_count(set_of(&from)) / PLACES_PER_STEP);
    FOR_EACH_MEMBER (place, set_of(&from))
        set_unite(set_of(&parser->successors[place]), set_of(&to));
}

static Fragment followed_by(Parser *parser, Fragment head, Fragment tail) {
    connect(parser, head.last, tail.first);
    if (head.is_optional)
        set_unite(set_of(&head.first), set_of(&tail.first));
    if (tail.is_optional)
        set_unite(set_of(&tail.last), set_of(&head.last));
    return (Fragment){head.first, tail.last, head.is_optional && tail.is_optional};
}

/* One of the puzzle's symbols; or else a digit, or a letter for 10 and up. */
static int read_value(Parser *parser) {
    const Puzzle *puzzle = parser->puzzle;
    const char next = lexer_peek(&parser->lexer);
    const char *symbol = next ? strchr(puzzle->symbols, next) : NULL;
    const int letter = (next | ' ') - 'a';
    const int number = next >= '0' && next <= '9'   ? next - '0'
                       : letter >= 0 && letter < 26 ? 10 + letter
                                                    : -1;
    const int value = symbol ? (int)(symbol - puzzle->symbols) + 1 : puzzle_value(puzzle, number);
    if (value >= 1 && value <= puzzle->value_count) {
        parser->lexer.next++;
        return value;
    }
    lexer_fail(&parser->lexer, name_printf("a value from %s to %s", name_value(puzzle, 1).text,
                                           name_value(puzzle, puzzle->value_count).text)
                                   .text);
    return 1;
}

static Candidates read_class(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    const bool is_negated = lexer_take(lexer, "^");
    Candidates values = 0;
    do {
        const int lowest = read_value(parser);
        const int highest = lexer_take(lexer, "-") ? read_value(parser) : lowest;
        if (highest < lowest && !lexer->failed) {
            lexer->next--;
            lexer_fail(lexer, "a rising range");
        }
        values |= candidates_up_to(highest) & ~candidates_up_to(lowest - 1);
    } while (lexer_peek(lexer) && lexer_peek(lexer) != ']');
    lexer_expect(lexer, "]");
    return is_negated ? puzzle_all_values(parser->puzzle) & ~values : values;
}

static Fragment read_alternatives(Parser *parser);

static Fragment read_atom(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    if (lexer_take(lexer, "(")) {
        const Fragment group = read_alternatives(parser);
        lexer_expect(lexer, ")");
        return group;
    }
    const Candidates values = lexer_take(lexer, ".")   ? puzzle_all_values(parser->puzzle)
                              : lexer_take(lexer, "[") ? read_class(parser)
                                                       : candidates_of(read_value(parser));
    if (parser->builder.state_count > MAX_PLACES) {
        lexer_refuse(lexer, MAX_PLACES, "values, when its repeats are written out");
        return nothing;
    }
    const int place = parser->builder.state_count++;
    Fragment atom = {.is_optional = false};
    parser->values[place] = values;
    set_add(set_of(&atom.first), place);
    atom.last = atom.first;
    return atom;
}

static bool take_quantifier(Lexer *lexer, Range *times) {
    const char mark = lexer_peek(lexer);
    if (!lexer_take(lexer, "* + ? {"))
        return false;
    *times = (Range){mark == '+', mark == '?' ? 1 : UNBOUNDED};
    if (mark != '{')
        return true;
    times->lowest = times->highest = lexer_number(lexer);
    if (lexer_take(lexer, ","))
        times->highest = lexer_sees_digit(lexer) ? lexer_number(lexer) : UNBOUNDED;
    if (times->highest != UNBOUNDED && times->highest < times->lowest)
        return lexer_fail(lexer, "the smaller count first");
    return lexer_expect(lexer, "}");
}

static Fragment read_piece(Parser *parser, const char *end);

/* `copy` has been read from the text between `start` and `end`. */
static Fragment repeat(Parser *parser, Fragment copy, Range times, const char *start,
                       const char *end) {
    const char *resume = parser->lexer.next;
    const int count = times.highest != UNBOUNDED ? times.highest : times.lowest ? times.lowest : 1;
    Fragment all = nothing;
    for (int i = 0; i < count && !parser->lexer.failed; i++) {
        if (i) {
            lexer_spend(&parser->lexer, parser->definition, end - start);
            parser->lexer.next = start;
            copy = read_piece(parser, end);
        }
        if (i == count - 1 && times.highest == UNBOUNDED)
            connect(parser, copy.last, copy.first);
        copy.is_optional = copy.is_optional || i >= times.lowest;
        all = followed_by(parser, all, copy);
    }
    parser->lexer.next = resume;
    return all;
}

/* An atom with its quantifiers, of which those from `end` on are left, unless that is NULL. */
static Fragment read_piece(Parser *parser, const char *end) {
    Lexer *lexer = &parser->lexer;
    if (parser->depth == MAX_DEPTH)
        lexer_refuse(lexer, MAX_DEPTH, "levels of brackets and repeats");
    if (lexer->failed)
        return nothing;
    parser->depth++;
    const char *start = lexer->next;
    Fragment piece = read_atom(parser);
    Range times = {0};
    for (const char *quantifier = lexer->next;
         (!end || quantifier < end) && take_quantifier(lexer, &times); quantifier = lexer->next)
        piece = repeat(parser, piece, times, start, quantifier);
    parser->depth--;
    return piece;
}

static Fragment read_alternatives(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    Fragment any = {.is_optional = false};
    do {
        Fragment sequence = nothing;
        while (lexer_peek(lexer) && !strchr("|)", lexer_peek(lexer)))
            sequence = followed_by(parser, sequence, read_piece(parser, NULL));
        set_unite(set_of(&any.first), set_of(&sequence.first));
        set_unite(set_of(&any.last), set_of(&sequence.last));
        any.is_optional = any.is_optional || sequence.is_optional;
    } while (lexer_take(lexer, "|"));
    return any;
}

static void read_pattern(Parser *parser) {
    MachineBuilder *builder = &parser->builder;
    builder->is_start[builder->state_count++] = true;
    lexer_spend(&parser->lexer, parser->definition, (int64_t)strlen(parser->lexer.text));
    Fragment whole = read_alternatives(parser);
    if (!lexer_end(&parser->lexer, "a value, or a bracket that opens"))
        return;
    parser->successors[0] = whole.first;
    builder->is_accepting[0] = whole.is_optional;
    FOR_EACH_MEMBER (place, set_of(&whole.last))
        builder->is_accepting[place] = true;
    for (int from = 0; from < builder->state_count; from++)
        FOR_EACH_MEMBER (to, set_of(&parser->successors[from]))
            machine_add(builder,
                        (Transition){.from = from, .to = to, .values = parser->values[to]});
}

const void *machine_from_pattern(const Puzzle *puzzle, Definition *definition, Arena *arena,
                                 cluecore_error **error) {
    Parser *parser = memory_new(1, sizeof *parser);
    if (!parser) {
        error_no_memory(error);
        return NULL;
    }
    parser->puzzle = puzzle;
    parser->definition = definition;
    parser->lexer = lexer_new("pattern", definition->text, error);
    parser->builder.lexer = &parser->lexer;
    read_pattern(parser);
    const Machine *machine = machine_finish(&parser->builder, arena);
    free(parser);
    return machine;
}
