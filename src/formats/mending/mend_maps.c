/* Moving cells between regions or cages, where the text has a map: a label for each cell, in the
 * order of the cells. The map is the run of labels that groups the cells as the puzzle does. */
#include "formats/mending/patcher.h"

#include "base/memory.h"
#include "formats/mending/sites.h"
#include "formats/notations/cages.h"

#include <stdlib.h>

/* Groups are numbered from 1, and 0 is for a cell in none. */
typedef struct {
    int count;
    int now[MAX_CELLS];
    int wanted[MAX_CELLS];
    int first[MAX_CELLS + 1];  /* one more than the first cell that each group has now */
    int growth[MAX_CELLS + 1]; /* of each cage's sum */
} Grouping;

static bool same_label(Token a, Token b) {
    return a.length == b.length && memcmp(a.text, b.text, (size_t)a.length) == 0;
}

static bool is_map(const Grouping *grouping, const Token *labels) {
    for (int cell = 1; cell < grouping->count; cell++) {
        const int group = grouping->now[cell];
        if (!same_label(labels[cell], labels[grouping->first[group] - 1]) ||
            (group != grouping->now[cell - 1] && same_label(labels[cell], labels[cell - 1])))
            return false;
    }
    return true;
}

/* JSudoku's label is a number that holds the cage's sum as well. */
static void add_label(Text *map, Token label, int growth) {
    const int number = token_number(label);
    if (growth && number >= CAGE_LABELS)
        text_printf(map, "%d", number + growth * CAGE_LABELS);
    else
        text_add_bytes(map, label.text, (size_t)label.length);
}

static bool try_map(Patcher *patcher, const Grouping *grouping, const Token *labels) {
    Text map = {0};
    for (int cell = 0; cell < grouping->count; cell++) {
        const int model = grouping->first[grouping->wanted[cell]];
        const Token label = model ? labels[model - 1]
                                  : token_of(token_number(labels[cell]) >= CAGE_LABELS ? "0" : ".");
        const char *gap = cell ? token_end(labels[cell - 1]) : labels[0].text;
        text_add_bytes(&map, gap, (size_t)(labels[cell].text - gap));
        add_label(&map, label, grouping->growth[grouping->wanted[cell]]);
    }
    const Token place = token_between(labels[0].text, token_end(labels[grouping->count - 1]));
    return patcher_try_text(patcher, place, &map, 1);
}

static bool is_in_label(char character) {
    return is_letter(character) || is_digit(character) || character == '.';
}

/* Takes each word as a label, or each character. Returns their number. */
static int cut_labels(const Patcher *patcher, bool by_word, Token *labels) {
    const Token lines = patcher_lines(patcher);
    const bool has_holes = patcher->puzzle->canvas.cell_of_place;
    int count = 0;
    for (const char *next = lines.text; next < token_end(lines);) {
        Token label = {next, 1};
        if (*next == '#')
            label.length = (int)strcspn(next, "\r\n");
        while (by_word && is_in_label(*next) && is_in_label(*token_end(label)))
            label.length++;
        if (is_in_label(*next) && !(has_holes && *next == '.'))
            labels[count++] = label;
        next = token_end(label);
    }
    return count;
}

static bool mend_map(Patcher *patcher, Grouping *grouping) {
    for (int cell = grouping->count - 1; cell >= 0; cell--)
        grouping->first[grouping->now[cell]] = cell + 1;
    Token *labels = memory_new((size_t)patcher_lines(patcher).length, sizeof *labels);
    if (!labels)
        return error_no_memory(&patcher->error);
    bool done = false;
    for (int by_word = 1; !done && by_word >= 0; by_word--) {
        const int count = cut_labels(patcher, by_word, labels);
        for (int i = 0; !done && i + grouping->count <= count && patcher_can_go_on(patcher); i++)
            done = is_map(grouping, labels + i) && try_map(patcher, grouping, labels + i);
    }
    free(labels);
    return done;
}

bool mend_region_map(Patcher *patcher) {
    if (same_regions(patcher->puzzle, patcher->target))
        return false;
    Grouping grouping = {.count = patcher->puzzle->canvas.cell_count};
    for (int cell = 0; cell < grouping.count; cell++) {
        grouping.now[cell] = patcher->puzzle->regions[cell] + 1;
        grouping.wanted[cell] = patcher->target->regions[cell] + 1;
    }
    return mend_map(patcher, &grouping);
}

static void put(int *groups, const Clue *clue, int group) {
    for (int i = 0; i < clue->cell_count; i++)
        groups[clue->cells[i]] = group;
}

bool mend_cage_map(Patcher *patcher, const Difference *difference) {
    const Puzzle *puzzle = patcher->puzzle;
    Grouping grouping = {.count = puzzle->canvas.cell_count};
    /* Cages on a map share no cell, so each is known by its first. */
    for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++)
        if (clue->kind->tiles) {
            put(grouping.now, clue, clue->cells[0] + 1);
            put(grouping.wanted, clue, clue->cells[0] + 1);
        }
    bool has_cages = false;
    for (int i = 0; i < difference->count; i++) {
        const Clue *clue = difference->clues[i];
        const Clue *old = i < difference->removed ? NULL : difference_forerunner(difference, clue);
        if (clue->kind->tiles)
            put(grouping.wanted, clue, old ? old->cells[0] + 1 : 0);
        if (clue->kind->tiles && old)
            grouping.growth[old->cells[0] + 1] = clue->value - old->value;
        has_cages |= clue->kind->tiles;
    }
    return has_cages && mend_map(patcher, &grouping);
}
