/* Reading f-puzzles JSON: the record and its top-level keys. */
#include "formats/fpuzzles/fpuzzles.h"

#include "base/memory.h"
#include "formats/common/bracketed.h"
#include "formats/common/cells.h"
#include "formats/readers.h"

#include <errno.h>

static const char *const drawings[] = {"line", "text", "circle", "rectangle", "cage"};
static const char *const other_keys[] = {"size",
                                         "grid",
                                         "title",
                                         "author",
                                         "ruleset",
                                         "solution",
                                         "disabledlogic",
                                         "truecandidatesoptions",
                                         "highlightConflicts"};

static bool is_among(const char *key, const char *const *keys, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

static bool is_off(const json_t *value) {
    return json_is_null(value) || json_is_false(value) ||
           (json_is_array(value) && !json_array_size(value));
}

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
        RuleSet rules = 0;
        const RuleKey *known = NULL;
        for (size_t k = 0; json_is_string(item) && (known = fpuzzles_rule_at(k)); k++)
            if (known->item && token_is(token_of(json_string_value(item)), known->item))
                rules = rules_of(known->rule);
        input->record.rules |= rules;
        if (!rules && !take_unknown(input, puzzle, "negative rule", fpuzzles_quote(item), error))
            return false;
    }
    return true;
}

/* Drawings that an editor made for a real clue say so. */
static bool warn_of_drawings(Puzzle *puzzle, const char *key, const json_t *list,
                             cluecore_error **error) {
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *drawing = json_array_get(list, i);
        count += !json_object_get(drawing, "fromConstraint") &&
                 !json_is_true(json_object_get(drawing, "isNewConstraint"));
    }
    return !count ||
           puzzle_warn(puzzle, error,
                       "ignored %zu '%s' drawing%s, which may stand for a rule that only the "
                       "prose states",
                       count, key, count == 1 ? "" : "s");
}

static bool fail_type(const char *key, const json_t *value, const char *expected,
                      cluecore_error **error) {
    return error_set(error, CLUECORE_ERROR_INPUT, "'%s' is %s, expected %s", key,
                     fpuzzles_quote(value).text, expected);
}

static bool take_key(Input *input, Puzzle *puzzle, const char *key, const json_t *value,
                     cluecore_error **error) {
    if (is_off(value) || is_among(key, other_keys, COUNT_OF(other_keys)))
        return true;
    if (is_among(key, drawings, COUNT_OF(drawings)))
        return warn_of_drawings(puzzle, key, value, error);
    const RuleKey *rule = NULL;
    for (size_t i = 0; (rule = fpuzzles_rule_at(i)) && strcmp(key, rule->key) != 0;)
        i++;
    if (rule && !rule->item) {
        input->record.rules |= rules_of(rule->rule);
        return json_is_true(value) || fail_type(key, value, "true or false", error);
    }
    const ClueKind *kind = clue_kind_find(key);
    const bool is_clue = kind && fpuzzles_lists(kind) && strcmp(key, kind->key) == 0;
    if ((rule || is_clue) && !json_is_array(value))
        return fail_type(key, value, "a list", error);
    if (rule)
        return take_negatives(input, puzzle, value, error);
    if (is_clue)
        return fpuzzles_add_clues(input, puzzle, kind, value, error);
    return (!json_is_true(value) && !json_is_array(value)) ||
           take_unknown(input, puzzle, "rule", quote_text(token_of(key)), error);
}

static bool take_solution(Input *input, Puzzle *puzzle, const json_t *solution,
                          cluecore_error **error) {
    if (!solution || is_off(solution))
        return true;
    if (json_is_string(solution))
        return cells_to_solution(input, puzzle,
                                 cells_unpack(token_of(json_string_value(solution)), input->cells),
                                 error);
    bool sound = json_array_size(solution) == (size_t)puzzle->cell_count;
    for (int cell = 0; sound && cell < puzzle->cell_count; cell++) {
        const int value = fpuzzles_number(json_array_get(solution, (size_t)cell));
        input->solution[cell] = (Value)value;
        sound = value >= 1 && value <= puzzle->size;
    }
    input->record.has_solution = sound;
    return sound ||
           puzzle_warn(puzzle, error, "the solution was ignored: expected %d values from 1 to %d",
                       puzzle->cell_count, puzzle->size);
}

static void take_string(const json_t *root, const char *key, Text *text) {
    const char *string = json_string_value(json_object_get(root, key));
    if (string && *string) {
        text->length = 0;
        text_add(text, string);
    }
}

static Puzzle *read_root(Input *input, json_t *root, cluecore_error **error) {
    Puzzle *puzzle = fpuzzles_read_grid(input, root, error);
    for (void *entry = json_object_iter(root); puzzle && entry;
         entry = json_object_iter_next(root, entry))
        puzzle = puzzle_if(take_key(input, puzzle, json_object_iter_key(entry),
                                    json_object_iter_value(entry), error),
                           puzzle);
    take_string(root, "title", &input->title);
    take_string(root, "author", &input->author);
    take_string(root, "ruleset", &input->ruleset);
    return puzzle_if(
        puzzle && take_solution(input, puzzle, json_object_get(root, "solution"), error), puzzle);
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

Puzzle *fpuzzles_parse(Input *input, const Text *json, bool from_link, cluecore_error **error) {
    json_error_t cause;
    /* In a list of objects, each but the last is followed by a comma. */
    const char *text = text_view(json);
    const Token record = token_trim((Token){text, (int)json->length}, ", \t");
    /* Jansson reports some failed allocations as errors of syntax. */
    errno = 0;
    json_t *root =
        json_loadb(text, (size_t)(token_end(record) - text), JSON_REJECT_DUPLICATES, &cause);
    if (!root) {
        fail_syntax(input, &cause, from_link, error);
        return NULL;
    }
    Puzzle *puzzle = NULL;
    if (json_array_size(root) > 1)
        error_set(
            error, CLUECORE_ERROR_INPUT,
            "the JSON is a list, expected each puzzle to start a line: jq -c '.[]' does that");
    else
        puzzle = read_root(input, json_is_array(root) ? json_array_get(root, 0) : root, error);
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
