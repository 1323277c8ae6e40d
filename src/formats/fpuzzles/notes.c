#include "formats/fpuzzles/notes.h"

#include "base/memory.h"
#include "formats/common/alphabet.h"
#include "formats/common/unicode.h"
#include "formats/fpuzzles/fpuzzles.h"

static const struct {
    const char *key;
    const char *in_cage;
} notes[NOTE_COUNT] = {
    [NOTE_TITLE] = {"title", "title:"},
    [NOTE_AUTHOR] = {"author", "author:"},
    [NOTE_RULESET] = {"ruleset", "rules:"},
    [NOTE_SOLUTION] = {"solution", "solution:"},
};

static const char *const cage_lists[] = {"cage", "killercage"};

static Token cage_value(const json_t *cage) {
    return fpuzzles_string(json_object_get(cage, "value"));
}

bool cage_is_fog(const json_t *cage) {
    return token_is(cage_value(cage), "FOW") || token_is(cage_value(cage), "FOGLIGHT");
}

bool cage_is_note(const json_t *cage) {
    const char *value = cage_value(cage).text;
    return cage_is_fog(cage) || (is_letter(value[0]) && value[strcspn(value, ": ")] == ':');
}

/* What a cage says of a note, if anything. A rule's twin is no part of the setter's text. */
static Token note_in_cage(const json_t *cage, Note note) {
    const Token value = cage_value(cage);
    if (!token_starts_with(value, notes[note].in_cage) || json_object_get(cage, "fromConstraint"))
        return token_of("");
    return token_trim(token_of(value.text + strlen(notes[note].in_cage)), " \t\r\n");
}

bool cage_gives_note(const json_t *cage) {
    for (Note note = 0; note < NOTE_COUNT; note++)
        if (note_in_cage(cage, note).length)
            return true;
    return false;
}

typedef struct {
    size_t list; /* of cage_lists */
    size_t passed;
    json_t *cages; /* that list */
} CageCursor;

/* What the next cage that gives a note says. Its length is 0 at the end. */
static Token next_in_cages(const json_t *root, Note note, CageCursor *cursor) {
    for (; cursor->list < COUNT_OF(cage_lists); cursor->list++, cursor->passed = 0) {
        cursor->cages = json_object_get(root, cage_lists[cursor->list]);
        while (cursor->passed < json_array_size(cursor->cages)) {
            const Token said = note_in_cage(json_array_get(cursor->cages, cursor->passed++), note);
            if (said.length)
                return said;
        }
    }
    return token_of("");
}

static void remove_cages(json_t *root, Note note) {
    for (CageCursor cursor = {0}; next_in_cages(root, note, &cursor).length;)
        editor_remove(cursor.cages, cursor.passed - 1);
}

/* Rules may go on over several cages. */
void notes_read_text(const json_t *root, Note note, Text *text) {
    const Token own = fpuzzles_string(json_object_get(root, notes[note].key));
    CageCursor cursor = {0};
    Token said = own.length ? own : next_in_cages(root, note, &cursor);
    for (const char *separator = ""; said.length; separator = "\n") {
        text_printf(text, "%s%.*s", separator, said.length, said.text);
        if (own.length || note != NOTE_RULESET)
            break;
        said = next_in_cages(root, note, &cursor);
    }
}

void notes_write_text(Editor *editor, Note note, const char *string) {
    Text stated = {0};
    notes_read_text(editor->root, note, &stated);
    editor->failed = editor->failed || stated.failed;
    const bool same = strcmp(text_view(&stated), string ? string : "") == 0;
    text_free(&stated);
    if (same)
        return;
    remove_cages(editor->root, note);
    if (string)
        editor_set(editor, editor->root, notes[note].key, json_string(string));
    else
        json_object_del(editor->root, notes[note].key);
}

/* `value` is negative for a cell that cannot be read. Returns false for the key's first fault. */
static bool set_key_cell(AnswerKey *key, const Puzzle *puzzle, int cell, int value) {
    if (cell >= puzzle->cell_count || key->problem.text[0])
        return true;
    if (value < 0 || value > puzzle->value_count)
        return false;
    key->values[cell] = (Value)value;
    return true;
}

static Name key_problem(const Puzzle *puzzle, int cell, Name written) {
    return name_printf("%s is %s, expected 1 to %d", name_cell(puzzle, cell).text, written.text,
                       puzzle->value_count);
}

/* These two return how many cells there are. */

static int read_key_list(const json_t *list, const Puzzle *puzzle, AnswerKey *key) {
    const Alphabet alphabet = alphabet_of(puzzle);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        const Token word = fpuzzles_string(item);
        int value = fpuzzles_number(item);
        if (value < 0 && (json_is_string(item) || json_is_null(item)))
            value = word.length ? alphabet_value(&alphabet, word) : 0;
        if (!set_key_cell(key, puzzle, (int)i, value))
            key->problem = key_problem(puzzle, (int)i, fpuzzles_quote(item));
    }
    return (int)json_array_size(list);
}

/* A cell is a character, unless there are commas between them. */
static int read_key_string(Token string, const Puzzle *puzzle, AnswerKey *key) {
    const Alphabet alphabet = alphabet_of(puzzle);
    const bool has_commas = memchr(string.text, ',', (size_t)string.length);
    int count = 0;
    for (const char *next = string.text; next < token_end(string); next += has_commas) {
        const char *start = next;
        if (has_commas)
            next += strcspn(next, ",");
        else
            unicode_next(&next);
        const Token word = token_trim(token_between(start, next), has_commas ? " \t\r\n" : "");
        if (!set_key_cell(key, puzzle, count, word.length ? alphabet_value(&alphabet, word) : 0))
            key->problem = key_problem(puzzle, count, quote_text(word));
        count++;
    }
    return count;
}

AnswerKey notes_read_key(const json_t *root, const Puzzle *puzzle) {
    AnswerKey key = {0};
    const json_t *own = json_object_get(root, notes[NOTE_SOLUTION].key);
    const Token string = fpuzzles_string(own).length
                             ? fpuzzles_string(own)
                             : next_in_cages(root, NOTE_SOLUTION, &(CageCursor){0});
    const int count = json_array_size(own) ? read_key_list(own, puzzle, &key)
                                           : read_key_string(string, puzzle, &key);
    if (count && count != puzzle->cell_count)
        key.problem = name_printf("it has %d cells, expected %d", count, puzzle->cell_count);
    else if (!count && !fpuzzles_is_off(own) && !json_is_string(own))
        key.problem = name_printf("it is %s, expected a list", fpuzzles_quote(own).text);
    for (int cell = 0; !key.problem.text[0] && cell < puzzle->cell_count; cell++)
        key.is_stated = key.is_stated || key.values[cell];
    return key;
}

/* A key that could not be read stays, for its setter to mend. */
void notes_write_key(Editor *editor, const Puzzle *puzzle) {
    const AnswerKey stated = notes_read_key(editor->root, puzzle);
    const Value *wanted = puzzle->intended;
    if (wanted ? stated.is_stated && memcmp(stated.values, wanted, (size_t)puzzle->cell_count) == 0
               : !stated.is_stated)
        return;
    remove_cages(editor->root, NOTE_SOLUTION);
    if (!wanted) {
        json_object_del(editor->root, notes[NOTE_SOLUTION].key);
        return;
    }
    json_t *list = editor_set(editor, editor->root, notes[NOTE_SOLUTION].key, json_array());
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        editor_append(editor, list, json_integer(wanted[cell]));
}
