/* Changing a clue's number, and dropping or adding a directive of the text form. */
#include "formats/mending/patcher.h"

#include "formats/common/clue_builder.h"
#include "formats/mending/sites.h"
#include "formats/writers.h"

/* The next word that may be part of the clue's directive: its first cell, or a place off the grid.
 * Its length is 0 if there is none. */
static Token next_mention(const char **cursor, Token lines, const Canvas *canvas,
                          const Clue *clue) {
    for (;;) {
        const Token word = word_next(cursor, token_end(lines));
        Place place;
        if (!word.length)
            return word;
        if (token_cell(word, &place.row, &place.column) &&
            (place_cell(canvas, place) != NO_CELL ? place_cell(canvas, place) == clue->cells[0]
                                                  : clue->row_step || clue->column_step))
            return word;
    }
}

static bool try_numbers(Patcher *patcher, Token text, const Clue *clue, int number) {
    const char *cursor = text.text;
    for (Token word; (word = word_next(&cursor, token_end(text))).length;) {
        if (clue_number(clue->kind, word) != clue->value || clue->value == NO_VALUE)
            continue;
        Name written =
            is_letter(*word.text) ? name_number(clue->kind, number) : name_printf("%d", number);
        if (is_lower(*word.text))
            written.text[0] = to_lower(written.text[0]);
        if (patcher_try(patcher, word, written.text))
            return true;
    }
    return false;
}

bool mend_clue_number(Patcher *patcher, const Clue *clue, int number) {
    const Token lines = patcher_lines(patcher);
    const char *cursor = lines.text;
    for (Token word;
         (word = next_mention(&cursor, lines, &patcher->puzzle->canvas, clue)).length;) {
        const Token line = line_around(lines, word.text);
        const char *after_keyword = line.text;
        word_next(&after_keyword, token_end(line));
        after_keyword += *after_keyword == ':';
        /* A directive may leave its number to the default. */
        if (try_numbers(patcher, line, clue, number) ||
            patcher_try(patcher, (Token){after_keyword, 0}, name_printf(" %d", number).text))
            return true;
    }
    /* Other notations keep a sum apart from its cells. */
    return try_numbers(patcher, lines, clue, number);
}

/* A comment on the line stays. */
static Token directive_on(Token lines, Token line) {
    const char *comment = memchr(line.text, '#', (size_t)line.length);
    if (comment)
        return token_between(line.text + strspn(line.text, " \t"), comment);
    if (*token_end(line))
        return token_between(line.text, line_after(line.text));
    const int line_end = line.text > lines.text ? (int)strlen(line_end_of(lines.text)) : 0;
    return (Token){line.text - line_end, line.length + line_end};
}

/* One cell out of a list, with the separator before it, or else after it. */
static Token cell_in_list(Token line, Token word) {
    if (*token_end(word) == ',')
        return (Token){word.text, word.length + (int)strspn(token_end(word), ", ")};
    const Token before = token_trim(token_between(line.text, word.text), " \t,");
    return token_between(token_end(before), token_end(word));
}

bool mend_by_dropping(Patcher *patcher, const Clue *clue) {
    const Token lines = patcher_lines(patcher);
    const char *cursor = lines.text;
    for (Token word;
         (word = next_mention(&cursor, lines, &patcher->puzzle->canvas, clue)).length;) {
        const Token line = line_around(lines, word.text);
        if ((clue->kind->shape == SHAPE_CELL &&
             patcher_try(patcher, cell_in_list(line, word), "")) ||
            patcher_try(patcher, directive_on(lines, line), ""))
            return true;
    }
    return false;
}

bool mend_by_adding(Patcher *patcher, const Clue *clue) {
    const Token lines = patcher_lines(patcher);
    Text directive = {0};
    text_add(&directive, line_end_of(text_view(&patcher->text)));
    write_clue(&directive, patcher->target, clue);
    if (directive.failed)
        error_no_memory(&patcher->error);
    bool done = false;
    for (const char *end = token_end(lines); !done && !patcher->error && end > lines.text;) {
        const Token line = line_around(lines, end - 1);
        const Token content = token_trim(line, " \t");
        end = line.text;
        done = content.length && *content.text != '#' &&
               patcher_try(patcher, (Token){token_end(line), 0}, directive.data);
    }
    text_free(&directive);
    return done;
}
