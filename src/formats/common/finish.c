#include "formats/common/finish.h"

#include "formats/common/cells.h"
#include "formats/text/keywords.h"
#include "puzzle/stated.h"

void record_begin(Input *input) {
    const Settings *settings = &input->settings;
    if (strcmp(input->record.symbols, settings->symbols) != 0)
        input_set_symbols(input, settings->symbols);
    input->record = (Record){.size = settings_side(settings), .rules = settings->rules};
    memcpy(input->record.symbols, settings->symbols, sizeof settings->symbols);
    input_set_geometry(input, &settings->geometry);
    text_free(&input->title);
    text_free(&input->author);
    text_free(&input->ruleset);
}

/* A form that has its own geometry may disagree with what is stated beside it. */
static bool check_geometry(const Record *record, const Puzzle *puzzle, cluecore_error **error) {
    const int side = puzzle->canvas.grid_rows;
    if (record->size && record->size != side && !stated_is_special(&record->geometry))
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the grid has size %d, expected the stated %d", side, record->size);
    return !stated_is_special(&record->geometry) || stated_matches(&record->geometry, puzzle) ||
           error_set(error, CLUECORE_ERROR_INPUT,
                     "this form holds %s, expected the stated size, values and grids",
                     name_geometry(puzzle).text);
}

static bool set_shape(const Input *input, Puzzle *puzzle, cluecore_error **error) {
    const Settings *settings = &input->settings;
    const Record *record = &input->record;
    if (record->keywords & 1U << KEYWORD_REGIONS && puzzle->region_count &&
        (record->latin || record->box_height))
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the puzzle has both regions and %s, expected only one of them",
                         record->latin ? "the latin rule" : "a box shape");
    if (settings->latin)
        return cluecore_puzzle_set_regions(puzzle, NULL, error);
    if (settings->box_height)
        return cluecore_puzzle_set_boxes(puzzle, settings->box_height, settings->box_width, error);
    if (record->latin)
        return cluecore_puzzle_set_regions(puzzle, NULL, error);
    if (record->box_height)
        return cluecore_puzzle_set_boxes(puzzle, record->box_height, record->box_width, error);
    return puzzle->region_count || puzzle->is_raw ||
           error_set(error, CLUECORE_ERROR_INPUT,
                     "a %dx%d grid has no boxes: expected regions, or --rules latin",
                     puzzle->canvas.grid_rows, puzzle->canvas.grid_columns);
}

bool record_take_key(Input *input, Puzzle *puzzle, cluecore_error **error) {
    if (!input->record.has_solution)
        return true;
    input->record.has_solution = false;
    Geometry geometry = geometry_of(puzzle);
    geometry.group_count = 0;
    Puzzle *key = puzzle_new(geometry, error);
    const bool done = key && puzzle_set_givens(key, input->solution, error) &&
                      cluecore_puzzle_set_key(puzzle, key, error);
    const bool swapped = done && key->clue_count < key->cell_count &&
                         puzzle->clue_count == puzzle->cell_count && puzzle_only_givens(puzzle);
    cluecore_puzzle_free(key);
    if (swapped)
        return puzzle_warn(puzzle, error,
                           "the puzzle is full and its solution has blanks: they may be swapped");
    return done;
}

static bool set_string(Puzzle *puzzle, const char **string, const Text *text) {
    if (text->length)
        *string = arena_string(&puzzle->arena, text->data);
    return !text->failed && !puzzle->arena.failed;
}

bool record_finish(Input *input, Puzzle *puzzle, cluecore_error **error) {
    const Record *record = &input->record;
    if (!check_geometry(record, puzzle, error) || !set_shape(input, puzzle, error) ||
        (rules_any(record->rules) && !puzzle_add_rules(puzzle, record->rules, error)))
        return false;
    if (record->symbols[0])
        memcpy(puzzle->symbols, record->symbols, sizeof puzzle->symbols);
    puzzle->line = record->line;
    puzzle->source = arena_string(&puzzle->arena, input->name);
    if (!set_string(puzzle, &puzzle->title, &input->title) ||
        !set_string(puzzle, &puzzle->author, &input->author) ||
        !set_string(puzzle, &puzzle->ruleset, &input->ruleset))
        return error_no_memory(error);
    const bool counts_are_stated = record->geometry.highest || input->settings.symbols_are_signs;
    return (counts_are_stated || alphabet_check_numbers(puzzle, error)) &&
           record_take_key(input, puzzle, error);
}
