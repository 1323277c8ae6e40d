#include "formats/tables/columns.h"

#include "base/memory.h"
#include "formats/common/grid_text.h"
#include "formats/grids/row.h"
#include "formats/tables/field.h"
#include "formats/tables/list_row.h"
#include "formats/tables/rule_words.h"
#include "formats/text/keywords.h"

#include <limits.h>

typedef enum {
    WORD_PLAIN, /* counts if the other words of the name are known too */
    WORD_WEAK,  /* the same, but alone it makes no line a header */
    WORD_STRONG /* counts whatever stands beside it, since a verdict depends on it */
} Weight;

/* In the order of their rank. */
static const struct {
    ColumnRole role;
    Weight weight;
    const char *words;
} vocabulary[] = {
    {COLUMN_PUZZLE, WORD_PLAIN,
     "puzzle puzzles quiz quizzes question problem givens sudoku board grid"},
    {COLUMN_PUZZLE, WORD_WEAK,
     "clues start starting initial unsolved string str line digits data text code cells link url "
     "the full final chars characters"},
    {COLUMN_KEY, WORD_PLAIN, "solution solutions answer solved answers key keys"},
    {COLUMN_TITLE, WORD_PLAIN, "title name"},
    {COLUMN_ID, WORD_PLAIN, "id no nr num number # ref label"},
    {COLUMN_AUTHOR, WORD_PLAIN, "author setter constructor creator by"},
    {COLUMN_RULES, WORD_STRONG,
     "rules rule ruleset variant variants variation constraint constraints"},
    {COLUMN_RULES, WORD_PLAIN, "type kind"},
    {COLUMN_REGIONS, WORD_STRONG, "regions region jigsaw irregular"},
    {COLUMN_REGIONS, WORD_PLAIN, "layout boxes box blocks areas shape shapes"},
    {COLUMN_CLUES, WORD_STRONG,
     "cages cage killer thermo thermos thermometers arrow arrows kropki renban whispers sandwich"},
    {COLUMN_CLUES, WORD_PLAIN, "sums dots xv odd even palindromes quadruples skyscrapers"},
};

enum { MAX_SAMPLE_ROWS = 16 };

/* A name of one word ranks before one of several, and that before a weak word. */
enum { COMPOUND_RANK = 20, WEAK_RANK = 100, LONGEST_NAME = 2 * MAX_VALUES };

/* The next word of "Puzzle ID", "puzzle_id" or "puzzleId". Its length is 0 at the end. */
static Token next_word(const char **cursor, const char *end) {
    const char *next = *cursor;
    while (next < end && !is_letter(*next) && *next != '#')
        next++;
    const char *start = next;
    next += next < end;
    while (next < end && *start != '#' && is_letter(*next) &&
           !(is_upper(*next) && is_lower(next[-1])))
        next++;
    *cursor = next;
    return token_between(start, next);
}

/* The word's row in the vocabulary, or -1. */
static int look_up(Token word, int *rank) {
    for (int row = 0; row < (int)COUNT_OF(vocabulary); row++) {
        *rank = word_rank(word, vocabulary[row].words);
        if (*rank >= 0) {
            *rank += vocabulary[row].weight == WORD_WEAK ? WEAK_RANK : 0;
            return row;
        }
    }
    return -1;
}

static Column column_named(Token name) {
    Column plain = {.role = COLUMN_OTHER};
    Column strong = plain;
    if (name.length > LONGEST_NAME)
        return plain;
    /* In "#puzzle" the sign only marks the line as a header. */
    if (name.length > 1 && name.text[0] == '#')
        name = (Token){name.text + 1, name.length - 1};
    Name joined = {""};
    size_t joined_length = 0;
    bool all_known = true;
    int words = 0;
    const char *cursor = name.text;
    for (Token word; (word = next_word(&cursor, token_end(name))).length; words++) {
        int rank = 0;
        const int row = look_up(word, &rank);
        for (int i = 0; i < word.length && joined_length + 1 < sizeof joined.text; i++)
            joined.text[joined_length++] = to_lower(word.text[i]);
        all_known = all_known && row >= 0;
        if (row < 0)
            continue;
        Column *found = vocabulary[row].weight == WORD_STRONG ? &strong : &plain;
        if (vocabulary[row].role > found->role ||
            (vocabulary[row].role == found->role && rank < found->rank))
            *found = (Column){.role = vocabulary[row].role, .rank = rank};
    }
    const RuleSet rules =
        rules_any(keyword_rules(name)) ? keyword_rules(name) : keyword_rules(token_of(joined.text));
    if (rules_any(rules))
        return (Column){.role = COLUMN_SWITCH, .rules = rules};
    if (strong.role)
        return strong;
    plain.rank += words > 1 || (words && is_digit(token_end(name)[-1])) ? COMPOUND_RANK : 0;
    return all_known ? plain : (Column){.role = COLUMN_OTHER};
}

/* How many of the columns have a name that makes the line a header. */
static int count_named(const ListHeader *header) {
    int named = 0;
    for (int i = 0; i < header->count; i++)
        named += header->columns[i].role && header->columns[i].rank < WEAK_RANK;
    return header->count > 1 ? named : 0;
}

static void name_columns(Input *input, const ListRow *row, ListHeader *header) {
    header->count = row->count < MAX_LIST_COLUMNS ? row->count : MAX_LIST_COLUMNS;
    for (int i = 0; i < header->count; i++) {
        const Token name = list_row_field(input, row, i);
        Column *column = &header->columns[i];
        *column = column_named(name);
        snprintf(column->name, sizeof column->name, "%.*s", (int)sizeof column->name - 1,
                 input_quote(input, name).text);
    }
}

/* Takes the delimiter that gives the most columns a meaning. Returns the header's lines, or 0. */
static int cut_header(Input *input, int index, ListHeader *header) {
    const Line *line = input_line(input, index);
    if (!line || !strpbrk(line->plain, ",;\t|") ||
        text_holds_grid((Token){line->plain, (int)line->length}))
        return 0;
    ListRow row;
    int most = 0;
    for (const char *delimiter = input_is_sheet(input) && strchr(line->plain, '\t') ? "\t"
                                                                                    : "\t,;|";
         *delimiter; delimiter++) {
        if (!strchr(line->plain, *delimiter))
            continue;
        list_row_cut(input, index, *delimiter, &row);
        name_columns(input, &row, header);
        const int named = count_named(header);
        if (named > most) {
            most = named;
            header->delimiter = *delimiter;
        }
    }
    if (!most)
        return 0;
    list_row_cut(input, index, header->delimiter, &row);
    name_columns(input, &row, header);
    /* This is a row whose puzzle is on several lines or has become a number. */
    for (int i = 0; i < header->count; i++)
        if (list_row_holds_grid(input, &row, i))
            return 0;
    return row.line_count;
}

/* Lower is likelier. "Puzzle" may be a number beside "Grid", so the first row has a say. */
static int unlikeliness(Input *input, const ListRow *row, const Column *column, int index) {
    enum { MISFIT = 1000 };
    if (column->role > COLUMN_KEY)
        return column->rank;
    if (!list_row_holds_grid(input, row, index))
        return MISFIT + column->rank;
    if (column->role == COLUMN_KEY)
        return column->rank;
    /* The solution must not stand in for a damaged puzzle. */
    const bool full = field_is_full(input, list_row_field(input, row, index));
    return (full && column->rank ? 2 * MISFIT : 0) + column->rank;
}

static int choose(Input *input, const ListRow *row, const ListHeader *header, ColumnRole role) {
    int chosen = -1;
    int least = INT_MAX;
    for (int i = 0; i < header->count; i++) {
        if (header->columns[i].role != role)
            continue;
        const int score = unlikeliness(input, row, &header->columns[i], i);
        chosen = score < least ? i : chosen;
        least = score < least ? score : least;
    }
    return chosen;
}

static bool is_unsolved_grid(Input *input, const ListRow *row, int column) {
    return list_row_holds_grid(input, row, column) &&
           !field_is_full(input, list_row_field(input, row, column));
}

static void choose_columns(Input *input, const ListRow *row, ListHeader *header) {
    int *chosen = header->chosen;
    for (ColumnRole role = COLUMN_PUZZLE; role <= COLUMN_AUTHOR; role++)
        chosen[role] = choose(input, row, header, role);
    const int named = chosen[COLUMN_PUZZLE];
    /* Under a name that we do not know, the puzzle shows by its look. */
    if (named < 0 ||
        (header->columns[named].rank >= WEAK_RANK && !list_row_holds_grid(input, row, named)))
        chosen[COLUMN_PUZZLE] = -1;
    for (int i = 0; chosen[COLUMN_PUZZLE] < 0 && i < header->count; i++)
        if (header->columns[i].role == COLUMN_OTHER && is_unsolved_grid(input, row, i))
            chosen[COLUMN_PUZZLE] = i;
    for (int i = 0; i < header->count; i++) {
        const Column *column = &header->columns[i];
        if (i == chosen[COLUMN_PUZZLE])
            continue;
        const bool grid = list_row_holds_grid(input, row, i);
        if (chosen[COLUMN_ID] < 0 && column->role == COLUMN_PUZZLE && !column->rank && !grid)
            chosen[COLUMN_ID] = i;
        if (chosen[COLUMN_KEY] < 0 && column->role == COLUMN_OTHER && grid &&
            field_is_full(input, list_row_field(input, row, i)) &&
            list_row_field(input, row, i).length ==
                list_row_field(input, row, chosen[COLUMN_PUZZLE]).length)
            chosen[COLUMN_KEY] = i;
    }
}

static bool is_skipped(const Input *input, const Line *line, char delimiter) {
    const char *quote = line ? strchr(line->plain, '"') : NULL;
    const bool opens_field = quote && !line_is_empty(line) && !strchr(quote + 1, '"');
    if (opens_field || (line && list_row_has_sign(input, line, delimiter)))
        return false;
    const RowKind kind = row_scan(input, line).kind;
    return kind == ROW_EMPTY || kind == ROW_BORDER || kind == ROW_FILLER;
}

/* "Sudoku,,,,,,,," above a spreadsheet's grid is no header: no field below is long enough. */
static bool has_long_field(Input *input, const ListRow *row) {
    for (int i = 0; i < row->count; i++)
        if (list_row_field(input, row, i).length >= (row->count > 1 ? 5 : MAX_VALUES + 1))
            return true;
    return false;
}

/* Whether the line could as well be a comment, a directive, a title or a damaged row. */
static bool is_doubtful(const Input *input, const Line *line, const ListHeader *header) {
    const Column *puzzle = &header->columns[header->chosen[COLUMN_PUZZLE]];
    const Directive directive = directive_of(line);
    return line_is_empty(line) || input->list.delimiter || puzzle->role != COLUMN_PUZZLE ||
           puzzle->rank >= WEAK_RANK ||
           (puzzle->rank >= COMPOUND_RANK && count_named(header) < 2) ||
           (directive.keyword != KEYWORD_NONE && *token_end(directive.word) != '\t');
}

/* Moves on from a row whose puzzle is lost to one that shows what the columns hold. */
static void find_sample(Input *input, const ListHeader *header, ListRow *sample) {
    ListRow row = *sample;
    for (int rows = 0; rows < MAX_SAMPLE_ROWS; rows++) {
        for (int i = 0; i < header->count; i++)
            if (is_unsolved_grid(input, &row, i)) {
                *sample = row;
                return;
            }
        const int next = row.first_line + row.line_count;
        const Line *line = lines_would_wait(&input->lines, next) ? NULL : input_line(input, next);
        if (!line || !strchr(line->plain, header->delimiter))
            return;
        list_row_cut(input, next, header->delimiter, &row);
    }
}

/* "Sudoku,," may be a title above the real header. */
static bool is_above_header(Input *input, int first, const ListHeader *header) {
    for (int index = first; index < first + MAX_SAMPLE_ROWS; index++) {
        const Line *line = input_line(input, index);
        if (!line || text_holds_grid(token_of(line->plain)))
            return false;
        ListHeader below;
        const bool names = cut_header(input, index, &below);
        for (int i = 0; names && i < below.count; i++)
            if (below.columns[i].role == COLUMN_PUZZLE &&
                count_named(&below) >= count_named(header))
                return !line_is_empty(line) || line_start(line)[1] != ' ' ||
                       count_named(&below) > count_named(header);
        if (lines_would_wait(&input->lines, index + 1))
            return false;
    }
    return false;
}

int columns_read_header(Input *input, ListHeader *header) {
    int index = cut_header(input, 0, header);
    if (!index || is_above_header(input, index, header))
        return 0;
    while (is_skipped(input, input_line(input, index), header->delimiter))
        index++;
    if (!input_line(input, index))
        return 0;
    ListRow row;
    list_row_cut(input, index, header->delimiter, &row);
    /* Within a list, a damaged row with a title such as "Sudoku" is no new header. */
    if (!input->list.delimiter)
        find_sample(input, header, &row);
    choose_columns(input, &row, header);
    const int puzzle = header->chosen[COLUMN_PUZZLE];
    if (puzzle < 0)
        return 0;
    const bool doubtful = is_doubtful(input, input_line(input, 0), header);
    if (list_row_holds_grid(input, &row, puzzle) && (row.count > 1 || !doubtful))
        return index;
    return !doubtful && has_long_field(input, &row) ? index : 0;
}
