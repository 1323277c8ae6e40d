/* Reading f-puzzles JSON: the record and its top-level keys. */
#include "formats/fpuzzles/read.h"

#include "formats/common/bracketed.h"
#include "formats/common/cells.h"
#include "formats/fpuzzles/drawings.h"
#include "formats/fpuzzles/notes.h"
#include "formats/readers.h"

#include <errno.h>

static bool take_unknown(const Input *input, Puzzle *puzzle, const char *what, Name name,
                         cluecore_error **error) {
    if (input->settings.ignore_unknown)
        return puzzle_warn(puzzle, error, "ignored the unknown %s %s", what, name.text);
    return error_set(error, CLUECORE_ERROR_INPUT,
                     "the puzzle has the unknown %s %s, and a verdict without it could be wrong; "
                     "--ignore-unknown leaves it out",
                     what, name.text);
}

static bool take_negatives(Input *input, Puzzle *puzzle, const json_t *list,
                           cluecore_error **error) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        const RuleKey *known = rule_key_listed(fpuzzles_string(item));
        if (known)
            input->record.rules = rules_union(input->record.rules, rules_of(rule_of(known->rule)));
        else if (!take_unknown(input, puzzle, "negative rule", fpuzzles_quote(item), error))
            return false;
    }
    return true;
}

static bool fail_type(const char *key, const json_t *value, const char *expected,
                      cluecore_error **error) {
    return error_set(error, CLUECORE_ERROR_INPUT, "'%s' is %s, expected %s", key,
                     fpuzzles_quote(value).text, expected);
}

static bool take_clues(const Input *input, Puzzle *puzzle, const KindKey *known, const json_t *list,
                       cluecore_error **error) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!fpuzzles_read_clue(puzzle, known, list, i, input->settings.ignore_unknown, error))
            return false;
    return true;
}

static bool take_key(Input *input, Puzzle *puzzle, const char *key, const json_t *value,
                     cluecore_error **error) {
    const KeyUse use = key_use(key);
    if (fpuzzles_is_off(value))
        return true;
    if (use == KEY_RULE) {
        input->record.rules =
            rules_union(input->record.rules, rules_of(rule_of(rule_key_find(key)->rule)));
        return json_is_true(value) || fail_type(key, value, "true or false", error);
    }
    if ((use == KEY_NEGATIVES || use == KEY_CLUES) && !json_is_array(value))
        return fail_type(key, value, "a list", error);
    if (use == KEY_NEGATIVES)
        return take_negatives(input, puzzle, value, error);
    if (use == KEY_CLUES)
        return take_clues(input, puzzle, kind_key_listed(key), value, error);
    return use != KEY_UNKNOWN || (!json_is_true(value) && !json_is_array(value)) ||
           take_unknown(input, puzzle, "rule", quote_text(token_of(key)), error);
}

static bool take_solution(Input *input, Puzzle *puzzle, const json_t *root,
                          cluecore_error **error) {
    const AnswerKey key = notes_read_key(root, puzzle);
    if (key.problem.text[0])
        return puzzle_reject_key(puzzle, error, "%s", key.problem.text);
    if (key.is_stated) {
        memcpy(input->solution, key.values, (size_t)puzzle->cell_count);
        input->record.has_solution = true;
    }
    return true;
}

/* The document's own text goes before any that stood above it. */
static void take_text(const json_t *root, Note note, Text *text) {
    Text own = {0};
    notes_read_text(root, note, &own);
    if (own.length || own.failed) {
        text_free(text);
        *text = own;
    }
}

static Puzzle *read_root(Input *input, const json_t *root, cluecore_error **error) {
    take_text(root, NOTE_TITLE, &input->title);
    take_text(root, NOTE_AUTHOR, &input->author);
    take_text(root, NOTE_RULESET, &input->ruleset);
    GridExtras extras;
    Puzzle *puzzle = fpuzzles_read_grid(root, &extras, error);
    bool sound = puzzle && entries_apply(input, &extras.entries, puzzle, error);
    if (sound && extras.has_regions && !puzzle->region_count)
        input->record.latin = true;
    const char *key = NULL;
    json_t *value = NULL;
    JSON_EACH_FIELD(root, key, value) {
        sound = sound && take_key(input, puzzle, key, value, error);
    }
    return puzzle_if(sound && drawings_warn(root, puzzle, error) &&
                         take_solution(input, puzzle, root, error),
                     puzzle);
}

static bool keep_document(Puzzle *puzzle, Token record, cluecore_error **error) {
    const Token object = fpuzzles_object(record);
    Text document = {0};
    text_add_bytes(&document, object.text, (size_t)object.length);
    puzzle->document = text_keep(&document, &puzzle->arena);
    return puzzle->document || error_no_memory(error);
}

Puzzle *fpuzzles_read(Input *input, const json_t *root, Token text, cluecore_error **error) {
    Puzzle *puzzle = read_root(input, root, error);
    return puzzle_if(puzzle && keep_document(puzzle, text, error), puzzle);
}

static void fail_syntax(const Input *input, const json_error_t *cause, bool from_link,
                        cluecore_error **error) {
    const enum json_error_code code = json_error_code(cause);
    /* Jansson goes on to quote the input, possibly in the middle of a character. */
    const char *near = strstr(cause->text, " near ");
    const int length = (int)(near ? (size_t)(near - cause->text) : strlen(cause->text));
    if (code == json_error_out_of_memory || errno == ENOMEM || !cause->text[0])
        error_no_memory(error);
    else if (code == json_error_stack_overflow)
        error_set(error, CLUECORE_ERROR_TOO_LARGE,
                  "the JSON is nested more than %d deep, expected an f-puzzles object",
                  JSON_PARSER_MAX_DEPTH);
    else if (from_link)
        error_set(error, CLUECORE_ERROR_INPUT, "the link is damaged: it holds no valid JSON (%.*s)",
                  length, cause->text);
    else
        error_set(error, CLUECORE_ERROR_INPUT, "the JSON is not valid: %.*s", length, cause->text);
    if (!from_link && cause->line > 0)
        error_locate(error, input->name, input->gathered_line + (uint64_t)cause->line - 1,
                     cause->column > 0 ? (uint64_t)cause->column : 1);
}

json_t *fpuzzles_load(const Input *input, const Text *json, bool from_link,
                      cluecore_error **error) {
    json_error_t cause;
    /* In a list of objects, each but the last is followed by a comma. */
    const char *text = text_view(json);
    const Token record = token_trim((Token){text, (int)json->length}, ", \t");
    /* Jansson reports some failed allocations as errors of syntax. */
    errno = 0;
    json_t *root =
        json_loadb(text, (size_t)(token_end(record) - text), JSON_REJECT_DUPLICATES, &cause);
    if (!root)
        fail_syntax(input, &cause, from_link, error);
    return root;
}

Puzzle *fpuzzles_parse(Input *input, const Text *json, bool from_link, cluecore_error **error) {
    json_t *root = fpuzzles_load(input, json, from_link, error);
    if (!root)
        return NULL;
    Puzzle *puzzle = NULL;
    if (json_array_size(root) > 1)
        error_set(
            error, CLUECORE_ERROR_INPUT,
            "the JSON is a list, expected each puzzle to start a line: jq -c '.[]' does that");
    else
        puzzle = fpuzzles_read(input, json_is_array(root) ? json_array_get(root, 0) : root,
                               token_of(text_view(json)), error);
    json_decref(root);
    return puzzle;
}

static bool recognises(const Line *line) {
    const char *start = line_start(line);
    if (*start != '{')
        return strncmp(start, "[{\"", 3) == 0;
    const char next = start[1 + strspn(start + 1, " \t")];
    return !next || is_one_of(next, "\"'}") || is_letter(next);
}

static bool detect(Input *input) {
    const Line *line = input_line(input, 0);
    const bool alone = token_trim(token_of(line->plain), " \t").length == 1;
    return !alone || !input_line(input, 1) || *line_start(input_line(input, 1)) != '{';
}

static Puzzle *read(Input *input, cluecore_error **error) {
    return bracketed_gather(input, BRACKETED_JSON, error)
               ? fpuzzles_parse(input, &input->gathered, false, error)
               : NULL;
}

const Reader reader_fpuzzles = {"fpuzzles", "fpuzzles", LAYOUT_WHOLE, recognises, detect, read};
