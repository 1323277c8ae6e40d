#include "puzzle/clue.h"

#include <assert.h>
#include <string.h>

const ClueKind *clue_kind_find(const char *key_or_word) {
    const ClueKind *kind = NULL;
    for (size_t i = 0; (kind = clue_kind_at(i)); i++)
        if (strcmp(key_or_word, kind->key) == 0 || strcmp(key_or_word, kind->word) == 0)
            break;
    return kind;
}

#define FROM_4(n) (n), (n) + 1, (n) + 2, (n) + 3
#define FROM_16(n) FROM_4(n), FROM_4((n) + 4), FROM_4((n) + 8), FROM_4((n) + 12)
#define FROM_64(n) FROM_16(n), FROM_16((n) + 16), FROM_16((n) + 32), FROM_16((n) + 48)
#define FROM_256(n) FROM_64(n), FROM_64((n) + 64), FROM_64((n) + 128), FROM_64((n) + 192)
#define FROM_1024(n) FROM_256(n), FROM_256((n) + 256), FROM_256((n) + 512), FROM_256((n) + 768)

const Cell *cell_alone(int cell) {
    static const Cell cells[] = {FROM_1024(0), FROM_1024(1024), FROM_1024(2048), FROM_1024(3072)};
    static_assert(sizeof cells == MAX_CELLS * sizeof(Cell), "one for each cell");
    assert(cell >= 0 && cell < MAX_CELLS);
    return &cells[cell];
}

Span clue_cells(const Clue *clue) {
    return (Span){clue->cells, clue->cell_count};
}

Span clue_part(const Clue *clue, int part) {
    const Cell *cells = clue->cells;
    for (int i = 0; i < part; i++)
        cells += clue->part_lengths[i];
    return (Span){cells, clue->part_lengths[part]};
}

const NumberName *clue_number_name(const ClueKind *kind, int number) {
    for (const NumberName *name = kind->number_names; name && name->letter; name++)
        if (name->number == number)
            return name;
    return NULL;
}

bool clue_has_usual_number(const Puzzle *puzzle, const Clue *clue) {
    return clue->kind->usual_number && clue->value == clue->kind->usual_number(puzzle);
}

static const void *copy_items(Arena *arena, const void *items, int count, size_t size) {
    return count ? arena_copy(arena, items, (size_t)count, size) : NULL;
}

static const Definition *keep_definition(const Definition *definition, Arena *arena) {
    if (!definition || !definition->loose_size)
        return definition;
    Definition copy = *definition;
    copy.text = arena_string(arena, definition->text);
    copy.compiled = arena_copy(arena, definition->compiled, 1, definition->loose_size);
    return arena_copy(arena, &copy, 1, sizeof copy);
}

Clue clue_copy(const Clue *clue, Arena *arena) {
    Clue copy = *clue;
    copy.definition = keep_definition(clue->definition, arena);
    copy.cells = clue->cell_count == 1
                     ? cell_alone(clue->cells[0])
                     : copy_items(arena, clue->cells, clue->cell_count, sizeof(Cell));
    copy.part_lengths = copy_items(arena, clue->part_lengths, clue->part_count, sizeof(int));
    copy.listed = copy_items(arena, clue->listed, clue->listed_count, sizeof(Value));
    copy.name = clue->name ? arena_string(arena, clue->name) : NULL;
    Clue *members =
        clue->member_count ? arena_new(arena, (size_t)clue->member_count, sizeof(Clue)) : NULL;
    for (int i = 0; members && i < clue->member_count; i++)
        members[i] = clue_copy(&clue->members[i], arena);
    copy.members = members;
    return copy;
}

static bool same_definition(const Definition *a, const Definition *b) {
    return a == b || (a && b && strcmp(a->text, b->text) == 0);
}

static bool same_members(const Clue *a, const Clue *b) {
    bool same = a->member_count == b->member_count;
    for (int i = 0; same && i < a->member_count; i++)
        same = clue_equal(&a->members[i], &b->members[i]);
    return same;
}

static bool same_items(const void *a, int a_count, const void *b, int b_count, size_t size) {
    return a_count == b_count && (a_count == 0 || memcmp(a, b, (size_t)a_count * size) == 0);
}

bool clue_equal(const Clue *a, const Clue *b) {
    return a->kind == b->kind && a->value == b->value && a->allowed == b->allowed &&
           a->row_step == b->row_step && a->column_step == b->column_step &&
           same_items(a->cells, a->cell_count, b->cells, b->cell_count, sizeof(Cell)) &&
           same_items(a->part_lengths, a->part_count, b->part_lengths, b->part_count,
                      sizeof(int)) &&
           same_items(a->listed, a->listed_count, b->listed, b->listed_count, sizeof(Value)) &&
           same_definition(a->definition, b->definition) && same_members(a, b);
}

bool span_has_repeat(Span span) {
    bool seen[MAX_CELLS] = {false};
    for (int i = 0; i < span.count; i++) {
        if (seen[span.cells[i]])
            return true;
        seen[span.cells[i]] = true;
    }
    return false;
}

static bool span_within(Span span, Span other) {
    for (int i = 0; i < span.count; i++)
        if (!span_has(other, span.cells[i]))
            return false;
    return true;
}

static bool same_either_way(Span a, Span b) {
    bool forwards = true;
    bool backwards = true;
    for (int i = 0; i < a.count; i++) {
        forwards = forwards && a.cells[i] == b.cells[i];
        backwards = backwards && a.cells[i] == b.cells[a.count - 1 - i];
    }
    return forwards || backwards;
}

bool clue_equivalent(const Clue *a, const Clue *b) {
    Clue reordered = *b;
    reordered.cells = a->kind->order == ORDER_FIXED ? b->cells : a->cells;
    if (a->cell_count != b->cell_count || !clue_equal(a, &reordered))
        return false;
    if (a->kind->order == ORDER_ANY)
        return span_within(clue_cells(a), clue_cells(b)) &&
               span_within(clue_cells(b), clue_cells(a));
    for (int part = 0; part < a->part_count; part++)
        if (!same_either_way(clue_part(a, part), clue_part(b, part)))
            return false;
    return a->part_count || same_either_way(clue_cells(a), clue_cells(b));
}

const char *cluecore_clue_kind(const Clue *clue) {
    return clue->kind->key;
}

int cluecore_clue_cell(const Clue *clue, size_t index) {
    return index < (size_t)clue->cell_count ? clue->cells[index] : -1;
}

int cluecore_clue_value(const Clue *clue) {
    return clue->value;
}
