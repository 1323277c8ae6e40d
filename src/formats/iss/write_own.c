#include "formats/iss/write_own.h"

#include "clues/own/machines.h"
#include "clues/own/relation.h"
#include "clues/own/weights.h"
#include "formats/iss/nfa.h"
#include "formats/iss/packing.h"

bool iss_write_sum(IssOutput *output, const IssType *type, const Clue *clue) {
    if (!iss_is(type, ISS_WEIGHTED_SUM)) {
        if (clue->value != NO_VALUE)
            output_sum(output, clue_cells(clue), NULL, clue->value);
        return true;
    }
    const Weights *weights = weights_of(clue);
    output_sum(output, clue_cells(clue), weights->items, weights->target);
    return weights->comparator == IS_EQUAL;
}

/* Whether the clue can be one more list of the item before it. */
static bool joins(const IssOutput *output, const Clue *clue) {
    return output->joinable && output->joinable_end == output->text->length &&
           output->joinable->definition == clue->definition;
}

/* Adds the name and the parts, with `between` as the argument that parts them. */
static void add_lists(IssOutput *output, const Clue *clue, bool is_joined, const char *between) {
    const char *name = clue->name ? clue->name : "";
    const char *before = is_joined && output->joinable->name ? output->joinable->name : "";
    text_add_char(output->text, '~');
    if (!is_joined || strcmp(name, before) != 0) {
        text_add_char(output->text, '_');
        iss_escape(output->text, name);
    }
    for (int part = 0; part < clue->part_count; part++) {
        text_add(output->text, part ? between : "");
        output_cells(output, clue_part(clue, part));
    }
    output->joinable = clue;
    output->joinable_end = output->text->length;
}

bool iss_write_relation(IssOutput *output, const IssType *type, const Clue *clue) {
    const Relation relation = relation_of(clue);
    const size_t bytes = (size_t)output->puzzle->value_count * sizeof(Candidates);
    const bool is_symmetric = memcmp(relation.supports[0], relation.supports[1], bytes) == 0;
    if (!iss_is(type, ISS_PAIR) && !(iss_is(type, ISS_PAIR_X) && is_symmetric))
        return false;
    const bool is_joined = joins(output, clue);
    if (!is_joined) {
        output_type(output, type);
        output_table(output, relation);
    }
    add_lists(output, clue, is_joined, "~");
    return true;
}

/* ISS lets a run enter the repeat that ends an optional group without the rest of that group. It
 * has no symbols, and takes a range of a class by the codes of its characters. */
static bool reads_alike(const Puzzle *puzzle, const char *pattern) {
    char last = '(';
    for (const char *next = pattern; *next; next++) {
        if ((*next == ')' && is_one_of(last, "*+?}")) ||
            (*next == '-' && puzzle_highest(puzzle) > 9))
            return false;
        if (!is_one_of(*next, " \t"))
            last = *next;
    }
    return !puzzle->symbols[0];
}

bool iss_write_regex(IssOutput *output, const IssType *type, const Clue *clue) {
    const char *pattern = clue->definition->text;
    if (!reads_alike(output->puzzle, pattern))
        return false;
    output_type(output, type);
    text_add_char(output->text, '~');
    BitWriter bits = {.text = output->text};
    for (const char *next = pattern; *next; next++)
        bits_write(&bits, (unsigned char)*next, 8);
    bits_close(&bits);
    for (int part = 0; part < clue->part_count; part++) {
        text_add(output->text, part ? "~" : "");
        output_cells(output, clue_part(clue, part));
    }
    return true;
}

/* With 16 values ISS has no symbol left for a break. */
bool iss_write_nfa(IssOutput *output, const IssType *type, const Clue *clue) {
    const int value_count = output->puzzle->value_count;
    if (clue->part_count > 1 &&
        (value_count == ISS_MAX_SIDE || !nfa_reads_breaks(machine_of(clue))))
        return false;
    const bool is_joined = joins(output, clue);
    if (!is_joined) {
        output_type(output, type);
        text_add_char(output->text, '~');
        if (!nfa_pack(output->text, machine_of(clue), value_count))
            return false;
    }
    add_lists(output, clue, is_joined, "~-");
    return true;
}
