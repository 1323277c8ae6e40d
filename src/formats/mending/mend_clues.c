/* Changing a clue's number, and rewriting, dropping or adding a directive of the text form. */
#include "formats/mending/patcher.h"

#include "formats/common/clue_builder.h"
#include "formats/mending/sites.h"
#include "formats/writers.h"

/* One clue goes and one comes. A line that gained less would have lost some other clue. */
enum { REPLACEMENT_GAIN = 2 };

/* The next word that may be part of the clue's directive: its first cell, or a place off the grid.
 * Its length is 0 if there is none. */
static Token next_mention(const char **cursor, Token lines, const Puzzle *puzzle,
                          const Clue *clue) {
    const Canvas *canvas = &puzzle->canvas;
    for (;;) {
        const Token word = word_next(cursor, token_end(lines));
        Place place;
        if (!word.length || (clue->cells[0] >= canvas->cell_count &&
                             token_is(word, name_cell(puzzle, clue->cells[0]).text)))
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
    for (Token word; (word = next_mention(&cursor, lines, patcher->puzzle, clue)).length;) {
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

bool mend_by_dropping(Patcher *patcher, const Clue *clue) {
    const Token lines = patcher_lines(patcher);
    const char *cursor = lines.text;
    for (Token word; (word = next_mention(&cursor, lines, patcher->puzzle, clue)).length;) {
        const Token line = line_around(lines, word.text);
        if ((clue->kind->shape == SHAPE_CELL &&
             patcher_try(patcher, word_in_list(line, word), "")) ||
            patcher_try(patcher, directive_on(lines, line), ""))
            return true;
    }
    return false;
}

/* Adds a word, in capitals if it names a cell and the model does so in capitals. */
static void add_in_case_of(Text *text, Token word, Token model) {
    Place cell;
    const bool raises =
        *model.text == 'R' && token_cell(token_trim(word, " ()"), &cell.row, &cell.column);
    for (int i = 0; i < word.length; i++)
        text_add_char(text, (char)(raises ? to_upper(word.text[i]) : word.text[i]));
}

/* The new directive keeps the old one's keyword as it was typed, and the case of its cells. */
static bool try_directive(Patcher *patcher, Token line, Token mention, const Clue *old,
                          const Clue *new) {
    const Token place = content_of(line);
    Text directive = {0};
    Text written = {0};
    write_clue(&directive, patcher->target, new);
    const char *rest = text_view(&directive);
    if (old->kind == new->kind) {
        text_add_bytes(&written, place.text, strcspn(place.text, " \t\r\n"));
        rest += strcspn(rest, " ");
    }
    while (*rest) {
        const Token word = {rest, 1 + (int)strcspn(rest + 1, " ")};
        add_in_case_of(&written, word, mention);
        rest = token_end(word);
    }
    written.failed |= directive.failed;
    text_free(&directive);
    return patcher_try_text(patcher, place, &written, REPLACEMENT_GAIN);
}

/* The clue's cells, if the text lists them from `first` on. `gap` is what parts the first two. */
static Token find_cell_list(const Puzzle *puzzle, Token lines, Token first, const Clue *clue,
                            Token *gap) {
    const char *cursor = token_end(first);
    for (int i = 1; i < clue->cell_count; i++) {
        const Token word = word_next(&cursor, token_end(lines));
        Place place;
        if (!token_cell(word, &place.row, &place.column) ||
            place_cell(&puzzle->canvas, place) != clue->cells[i])
            return (Token){0};
        if (i == 1)
            *gap = token_between(token_end(first), word.text);
    }
    return token_between(first.text, cursor);
}

bool mend_cell_list(Patcher *patcher, const Clue *old, const Clue *new) {
    const Token lines = patcher_lines(patcher);
    const char *cursor = lines.text;
    if (old->kind != new->kind || old->part_count > 1 || old->row_step || old->column_step)
        return false;
    for (Token word; (word = next_mention(&cursor, lines, patcher->puzzle, old)).length;) {
        Token gap = token_of(*token_end(word) == '"' ? "\", \"" : " ");
        const Token place = find_cell_list(patcher->puzzle, lines, word, old, &gap);
        if (!place.text)
            continue;
        Text list = {0};
        for (int i = 0; i < new->cell_count; i++) {
            text_add_bytes(&list, gap.text, i ? (size_t)gap.length : 0);
            add_in_case_of(&list, token_of(name_cell(patcher->target, new->cells[i]).text), word);
        }
        if (patcher_try_text(patcher, place, &list, REPLACEMENT_GAIN))
            return true;
    }
    return false;
}

bool mend_by_rewriting(Patcher *patcher, const Clue *old, const Clue *new) {
    const Token lines = patcher_lines(patcher);
    const char *cursor = lines.text;
    for (Token word; (word = next_mention(&cursor, lines, patcher->puzzle, old)).length;) {
        if (try_directive(patcher, line_around(lines, word.text), word, old, new))
            return true;
    }
    return false;
}

bool mend_by_adding(Patcher *patcher, const char *directive) {
    const Token lines = patcher_lines(patcher);
    /* A first pass looks only below directives with the same keyword, to keep those together. */
    for (size_t keyword = strcspn(directive, " ") + 1, pass = 0; pass < 2; pass++, keyword = 0)
        for (const char *end = token_end(lines); !patcher->error && end > lines.text;) {
            const Token line = line_around(lines, end - 1);
            end = line.text;
            if (!content_of(line).length || strncmp(line.text, directive, keyword) != 0)
                continue;
            Text added = {0};
            text_printf(&added, "%s%s", line_end_of(text_view(&patcher->text)), directive);
            if (patcher_try_text(patcher, (Token){token_end(line), 0}, &added, 1))
                return true;
        }
    return false;
}
