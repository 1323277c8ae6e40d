/* Finding ISS strings and links among lines. A string may be one of many, each on its line, or be
 * spread over lines: with one constraint on each, or broken anywhere by a program for mail. */
#include "formats/common/cells.h"
#include "formats/iss/read.h"
#include "formats/readers.h"

#define STRING_CHARACTERS                                                                          \
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.~%=!*'()"

/* A link in prose may have a bracket or a full stop after it. */
static Token find_link(const char *text) {
    for (Token word; (word = token_next(&text, " \t,;\"<>[]|`")).length;) {
        const char *scheme = memchr(word.text, '(', (size_t)word.length);
        if (scheme && token_starts_with(token_between(scheme + 1, token_end(word)), "http"))
            word = token_between(scheme + 1, token_end(word));
        while (word.length && is_one_of(token_end(word)[-1], ").'!"))
            word.length--;
        if (iss_link_parameter(word).text)
            return word;
    }
    return (Token){0};
}

/* It ends with its column, or at a comment or words that are no part of it. */
static Token string_at(const char *start) {
    const char *end = start + strcspn(start, "\t,;\"#`");
    /* The values of this type may have commas between them. */
    const bool has_commas = *end == ',' && strstr(start, ".ConnectedValues");
    while (has_commas && *end == ',' && is_digit(end[1]))
        end += 1 + strcspn(end + 1, "\t,;\"#`");
    const char *last = end;
    while (last > start && last[-1] != '~' && !(last[-1] == '.' && is_upper(*last)))
        last--;
    last += strspn(last, " ");
    const size_t word = strcspn(last, " ");
    return token_trim(token_between(start, last + word < end ? last + word : end), " ");
}

/* The string or link of a line. Its text is NULL if there is none. */
static Token find_document(const Line *line) {
    const char *start = line_start(line);
    if (iss_starts_string(start))
        return string_at(start);
    /* Lists of a million grids pass here. */
    if (line_is_empty(line) || !strpbrk(start, "~?"))
        return (Token){0};
    for (const char *next = start; (next = strpbrk(next, "\t,;\"`"));) {
        next += 1 + strspn(next + 1, " ");
        if (iss_starts_string(next))
            return string_at(next);
    }
    return find_link(start);
}

static bool recognises(const Line *line) {
    return find_document(line).text;
}

static bool detect(Input *input) {
    (void)input;
    return true;
}

static bool is_comment(const Line *line) {
    return *line_start(line) == '#';
}

/* The line's string if nothing but a comment stands beside it; otherwise an empty one. */
static Token bare_string(const Line *line) {
    const Token none = {line->plain, 0};
    if (*line_start(line) != '.')
        return none;
    const Token string = string_at(line_start(line));
    const char *rest = token_end(string) + strspn(token_end(string), " \t");
    return iss_starts_string(string.text) && (!*rest || *rest == '#') ? string : none;
}

static bool is_fragment(const Line *line) {
    const Token text = token_trim(token_of(line->plain), " \t");
    return text.length && (int)strspn(text.text, STRING_CHARACTERS) == text.length;
}

/* Whether a line can only be the rest of a constraint. */
static bool is_broken_off(const Line *line) {
    return is_fragment(line) && *line_start(line) != '.' && strchr(line->plain, '~');
}

static bool is_givens(Token string) {
    return token_starts_with(string, ".~") || token_starts_with(string, ".Given");
}

typedef enum { SPREAD_NOT, SPREAD_BY_CONSTRAINT, SPREAD_ANYHOW } Spread;

/* How the string on the first line goes on, judged by the lines up to the next that has none.
 * Givens alone are a list of classic puzzles. */
static Spread find_spread(Input *input) {
    bool is_list = false;
    bool only_givens = true;
    int depth = 0;
    for (int index = 0; !(is_list && lines_would_wait(&input->lines, index)); index++) {
        const Line *line = input_line(input, index);
        if (!line || (!is_comment(line) && !is_fragment(line) && !bare_string(line).length))
            break;
        if (is_broken_off(line))
            return SPREAD_ANYHOW;
        const Token string = bare_string(line);
        is_list = iss_count_constraints(string, &depth) > 1 || is_list;
        only_givens = only_givens && (!string.length || is_givens(string));
    }
    return is_list || only_givens ? SPREAD_NOT : SPREAD_BY_CONSTRAINT;
}

/* The number of lines from the first that are comments, if the string goes on after them. */
static int goes_on_after(Input *input, Spread spread, int *depth, bool *has_shape) {
    int index = 0;
    const Line *line;
    while ((line = input_line(input, index)) &&
           (is_comment(line) || (*depth && !*line_start(line))))
        index++;
    if (!line || spread == SPREAD_ANYHOW)
        return line && is_fragment(line) ? index : -1;
    const Token string = bare_string(line);
    const bool is_shape = token_starts_with(string, ".Shape");
    if (!string.length || (is_shape && *has_shape) || iss_count_constraints(string, depth) > 1)
        return -1;
    *has_shape = *has_shape || is_shape;
    return index;
}

/* Moves the lines of a string into Input.gathered. */
static bool gather(Input *input, Spread spread, cluecore_error **error) {
    Text *gathered = &input->gathered;
    text_free(gathered);
    input->gathered_line = input_line(input, 0)->number;
    int depth = 0;
    bool has_shape = false;
    size_t length = 0;
    for (int skipped; (skipped = goes_on_after(input, spread, &depth, &has_shape)) >= 0;) {
        for (int i = 0; i <= skipped; i++) {
            const Line *line = input_line(input, 0);
            length += line->length + 1;
            if (length <= MAX_RECORD_BYTES)
                text_printf(gathered, "%s\n", line->plain);
            lines_drop(&input->lines, 1);
        }
    }
    if (gathered->failed)
        return error_no_memory(error);
    return length <= MAX_RECORD_BYTES ||
           error_set(error, CLUECORE_ERROR_TOO_LARGE, "the string is longer than %d MiB",
                     MAX_RECORD_MIB);
}

static Puzzle *read_document(Input *input, Token document, cluecore_error **error) {
    IssString string = {.error = error};
    Puzzle *puzzle = iss_string_parse(&string, document) ? iss_read(&string, NULL) : NULL;
    if (string.fault)
        input_locate(input, string.fault, error);
    if (puzzle) {
        Text kept = {0};
        text_add_bytes(&kept, document.text, (size_t)document.length);
        puzzle->document = text_keep(&kept, &puzzle->arena);
        puzzle->format = string.is_link ? "iss-link" : "iss";
        input->record.latin = input->record.latin || !puzzle->region_count;
    }
    iss_string_free(&string);
    return puzzle_if(puzzle && (puzzle->document || error_no_memory(error)), puzzle);
}

/* The column before a string names it, or else the one after. */
static void take_title(Input *input, const Line *line, Token document) {
    const char *cursor = line->plain;
    Token title = token_next(&cursor, "\t,;\"`");
    if (token_end(title) > document.text) {
        cursor = token_end(document);
        title = token_next(&cursor, "\t,;\"`");
    }
    title = token_trim(title, " #");
    if (!input->title.length && document.text[0] == '.')
        input_copy(input, title, &input->title);
}

static bool is_one_constraint(const Line *line) {
    int depth = 0;
    return line && !is_givens(bare_string(line)) &&
           iss_count_constraints(bare_string(line), &depth) == 1;
}

static Puzzle *read_line(Input *input, cluecore_error **error) {
    const Line *line = input_line(input, 0);
    const Token document = find_document(line);
    take_title(input, line, document);
    Puzzle *puzzle = read_document(input, document, error);
    if (puzzle && is_one_constraint(line) && is_one_constraint(input_line(input, 1)))
        puzzle = puzzle_if(puzzle_warn(puzzle, error,
                                       "each line is read as a puzzle, since one has several "
                                       "constraints; if they are one puzzle, join the lines"),
                           puzzle);
    input->iss_list_line = line->number + 1;
    lines_drop(&input->lines, 1);
    return puzzle;
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const Line *line = input_line(input, 0);
    const bool is_listed = line->number == input->iss_list_line || !bare_string(line).length;
    const Spread spread = is_listed ? SPREAD_NOT : find_spread(input);
    if (spread == SPREAD_NOT || (spread == SPREAD_ANYHOW && !is_fragment(line)))
        return read_line(input, error);
    if (!gather(input, spread, error))
        return NULL;
    return read_document(input, token_trim(token_of(input->gathered.data), " \t\n"), error);
}

/* The reader of strings takes links too, so that of links is there for its name alone. */
static bool is_asked_for(Input *input) {
    return input_is_from(input, "iss-link") && recognises(input_line(input, 0));
}

const Reader reader_iss_link = {"iss-link", NULL, LAYOUT_WHOLE, NULL, is_asked_for, read};
const Reader reader_iss = {"iss", NULL, LAYOUT_WHOLE, recognises, detect, read};
