/* Each size and each way to cut cells is tried, and must account for all of every line. A cell too
 * many is never taken for a note, so a damaged grid still gets its error. */
#include "formats/grids/annotated.h"

/* The part of a line that is still to be cut. */
typedef struct {
    const Input *input;
    const char *next;
    const char *end;
} Cursor;

static Cursor cursor_at(Input *input, int index) {
    const Token content = row_content(input_line(input, index));
    return (Cursor){input, content.text, token_end(content)};
}

static bool at_gap(const Cursor *cursor) {
    return cursor->next < cursor->end && input_class(cursor->input, *cursor->next) == CHAR_GAP;
}

/* Returns the gap's width. */
static int skip_gap(Cursor *cursor) {
    enum { TAB_WIDTH = 4 };
    int width = 0;
    for (; at_gap(cursor); cursor->next++)
        width += *cursor->next == '\t' ? TAB_WIDTH : 1;
    return width;
}

static Token take(Cursor *cursor, Cut cut) {
    skip_gap(cursor);
    const char *start = cursor->next;
    while (cursor->next < cursor->end && !at_gap(cursor) &&
           (cut == CUT_WORDS || cursor->next == start))
        cursor->next++;
    return token_between(start, cursor->next);
}

/* Whether a word counts to `index`, from 0: as 3, r3, c3 or C. Some leave out the letter I. */
static bool is_label(Token word, int index) {
    if (word.length == 1 && is_letter(word.text[0])) {
        const int place = to_lower(word.text[0]) - 'a';
        return place == index || (place == index + 1 && index >= 'i' - 'a');
    }
    const int skipped = word.length > 1 && is_one_of(word.text[0], "rcRC");
    return token_number((Token){word.text + skipped, word.length - skipped}) == index + 1;
}

static bool take_label(Cursor *cursor, int index) {
    Cursor ahead = *cursor;
    if (!is_label(take(&ahead, CUT_WORDS), index))
        return false;
    *cursor = ahead;
    return true;
}

static bool labels_columns(Cursor cursor, int size, Cut cut) {
    int count = 0;
    for (Token word; (word = take(&cursor, cut)).length; count++)
        if (!is_label(word, count % size))
            return false;
    return count && count % size == 0;
}

/* Digits above unlabelled rows may be a row themselves, and so may the letters of a large grid. */
static bool is_heading(Input *input, const Annotated *rows, int index) {
    if (!input_line(input, index))
        return false;
    Cursor cursor = cursor_at(input, index);
    skip_gap(&cursor);
    const bool plainly = input_class(input, *cursor.next) == CHAR_LETTER && rows->size <= 9;
    return (rows->labelled || plainly) && (labels_columns(cursor, rows->size, CUT_WORDS) ||
                                           labels_columns(cursor, rows->size, CUT_CHARACTERS));
}

/* A value, a blank, or a run of pencil marks. */
static bool is_cell(const Input *input, Token word, int size) {
    for (int i = 0; i < word.length; i++) {
        const CharClass class = input_class(input, word.text[i]);
        const bool too_high = is_digit(word.text[i]) && word.text[i] - '0' > size;
        if (class == CHAR_OTHER || (class == CHAR_LETTER && size <= 9) ||
            (too_high && !input->record.symbols[0]) ||
            (word.length > 2 && is_one_of(word.text[i], size <= 9 ? ".0" : ".")))
            return false;
    }
    return word.length > 0;
}

/* Takes one grid's part of a row, and returns its widest gap, or -1 if it is not there. */
static int take_cells(Cursor *cursor, const Annotated *rows, Token *cells) {
    int widest = 0;
    skip_gap(cursor);
    for (int column = 0; column < rows->size; column++) {
        const int gap = skip_gap(cursor);
        widest = gap > widest ? gap : widest;
        cells[column] = take(cursor, rows->cut);
        if (!is_cell(cursor->input, cells[column], rows->size))
            return -1;
    }
    return cursor->next == cursor->end || at_gap(cursor) ? widest : -1;
}

/* Moves on to the next grid, if one stands further off than the cells of the last did. */
static bool take_beside(Cursor *cursor, const Annotated *rows, int row, int widest, Token *cells) {
    Cursor ahead = *cursor;
    int gap = skip_gap(&ahead);
    const size_t shaft = strspn(ahead.next, "-");
    if (ahead.next + shaft < ahead.end && ahead.next[shaft] == '>') {
        ahead.next += shaft + 1;
        gap = widest + 1;
    }
    Cursor past_label = ahead;
    if (gap <= widest)
        return false;
    if (rows->labelled && take_label(&past_label, row) && take_cells(&past_label, rows, cells) >= 0)
        ahead = past_label;
    else if (take_cells(&ahead, rows, cells) < 0)
        return false;
    *cursor = ahead;
    return true;
}

/* What follows a row is a note if it opens with a word, a sign or a rating such as 7.2. */
static bool is_note(Token rest) {
    const Token note = token_trim(rest, " \t|");
    const char *text = note.text;
    if (!note.length || text == rest.text || !is_one_of(text[-1], " \t"))
        return false;
    const size_t whole = strspn(text, "0123456789");
    if (whole)
        return text - rest.text > 1 && whole <= 2 &&
               ((text[whole] == '.' && is_digit(text[whole + 1])) ||
                (text[whole] == ' ' && is_letter(text[whole + 1]) && is_letter(text[whole + 2])));
    if (is_letter(text[0]))
        return note.length > 1 && (is_letter(text[1]) || text - rest.text > 2);
    return note.length > 1 && (is_one_of(text[0], "<([") || (text[0] == '/' && text[1] == '/') ||
                               (text[0] == '-' && text[1] == ' ' && is_letter(text[2])));
}

typedef struct {
    int abreast; /* 0 if the line is no row */
    Token note;
} Scan;

/* Stores the cells of one of the grids. */
static Scan scan_row(Input *input, const Annotated *rows, int index, int row, int grid,
                     Token *cells) {
    Token others[MAX_VALUES];
    Cursor cursor = cursor_at(input, index);
    if (rows->labelled && !take_label(&cursor, row))
        return (Scan){0};
    const int widest = take_cells(&cursor, rows, grid ? others : cells);
    if (widest < 0)
        return (Scan){0};
    Scan scan = {.abreast = 1};
    while (scan.abreast < MAX_ABREAST &&
           take_beside(&cursor, rows, row, widest, grid == scan.abreast ? cells : others))
        scan.abreast++;
    if (rows->labelled)
        take_label(&cursor, row);
    const Token rest = token_between(cursor.next, cursor.end);
    skip_gap(&cursor);
    if (cursor.next == cursor.end)
        return scan;
    scan.note = token_trim(rest, " \t|");
    return is_note(rest) ? scan : (Scan){0};
}

/* The note after a border, of length 0 for any other line. */
static Token border_note(const Line *line) {
    enum { SHORTEST_BORDER = 9 };
    const Token content = token_trim(line ? row_content(line) : token_of(""), " \t");
    const int length = (int)strspn(content.text, "-=+*|.:'");
    if (length < SHORTEST_BORDER || length >= content.length || !is_one_of(content.text[2], "-="))
        return (Token){0};
    const Token rest = {content.text + length, content.length - length};
    return is_note(rest) ? token_trim(rest, " \t|") : (Token){0};
}

static bool is_border(Input *input, int index) {
    const Line *line = input_line(input, index);
    const RowKind kind = row_scan(input, line).kind;
    return kind == ROW_BORDER || kind == ROW_FILLER || border_note(line).length;
}

/* Finds the rows from line `index` on. Returns whether all are there. */
static bool find_rows(Input *input, Annotated *rows, int index) {
    Token cells[MAX_VALUES];
    unsigned blanks = 0;
    for (int row = 0, skipped = 0; row < rows->size; index++) {
        const Line *line = input_line(input, index);
        if (!line || skipped > 2)
            return false;
        const Scan scan = scan_row(input, rows, index, row, 0, cells);
        const Row look = row_scan(input, line);
        const bool ruled = look.kind == ROW_BORDER || border_note(line).length ||
                           (look.kind == ROW_FILLER && !(scan.abreast && look.fillers & blanks));
        if (ruled || (look.kind == ROW_EMPTY && index)) {
            skipped++;
            continue;
        }
        if (!scan.abreast || (row && scan.abreast != rows->abreast))
            return false;
        blanks |= look.fillers;
        skipped = 0;
        rows->abreast = scan.abreast;
        rows->rows[row++] = index;
    }
    rows->end = index + is_border(input, index);
    return true;
}

static bool has_notes(Input *input, const Annotated *rows, int from) {
    for (int index = from; index < rows->end; index++)
        if (annotated_note(input, rows, index).length)
            return true;
    return false;
}

/* Labels of the columns below a grid are its own, unless they head the next. */
static void take_footing(Input *input, Annotated *rows) {
    Annotated next = *rows;
    if (is_heading(input, rows, rows->end) && !find_rows(input, &next, rows->end + 1))
        rows->end++;
}

static bool fits(Input *input, Annotated *rows) {
    Token cells[MAX_VALUES];
    const bool headed = is_heading(input, rows, 0);
    if (!headed && !border_note(input_line(input, 0)).length &&
        !scan_row(input, rows, 0, 0, 0, cells).abreast)
        return false;
    if (!find_rows(input, rows, headed))
        return false;
    take_footing(input, rows);
    if (rows->labelled || has_notes(input, rows, rows->rows[rows->size - 1]))
        return true;
    /* More rows directly below show that these are a piece of something else. */
    return (headed || rows->abreast > 1 || has_notes(input, rows, 0)) &&
           row_scan(input, input_line(input, rows->end)).kind != ROW_CELLS;
}

Annotated annotated_find(Input *input, const Block *plain) {
    const Line *line = input_line(input, 0);
    const Row first = row_scan(input, line);
    if (first.kind != ROW_CELLS && first.kind != ROW_PROSE)
        return (Annotated){0};
    const Block block = plain                     ? *plain
                        : first.kind == ROW_CELLS ? block_find(input, 0)
                                                  : (Block){0};
    if (block_is_grid(&block) && !border_note(input_line(input, block.end)).length)
        return (Annotated){0};
    const int stated = input->record.size;
    const int room = (int)(line->length < MAX_VALUES ? line->length : MAX_VALUES);
    const int largest = stated ? stated : room;
    for (int size = stated ? stated : CLUECORE_MIN_SIZE; size <= largest; size++)
        for (int way = 0; way < 4; way++) {
            Annotated rows = {
                .size = size, .cut = way % 2 ? CUT_CHARACTERS : CUT_WORDS, .labelled = way < 2};
            if (fits(input, &rows))
                return rows;
        }
    return (Annotated){0};
}

void annotated_cut(Input *input, const Annotated *rows, int grid) {
    for (int row = 0; row < rows->size; row++)
        scan_row(input, rows, rows->rows[row], row, grid, input->cells + row * rows->size);
}

Token annotated_note(Input *input, const Annotated *rows, int index) {
    Token cells[MAX_VALUES];
    for (int row = 0; row < rows->size; row++)
        if (rows->rows[row] == index)
            return scan_row(input, rows, index, row, 0, cells).note;
    return border_note(input_line(input, index));
}
