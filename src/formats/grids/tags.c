#include "formats/grids/tags.h"

#include "base/memory.h"

enum { LONGEST_TAG = 200, FEWEST_GRID_CELLS = 15 };

typedef struct {
    Token text; /* of length 0 if there is no tag */
    bool closes;
} Tag;

static Tag tag_at(const char *start, const char *end) {
    static const char *const names[] = {"code",    "pre", "tt",  "font", "size", "quote",
                                        "spoiler", "p",   "div", "span", "br",   "blockquote"};
    const bool slash = start + 1 < end && start[1] == '/';
    Token name = {start + 1 + slash, 0};
    while (token_end(name) < end && is_letter(*token_end(name)))
        name.length++;
    const size_t room = (size_t)(end - start < LONGEST_TAG ? end - start : LONGEST_TAG);
    const char *last = name.length ? memchr(start, *start == '[' ? ']' : '>', room) : NULL;
    /* "[P . . 3]" is a row of a large grid. */
    if (!last ||
        (last != token_end(name) && !memchr(start, '=', (size_t)(last - start)) && last[-1] != '/'))
        return (Tag){0};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (token_is(name, names[i]) && (name.length > 1 || *start == '<'))
            return (Tag){token_between(start, last + 1), slash || token_is(name, "br")};
    return (Tag){0};
}

static bool may_hold_grid(const char *start, const char *end) {
    int cells = 0;
    for (; start < end && cells < FEWEST_GRID_CELLS; start++)
        cells += is_digit(*start) || *start == '.';
    return cells == FEWEST_GRID_CELLS;
}

Token tags_strip(Token line) {
    const char *start = line.text;
    const char *end = token_end(line);
    /* Few lines have a tag, and memchr() says so several times sooner than strpbrk(). */
    if (!memchr(start, '[', (size_t)line.length) && !memchr(start, '<', (size_t)line.length))
        return line;
    for (const char *next = start; (next = strpbrk(next, "[<")) && next < end; next++) {
        const Tag tag = tag_at(next, end);
        if (!tag.text.length)
            continue;
        const bool after_text = token_trim(token_between(start, next), " \t").length;
        if (tag.closes && after_text)
            return token_between(start, may_hold_grid(next, end) ? end : next);
        if (may_hold_grid(start, next))
            break;
        start = token_end(tag.text);
        next = start - 1;
    }
    return token_between(start, end);
}
