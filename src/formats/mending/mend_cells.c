/* Writing one cell of a grid, in the way that the text writes the others. */
#include "formats/mending/patcher.h"

#include "formats/mending/sites.h"
#include "formats/writers.h"

#include <stdlib.h>

enum { MAX_PROBES = 2048 };

/* Cells mostly stand in their order, so this bisects first, and only then tries every site. */
typedef struct {
    Patcher *patcher;
    int cell;
    Sites sites;
    size_t low;
    size_t high;
    bool exhaustive;
    int probes;
} Search;

static Search search_begin(Patcher *patcher, int cell) {
    const Sites sites = sites_find(patcher_lines(patcher), patcher->puzzle);
    if (sites.failed)
        error_no_memory(&patcher->error);
    return (Search){.patcher = patcher, .cell = cell, .sites = sites, .high = sites.count};
}

/* The middle site, then those at the quarters, and so on. NULL once all have been tried. */
static Site *pick(const Search *search) {
    const size_t count = search->high - search->low;
    for (size_t parts = 2; parts < 4 * count; parts *= 2)
        for (size_t part = 1; part < parts; part += 2) {
            Site *site = &search->sites.items[search->low + (uint64_t)count * part / parts];
            if (!site->tried)
                return site;
        }
    return NULL;
}

static bool is_sukaku(const Puzzle *puzzle) {
    return puzzle->format && strcmp(puzzle->format, writer_sukaku.name) == 0;
}

static Effect probe(Patcher *patcher, Token place) {
    const Puzzle *puzzle = patcher->puzzle;
    const char first = name_value(puzzle, 1).text[0];
    const bool has_first = memchr(place.text, to_lower(first), (size_t)place.length) ||
                           memchr(place.text, to_upper(first), (size_t)place.length);
    if (is_sukaku(puzzle) && !is_one_of(*place.text, ".0"))
        return patcher_probe(patcher, place, ".");
    return patcher_probe(patcher, place, name_value(puzzle, 1 + has_first).text);
}

/* All of the cell that a site is part of, with any quotes. */
static Token widen(const Search *search, const Site *site) {
    Token place = site->place;
    if (site->word.length > place.length && probe(search->patcher, site->word).cell == search->cell)
        place = site->word;
    const bool quoted = place.text > search->patcher->text.data &&
                        is_one_of(place.text[-1], "\"'") && *token_end(place) == place.text[-1];
    return quoted ? (Token){place.text - 1, place.length + 2} : place;
}

/* Finds the next place that decides the cell. */
static bool search_next(Search *search, Token *place) {
    while (patcher_can_go_on(search->patcher) && search->probes++ < MAX_PROBES) {
        Site *site = pick(search);
        if (!site && search->exhaustive)
            return false;
        if (!site) {
            search->exhaustive = true;
            search->low = 0;
            search->high = search->sites.count;
            continue;
        }
        site->tried = true;
        const Effect effect = probe(search->patcher, site->place);
        if (effect.cell == search->cell) {
            *place = widen(search, site);
            return true;
        }
        const int side = effect.cell < 0 ? effect.side : effect.cell - search->cell;
        if (side < 0 && !search->exhaustive)
            search->low = (size_t)(site - search->sites.items) + 1;
        if (side > 0 && !search->exhaustive)
            search->high = (size_t)(site - search->sites.items);
    }
    return false;
}

/* Finds a cell that is written as `cell` is to be: one with a given, or one with no clue. */
static bool find_model(Patcher *patcher, int cell, bool given, Token *model) {
    const Puzzle *puzzle = patcher->puzzle;
    Value givens[MAX_CELLS];
    bool clued[MAX_CELLS] = {false};
    puzzle_givens(puzzle, givens);
    for (int i = 0; i < puzzle->clue_count; i++)
        if (clue_is_candidates(&puzzle->clues[i]))
            clued[puzzle->clues[i].cells[0]] = true;
    for (int step = 0; step < puzzle->cell_count; step++) {
        const int other = (cell + step) % puzzle->cell_count;
        if (given ? !givens[other] : givens[other] || clued[other])
            continue;
        Search search = search_begin(patcher, other);
        const bool found = search_next(&search, model);
        free(search.sites.items);
        return found;
    }
    return false;
}

/* `bare` with the quotes, the leading 0 or the decimal point of the model. */
static Name spell(const char *bare, Token model) {
    const Token core = token_trim(model, "\"'");
    const int quote = core.length < model.length;
    const bool padded = core.length == 2 && core.text[0] == '0' && !bare[1];
    const bool decimal = core.length > 2 && token_is((Token){token_end(core) - 2, 2}, ".0");
    return name_printf("%.*s%s%s%s%.*s", quote, model.text, padded ? "0" : "", bare,
                       decimal ? ".0" : "", quote, model.text);
}

typedef enum { ALIGN_NONE, ALIGN_LEFT, ALIGN_RIGHT } Alignment;

static bool parts_words(Token line, int column) {
    return column < 0 || column >= line.length || is_one_of(line.text[column], " |,[]");
}

/* Whether the other rows have a word that starts or ends in the same column. */
static Alignment find_alignment(const Patcher *patcher, Token place) {
    const Token lines = patcher_lines(patcher);
    const int start = (int)(place.text - line_around(lines, place.text).text);
    const int end = start + place.length;
    const int rows = patcher->puzzle->canvas.grid_rows;
    int starts = 0;
    int ends = 0;
    for (const char *next = lines.text; next < token_end(lines); next = line_after(next)) {
        const Token line = line_around(lines, next);
        starts += parts_words(line, start - 1) && !parts_words(line, start);
        ends += parts_words(line, end) && !parts_words(line, end - 1);
    }
    if (starts > ends)
        return starts >= rows && *token_end(place) == ' ' ? ALIGN_LEFT : ALIGN_NONE;
    const bool spaced = !start || is_one_of(place.text[-1], " [");
    return ends >= rows && spaced ? ALIGN_RIGHT : ALIGN_NONE;
}

/* Keeps the columns straight, by giving or taking spaces. */
static bool try_cell(Patcher *patcher, Token place, Name cell) {
    const int width = (int)strlen(cell.text);
    const bool ascii = (unsigned char)*place.text < 0x80 && (unsigned char)*cell.text < 0x80;
    const Alignment alignment = ascii && width && place.length && width != place.length
                                    ? find_alignment(patcher, place)
                                    : ALIGN_NONE;
    const char *line = line_around(patcher_lines(patcher), place.text).text;
    while (alignment == ALIGN_LEFT && place.length < width && strspn(token_end(place), " ") > 1)
        place.length++;
    while (alignment == ALIGN_RIGHT && place.length < width && place.text > line &&
           place.text[-1] == ' ' && (place.text == line + 1 || is_one_of(place.text[-2], " [")))
        place = (Token){place.text - 1, place.length + 1};
    const int field = alignment == ALIGN_NONE ? 0 : place.length;
    return patcher_try(
        patcher, place,
        name_printf("%*s", alignment == ALIGN_LEFT ? -field : field, cell.text).text);
}

/* Without a blank to go by, the grid is full or holds pencil marks. */
static bool try_first_blank(Patcher *patcher, Token place) {
    const Puzzle *puzzle = patcher->puzzle;
    const Token line = line_around(patcher_lines(patcher), place.text);
    const bool listed = memchr(line.text, ',', (size_t)line.length) || place.length > 1;
    const Name all =
        name_printf("%.*s", puzzle->value_count, *puzzle->symbols ? puzzle->symbols : "123456789");
    return (listed && try_cell(patcher, place, spell("0", place))) ||
           try_cell(patcher, place, spell(".", place)) || try_cell(patcher, place, all);
}

/* The place is one of the cell's N characters. */
static bool try_sukaku(Patcher *patcher, Token place, int value) {
    const int width = patcher->puzzle->value_count;
    const Token lines = patcher_lines(patcher);
    const Token line = line_around(lines, place.text);
    const bool dotted =
        memchr(line.text, '.', (size_t)line.length) || !memchr(line.text, '0', (size_t)line.length);
    const Value grid[MAX_CELLS] = {(Value)value};
    Text written = {0};
    writer_sukaku.write_values(&written, patcher->puzzle, grid);
    if (written.failed)
        error_no_memory(&patcher->error);
    Name cell = name_printf("%.*s", width, text_view(&written));
    text_free(&written);
    for (char *dot; !dotted && (dot = strchr(cell.text, '.'));)
        *dot = '0';
    for (int shift = 0; shift < width && shift <= place.text - line.text; shift++)
        if (width - shift <= token_end(line) - place.text &&
            patcher_try(patcher, (Token){place.text - shift, width}, cell.text))
            return true;
    return false;
}

static bool try_value(Patcher *patcher, Token place, int cell, int value) {
    if (is_sukaku(patcher->puzzle))
        return try_sukaku(patcher, place, value);
    Token model = place;
    const bool found = find_model(patcher, cell, value != 0, &model);
    if (value)
        return try_cell(patcher, place, spell(name_value(patcher->puzzle, value).text, model));
    return (found && try_cell(patcher, place, name_printf("%.*s", model.length, model.text))) ||
           try_first_blank(patcher, place);
}

bool mend_cell(Patcher *patcher, int cell, int value) {
    Search search = search_begin(patcher, cell);
    bool done = false;
    for (Token place; !done && search_next(&search, &place);)
        done = try_value(patcher, place, cell, value);
    free(search.sites.items);
    return done;
}
