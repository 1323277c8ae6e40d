#include "formats/iss/nfa.h"

#include "base/memory.h"
#include "clues/own/machines.h"
#include "formats/iss/packing.h"

#include <stdlib.h>

/* After the header each state has a count and so many pairs of a symbol and a target; or a mask of
 * symbols and one target for each. */
typedef enum { BODY_OF_PAIRS, BODY_OF_MASKS } Body;

enum { BODY_BITS = 2, WIDTH_BITS = 4, MAX_WIDTH = 1 << WIDTH_BITS, MAX_SYMBOLS = 1 << WIDTH_BITS };

typedef struct {
    Lexer lexer; /* takes the builder's failures */
    MachineBuilder builder;
    BitReader bits;
    int value_count;
    int state_bits;
    int symbol_count;
    size_t latest[MAX_STATES]; /* for each target, the count of transitions with its last one */
} Unpacker;

static bool use_state(Unpacker *unpacker, int state) {
    if (state >= MAX_STATES)
        return lexer_refuse(&unpacker->lexer, MAX_STATES, "states");
    if (state >= unpacker->builder.state_count)
        unpacker->builder.state_count = state + 1;
    return !unpacker->lexer.failed;
}

/* Reads a target. A state has one transition to each. */
static void read_move(Unpacker *unpacker, int from, int symbol) {
    MachineBuilder *builder = &unpacker->builder;
    const int to = bits_read(&unpacker->bits, unpacker->state_bits);
    if (symbol > unpacker->value_count || !use_state(unpacker, from) || !use_state(unpacker, to))
        return;
    if (!unpacker->latest[to] || builder->transitions[unpacker->latest[to] - 1].from != from) {
        machine_add(builder, (Transition){.from = from, .to = to});
        unpacker->latest[to] = builder->transition_count;
    }
    if (unpacker->lexer.failed)
        return;
    Transition *transition = &builder->transitions[unpacker->latest[to] - 1];
    if (symbol == unpacker->value_count)
        transition->on_break = true;
    else
        transition->values |= candidates_of(symbol + 1);
}

static bool goes_on(const Unpacker *unpacker, int bits) {
    return bits <= unpacker->bits.count - unpacker->bits.position && !unpacker->bits.is_overrun &&
           !unpacker->lexer.failed;
}

static void read_body(Unpacker *unpacker, Body body) {
    BitReader *bits = &unpacker->bits;
    const int width = body == BODY_OF_MASKS ? unpacker->symbol_count : bits_read(bits, WIDTH_BITS);
    for (int from = 0; width && goes_on(unpacker, width); from++) {
        const int head = bits_read(bits, width);
        for (int i = 0; body == BODY_OF_PAIRS && i < head && goes_on(unpacker, 0); i++)
            read_move(unpacker, from, bits_read(bits, bits_needed(unpacker->symbol_count - 1)));
        for (int symbol = 0; body == BODY_OF_MASKS && head >> symbol; symbol++)
            if (head >> symbol & 1)
                read_move(unpacker, from, symbol);
    }
}

/* Returns whether the text is whole. */
static bool read_machine(Unpacker *unpacker) {
    BitReader *bits = &unpacker->bits;
    MachineBuilder *builder = &unpacker->builder;
    const int body = bits_read(bits, BODY_BITS);
    unpacker->state_bits = bits_read(bits, WIDTH_BITS) + 1;
    unpacker->symbol_count = bits_read(bits, WIDTH_BITS) + 1;
    const int starts = bits_read(bits, unpacker->state_bits);
    const int accepts = bits_read(bits, unpacker->state_bits);
    if (body > BODY_OF_MASKS || bits->is_overrun)
        return false;
    if (!use_state(unpacker, starts + accepts - 1))
        return true;
    for (int state = starts + accepts - 1; state >= 0; state--) {
        builder->is_start[state] = state < starts;
        builder->is_accepting[state] = state >= starts || bits_read(bits, 1);
    }
    read_body(unpacker, (Body)body);
    while (goes_on(unpacker, 1))
        if (bits_read(bits, 1))
            return false;
    return !bits->is_overrun;
}

const Machine *nfa_unpack(Token packed, int value_count, Arena *arena, cluecore_error **error) {
    Unpacker *unpacker = memory_new(1, sizeof *unpacker);
    if (!unpacker) {
        error_no_memory(error);
        return NULL;
    }
    unpacker->lexer = lexer_new("automaton", "", error);
    unpacker->builder.lexer = &unpacker->lexer;
    unpacker->builder.state_count = 1;
    unpacker->bits = bits_open(packed);
    unpacker->value_count = value_count;
    if (packed.length && !read_machine(unpacker)) {
        error_set(error, CLUECORE_ERROR_INPUT, "this packed automaton is cut short or damaged");
        unpacker->lexer.failed = true;
    }
    const Machine *machine = machine_finish(&unpacker->builder, arena);
    free(unpacker);
    return machine;
}

bool nfa_reads_breaks(const Machine *machine) {
    for (int i = 0; i < nfa_transition_count(machine); i++)
        if (machine->transitions[i].on_break)
            return true;
    return false;
}

typedef struct {
    int from;
    int symbol;
    int to;
} Step;

/* The machine as it is packed. It has one start, which is a new state if there were several. */
typedef struct {
    int *numbers; /* for each state */
    int state_count;
    int accept_count; /* besides the start */
    bool start_accepts;
    bool has_new_start;
    int symbol_count;
    Step *steps;
    size_t step_count;
    size_t capacity;
} Packer;

static void number_states(Packer *packer, const Machine *machine) {
    int starts = 0;
    for (int state = 0; state < machine->state_count; state++) {
        starts += machine->is_start[state];
        packer->start_accepts |= machine->is_start[state] && machine->is_accepting[state];
    }
    packer->has_new_start = starts != 1;
    packer->state_count = 1;
    for (int accepts = 1; accepts >= 0; accepts--) {
        packer->accept_count = packer->state_count - 1;
        for (int state = 0; state < machine->state_count; state++)
            if (machine->is_accepting[state] == accepts &&
                (packer->has_new_start || !machine->is_start[state]))
                packer->numbers[state] = packer->state_count++;
    }
}

static bool add_steps(Packer *packer, int from, const Transition *transition, int value_count) {
    Step *steps = memory_reserve(packer->steps, &packer->capacity,
                                 packer->step_count + (size_t)value_count + 1, sizeof *steps);
    if (!steps)
        return false;
    packer->steps = steps;
    const int to = packer->numbers[transition->to];
    FOR_EACH_VALUE (value, transition->values)
        steps[packer->step_count++] = (Step){from, value - 1, to};
    if (transition->on_break && value_count < packer->symbol_count)
        steps[packer->step_count++] = (Step){from, value_count, to};
    return true;
}

static int by_state_and_symbol(const void *left, const void *right) {
    const Step *a = left;
    const Step *b = right;
    if (a->from != b->from)
        return a->from - b->from;
    return a->symbol != b->symbol ? a->symbol - b->symbol : a->to - b->to;
}

static bool list_steps(Packer *packer, const Machine *machine, int value_count) {
    for (int i = 0; i < nfa_transition_count(machine); i++) {
        const Transition *transition = &machine->transitions[i];
        const bool is_copied = packer->has_new_start && machine->is_start[transition->from];
        if (!add_steps(packer, packer->numbers[transition->from], transition, value_count) ||
            (is_copied && !add_steps(packer, 0, transition, value_count)))
            return false;
    }
    if (packer->step_count)
        qsort(packer->steps, packer->step_count, sizeof *packer->steps, by_state_and_symbol);
    return true;
}

static void write_body(const Packer *packer, BitWriter *bits, Body body, int count_bits) {
    const Step *steps = packer->steps;
    size_t next = 0;
    for (int state = 0; next < packer->step_count; state++) {
        size_t end = next;
        int mask = 0;
        for (; end < packer->step_count && steps[end].from == state; end++)
            mask |= 1 << steps[end].symbol;
        if (body == BODY_OF_MASKS)
            bits_write(bits, mask, packer->symbol_count);
        else
            bits_write(bits, (int)(end - next), count_bits);
        for (; next < end; next++) {
            if (body == BODY_OF_PAIRS)
                bits_write(bits, steps[next].symbol, bits_needed(packer->symbol_count - 1));
            bits_write(bits, steps[next].to, bits_needed((packer->state_count - 1) | 1));
        }
    }
}

static bool write_machine(const Packer *packer, Text *text) {
    Body body = BODY_OF_MASKS;
    int most = 1;
    for (size_t i = 1, first = 0; i < packer->step_count; i++) {
        if (packer->steps[i].from != packer->steps[first].from)
            first = i;
        else if (packer->steps[i].symbol == packer->steps[i - 1].symbol)
            body = BODY_OF_PAIRS;
        most = (int)(i - first) < most ? most : (int)(i - first) + 1;
    }
    const int state_bits = bits_needed((packer->state_count - 1) | 1);
    if (state_bits > MAX_WIDTH || bits_needed(most) >= MAX_WIDTH)
        return false;
    BitWriter bits = {.text = text};
    bits_write(&bits, (int)body, BODY_BITS);
    bits_write(&bits, state_bits - 1, WIDTH_BITS);
    bits_write(&bits, packer->symbol_count - 1, WIDTH_BITS);
    bits_write(&bits, 1, state_bits);
    bits_write(&bits, packer->accept_count, state_bits);
    bits_write(&bits, packer->start_accepts, 1);
    if (body == BODY_OF_PAIRS)
        bits_write(&bits, bits_needed(most), WIDTH_BITS);
    write_body(packer, &bits, body, bits_needed(most));
    bits_close(&bits);
    return true;
}

bool nfa_pack(Text *text, const Machine *machine, int value_count) {
    Packer packer = {.numbers = memory_new((size_t)machine->state_count + 1, sizeof(int)),
                     .symbol_count =
                         value_count + (value_count < MAX_SYMBOLS && nfa_reads_breaks(machine))};
    if (packer.numbers)
        number_states(&packer, machine);
    const bool is_listed = packer.numbers && list_steps(&packer, machine, value_count);
    text->failed = text->failed || !is_listed;
    const bool fits = !is_listed || write_machine(&packer, text);
    free(packer.numbers);
    free(packer.steps);
    return fits;
}
