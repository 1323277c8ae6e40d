#include "propagate/links.h"

/* In a board of full strength no constraint is ever off, so the peers can stand in for these. */
static bool is_left_to_peers(const Network *network, Strength strength, const Constraint *of) {
    return strength == STRENGTH_FULL && constraint_is_distinct(of, network->layout->value_count);
}

/* `members` is room to work in. */
static void make_peers(Links *links, Span span, Set members) {
    set_clear(members);
    for (int i = 0; i < span.count; i++)
        set_add(members, span.cells[i]);
    for (int i = 0; i < span.count; i++)
        set_unite(links->of_cell[span.cells[i]].sees, members);
}

static void list_groups(Links *links, const Network *network, Strength strength, Set members) {
    for (int unit = 0; unit < network->layout->unit_count; unit++) {
        links->groups[links->group_count] = layout_unit_cells(network->layout, unit);
        make_peers(links, links->groups[links->group_count++], members);
    }
    for (int i = 0; strength == STRENGTH_FULL && i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        const Span span = {constraint->cells, constraint->cell_count};
        if (constraint->kind == CONSTRAINT_SETS || is_left_to_peers(network, strength, constraint))
            make_peers(links, span, members);
        if (constraint->kind == CONSTRAINT_DISTINCT)
            links->groups[links->group_count++] = span;
    }
}

static void list_peers(Links *links, int cell_count, Arena *arena) {
    size_t total = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        set_remove(links->of_cell[cell].sees, cell);
        total += (size_t)set_count(links->of_cell[cell].sees);
    }
    Cell *room = arena_new(arena, total, sizeof *room);
    for (CellLinks *of = links->of_cell; room && of < links->of_cell + cell_count; of++) {
        of->peers = room;
        for (int word = 0; word < of->sees.words; word++)
            for (uint64_t bits = of->sees.bits[word]; bits; bits &= bits - 1)
                *room++ = (Cell)(64 * word + __builtin_ctzll(bits));
        of->peer_count = (int)(room - of->peers);
    }
}

static void add_watcher(Links *links, int watcher, Span span) {
    for (int i = 0; i < span.count; i++) {
        CellLinks *of = &links->of_cell[span.cells[i]];
        if (!of->watcher_count || of->watchers[of->watcher_count - 1].word != watcher / 64)
            of->watchers[of->watcher_count++].word = watcher / 64;
        of->watchers[of->watcher_count - 1].bits |= (uint64_t)1 << watcher % 64;
    }
}

static void add_arcs(Links *links, const Network *network, int index, Strength strength) {
    const Constraint *constraint = &network->constraints[index];
    const int value_count = network->layout->value_count;
    for (int side = 0; side < 2; side++) {
        CellLinks *of = &links->of_cell[constraint->cells[side]];
        const Cell other = constraint->cells[1 - side];
        const bool differ = strength == STRENGTH_FULL && set_has(of->sees, other);
        int fewest = value_count;
        for (int value = 1; value <= value_count; value++) {
            const Candidates partners = constraint->relation.supports[1 - side][value - 1];
            const int count =
                candidates_count(differ ? candidates_remove(partners, value) : partners);
            fewest = count < fewest ? count : fewest;
        }
        of->arcs[of->arc_count++] = (Arc){constraint->relation.supports[side], index, other,
                                          (uint8_t)(value_count - fewest), differ};
    }
}

/* Gives each cell room for its arcs and watchers. */
static void make_room(Links *links, const Network *network, Arena *arena) {
    size_t arc_count = 0;
    size_t watcher_count = 0;
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        const bool is_relation = constraint->kind == CONSTRAINT_RELATION;
        for (int j = 0; j < constraint->cell_count; j++) {
            CellLinks *of = &links->of_cell[constraint->cells[j]];
            ++*(is_relation ? &of->arc_count : &of->watcher_count);
        }
        *(is_relation ? &arc_count : &watcher_count) += (size_t)constraint->cell_count;
    }
    for (int cell = 0; cell < network->layout->cell_count; cell++) {
        links->of_cell[cell].watcher_count += network->layout->of_cell[cell].count;
        watcher_count += (size_t)network->layout->of_cell[cell].count;
    }
    Arc *arcs = arena_new(arena, arc_count, sizeof *arcs);
    SetWord *watchers = arena_new(arena, watcher_count, sizeof *watchers);
    for (int cell = 0; arcs && watchers && cell < network->layout->cell_count; cell++) {
        CellLinks *of = &links->of_cell[cell];
        of->arcs = arcs;
        of->watchers = watchers;
        arcs += of->arc_count;
        watchers += of->watcher_count;
        of->arc_count = of->watcher_count = 0;
    }
}

static void link_constraints(Links *links, const Network *network, Strength strength) {
    for (int group = 0; group < links->group_count; group++)
        add_watcher(links, group, links->groups[group]);
    links->watcher_count = links->group_count;
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        links->watcher_of[i] = -1;
        /* A domain is applied once and for all. */
        if (constraint->kind == CONSTRAINT_DOMAIN ||
            is_left_to_peers(network, strength, constraint))
            continue;
        if (constraint->kind == CONSTRAINT_RELATION) {
            add_arcs(links, network, i, strength);
            continue;
        }
        links->constraints[links->watcher_count - links->group_count] = i;
        links->watcher_of[i] = links->watcher_count++;
        add_watcher(links, links->watcher_of[i], (Span){constraint->cells, constraint->cell_count});
    }
}

Links links_new(const Network *network, Strength strength, Arena *arena) {
    const int cell_count = network->layout->cell_count;
    const int words = set_words(cell_count);
    const size_t constraints = (size_t)network->constraint_count;
    Links links = {
        .of_cell = arena_new(arena, (size_t)cell_count, sizeof(CellLinks)),
        .groups = arena_new(arena, (size_t)network->layout->unit_count + constraints, sizeof(Span)),
        .constraints = arena_new(arena, constraints, sizeof(int)),
        .watcher_of = arena_new(arena, constraints, sizeof(int)),
    };
    uint64_t *sees = arena_new(arena, (size_t)cell_count * (size_t)words, sizeof *sees);
    const Set members = set_new(arena, cell_count);
    if (arena->failed)
        return links;
    for (int cell = 0; cell < cell_count; cell++)
        links.of_cell[cell].sees = (Set){sees + (size_t)cell * (size_t)words, words};
    list_groups(&links, network, strength, members);
    list_peers(&links, cell_count, arena);
    make_room(&links, network, arena);
    if (!arena->failed)
        link_constraints(&links, network, strength);
    return links;
}
