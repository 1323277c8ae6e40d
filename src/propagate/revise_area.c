/* A cell leaves the area if it cannot be reached from one that is surely in it, or not within the
 * area's size. It joins if the area cannot do without it: the cut vertices come from one
 * depth-first search, after Hopcroft and Tarjan. */
#include "propagate/revise_area.h"

typedef enum { OUTSIDE, UNSURE, INSIDE } Membership;

struct AreaCell {
    uint8_t membership;
    uint8_t next_side;
    int16_t parent;
    int16_t visit;   /* from 1, in the order of a search; 0 until it is reached */
    int16_t low;     /* the earliest visit that its subtree touches */
    int16_t size;    /* of its subtree */
    int16_t hanging; /* the cells that are joined to the root through it alone, itself included */
    bool has_inside; /* its subtree has a cell that is surely in the area */
    bool is_needed;
};

typedef struct {
    AreaCell *cells; /* with one at NO_CELL, which is outside */
    int16_t *order;
    Connected area;
    Candidates *kept;
    int count;
    int inside_count;
} Finding;

AreaFinder area_finder_new(int cell_count, Arena *arena) {
    return (AreaFinder){arena_new(arena, (size_t)cell_count + 1, sizeof(AreaCell)),
                        arena_new(arena, (size_t)cell_count, sizeof(int16_t))};
}

static void leave_out(Finding *finding, int cell) {
    finding->cells[cell].membership = OUTSIDE;
    finding->kept[cell] &= ~finding->area.values;
}

/* Appends the neighbours of a cell that have this membership and have not been reached. */
static int spread(Finding *finding, int cell, Membership membership, int reached) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        const int16_t next = finding->area.sides[cell].at[side];
        if (finding->cells[next].membership == membership && !finding->cells[next].visit) {
            finding->cells[next].visit = 1;
            finding->order[reached++] = next;
        }
    }
    return reached;
}

/* Keeps the cells that a path from the root reaches through no more unsure cells than the area has
 * room for. Each round of the search takes one more of those. */
static bool keep_near(Finding *finding, int root) {
    int reached = 0;
    finding->order[reached++] = (int16_t)root;
    finding->cells[root].visit = 1;
    for (int first = 0, room = finding->area.size - finding->inside_count; first < reached;
         room--) {
        for (int i = first; i < reached; i++)
            reached = spread(finding, finding->order[i], INSIDE, reached);
        for (const int end = reached; first < end; first++)
            reached = room ? spread(finding, finding->order[first], UNSURE, reached) : reached;
    }
    for (int cell = 0; cell < finding->count; cell++) {
        if (!finding->cells[cell].visit && finding->cells[cell].membership == INSIDE)
            return false;
        if (!finding->cells[cell].visit)
            leave_out(finding, cell);
        finding->cells[cell].visit = 0;
    }
    return true;
}

static void enter(Finding *finding, int cell, int parent, int visit) {
    AreaCell *entered = &finding->cells[cell];
    entered->parent = (int16_t)parent;
    entered->visit = entered->low = (int16_t)visit;
    entered->size = entered->hanging = 1;
    entered->has_inside = entered->membership == INSIDE;
    finding->order[visit - 1] = (int16_t)cell;
}

static void return_to(AreaCell *parent, const AreaCell *child) {
    if (child->low < parent->low)
        parent->low = child->low;
    parent->size = (int16_t)(parent->size + child->size);
    parent->has_inside |= child->has_inside;
    if (child->low >= parent->visit) {
        parent->hanging = (int16_t)(parent->hanging + child->size);
        parent->is_needed |= child->has_inside;
    }
}

/* Returns how many cells are reached, and lists them in `order`. */
static int search_from(Finding *finding, int root) {
    AreaCell *cells = finding->cells;
    int visits = 0;
    enter(finding, root, NO_CELL, ++visits);
    for (int cell = root; cell != NO_CELL;) {
        AreaCell *here = &cells[cell];
        if (here->next_side == SIDE_COUNT) {
            cell = here->parent;
            if (cell != NO_CELL)
                return_to(&cells[cell], here);
            continue;
        }
        const int next = finding->area.sides[cell].at[here->next_side++];
        if (cells[next].membership == OUTSIDE)
            continue;
        if (!cells[next].visit) {
            enter(finding, next, cell, ++visits);
            cell = next;
        } else if (cells[next].visit < here->low) {
            here->low = cells[next].visit;
        }
    }
    return visits;
}

static bool grow_from(Finding *finding, int root) {
    const int size = finding->area.size;
    if (size && (finding->inside_count > size || !keep_near(finding, root)))
        return false;
    const int reached = search_from(finding, root);
    for (int cell = 0; cell < finding->count; cell++) {
        const AreaCell *of = &finding->cells[cell];
        if (!of->visit && of->membership == INSIDE)
            return false;
        if (!of->visit)
            leave_out(finding, cell);
        else if (of->is_needed || reached - of->hanging < size)
            finding->kept[cell] &= finding->area.values;
    }
    return reached >= size;
}

/* With no cell surely in it, the area may lie in any piece that is large enough. */
static bool keep_large_pieces(Finding *finding) {
    bool has_room = false;
    for (int cell = 0; cell < finding->count; cell++) {
        if (finding->cells[cell].membership == OUTSIDE || finding->cells[cell].visit)
            continue;
        const int reached = search_from(finding, cell);
        has_room |= reached >= finding->area.size;
        for (int i = 0; reached < finding->area.size && i < reached; i++)
            leave_out(finding, finding->order[i]);
    }
    return has_room;
}

bool revise_area(const AreaFinder *finder, Connected area, Candidates *kept, int count) {
    Finding finding = {
        .cells = finder->cells + 1, .order = finder->order, .area = area, .count = count};
    finding.kept = kept;
    int root = NO_CELL;
    for (int cell = count - 1; cell >= 0; cell--) {
        const bool can_join = (kept[cell] & area.values) != 0;
        const bool is_inside = can_join && !(kept[cell] & ~area.values);
        finding.cells[cell] = (AreaCell){.membership = (uint8_t)(can_join + is_inside)};
        finding.inside_count += is_inside;
        root = is_inside ? cell : root;
    }
    return root == NO_CELL ? keep_large_pieces(&finding) : grow_from(&finding, root);
}
