/* Links to f-puzzles and SudokuPad, which carry a puzzle's JSON in compressed form. */
#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/lzstring.h"
#include "formats/readers.h"
#include "formats/writers.h"

static const char export_advice[] =
    "open the puzzle in f-puzzles or the editor that made it, and export an f-puzzles link or JSON";

/* The link that holds a puzzle, wherever it is in a line. Otherwise the line's first field. */
static Token find_link(const Line *line) {
    const char *payload = strstr(line->plain, "N4Ig");
    const char *cursor = payload ? payload : line->plain;
    while (cursor > line->plain && !is_one_of(cursor[-1], " \t,;\"'<(|"))
        cursor--;
    return token_trim(token_next(&cursor, "\t"), " \"'<>");
}

/* What follows `mark` in the token, or a NULL text if it does not occur. */
static Token after(Token token, const char *mark) {
    for (; token.length; token = (Token){token.text + 1, token.length - 1})
        if (token_starts_with(token, mark))
            return token_between(token.text + strlen(mark), token_end(token));
    return (Token){0};
}

static bool recognises(const Line *line) {
    if (!is_one_of(to_lower(*line_start(line)), "hwfsnacbt\"'<") && !strstr(line->plain, "N4Ig"))
        return false;
    const Token field = find_link(line);
    const Token word = {field.text, (int)strcspn(field.text, " \t")};
    if (strncmp(word.text, "N4Ig", 4) == 0 || (token_starts_with(word, "fpuz") && word.length > 16))
        return true;
    return after(word, "f-puzzles.com/").length || after(word, "sudokupad.app/").length ||
           after(word, "crackingthecryptic.com/").length || after(word, "?load=N4Ig").length ||
           after(word, "fpuzzlesN4Ig").length;
}

static bool detect(Input *input) {
    return recognises(input_line(input, 0));
}

/* The part of a link that names or holds the puzzle. */
static Token puzzle_part(Token link) {
    static const char *const marks[] = {"load=",          "puzzleid=",    ".app/sudoku/",
                                        "sudokupad.app/", ".com/sudoku/", ".com/"};
    const Token head = {link.text, link.length < 100 ? link.length : 100};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (after(head, marks[i]).text)
            return token_between(after(head, marks[i]).text, token_end(link));
    return link;
}

static bool find_payload(const Input *input, Token link, Token *payload, cluecore_error **error) {
    const Token part = puzzle_part(link);
    const int prefix = token_starts_with(part, "fpuzzles") ? 8
                       : token_starts_with(part, "fpuz")   ? 4
                                                           : 0;
    *payload = (Token){part.text + prefix, part.length - prefix};
    if ((token_starts_with(part, "scl") || token_starts_with(part, "ctc")) && part.length > 20)
        return input_fail(input, link.text, error,
                          "this SudokuPad link holds a drawing and not its rules: %s",
                          export_advice);
    const bool loaded = after(token_between(link.text, part.text), "load=").text;
    return prefix || loaded || strncmp(part.text, "N4Ig", 4) == 0 ||
           input_fail(input, link.text, error, "this short link holds no puzzle, only its name: %s",
                      export_advice);
}

/* Undoes percent-encoding, the space that a + becomes on the way, and the URL-safe alphabet. */
static void unescape(Token payload, Text *packed) {
    for (int i = 0; i < payload.length; i++) {
        int character = (unsigned char)payload.text[i];
        while (character == '%' && i + 2 < payload.length && hex_pair(payload.text + i + 1) > 0) {
            character = hex_pair(payload.text + i + 1);
            i += 2;
        }
        text_add_char(packed, (char)(character == ' ' ? '+' : character == '-' ? '/' : character));
    }
}

static Puzzle *parse_link(Input *input, Token link, cluecore_error **error) {
    Token payload;
    if (!find_payload(input, link, &payload, error))
        return NULL;
    Text packed = {0};
    Text json = {0};
    Puzzle *puzzle = NULL;
    unescape(payload, &packed);
    if (packed.failed)
        error_no_memory(error);
    else if (lzstring_expand(text_view(&packed), MAX_RECORD_BYTES, &json, error))
        puzzle = fpuzzles_parse(input, &json, true, error);
    text_free(&packed);
    text_free(&json);
    return puzzle;
}

/* A later field of N * N digits is the solution. */
static bool take_solution(Input *input, const char *cursor, Puzzle *puzzle,
                          cluecore_error **error) {
    for (Token field; puzzle->size <= 9 && (field = token_next(&cursor, "\t")).length;)
        if (field.length == puzzle->cell_count &&
            (int)strspn(field.text, "123456789") == field.length)
            return cells_to_solution(input, puzzle, cells_unpack(field, input->cells), error);
    return true;
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const Token link = find_link(input_line(input, 0));
    Puzzle *puzzle = parse_link(input, link, error);
    if (puzzle && !input->record.has_solution)
        puzzle = puzzle_if(take_solution(input, token_end(link), puzzle, error), puzzle);
    lines_drop(&input->lines, 1);
    return puzzle;
}

static void write_link(Text *text, const Puzzle *puzzle) {
    Text json = {0};
    fpuzzles_write(&json, puzzle);
    text_add(text, "https://www.f-puzzles.com/?load=");
    lzstring_compress(text_view(&json), text);
    text_add_char(text, '\n');
    text->failed = text->failed || json.failed;
    text_free(&json);
}

const Reader reader_link = {"link", "link", LAYOUT_WHOLE, recognises, detect, read};
const Writer writer_link = {"link", "text", fpuzzles_obstacle, NULL, write_link};
