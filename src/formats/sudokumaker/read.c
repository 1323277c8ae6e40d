/* Reading Sudoku Maker's JSON: the record and its list of constraints. */
#include "base/memory.h"
#include "formats/common/bracketed.h"
#include "formats/common/cells.h"
#include "formats/readers.h"
#include "formats/sudokumaker/parser.h"
#include "formats/sudokumaker/sudokumaker.h"

bool maker_is_document(const json_t *value) {
    const json_t *body = maker_body(value);
    return json_object_get(value, "formatVersion") && json_object_get(body, "constraints");
}

/* The editor makes such a constraint before any code is typed into it. */
static bool is_blank_script(const json_t *constraint) {
    const json_t *backend = json_object_get(json_object_get(constraint, "definition"), "backend");
    const json_t *code = json_object_get(backend, "code");
    return json_is_string(code) && !token_trim(fpuzzles_string(code), " \t\r\n").length;
}

static bool read_constraint(MakerParser *parser) {
    if (!json_is_object(parser->constraint))
        return parser_fail(parser, parser->constraint, "an object");
    if (!parser->type)
        return parser_refuse(parser, "is of an unknown type");
    switch (parser->type->form) {
    case FORM_GRID:
    case FORM_REGIONS:
    case FORM_DRAWINGS:
    case FORM_FOG:
        return true;
    case FORM_RULE:
        return maker_read_rule(parser);
    case FORM_SQUARES:
        return maker_read_squares(parser);
    case FORM_JOINED_LINES:
        return maker_read_joined_lines(parser);
    case FORM_SCRIPT:
        return is_blank_script(parser->constraint) ||
               parser_refuse(parser, "is JavaScript that is never run");
    default:
        return maker_read_clues(parser);
    }
}

/* Such a constraint is still drawn, and the puzzle's rules may count on it. */
static bool warn_if_shown(const MakerParser *parser) {
    const MakerType *type = parser->type;
    if (json_is_true(json_object_get(parser->constraint, "disabled")) ||
        (type && (type->form == FORM_DRAWINGS || type->form == FORM_FOG)))
        return true;
    return puzzle_warn(parser->puzzle, parser->error,
                       "ignored %s, which is disabled for the editor's solver",
                       parser_place(parser).text);
}

bool maker_read_constraints(MakerParser *parser) {
    const size_t count = json_array_size(parser->constraints);
    parser->constraint_count = count;
    parser->rules = memory_new(count, sizeof *parser->rules);
    if (!parser->rules)
        return error_no_memory(parser->error);
    bool sound = maker_read_regions(parser);
    size_t drawings = 0;
    for (size_t i = 0; sound && i < count; i++) {
        const bool is_active = parser_enter(parser, i);
        sound = is_active ? read_constraint(parser) : warn_if_shown(parser);
        if (is_active && parser->type && parser->type->form == FORM_DRAWINGS)
            drawings += json_array_size(json_object_get(parser->constraint, parser->type->list));
    }
    return sound && maker_read_negatives(parser) &&
           (!drawings || puzzle_warn(parser->puzzle, parser->error,
                                     "ignored %zu drawing%s, which may stand for a rule that only "
                                     "the prose states",
                                     drawings, drawings == 1 ? "" : "s"));
}

/* The document's own text goes before any that stood above it. */
static void take_text(const json_t *root, const char *key, Text *text) {
    const Token own = fpuzzles_string(json_object_get(maker_body(root), key));
    if (own.length) {
        text_free(text);
        text_add(text, own.text);
    }
}

static bool take_key(Input *input, Puzzle *puzzle, const MakerValues *values,
                     cluecore_error **error) {
    if (values->key_problem.text[0])
        return puzzle_reject_key(puzzle, error, "%s", values->key_problem.text);
    if (values->has_key) {
        memcpy(input->solution, values->key, (size_t)puzzle->cell_count);
        input->record.has_solution = true;
    }
    return true;
}

Puzzle *maker_read(Input *input, const json_t *root, Token text, cluecore_error **error) {
    take_text(root, "name", &input->title);
    take_text(root, "author", &input->author);
    take_text(root, "comment", &input->ruleset);
    MakerParser parser = {.ignore_unknown = input->settings.ignore_unknown, .error = error};
    MakerValues values;
    const bool sound = maker_read_grid(&parser, root, &values) &&
                       entries_apply(input, &values.entries, parser.puzzle, error) &&
                       maker_read_constraints(&parser) &&
                       take_key(input, parser.puzzle, &values, error);
    Puzzle *puzzle = puzzle_if(sound, parser.puzzle);
    parser_free(&parser);
    if (!puzzle)
        return NULL;
    input->record.latin = input->record.latin || (!puzzle->region_count && !puzzle->is_raw);
    puzzle->format = "sudokumaker-json";
    puzzle->document_is_maker = true;
    return link_keep(puzzle, fpuzzles_object(text), error);
}

Puzzle *maker_parse(Input *input, const Text *json, bool from_link, cluecore_error **error) {
    json_t *root = fpuzzles_load(input, json, from_link, error);
    Puzzle *puzzle = root ? maker_read(input, root, token_of(text_view(json)), error) : NULL;
    json_decref(root);
    return puzzle;
}

/* Without --from, the readers of links and of JSON come first, and find these by themselves. */
static bool detect(Input *input) {
    const Line *line = input_line(input, 0);
    return input_is_from(input, "sudokumaker") &&
           (*line_start(line) == '{' || line_first_link(line).form == LINK_MAKER ||
            line_first_link(line).form == LINK_NAME);
}

static bool detect_json(Input *input) {
    return input_is_from(input, "sudokumaker-json") && *line_start(input_line(input, 0)) == '{';
}

static Puzzle *read(Input *input, cluecore_error **error) {
    if (*line_start(input_line(input, 0)) != '{')
        return reader_link.read(input, error);
    return bracketed_gather(input, BRACKETED_JSON, error)
               ? maker_parse(input, &input->gathered, false, error)
               : NULL;
}

const Reader reader_sudokumaker = {"sudokumaker", NULL, LAYOUT_WHOLE, NULL, detect, read};
const Reader reader_sudokumaker_json = {"sudokumaker-json", NULL, LAYOUT_WHOLE, NULL,
                                        detect_json,        read};
