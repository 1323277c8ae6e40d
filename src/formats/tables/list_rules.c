#include "formats/tables/list_rules.h"

#include "formats/tables/columns.h"
#include "formats/text/keywords.h"
#include "rules/table.h"

static const char nothing[] = "- no none false 0 n/a na null nan";
static const char fillers[] = "classic standard normal regular vanilla plain default sudoku rule "
                              "rules apply and + boxes";

/* What the fields of one row state. */
typedef struct {
    RuleSet rules;
    bool latin;
    bool jigsaw; /* by name, which needs regions too */
    bool has_regions;
    int box_height;
    int box_width;
} Statement;

static bool is_among(Token word, const char *words) {
    return word_rank(word, words) >= 0;
}

static RuleSet rules_named(Token word) {
    if (is_among(word, "diagonals sudokux sudoku-x xsudoku x-sudoku"))
        return keyword_rules(token_of("diagonal"));
    if (is_among(word, "hyper hypersudoku"))
        return rules_of(rule_of(&rule_windoku));
    return is_among(word, "disjointgroups") ? rules_of(rule_of(&rule_disjoint))
                                            : keyword_rules(word);
}

/* "9x9" is the grid's size, and "2x3" the shape of its boxes. */
static bool take_sides(Token word, int size, Statement *statement) {
    const char *cursor = word.text;
    const int height = token_number(token_next(&cursor, "xX"));
    if (height < 2 || height > size || cursor >= token_end(word))
        return false;
    const int width = token_number(token_between(cursor + 1, token_end(word)));
    if (width < 2 || size % height || width != size / height)
        return height == size && width == size;
    statement->box_height = height;
    statement->box_width = width;
    return true;
}

/* Returns false unless each word is understood. */
static bool take_words(const char *cursor, int size, Statement *statement) {
    static const char separators[] = " \t,;/&|()[]\"'.";
    for (Token word; (word = token_next(&cursor, separators)).length;) {
        const char *after_pair = cursor;
        const Token next = token_next(&after_pair, separators);
        const Name pair = name_printf("%.*s%.*s", word.length, word.text, next.length, next.text);
        if (next.length > 0 && next.text[0] != '+' && next.text[0] != '-' &&
            rules_any(rules_named(token_of(pair.text)))) {
            statement->rules = rules_union(statement->rules, rules_named(token_of(pair.text)));
            cursor = after_pair;
        } else if (rules_any(rules_named(word))) {
            statement->rules = rules_union(statement->rules, rules_named(word));
        } else if (token_is(word, "latin")) {
            statement->latin = true;
        } else if (is_among(word, "jigsaw irregular")) {
            statement->jigsaw = true;
        } else if (!is_among(word, fillers) && !take_sides(word, size, statement)) {
            return false;
        }
    }
    return true;
}

/* Numbers the regions in the order of their labels, each a number or one character. */
static bool read_regions(const Token *labels, int size, int *regions) {
    enum { LABELS = 256 };
    int numbers[LABELS] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        const Token label = labels[cell];
        const int number = token_number(label);
        if (number > MAX_VALUES || (number < 0 && (label.length > 1 || !is_letter(label.text[0]))))
            return false;
        regions[cell] = number < 0 ? label.text[0] : number;
        numbers[regions[cell]] = 1;
    }
    int count = 0;
    for (int label = 0; label < LABELS; label++)
        numbers[label] = numbers[label] ? count++ : 0;
    for (int cell = 0; cell < size * size; cell++)
        regions[cell] = numbers[regions[cell]];
    return count == size;
}

static bool take_value(const Column *column, const char *value, int size, Statement *statement) {
    const Token whole = token_trim(token_of(value), " ");
    if (!whole.length || is_among(whole, nothing))
        return true;
    if (column->role != COLUMN_SWITCH)
        return column->role != COLUMN_CLUES && take_words(value, size, statement);
    const bool holds = is_among(whole, "yes y true 1 x");
    if (holds)
        statement->rules = rules_union(statement->rules, column->rules);
    return holds || token_is(whole, "n");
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
        read_regions(input->cells, puzzle->value_count, regions)) {
        statement->has_regions = true;
        return cluecore_puzzle_set_regions(puzzle, regions, error) ||
               input_locate(input, field.text, error);
    }
    Text value = {0};
    list_row_copy(input, row, index, &value);
    const bool taken = take_value(column, text_view(&value), puzzle->value_count, statement) ||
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
    const char *start = input_line(input, 0)->plain;
    if (statement.jigsaw && !statement.has_regions && (puzzle->box_height || !puzzle->region_count))
        return input_fail(input, start, error,
                          "the row calls the puzzle a jigsaw, expected a column 'regions' too");
    if (statement.has_regions + statement.latin + (statement.box_height > 0) > 1)
        return input_fail(input, start, error,
                          "the row states more than one of regions, boxes and the latin rule");
    Record *record = &input->record;
    record->rules = rules_union(record->rules, statement.rules);
    record->latin = record->latin || statement.latin;
    if (statement.box_height) {
        record->box_height = statement.box_height;
        record->box_width = statement.box_width;
    }
    if (rules_any(statement.rules) || statement.latin || statement.has_regions ||
        (statement.box_height && statement.box_height != puzzle->box_height))
        puzzle->format = "text";
    return true;
}
