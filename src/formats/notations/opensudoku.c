/* OpenSudoku's XML: <game data="..."/> under <opensudoku>, or under a <folder> in version 2. */
#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/common/xml.h"
#include "formats/grids/player.h"
#include "formats/readers.h"

#include <stdlib.h>

enum { SIZE = 9, CELLS = SIZE * SIZE, PROLOGUE_LINES = 64, LAST_DATA_VERSION = 4 };

/* Each game's title repeats the name, so a long one is cut. */
enum { NAME_BYTES = 200 };

typedef struct {
    const char *data;
    const char *title;
    uint64_t line;
} Game;

typedef struct {
    Xml *xml;
    uint64_t first_line;
    int depth;
    bool ended;
    bool in_name;
    Text name;     /* of the pack or folder */
    size_t number; /* of the last game within that */
    Game *games;   /* those of the last line, of which `taken` have been returned */
    size_t count;
    size_t capacity;
    size_t taken;
    Arena arena;           /* owns their strings */
    cluecore_error *fault; /* is returned after them */
} Pack;

static void add_to_name(Pack *pack, const char *text, size_t length) {
    /* A byte of the form 10xxxxxx goes on with a character. */
    for (size_t i = 0; i < length && (pack->name.length < NAME_BYTES || (text[i] & 0xc0) == 0x80);
         i++)
        text_add_char(&pack->name, text[i]);
    for (size_t i = 0; i < pack->name.length; i++)
        if (is_one_of(pack->name.data[i], "\n\r\t"))
            pack->name.data[i] = ' ';
}

static void add_game(Pack *pack, const char *data) {
    const Token name = token_trim(token_of(text_view(&pack->name)), " ");
    Text title = {0};
    text_printf(&title, "%.*s%sgame %zu", name.length, name.text, name.length ? ", " : "",
                ++pack->number);
    const Game game = {arena_string(&pack->arena, data ? data : ""),
                       text_keep(&title, &pack->arena), pack->first_line + xml_line(pack->xml) - 1};
    Game *games = memory_reserve(pack->games, &pack->capacity, pack->count + 1, sizeof *games);
    if (games)
        pack->games = games;
    if (!games || pack->arena.failed || pack->name.failed) {
        error_no_memory(&pack->fault);
        return;
    }
    games[pack->count++] = game;
}

static void on_start(void *context, const char *element, const char *const *attributes) {
    Pack *pack = context;
    pack->in_name = ++pack->depth == 2 && strcmp(element, "name") == 0;
    if (strcmp(element, "game") == 0) {
        add_game(pack, xml_attribute(attributes, "data"));
    } else if (strcmp(element, "folder") == 0) {
        const char *name = xml_attribute(attributes, "name");
        text_free(&pack->name);
        add_to_name(pack, name, name ? strlen(name) : 0);
        pack->number = 0;
    }
}

static void on_end(void *context, const char *element) {
    (void)element;
    Pack *pack = context;
    pack->in_name = false;
    pack->ended = --pack->depth == 0;
}

static void on_text(void *context, const char *text, size_t length) {
    Pack *pack = context;
    if (pack->in_name)
        add_to_name(pack, text, length);
}

/* The rest of a damaged pack would otherwise be read as a list of lines. */
static void skip_rest(Input *input) {
    bool closed = false;
    for (const Line *line; !closed && (line = input_line(input, 0)); lines_drop(&input->lines, 1))
        closed = strstr(line->plain, "</opensudoku") != NULL;
}

static void parse_line(Input *input, Pack *pack) {
    const Line *line = input_line(input, 0);
    const char *text = line ? text_view(&line->text) : "";
    if (line && line->number == pack->first_line)
        text += strspn(text, " \t");
    if (line && line->fault)
        input_fail_line(input, line, &pack->fault);
    else if (!xml_feed(pack->xml, text, strlen(text), !line, &pack->fault) ||
             (line && !xml_feed(pack->xml, "\n", 1, false, &pack->fault)))
        error_locate(&pack->fault, input->name, pack->first_line + xml_line(pack->xml) - 1,
                     xml_column(pack->xml));
    if (pack->fault)
        skip_rest(input);
    else
        lines_drop(&input->lines, 1);
    pack->ended = pack->ended || pack->fault || !line;
}

static bool fail_cell(int cell, cluecore_error **error) {
    return error_set(error, CLUECORE_ERROR_INPUT,
                     "the saved game is damaged at %s, expected value|notes|editable| for 81 cells",
                     name_square_cell(SIZE, cell).text);
}

/* "version: 1", then value|notes|editable| for each cell. Version 4 has two fields of notes. */
static bool take_saved_cells(const char *cursor, Value *givens, Entries *entries,
                             cluecore_error **error) {
    static const char separators[] = "| \t\r\n";
    const Token written = token_next(&cursor, separators);
    const int version = token_number(written);
    if (version < 1 || version > LAST_DATA_VERSION)
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the saved game has version %s, expected 1 to %d",
                         quote_text(written).text, LAST_DATA_VERSION);
    for (int cell = 0; cell < CELLS; cell++) {
        const int value = token_number(token_next(&cursor, separators));
        for (int notes = version == 4 ? 2 : 1; notes > 0; notes--)
            token_next(&cursor, separators);
        const int editable = token_number(token_next(&cursor, separators));
        if (value < 0 || value > SIZE || editable < 0 || editable > 1)
            return fail_cell(cell, error);
        (editable ? entries->values : givens)[cell] = (Value)value;
    }
    return !token_next(&cursor, separators).length || fail_cell(CELLS - 1, error);
}

static Puzzle *read_data(Input *input, const char *data, cluecore_error **error) {
    static const char saved[] = "version:";
    const Token text = token_trim(token_of(data), " \t\r\n");
    if (token_starts_with(text, saved)) {
        Value givens[CELLS] = {0};
        Entries entries = {0};
        if (!take_saved_cells(text.text + strlen(saved), givens, &entries, error))
            return NULL;
        Puzzle *puzzle = puzzle_from_values(SIZE, givens, error);
        return puzzle_if(puzzle && entries_apply(input, &entries, puzzle, error), puzzle);
    }
    const int digits = (int)strspn(text.text, "0123456789.");
    if (digits < text.length)
        error_set(error, CLUECORE_ERROR_INPUT, "the game's data has %s, expected only digits",
                  quote_text(token_between(text.text + digits, token_end(text))).text);
    else if (cells_unpack(text, input->cells) != CELLS)
        error_set(error, CLUECORE_ERROR_INPUT, "the game's data has %d cells, expected 81", digits);
    else
        return cells_to_puzzle(input, SIZE, true, error);
    return NULL;
}

static Puzzle *next_game(Input *input, void *state, cluecore_error **error) {
    Pack *pack = state;
    while (pack->taken == pack->count && !pack->ended) {
        arena_free(&pack->arena);
        pack->taken = pack->count = 0;
        parse_line(input, pack);
    }
    if (pack->taken == pack->count) {
        if (pack->fault)
            error_pass(error, pack->fault);
        pack->fault = NULL;
        return NULL;
    }
    const Game *game = &pack->games[pack->taken++];
    input->record.line = game->line;
    text_free(&input->title);
    text_add(&input->title, game->title);
    Puzzle *puzzle = read_data(input, game->data, error);
    if (puzzle)
        puzzle->format = "line";
    return puzzle;
}

static void pack_free(void *state) {
    Pack *pack = state;
    xml_free(pack->xml);
    text_free(&pack->name);
    arena_free(&pack->arena);
    cluecore_error_free(pack->fault);
    free(pack->games);
    free(pack);
}

static bool recognises(const Line *line) {
    const char *start = line_start(line);
    return start[0] == '<' &&
           (is_one_of(start[1], "?!") || strncmp(start + 1, "opensudoku", 10) == 0);
}

static bool detect(Input *input) {
    for (int index = 0; index < PROLOGUE_LINES && input_line(input, index); index++)
        if (strstr(input_line(input, index)->plain, "<opensudoku"))
            return true;
    return false;
}

static Puzzle *read(Input *input, cluecore_error **error) {
    static const XmlHandlers handlers = {on_start, on_end, on_text};
    Pack *pack = memory_new(1, sizeof *pack);
    if (pack) {
        input->pending = (Pending){pack, next_game, pack_free};
        pack->first_line = input_line(input, 0)->number;
        /* Lines are UTF-8 by now, whatever the declaration says. */
        pack->xml = xml_new(&handlers, pack, "UTF-8", error);
    }
    if (!pack || !pack->xml) {
        input_drop_pending(input);
        skip_rest(input);
        return puzzle_if(error_no_memory(error), NULL);
    }
    Puzzle *puzzle = next_game(input, pack, error);
    if (!puzzle && !*error)
        error_set(error, CLUECORE_ERROR_INPUT, "the OpenSudoku file has no <game>");
    return puzzle;
}

const Reader reader_opensudoku = {"opensudoku", NULL, LAYOUT_WHOLE, recognises, detect, read};
