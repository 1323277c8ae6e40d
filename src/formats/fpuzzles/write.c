/* Writing f-puzzles JSON. The puzzle's document is read again and changed where it differs from the
 * puzzle. A puzzle from another format starts with an empty document. */
#include "formats/fpuzzles/write.h"

#include "base/memory.h"
#include "formats/fpuzzles/links.h"
#include "formats/fpuzzles/notes.h"
#include "formats/writers.h"

#include <stdlib.h>

static bool can_state(const Puzzle *puzzle, const KindKey *known, const Clue *clue) {
    for (int part = 0; part < clue->part_count; part++)
        if (clue->part_lengths[part] < known->fewest_cells)
            return false;
    return !(known->zero_is_none && clue->value == 0) &&
           (!known->has_fixed_number || clue_has_usual_number(puzzle, clue));
}

Name fpuzzles_obstacle(const Puzzle *puzzle) {
    bool marked[MAX_CELLS] = {false};
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        const KindKey *known = kind_key_of(clue->kind);
        if (!known || !can_state(puzzle, known, clue))
            return name_clue(puzzle, clue);
        if (known->home == HOME_MARKS) {
            if (!clue->allowed || marked[clue->cells[0]])
                return name_clue(puzzle, clue);
            marked[clue->cells[0]] = true;
        }
    }
    RuleSet others = puzzle->rules;
    for (size_t i = 0; rule_key_at(i); i++)
        others = rules_minus(others, rules_of(rule_of(rule_key_at(i)->rule)));
    Value grid[MAX_CELLS];
    return puzzle_givens(puzzle, grid) ? obstacle_among(others) : (Name){"two givens in one cell"};
}

static void update_heading(Editor *editor, const Puzzle *puzzle) {
    const bool is_new = !json_object_size(editor->root);
    if (is_new)
        editor_set(editor, editor->root, "size", json_integer(puzzle->value_count));
    notes_write_text(editor, NOTE_TITLE, puzzle->title);
    notes_write_text(editor, NOTE_AUTHOR, puzzle->author);
    notes_write_text(editor, NOTE_RULESET, puzzle->ruleset);
    for (int row = 0; is_new && row < puzzle->value_count; row++) {
        json_t *cells =
            editor_append(editor, editor_list(editor, editor->root, "grid"), json_array());
        for (int column = 0; column < puzzle->value_count; column++)
            editor_append(editor, cells, json_object());
    }
}

static bool read_list(Update *update, const KindKey *known, size_t *capacity) {
    Puzzle *stated = update->stated;
    json_t *list = json_object_get(update->editor.root, known->key);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const int next = stated->clue_count;
        Origin *origins =
            memory_reserve(update->origins, capacity, (size_t)next + 1, sizeof *origins);
        if (!origins)
            return false;
        update->origins = origins;
        origins[next] = (Origin){list, i};
        /* A null was a note's cage, which is gone. */
        if (!json_is_null(json_array_get(list, i)) &&
            !fpuzzles_read_clue(stated, known, list, i, true, NULL))
            return false;
    }
    return true;
}

/* The document has been read once before, so only memory can fail. */
static bool read_stated(Update *update) {
    GridExtras extras;
    update->stated = fpuzzles_read_grid(update->editor.root, &extras, NULL);
    if (!update->stated)
        return false;
    update->has_regions = extras.has_regions;
    size_t capacity = (size_t)update->stated->clue_count;
    update->origins = memory_new(capacity, sizeof(Origin));
    bool sound = update->origins;
    for (size_t i = 0; sound && kind_key_at(i); i++)
        sound = kind_key_at(i)->home != HOME_LIST || read_list(update, kind_key_at(i), &capacity);
    return sound && drawings_find_twins(update->editor.root, update->stated, &update->twins);
}

static void add_rule(Editor *editor, const RuleKey *rule) {
    if (rule->item)
        editor_append(editor, editor_list(editor, editor->root, rule->key),
                      json_string(rule->item));
    else
        editor_set(editor, editor->root, rule->key, json_true());
}

static void remove_rule(Update *update, const RuleKey *rule) {
    json_t *list = json_object_get(update->editor.root, rule->key);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (token_is(fpuzzles_string(json_array_get(list, i)), rule->item))
            editor_remove(list, i);
    if (!rule->item)
        json_object_del(update->editor.root, rule->key);
    for (size_t i = 0; i < update->twins.count; i++)
        if (update->twins.items[i].rule == rule)
            editor_remove(update->twins.items[i].list, update->twins.items[i].index);
}

static bool has_twin(const Update *update, const RuleKey *rule) {
    for (size_t i = 0; i < update->twins.count; i++)
        if (update->twins.items[i].rule == rule)
            return true;
    return false;
}

/* A setter's own prose is trusted to tell of the rules that came with it. */
static void update_rule(Update *update, const RuleKey *rule) {
    Editor *editor = &update->editor;
    const bool stated = document_states_rule(editor->root, rule);
    if (!rules_has(update->puzzle->rules, rule_of(rule->rule))) {
        if (stated)
            remove_rule(update, rule);
        return;
    }
    if (!stated)
        add_rule(editor, rule);
    const bool untold = !stated || (update->adds_missing_twins && !update->puzzle->ruleset);
    if (rule->twin && untold && !has_twin(update, rule))
        editor_append(editor, editor_list(editor, editor->root, "cage"), twin_of_rule(rule));
}

static void update_document(Update *update) {
    update_heading(&update->editor, update->puzzle);
    if (update->editor.failed || !read_stated(update)) {
        update->editor.failed = true;
        return;
    }
    update_grid(update);
    for (size_t i = 0; rule_key_at(i); i++)
        update_rule(update, rule_key_at(i));
    update_clues(update);
    for (size_t i = 0; kind_key_at(i); i++)
        if (kind_key_at(i)->home == HOME_CELLS)
            update_cell_lists(update, kind_key_at(i));
    notes_write_key(&update->editor, update->puzzle);
}

void fpuzzles_write(Text *text, const Puzzle *puzzle, bool for_link) {
    Text source = {0};
    document_json(puzzle, &source);
    const bool same_form = for_link == document_is_link(puzzle);
    Update update = {.editor = editor_open(source.length && !source.failed ? source.data : "{}"),
                     .puzzle = puzzle,
                     .adds_missing_twins = for_link && !same_form};
    update.editor.failed = update.editor.failed || source.failed;
    update_document(&update);
    editor_close(&update.editor, same_form, text);
    cluecore_puzzle_free(update.stated);
    free(update.origins);
    free(update.twins.items);
    text_free(&source);
}

static void write_json(Text *text, const Puzzle *puzzle) {
    fpuzzles_write(text, puzzle, false);
    text_add_char(text, '\n');
}

const Writer writer_fpuzzles = {"fpuzzles", "text", fpuzzles_obstacle, NULL, write_json};
