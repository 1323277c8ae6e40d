/* Writing Sudoku Maker's JSON. The puzzle's document is read again and changed where it differs
 * from the puzzle, and a puzzle from another format starts with an empty one. The editor's clues
 * bear on each other in ways that ours do not, so the result counts only if it reads back alike. */
#include "formats/sudokumaker/write.h"

#include "formats/mending/difference.h"
#include "formats/sudokumaker/sudokumaker.h"
#include "formats/writers.h"

#include <stdlib.h>

/* Returns false if it cannot be read, and sets `*failed` if that is for lack of memory. */
static bool read_again(MakerParser *parser, const json_t *root, MakerValues *values, bool *failed) {
    cluecore_error *error = NULL;
    parser->ignore_unknown = true;
    parser->error = &error;
    const bool sound =
        root && maker_read_grid(parser, root, values) && maker_read_constraints(parser);
    *failed = *failed || !root || (error && cluecore_error_kind(error) == CLUECORE_ERROR_MEMORY);
    parser->error = NULL;
    cluecore_error_free(error);
    return sound;
}

static Name name_difference(const Puzzle *wanted, const Puzzle *written, bool *failed) {
    Difference difference = {0};
    *failed = *failed || !difference_find(wanted, written, &difference, NULL);
    const Name clue = difference.count ? name_clue(wanted, difference.clues[0]) : (Name){""};
    free((void *)difference.clues);
    const RuleSet rules = rules_union(rules_minus(wanted->rules, written->rules),
                                      rules_minus(written->rules, wanted->rules));
    if (rules_any(rules))
        return obstacle_among(rules);
    return same_regions(wanted, written) ? clue : (Name){"these regions"};
}

/* Names what the text does not state as it is wanted, or gives "". */
static Name verify(const Puzzle *wanted, Text *json) {
    json_t *root = json_loads(text_view(json), 0, NULL);
    MakerParser parser = {0};
    MakerValues values;
    const Name problem = read_again(&parser, root, &values, &json->failed)
                             ? name_difference(wanted, parser.puzzle, &json->failed)
                             : (Name){"these clues together"};
    cluecore_puzzle_free(parser.puzzle);
    parser_free(&parser);
    json_decref(root);
    return problem;
}

static void update_document(MakerUpdate *update, const Puzzle *puzzle) {
    Editor *editor = &update->editor;
    if (!json_object_size(editor->root))
        maker_start_document(editor, puzzle);
    update->body = maker_body(editor->root);
    update->constraints = json_object_get(update->body, "constraints");
    if (editor->failed ||
        !read_again(&update->stated, editor->root, &update->values, &editor->failed)) {
        update->obstacle = name_geometry(puzzle);
        return;
    }
    update->wanted = maker_pieces(update->stated.puzzle, puzzle);
    editor->failed = !update->wanted;
    if (editor->failed)
        return;
    maker_update_grid(update);
    maker_update_clues(update);
    maker_update_rules(update);
}

/* Adds the JSON to an empty text, or names what it cannot hold. */
static Name compose(Text *json, const Puzzle *puzzle, bool for_link) {
    if (puzzle->canvas.grid_count > 1 || puzzle->group_count)
        return name_geometry(puzzle);
    Text source = {0};
    maker_document(puzzle, &source);
    MakerUpdate update = {.editor =
                              editor_open(source.length && !source.failed ? source.data : "{}")};
    update.editor.failed = update.editor.failed || source.failed;
    update_document(&update, puzzle);
    editor_close(&update.editor, for_link == (document_link(puzzle).form == LINK_MAKER), json);
    if (!json->failed && !update.obstacle.text[0])
        update.obstacle = verify(update.wanted, json);
    cluecore_puzzle_free(update.wanted);
    cluecore_puzzle_free(update.stated.puzzle);
    parser_free(&update.stated);
    text_free(&source);
    return json->failed ? (Name){""} : update.obstacle;
}

static Name obstacle(const Puzzle *puzzle) {
    Text json = {0};
    const Name name = compose(&json, puzzle, false);
    text_free(&json);
    return name;
}

Name maker_write(Text *text, const Puzzle *puzzle, bool as_link) {
    Text json = {0};
    const Name problem = compose(&json, puzzle, as_link);
    if (as_link)
        maker_link_write(text, puzzle, &json);
    else
        text_add(text, text_view(&json));
    text_add_char(text, '\n');
    text->failed = text->failed || json.failed;
    text_free(&json);
    return problem;
}

const Writer writer_sudokumaker = {"sudokumaker", "text", obstacle, NULL, NULL};
const Writer writer_sudokumaker_json = {"sudokumaker-json", "text", obstacle, NULL, NULL};
