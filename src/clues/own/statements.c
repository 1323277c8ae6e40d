/* An automaton, stated as "start even; accept even; even -> odd on 1 3 5-7; odd -> even on /". */
#include "clues/own/machines.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { SLOT_COUNT = 2 * MAX_STATES };

typedef struct {
    const Puzzle *puzzle;
    Lexer lexer;
    MachineBuilder builder;
    const char *names[MAX_STATES]; /* where each state was first named */
    int slots[SLOT_COUNT];         /* a hash table of the states, each plus 1 */
} Parser;

static size_t name_length(const char *text) {
    size_t length = 0;
    for (char next; (next = text[length]); length++)
        if (next != '_' && (next < '0' || next > '9') && ((next | ' ') < 'a' || (next | ' ') > 'z'))
            break;
    return length;
}

/* States are numbered as they appear. */
static int read_state(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    const size_t length = lexer_peek(lexer) ? name_length(lexer->next) : 0;
    if (!length)
        return lexer_fail(lexer, "a state, which is a word or a number");
    const char *name = lexer->next;
    lexer->next += length;
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = hash_mix(hash, (uint64_t)name[i]);
    size_t slot = hash % SLOT_COUNT;
    for (; parser->slots[slot]; slot = (slot + 1) % SLOT_COUNT) {
        const char *known = parser->names[parser->slots[slot] - 1];
        if (strncmp(known, name, length) == 0 && !name_length(known + length))
            return parser->slots[slot] - 1;
    }
    if (parser->builder.state_count == MAX_STATES)
        return lexer_refuse(lexer, MAX_STATES, "states");
    parser->names[parser->builder.state_count] = name;
    parser->slots[slot] = ++parser->builder.state_count;
    return parser->slots[slot] - 1;
}

static bool ends_statement(Lexer *lexer) {
    lexer_take(lexer, ",");
    return !lexer_peek(lexer) || lexer_peek(lexer) == ';';
}

static void read_symbol(Parser *parser, Transition *transition) {
    Lexer *lexer = &parser->lexer;
    if (lexer_take(lexer, "/")) {
        transition->on_break = true;
    } else if (lexer_take(lexer, "any")) {
        transition->values = puzzle_all_values(parser->puzzle);
    } else {
        const int lowest = lexer_value(lexer, parser->puzzle);
        const char *end = lexer->next;
        const int highest = lexer_take(lexer, "- –") ? lexer_value(lexer, parser->puzzle) : lowest;
        transition->values |= candidates_up_to(highest) & ~candidates_up_to(lowest - 1);
        if (highest < lowest) {
            lexer->next = end;
            lexer_fail(lexer, "a rising range");
        }
    }
}

static void read_transition(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    Transition transition = {.from = read_state(parser)};
    if (!lexer_take(lexer, "→"))
        lexer_expect(lexer, "->");
    transition.to = read_state(parser);
    lexer_expect(lexer, "on");
    do
        read_symbol(parser, &transition);
    while (!ends_statement(lexer));
    machine_add(&parser->builder, transition);
}

/* A state may itself be called "start". */
static bool take_keyword(Lexer *lexer, const char *keyword) {
    Lexer ahead = *lexer;
    if (!lexer_take(&ahead, keyword) || name_length(ahead.next) || lexer_take(&ahead, "-> →"))
        return false;
    lexer->next = ahead.next;
    return true;
}

static void read_statements(Parser *parser) {
    Lexer *lexer = &parser->lexer;
    bool has_stated[2] = {false, false};
    do {
        const bool starts = take_keyword(lexer, "start");
        if (starts || take_keyword(lexer, "accept")) {
            bool *marks = starts ? parser->builder.is_start : parser->builder.is_accepting;
            has_stated[starts] = true;
            while (!ends_statement(lexer))
                marks[read_state(parser)] = true;
        } else if (!ends_statement(lexer)) {
            read_transition(parser);
        }
    } while (lexer_take(lexer, ";"));
    if (!has_stated[true] || !has_stated[false])
        lexer_fail(lexer, has_stated[true] ? "'accept' and its states" : "'start' and its state");
}

const void *machine_from_statements(const Puzzle *puzzle, Definition *definition, Arena *arena,
                                    cluecore_error **error) {
    Parser *parser = memory_new(1, sizeof *parser);
    if (!parser) {
        error_no_memory(error);
        return NULL;
    }
    parser->puzzle = puzzle;
    parser->lexer = lexer_new("automaton", definition->text, error);
    parser->builder.lexer = &parser->lexer;
    read_statements(parser);
    const Machine *machine = machine_finish(&parser->builder, arena);
    free(parser);
    return machine;
}
