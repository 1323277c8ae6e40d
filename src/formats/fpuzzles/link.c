/* The reader and the writer of links: each link of a line is a puzzle. */
#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/common/trailer.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/links.h"
#include "formats/readers.h"
#include "formats/sudokumaker/sudokumaker.h"
#include "formats/writers.h"

#include <stdlib.h>

static const char export_advice[] =
    "open the puzzle in f-puzzles or the editor that made it, and export an f-puzzles link or JSON";

/* The next link that holds more than a name. At the end it has no form, and an empty word. */
static Link next_link(const char *cursor) {
    for (;;) {
        const Link link = link_of(link_next_word(&cursor));
        if (link.form > LINK_NAME || !link.word.length)
            return link;
    }
}

/* Markdown and HTML often give a link twice, as the target and as its label. */
static Link link_after(Link link) {
    Link next = next_link(token_end(link.word));
    while (next.word.length == link.word.length &&
           memcmp(next.word.text, link.word.text, (size_t)link.word.length) == 0)
        next = next_link(token_end(next.word));
    return next;
}

/* Whether a word is `count` cells, with at least `filled` values among them. */
static bool is_grid(Token word, int count, int filled) {
    if (word.length != count || (int)strspn(word.text, "123456789" BLANKS) < count)
        return false;
    for (int i = 0; i < count; i++)
        filled -= !is_one_of(word.text[i], BLANKS);
    return filled <= 0;
}

/* A key may have a few blanks. A grid with many is a puzzle. */
static bool is_key(Token word, int count) {
    return is_grid(word, count, count - count / 4);
}

/* In a row that has a grid of its own, a link with cells only says where that came from. */
static bool has_own_grid(const Line *line, Link link) {
    const char *cursor = line->plain;
    for (Token word; (word = link_next_word(&cursor)).length;)
        if (is_grid(word, CLASSIC_CELLS, 0) &&
            (word.text < link.word.text || !is_key(word, CLASSIC_CELLS)))
            return true;
    return false;
}

/* strchr() is much the quicker to fail on a line of digits. */
static bool has_word(const char *text, const char *word) {
    const char *first = strchr(text, word[0]);
    return first && strstr(first, word);
}

/* A link that holds no puzzle counts only as the first word, since prose may mention it. */
Link line_first_link(const Line *line) {
    const char *cursor = line->plain;
    const Link none = {.word = {cursor, 0}};
    /* Lists of a million grids pass here, and any link has a path or one of these prefixes. */
    if (!strchr(cursor, '/') && !has_word(cursor, "N4Ig") && !has_word(cursor, "fpuz") &&
        !has_word(cursor, "scf"))
        return none;
    const Link link = next_link(cursor);
    if (link.form == LINK_CELLS && has_own_grid(line, link))
        return none;
    if (link.form == LINK_MAKER || link.form == LINK_SCF || link.form == LINK_CELLS ||
        strstr(link.word.text, "N4Ig"))
        return link;
    const Link first = link_of(link_next_word(&cursor));
    return first.form == LINK_NAME && link.form ? link : first;
}

static bool recognises(const Line *line) {
    return line_first_link(line).form;
}

/* The columns of a list may say more of such a puzzle than its link does. */
static bool detect(Input *input) {
    return !input->list.delimiter || line_first_link(input_line(input, 0)).form != LINK_CELLS;
}

static Puzzle *parse_link(Input *input, Link link, const char *limit, cluecore_error **error) {
    if (link.form == LINK_PACKED)
        return packed_link_read(input, link, limit, error);
    if (link.form == LINK_MAKER)
        return maker_link_read(input, link, limit, error);
    if (link.form == LINK_SCF)
        return scf_link_read(input, link, error);
    if (link.form == LINK_CELLS)
        return cells_link_read(input, link, error);
    input_fail(input, link.word.text, error, "%s: %s",
               link.form == LINK_NAME ? "this short link holds no puzzle, only its name"
                                      : "this SudokuPad link holds a drawing and not its rules",
               strstr(link.word.text, "sudokumaker.app/p/")
                   ? "open it, and copy the address that the editor then shows"
                   : export_advice);
    return NULL;
}

/* Takes the words that stand between a link and its neighbours: a key after it, and short links. */
static bool take_words(Input *input, Token stretch, Link link, Puzzle *puzzle,
                       cluecore_error **error) {
    const char *cursor = stretch.text;
    bool sound = true;
    for (Token word; sound && (word = link_next_word(&cursor)).text < token_end(stretch);) {
        if (link_of(word).form == LINK_NAME)
            sound = puzzle_warn(puzzle, error, "ignored the short link %s, which holds no puzzle",
                                input_quote(input, word).text);
        else if (word.text > link.word.text && !input->record.has_solution &&
                 puzzle->value_count <= CLASSIC_SIZE && is_key(word, puzzle->cell_count))
            sound = cells_to_solution(input, puzzle, cells_unpack(word, input->cells), error);
    }
    return sound;
}

/* Reads a link of the current line, and whatever stands from `*cursor` to the next one. After the
 * last, it drops the line and sets `*cursor` to NULL. */
static Puzzle *read_link(Input *input, Link link, const char **cursor, cluecore_error **error) {
    const Line *line = input_line(input, 0);
    const Link following = link_after(link);
    input->record.line = line->number;
    Puzzle *puzzle = parse_link(input, link, following.word.text, error);
    const Token stretch = token_between(*cursor, following.word.text);
    puzzle = puzzle_if(puzzle && take_words(input, stretch, link, puzzle, error), puzzle);
    if (puzzle)
        puzzle->format = link.form == LINK_MAKER ? "sudokumaker" : "link";
    else
        input_locate(input, link.word.text, error);
    *cursor = following.form ? following.word.text : NULL;
    if (!*cursor)
        lines_drop(&input->lines, 1);
    return puzzle;
}

static Puzzle *read_next(Input *input, void *state, cluecore_error **error) {
    const char **cursor = state;
    return *cursor ? read_link(input, next_link(*cursor), cursor, error) : NULL;
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const Link link = line_first_link(input_line(input, 0));
    const char *cursor = input_line(input, 0)->plain;
    Puzzle *puzzle = read_link(input, link, &cursor, error);
    if (cursor) {
        input->pending = (Pending){memory_copy(&cursor, 1, sizeof cursor), read_next, free};
        if (input->pending.state)
            return puzzle;
        lines_drop(&input->lines, 1);
        return puzzle_if(error_no_memory(error), puzzle);
    }
    /* Bare cells state no rules, so directives may follow as they do a grid on one line. */
    if (link.form != LINK_CELLS)
        return puzzle;
    if (!input->record.size)
        input->record.size = CLASSIC_SIZE;
    return puzzle_if(trailer_read(input, puzzle, LAYOUT_LINE, error), puzzle);
}

/* Whether the puzzle can go back into a link that holds little but givens. */
static bool fits_short_form(const Puzzle *puzzle, Link link) {
    return (link.form == LINK_SCF && scf_link_holds(puzzle)) ||
           (link.form == LINK_CELLS && cells_link_holds(puzzle, link));
}

static Name obstacle(const Puzzle *puzzle) {
    return fits_short_form(puzzle, document_link(puzzle)) ? (Name){""} : fpuzzles_obstacle(puzzle);
}

static void write_link(Text *text, const Puzzle *puzzle) {
    const Link link = document_link(puzzle);
    if (!fits_short_form(puzzle, link))
        packed_link_write(text, puzzle);
    else if (link.form == LINK_SCF)
        scf_link_write(text, puzzle, link);
    else
        cells_link_write(text, puzzle, link);
    text_add_char(text, '\n');
}

const Reader reader_link = {"link", NULL, LAYOUT_WHOLE, recognises, detect, read};
const Writer writer_link = {"link", "text", obstacle, NULL, write_link};
