#include "pictures/clone_classes.h"

static int root_of(int *parents, int cell) {
    while (parents[cell] != cell)
        cell = parents[cell] = parents[parents[cell]];
    return cell;
}

static void join(int *parents, const Clue *clone) {
    const int length = clone->part_lengths[0];
    for (int i = 0; i < length; i++) {
        const int root = root_of(parents, clone->cells[i]);
        parents[root] = root_of(parents, clone->cells[length + i]);
    }
}

const CloneClass *clone_classes_find(const Puzzle *puzzle, Arena *arena) {
    const size_t count = (size_t)puzzle->cell_count;
    CloneClass *clone_classes = arena_new(arena, count, sizeof *clone_classes);
    CloneClass *classes = arena_new(arena, count, sizeof *classes);
    int *parents = arena_new(arena, count, sizeof *parents);
    if (!clone_classes || !classes || !parents)
        return NULL;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        parents[cell] = cell;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].kind->look.glyph == GLYPH_LETTERED)
            join(parents, &puzzle->clues[i]);

    for (int i = 0, labels = 0, colours = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        const int labels_before = labels;
        for (int j = 0; clue->kind->look.glyph == GLYPH_LETTERED && j < clue->cell_count; j++) {
            CloneClass *shared = &classes[root_of(parents, clue->cells[j])];
            if (!shared->label)
                *shared = (CloneClass){++labels, colours, i};
            if (!clone_classes[clue->cells[j]].label)
                clone_classes[clue->cells[j]] = (CloneClass){shared->label, shared->colour, i};
        }
        colours += labels > labels_before;
    }
    return clone_classes;
}
