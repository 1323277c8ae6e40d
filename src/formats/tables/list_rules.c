#include "formats/tables/list_rules.h"

#include "formats/tables/rule_words.h"

/* What the fields of one row state. */
typedef struct {
    Variant variant;
    bool has_regions;
} Statement;

static bool take_value(const Column *column, const char *value, int size, Variant *variant) {
    const Token whole = token_trim(token_of(value), " ");
    if (words_say_nothing(whole))
        return true;
    if (column->role == COLUMN_SWITCH) {
        const bool holds = word_rank(whole, "yes y true 1 x") >= 0;
        if (holds)
            variant->rules = rules_union(variant->rules, column->rules);
        return holds;
    }
    /* A list has no way to state cages. */
    Variant stated = *variant;
    if (column->role == COLUMN_CLUES || !variant_take_words(&stated, value, size) || stated.killer)
        return false;
    *variant = stated;
    return true;
}

static bool refuse(Input *input, const Column *column, Token field, const char *value,
                   Puzzle *puzzle, cluecore_error **error) {
    static const char *const expected[] = {
        [COLUMN_RULES] = "'classic' or rules such as antiknight",
        [COLUMN_REGIONS] = "a region's label for each cell, or boxes such as 2x3",
        [COLUMN_CLUES] = "nothing, as such clues need a link or the text form",
        [COLUMN_SWITCH] = "yes or no",
    };
    const Name found = quote_text(token_of(value));
    if (input->settings.ignore_unknown)
        return puzzle_warn(puzzle, error, "ignored %s in the column %s", found.text, column->name);
    return input_fail(input, field.text, error,
                      "the column %s has %s, expected %s; --ignore-unknown leaves it out",
                      column->name, found.text, expected[column->role]);
}

static bool take_column(Input *input, const ListRow *row, int index, Puzzle *puzzle,
                        Statement *statement, cluecore_error **error) {
    const Column *column = &input->list.columns[index];
    const Token field = list_row_field(input, row, index);
    bool packed = false;
    int regions[MAX_CELLS];
    if (column->role == COLUMN_REGIONS &&
        list_row_cells(input, row, index, &packed) == puzzle->cell_count &&
        regions_from_labels(input->cells, puzzle->value_count, regions)) {
        statement->has_regions = true;
        return cluecore_puzzle_set_regions(puzzle, regions, error) ||
               input_locate(input, field.text, error);
    }
    Text value = {0};
    list_row_copy(input, row, index, &value);
    const bool taken =
        take_value(column, text_view(&value), puzzle->value_count, &statement->variant) ||
        refuse(input, column, field, text_view(&value), puzzle, error);
    text_free(&value);
    return taken;
}

bool list_rules_apply(Input *input, const ListRow *row, Puzzle *puzzle, cluecore_error **error) {
    Statement statement = {0};
    for (int i = 0; i < input->list.count; i++)
        if (input->list.columns[i].role >= COLUMN_RULES && list_row_field(input, row, i).length &&
            !take_column(input, row, i, puzzle, &statement, error))
            return false;
    const Variant *variant = &statement.variant;
    const char *start = input_line(input, 0)->plain;
    if (variant->jigsaw && !statement.has_regions && (puzzle->box_height || !puzzle->region_count))
        return input_fail(input, start, error,
                          "the row calls the puzzle a jigsaw, expected a column 'regions' too");
    if (statement.has_regions + variant->latin + (variant->box_height > 0) > 1)
        return input_fail(input, start, error,
                          "the row states more than one of regions, boxes and the latin rule");
    variant_apply(variant, &input->record);
    if (rules_any(variant->rules) || variant->latin || statement.has_regions ||
        (variant->box_height && variant->box_height != puzzle->box_height))
        puzzle->format = "text";
    return true;
}
