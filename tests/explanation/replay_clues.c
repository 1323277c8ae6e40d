/* Whether a clue, a rule or a total can be met, by trying every filling of its cells. */
#include "replay.h"

#include "clues/kinds.h"
#include "puzzle/validate.h"

#include <string.h>

typedef struct {
    const Board *board;
    const Candidates *open;
    const Clue *clue;   /* must hold, if set */
    const Clue *second; /* likewise */
    bool by_rules;      /* the rules must hold */
    const json_t
        *cited; /* the cells that the reason names, of which some may lie beside the clue */
    Cell cells[MAX_CELLS];
    int count;
    int weights[MAX_CELLS]; /* by cell; the weighted sum must be the target */
    int target;
    Value grid[MAX_CELLS];
} Filling;

static void add_cell(Filling *filling, int cell) {
    for (int i = 0; i < filling->count; i++)
        if (filling->cells[i] == cell)
            return;
    if (cell >= 0)
        filling->cells[filling->count++] = (Cell)cell;
}

static bool can_reach_target(const Filling *filling, int done) {
    const int excess = filling->board->puzzle->lowest - 1;
    int least = 0;
    int most = 0;
    for (int i = 0; i < filling->count; i++) {
        const int cell = filling->cells[i];
        const Candidates open = i < done ? candidates_of(filling->grid[cell]) : filling->open[cell];
        const int low = filling->weights[cell] * (candidates_lowest(open) + excess);
        const int high = filling->weights[cell] * (MAX_VALUES - __builtin_clzll(open | 1) + excess);
        least += low < high ? low : high;
        most += low < high ? high : low;
    }
    return least <= filling->target && filling->target <= most;
}

static bool is_in_cage(const Clue *clue, int cell) {
    bool has = false;
    for (int i = 0; clue && clue->kind->is_distinct && i < clue->cell_count; i++)
        has |= clue->cells[i] == cell;
    return has;
}

static bool can_fill(Filling *filling, int done) {
    const Puzzle *puzzle = filling->board->puzzle;
    const Clue *clue = filling->clue;
    if (!can_reach_target(filling, done))
        return false;
    if (done == filling->count)
        return (!clue || clue->kind->holds(puzzle, clue, filling->grid)) &&
               (!filling->second ||
                filling->second->kind->holds(puzzle, filling->second, filling->grid)) &&
               (!filling->by_rules || validate_rules(puzzle, filling->grid).kind == FAULT_NONE);
    const int cell = filling->cells[done];
    Candidates open = filling->open[cell];
    for (int i = 0; i < done; i++)
        if ((is_in_cage(clue, cell) && is_in_cage(clue, filling->cells[i])) ||
            board_sees(filling->board, cell, filling->cells[i]))
            open = candidates_remove(open, filling->grid[filling->cells[i]]);
    FOR_EACH_VALUE (value, open) {
        filling->grid[cell] = (Value)value;
        if (can_fill(filling, done + 1))
            return true;
    }
    return false;
}

static bool is_sum(const Clue *clue) {
    return clue->value != NO_VALUE && clue->kind->states_sum;
}

/* That the first line of an arrow adds up to its bulb cuts the search short. */
static void weigh_arrow(Filling *filling, const Clue *clue) {
    const Span bulb = clue_part(clue, 0);
    for (int i = bulb.count - 1, weight = 1; clue->part_count > 1 && i >= 0; i--, weight *= 10)
        filling->weights[bulb.cells[i]] -= weight;
    for (int i = 1; clue->part_count > 1 && i < clue->part_lengths[1]; i++)
        filling->weights[clue_part(clue, 1).cells[i]]++;
}

static bool can_meet_whole(Filling *filling, const Clue *clue) {
    filling->clue = clue;
    filling->count = 0;
    for (int i = 0; i < clue->cell_count; i++) {
        add_cell(filling, clue->cells[i]);
        filling->weights[clue->cells[i]] += is_sum(clue);
    }
    filling->target = is_sum(clue) ? clue->value : 0;
    if (clue->kind == &clue_arrow)
        weigh_arrow(filling, clue);
    for (size_t i = 0; i < json_array_size(filling->cited); i++)
        add_cell(filling, board_cell(filling->board, json_array_get(filling->cited, i)));
    return can_fill(filling, 0);
}

/* Narrows `open` to the values with which a short line of the clue's kind can be met. */
static bool narrow_by_piece(Filling *filling, Clue piece, Span cells, Candidates *open) {
    bool changed = false;
    piece.cells = cells.cells;
    piece.cell_count = cells.count;
    piece.part_count = 1;
    piece.part_lengths = &cells.count;
    for (int i = 0; i < cells.count; i++) {
        const Candidates before = open[cells.cells[i]];
        Candidates kept = 0;
        FOR_EACH_VALUE (value, before) {
            open[cells.cells[i]] = candidates_of(value);
            kept |= can_meet_whole(filling, &piece) ? candidates_of(value) : 0;
        }
        open[cells.cells[i]] = kept;
        changed |= kept != before;
    }
    filling->clue = NULL;
    return changed;
}

/* Lines can be too long to try whole, but most say something of just two or three cells at once. */
static bool narrow_by_line(Filling *filling, const Clue *clue, Span line, Candidates *open) {
    bool changed = false;
    for (int i = 0; i + 1 < line.count; i++) {
        const Cell mirrored[] = {line.cells[i], line.cells[line.count - 1 - i]};
        const Cell between[] = {line.cells[0], line.cells[i], line.cells[line.count - 1]};
        const Span piece = clue->kind == &clue_palindrome ? (Span){mirrored, 2}
                           : clue->kind == &clue_between  ? (Span){between, 3}
                                                          : (Span){line.cells + i, 2};
        if (i || clue->kind != &clue_between)
            changed |= narrow_by_piece(filling, *clue, piece, open);
    }
    return changed;
}

static bool can_match(const Clue *clone, const Candidates *open) {
    const int half = clone->cell_count / 2;
    for (int i = 0; i < half; i++)
        if (!(open[clone->cells[i]] & open[clone->cells[half + i]]))
            return false;
    return true;
}

static bool can_meet(Filling *filling, const Clue *clue, const json_t *cells) {
    filling->cited = cells;
    if (clue->kind == &clue_clone && !can_match(clue, filling->open))
        return false;
    if (clue->kind != &clue_thermometer && clue->kind != &clue_slow_thermometer &&
        clue->kind != &clue_whispers && clue->kind != &clue_palindrome &&
        clue->kind != &clue_between)
        return can_meet_whole(filling, clue);
    Candidates open[MAX_CELLS];
    const Candidates *given = filling->open;
    memcpy(open, given, (size_t)filling->board->layout->cell_count * sizeof *open);
    filling->open = open;
    filling->cited = NULL;
    for (bool changed = true; changed;) {
        changed = false;
        for (int part = 0; part < clue->part_count; part++)
            changed |= narrow_by_line(filling, clue, clue_part(clue, part), open);
    }
    filling->open = given;
    for (int i = 0; i < clue->cell_count; i++)
        if (!open[clue->cells[i]])
            return false;
    filling->open = open;
    filling->cited = cells;
    const bool can = can_meet_whole(filling, clue);
    filling->open = given;
    return can;
}

static bool is_cited(const Board *board, const Clue *clue, const json_t *cited) {
    const json_t *cells = json_object_get(cited, "cells");
    const json_t *value = json_object_get(cited, "value");
    const char *kind = json_string_value(json_object_get(cited, "kind"));
    bool same = kind && strcmp(kind, clue->kind->key) == 0 &&
                (clue_is_given(clue) ? board_value(board, value)
                 : value             ? json_integer_value(value)
                                     : NO_VALUE) == clue->value &&
                json_array_size(cells) == (size_t)clue->cell_count;
    for (int i = 0; same && i < clue->cell_count; i++)
        same = board_cell(board, json_array_get(cells, (size_t)i)) == clue->cells[i];
    const json_t *members = json_object_get(cited, "members");
    for (int i = 0; same && i < clue->member_count; i++)
        same = is_cited(board, &clue->members[i], json_array_get(members, (size_t)i));
    return same;
}

static const Clue *find_clue(const Board *board, const json_t *cited) {
    for (int i = 0; i < board->puzzle->clue_count; i++)
        if (is_cited(board, &board->puzzle->clues[i], cited))
            return &board->puzzle->clues[i];
    return NULL;
}

/* The units' totals less the clues' sums. */
static bool set_up_total(Filling *filling, const json_t *units, const json_t *clues) {
    const Layout *layout = filling->board->layout;
    for (size_t i = 0; i < json_array_size(units); i++) {
        const int unit = board_unit(filling->board, json_array_get(units, i));
        if (!board_is_full(filling->board, unit))
            return false;
        for (int j = 0; j < layout->value_count; j++) {
            filling->weights[layout->units[unit].cells[j]]++;
            filling->target += filling->board->puzzle->lowest + j;
        }
    }
    for (size_t i = 0; i < json_array_size(clues); i++) {
        const Clue *clue = find_clue(filling->board, json_array_get(clues, i));
        if (!clue || !is_sum(clue))
            return false;
        for (int j = 0; j < clue->cell_count; j++)
            filling->weights[clue->cells[j]]--;
        filling->target -= clue->value;
    }
    for (int cell = 0; cell < layout->cell_count; cell++)
        if (filling->weights[cell])
            add_cell(filling, cell);
    return true;
}

bool replay_refutes(const Board *board, const json_t *reason, const Candidates *open) {
    const json_t *units = json_object_get(reason, "units");
    const json_t *clues = json_object_get(reason, "clues");
    const json_t *cells = json_object_get(reason, "cells");
    Filling filling = {.board = board, .open = open};
    if (json_array_size(units))
        return set_up_total(&filling, units, clues) && !can_fill(&filling, 0);
    if (json_array_size(clues) == 1) {
        const Clue *clue = find_clue(board, json_array_get(clues, 0));
        return clue && !can_meet(&filling, clue, cells);
    }
    if (json_array_size(clues) == 2) {
        const Clue *first = find_clue(board, json_array_get(clues, 0));
        filling.second = find_clue(board, json_array_get(clues, 1));
        filling.cited = cells;
        return first && filling.second && !can_meet_whole(&filling, first);
    }
    const char *rule = json_string_value(json_object_get(reason, "rule"));
    filling.by_rules = true;
    for (size_t i = 0; i < 2; i++)
        add_cell(&filling, board_cell(board, json_array_get(cells, i)));
    return rule && rules_meet(rules_parse(rule), board->puzzle->rules) && !can_fill(&filling, 0);
}
