/* Each clause counts its literals that are not yet false, and is read when one is left. Nearly all
 * clauses here have two, so watched literals would gain little. */
#include "comparison/propagate.h"

#include "base/memory.h"

static size_t slot_count(const UnitPropagator *units) {
    return literal_slot(-units->variable_count) + 2;
}

static void list_occurrences(UnitPropagator *units, const Clauses *clauses) {
    size_t *starts = units->starts;
    for (size_t at = 0; at < clauses->length; at++)
        starts[literal_slot(clauses->literals[at])] += clauses->literals[at] != 0;
    for (size_t slot = 1; slot <= slot_count(units); slot++)
        starts[slot] += starts[slot - 1];
    const Literal *next = clauses->literals;
    for (uint64_t i = 0; i < clauses->count; i++, next++) {
        CountedClause *clause = &units->clauses[i];
        *clause = (CountedClause){next, clause_length(next)};
        for (; *next; next++)
            units->occurrences[--starts[literal_slot(*next)]] = clause;
    }
}

/* Returns false if the literal is false already. */
static bool assign(UnitPropagator *units, Literal literal) {
    if (!units_value(units, literal)) {
        units->values[abs(literal)] = literal > 0 ? 1 : -1;
        units->trail[units->trail_length++] = literal;
    }
    return units_value(units, literal) > 0;
}

/* Makes the clause's last open literal true. Returns false if it has none. */
static bool satisfy(UnitPropagator *units, const CountedClause *clause) {
    for (const Literal *literal = clause->literals; *literal; literal++)
        if (assign(units, *literal))
            return true;
    return false;
}

/* A literal reaches all of its clauses even after a conflict, so that it can be undone. */
static bool run(UnitPropagator *units) {
    bool consistent = true;
    while (consistent && units->counted < units->trail_length) {
        const Literal literal = units->trail[units->counted++];
        const size_t slot = literal_slot(-literal);
        for (size_t i = units->starts[slot]; i < units->starts[slot + 1]; i++)
            if (--units->occurrences[i]->open < 2 && consistent)
                consistent = satisfy(units, units->occurrences[i]);
        const Implications *learned = &units->learned[literal_slot(literal)];
        for (size_t i = 0; consistent && i < learned->count; i++)
            consistent = assign(units, learned->items[i]);
    }
    return consistent;
}

bool units_init(UnitPropagator *units, const Clauses *clauses, int variable_count) {
    *units = (UnitPropagator){.variable_count = variable_count};
    Arena *arena = &units->arena;
    units->values = arena_new(arena, (size_t)variable_count + 1, sizeof *units->values);
    units->trail = arena_new(arena, (size_t)variable_count, sizeof *units->trail);
    units->clauses = arena_new(arena, (size_t)clauses->count, sizeof *units->clauses);
    units->starts = arena_new(arena, slot_count(units) + 1, sizeof *units->starts);
    units->occurrences =
        arena_new(arena, clauses->length - (size_t)clauses->count, sizeof(CountedClause *));
    units->learned = arena_new(arena, slot_count(units), sizeof *units->learned);
    if (arena->failed)
        return false;
    list_occurrences(units, clauses);
    for (uint64_t i = 0; i < clauses->count; i++)
        if (units->clauses[i].open < 2 && !satisfy(units, &units->clauses[i]))
            return false;
    return run(units);
}

void units_free(UnitPropagator *units) {
    for (size_t slot = 0; units->learned && slot < slot_count(units); slot++)
        free(units->learned[slot].items);
    arena_free(&units->arena);
}

bool units_assume(UnitPropagator *units, Literal literal) {
    return assign(units, literal) && run(units);
}

void units_undo(UnitPropagator *units, int trail_length) {
    for (; units->counted > trail_length; units->counted--) {
        const size_t slot = literal_slot(-units->trail[units->counted - 1]);
        for (size_t i = units->starts[slot]; i < units->starts[slot + 1]; i++)
            units->occurrences[i]->open++;
    }
    while (units->trail_length > trail_length)
        units->values[abs(units->trail[--units->trail_length])] = 0;
}

static void imply(UnitPropagator *units, Literal cause, Literal effect) {
    Implications *list = &units->learned[literal_slot(cause)];
    Literal *items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items) {
        units->arena.failed = true;
        return;
    }
    list->items = items;
    items[list->count++] = effect;
}

void units_learn(UnitPropagator *units, Literal a, Literal b) {
    imply(units, -a, b);
    imply(units, -b, a);
}
