#include "fixes/neighbour.h"

#include "base/memory.h"
#include "puzzle/names.h"

#include <assert.h>
#include <string.h>

Edit neighbour_edit(const Neighbour *neighbour) {
    Edit edit = {.op = neighbour->op, .count = neighbour->amendment.replacement_count};
    assert(neighbour->is_edit && edit.count <= (int)COUNT_OF(edit.replacements));
    for (int i = 0; i < edit.count; i++)
        edit.replacements[i] = neighbour->amendment.replacements[i];
    return edit;
}

/* A line is known by its start, unless another of its kind starts there too. */
static Name name_old(const Puzzle *puzzle, int index) {
    const Clue *clue = &puzzle->clues[index];
    bool start_tells = clue->part_count > 0;
    for (const Clue *other = puzzle->clues; other < puzzle->clues + puzzle->clue_count; other++)
        start_tells = start_tells && (other == clue || other->kind != clue->kind ||
                                      other->cells[0] != clue->cells[0]);
    return start_tells ? name_printf("the %s at %s", name_clue_sort(puzzle, clue).text,
                                     name_cell(puzzle, clue->cells[0]).text)
                       : name_clue(puzzle, clue);
}

static void add_indefinite(const char *noun, Text *text) {
    const bool is_teen = (strncmp(noun, "11 ", 3) == 0 || strncmp(noun, "18 ", 3) == 0);
    text_printf(text, "%s %s", is_teen || strchr("aeiouX8", noun[0]) ? "an" : "a", noun);
}

static void add_cells(const Puzzle *puzzle, Span span, Text *text) {
    for (int i = 0; i < span.count; i++) {
        text_separate(text, (size_t)i, (size_t)span.count, "and");
        text_add(text, name_cell(puzzle, span.cells[i]).text);
    }
}

static void add_values(const Puzzle *puzzle, const Clue *clue, Text *text) {
    const char *separator = "";
    for (int value = 1; value <= puzzle->value_count; value++) {
        int count = candidates_has(clue->allowed, value);
        for (int i = 0; i < clue->listed_count; i++)
            count += clue->listed[i] == value;
        for (; count > 0; count--, separator = " ")
            text_printf(text, "%s%s", separator, name_value(puzzle, value).text);
    }
}

/* A new set of cells is not known by its first. */
static void add_new(const Puzzle *puzzle, const Clue *clue, Text *text) {
    if (clue->kind->shape != SHAPE_SET) {
        const Name name = name_clue(puzzle, clue);
        if (strncmp(name.text, "the ", 4) == 0)
            add_indefinite(name.text + 4, text);
        else
            text_add(text, name.text);
        return;
    }
    add_indefinite(name_clue_sort(puzzle, clue).text, text);
    text_add(text, clue->listed_count ? " of " : "");
    add_values(puzzle, clue, text);
    text_add(text, " on ");
    add_cells(puzzle, clue_cells(clue), text);
}

static void add_rules(RuleSet rules, Text *text) {
    FOR_EACH_RULE (rule, rules) {
        text_add(text, rule == rules_next(rules, 0) ? "" : " and ");
        text_add(text, rule_at(rule)->phrase);
    }
}

static void add_transfers(const Puzzle *puzzle, const Amendment *amendment, Text *text) {
    for (int i = 0; i < amendment->transfer_count; i++) {
        const Transfer transfer = amendment->transfers[i];
        text_printf(text, "%s%s from region %d to region %d", i ? ", and " : "",
                    name_cell(puzzle, transfer.cell).text, puzzle->regions[transfer.cell] + 1,
                    transfer.region + 1);
    }
}

static bool is_field(const char *field, const char *name) {
    return strncmp(field, name, strlen(name)) == 0;
}

static void add_place(const Puzzle *puzzle, Wording wording, const char *field, Text *text) {
    const int cell = is_field(field, "{to") ? wording.to : wording.from;
    if (is_field(field, "{from}") || is_field(field, "{to}")) {
        text_add(text, name_cell(puzzle, cell).text);
        return;
    }
    const Position at = canvas_position(&puzzle->canvas, cell);
    if (is_field(field, "{way}")) {
        const Position to = canvas_position(&puzzle->canvas, wording.to);
        text_add(text, to.row < at.row         ? "up"
                       : to.row > at.row       ? "down"
                       : to.column < at.column ? "left"
                                               : "right");
    } else {
        text_printf(text, "%d", is_field(strchr(field, ' '), " row") ? at.row + 1 : at.column + 1);
    }
}

static void add_field(const Puzzle *puzzle, const Neighbour *neighbour, const char *field,
                      Text *text) {
    const Amendment *amendment = &neighbour->amendment;
    if (is_field(field, "{old}"))
        text_add(text, name_old(puzzle, amendment->replacements[0].old).text);
    else if (is_field(field, "{other}") && amendment->replacement_count > 1)
        text_add(text, name_old(puzzle, amendment->replacements[1].old).text);
    else if (is_field(field, "{new}"))
        add_new(puzzle, &amendment->replacements[0].with, text);
    else if (is_field(field, "{kind}"))
        add_indefinite(name_clue_sort(puzzle, &amendment->replacements[0].with).text, text);
    else if (is_field(field, "{values}"))
        add_values(puzzle, &amendment->replacements[0].with, text);
    else if (is_field(field, "{definition}"))
        text_printf(text, "\"%s\"", amendment->replacements[0].with.definition->text);
    else if (is_field(field, "{off}") || is_field(field, "{on}"))
        add_rules(is_field(field, "{on}") ? amendment->rules_on : amendment->rules_off, text);
    else if (is_field(field, "{transfers}"))
        add_transfers(puzzle, amendment, text);
    else
        add_place(puzzle, neighbour->wording, field, text);
}

/* Tells the change as if the innermost member that differs were the puzzle's only clue. */
static void describe_member(const Puzzle *puzzle, const Neighbour *neighbour, Text *text) {
    const Replacement *whole = neighbour->amendment.replacements;
    Clue old = puzzle->clues[whole->old];
    Replacement change = {.with = whole->with};
    while (old.member_count) {
        int at = 0;
        while (at + 1 < old.member_count && clue_equal(&old.members[at], &change.with.members[at]))
            at++;
        old = old.members[at];
        change.with = change.with.members[at];
    }
    Puzzle view = *puzzle;
    view.clues = &old;
    view.clue_count = 1;
    neighbour_describe(&view,
                       &(Neighbour){.amendment = {.replacements = &change, .replacement_count = 1},
                                    .wording = neighbour->wording,
                                    .is_edit = !neighbour->wording.pattern,
                                    .op = neighbour->op},
                       text);
    text_printf(text, ", in %s", name_clue(puzzle, &puzzle->clues[whole->old]).text);
}

void neighbour_describe(const Puzzle *puzzle, const Neighbour *neighbour, Text *text) {
    if (neighbour->is_in_member) {
        describe_member(puzzle, neighbour, text);
        return;
    }
    if (neighbour->is_edit) {
        const Edit edit = neighbour_edit(neighbour);
        edit_describe(puzzle, &edit, text);
        return;
    }
    for (const char *next = neighbour->wording.pattern; *next; next++) {
        if (*next == '{') {
            add_field(puzzle, neighbour, next, text);
            next += strcspn(next, "}");
            assert(*next);
        } else {
            text_add_char(text, *next);
        }
    }
}
