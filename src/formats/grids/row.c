#include "formats/grids/row.h"

#include "formats/grids/tags.h"
#include "formats/text/keywords.h"

static const char fillers[] = "-_*";

/* "#25" is a marked cell in pencil marks, and "#REF!" a spreadsheet's error. */
static bool is_in_cell(const Line *line, const char *hash) {
    return (is_digit(hash[1]) && strchr(hash, '|')) ||
           (hash > line->plain && is_one_of(hash[-1], ",;") && is_upper(hash[1]));
}

Token row_content(const Line *line) {
    const char *end = line->plain;
    while ((end = strchr(end, '#')) && is_in_cell(line, end))
        end++;
    return tags_strip(token_between(line->plain, end ? end : line->plain + line->length));
}

bool row_is_empty(const Line *line) {
    return line_is_empty(line) ||
           (is_one_of(*line_start(line), "[<") && !token_trim(row_content(line), " \t").length);
}

bool row_is_move(const Line *line) {
    const Token move = token_trim((Token){line->plain, (int)line->length}, " \t");
    return move.length >= 4 && move.length <= 8 && is_one_of(move.text[0], "IE") &&
           token_number((Token){move.text + 1, move.length - 1}) >= 0;
}

static bool is_gap(const Input *input, char character, Cut cut) {
    return input_class(input, character) == CHAR_GAP || (cut == CUT_STARRED && character == '*');
}

int row_cut(const Input *input, Token text, Cut cut, Token *cells, int room) {
    const char *end = token_end(text);
    int count = 0;
    for (const char *next = text.text; next < end;) {
        const char *start = next++;
        if (is_gap(input, *start, cut))
            continue;
        while (cut == CUT_WORDS && next < end && !is_gap(input, *next, cut))
            next++;
        if (count < room)
            cells[count] = token_between(start, next);
        count++;
    }
    return count;
}

int row_cut_to_fit(const Input *input, Token text, int wanted, Token *cells, int room) {
    const int words = row_cut(input, text, CUT_WORDS, cells, room);
    return words == wanted ? words : row_cut(input, text, CUT_CHARACTERS, cells, room);
}

typedef struct {
    int classes[CHAR_LETTER + 1];
    int filler_counts[sizeof fillers - 1];
    int letter_counts['z' - 'a' + 1];
    int lower_case;
    int dots;
    int corners;     /* marks that only a border has */
    int word_starts; /* an upper-case letter before a lower-case one */
    int words;
    int shortest;
    int longest;
} Tally;

static void tally_word(Tally *tally, int length) {
    if (!length)
        return;
    if (!tally->words++ || length < tally->shortest)
        tally->shortest = length;
    if (length > tally->longest)
        tally->longest = length;
}

static Tally take_tally(const Input *input, Token content) {
    Tally tally = {0};
    int length = 0;
    for (const char *next = content.text; next < token_end(content); next++) {
        const CharClass class = input_class(input, *next);
        tally.classes[class]++;
        if (class == CHAR_GAP) {
            tally.corners += *next == '+' || *next == '=' || *next == ':' || *next == '\'';
            tally_word(&tally, length);
        }
        length = class == CHAR_GAP ? 0 : length + 1;
        tally.dots += *next == '.';
        tally.word_starts +=
            class == CHAR_LETTER && is_upper(next[0]) && is_lower(next[1]) && next[1] != 'x';
        if (class == CHAR_LETTER) {
            tally.letter_counts[to_lower(*next) - 'a']++;
            tally.lower_case += is_lower(*next);
        }
        for (size_t i = 0; class == CHAR_BLANK && fillers[i]; i++)
            tally.filler_counts[i] += *next == fillers[i];
    }
    tally_word(&tally, length);
    return tally;
}

static RowKind kind_of_blanks(const Tally *tally, int cells) {
    const int strokes = tally->filler_counts[0] + tally->filler_counts[1];
    for (size_t i = 0; fillers[i]; i++)
        if (tally->filler_counts[i] == cells)
            return tally->corners || !cells ? ROW_BORDER : ROW_FILLER;
    const bool decorated = strokes > 0 || tally->corners > cells;
    return decorated && 2 * (strokes + tally->corners) > cells ? ROW_BORDER : ROW_CELLS;
}

/* Letters are at home only in wide rows that do not read as words. */
static bool may_have_letters(const Tally *tally, int cells) {
    const bool even = tally->longest - tally->shortest <= 1 && !tally->word_starts &&
                      (tally->shortest == 1 || tally->longest >= 4);
    const bool marks =
        tally->words > 9 && tally->classes[CHAR_SYMBOL] > tally->words && !tally->lower_case;
    return cells > 9 && (even || marks || 3 * tally->classes[CHAR_BLANK] >= cells);
}

/* A row may have a slip in it. */
static bool reads_as_cells(const Tally *tally, int cells) {
    int foreign = tally->classes[CHAR_OTHER];
    for (int letter = may_have_letters(tally, cells) ? cells : 0; letter <= 'z' - 'a'; letter++)
        foreign += tally->letter_counts[letter];
    return cells >= 3 && 4 * foreign <= cells;
}

Row row_scan(const Input *input, const Line *line) {
    if (!line || row_is_empty(line))
        return (Row){.kind = line ? ROW_EMPTY : ROW_PROSE};
    if (directive_of(line).keyword != KEYWORD_NONE ||
        (!input->record.symbols[0] && row_is_move(line)))
        return (Row){.kind = ROW_PROSE};
    const Token content = row_content(line);
    const Tally tally = take_tally(input, content);
    const int cells = content.length - tally.classes[CHAR_GAP];
    Row row = {.widths = {tally.words, cells, cells - tally.filler_counts[2]}};
    for (size_t i = 0; fillers[i]; i++)
        row.fillers |= (tally.filler_counts[i] && !tally.dots ? 1U : 0U) << i;
    const int marks =
        tally.dots + tally.filler_counts[0] + tally.filler_counts[1] + tally.filler_counts[2];
    if (marks == cells)
        row.kind = kind_of_blanks(&tally, cells);
    else
        row.kind = reads_as_cells(&tally, cells) ? ROW_CELLS : ROW_PROSE;
    return row;
}
