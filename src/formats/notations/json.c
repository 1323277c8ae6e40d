/* JSON from other programs: a record's text, value by value and puzzle by puzzle. A list that is
 * long or damaged is parsed one item at a time, so that a bad item costs only itself. */
#include "base/memory.h"
#include "formats/common/bracketed.h"
#include "formats/common/cells.h"
#include "formats/notations/json_puzzle.h"
#include "formats/notations/json_text.h"
#include "formats/readers.h"

#include <errno.h>
#include <stdlib.h>

enum { SHORTEST_GRID = 15, DETECTED_LINES = 2 * MAX_VALUES };

typedef struct {
    const char *at; /* in Input.gathered */
    uint64_t line;
    uint64_t column;
} TextPlace;

typedef struct {
    const char *next;   /* the text that is still to parse */
    TextPlace position; /* of the last item or error */
    bool paused;        /* more of the list is still to gather */
    bool in_list;       /* its items are being parsed one by one */
    bool shares_line;   /* the last of them does */
    json_t *root;
    JsonItems found;
    size_t taken;  /* how many of those have been read */
    size_t number; /* of the last item within the record */
} Collection;

static void move_to(TextPlace *position, const char *place) {
    for (; position->at < place; position->at++) {
        position->line += *position->at == '\n';
        /* A byte of the form 10xxxxxx goes on with a character. */
        position->column =
            *position->at == '\n' ? 1 : position->column + ((*position->at & 0xc0) != 0x80);
    }
}

static bool gather(Input *input, Collection *collection, cluecore_error **error) {
    const bool first = !collection->paused;
    const bool gathered = bracketed_gather_json(input, &collection->paused, error);
    char *text = input->gathered.data;
    collection->position = (TextPlace){text, input->gathered_line, 1};
    collection->next = !gathered ? "" : first ? bracketed_skip_name(text) : text;
    /* Python and JavaScript put the strings of a list in single quotes. */
    if (gathered && (!first || *collection->next == '[') && !strchr(text, '"'))
        for (char *quote = text; (quote = strchr(quote, '\''));)
            *quote = '"';
    return gathered;
}

static const char *skip_separators(const char *next) {
    for (;;) {
        next += strspn(next, " \t\n,;");
        if (*next != '#' && strncmp(next, "//", 2) != 0)
            return next;
        next += strcspn(next, "\n");
    }
}

/* A value, or why there is none. */
typedef struct {
    json_t *root;
    json_error_t cause;
    bool out_of_memory;
    const char *end;
} Parse;

static Parse parse(const Input *input, const char *text) {
    Parse parse = {0};
    const size_t length = input->gathered.length - (size_t)(text - input->gathered.data);
    /* Jansson reports some failed allocations as errors of syntax. */
    errno = 0;
    parse.root =
        json_loadb(text, length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK,
                   &parse.cause);
    parse.end = text + parse.cause.position;
    parse.out_of_memory =
        !parse.root && (errno == ENOMEM || !parse.cause.text[0] ||
                        json_error_code(&parse.cause) == json_error_out_of_memory);
    return parse;
}

static bool fail_syntax(const Input *input, Collection *collection, const Parse *parse,
                        cluecore_error **error) {
    if (parse->out_of_memory)
        return error_no_memory(error);
    /* Jansson goes on to quote the input, possibly in the middle of a character. */
    const char *reason = parse->cause.text;
    const char *near = strstr(reason, " near ");
    if (json_error_code(&parse->cause) == json_error_stack_overflow)
        error_set(error, CLUECORE_ERROR_TOO_LARGE,
                  "the JSON is nested more than %d deep, expected an f-puzzles object",
                  JSON_PARSER_MAX_DEPTH);
    else
        error_set(error, CLUECORE_ERROR_INPUT, "the JSON is not valid: %.*s",
                  near ? (int)(near - reason) : (int)strlen(reason), reason);
    move_to(&collection->position, collection->next);
    TextPlace fault = collection->position;
    move_to(&fault, parse->end - 1);
    return error_locate(error, input->name, fault.line, fault.column);
}

/* The brackets of a damaged item may not close. If it starts its line, the next line that starts
 * in the same way starts the next item, and one that is indented less ends the list. */
static const char *skip_damaged(const Input *input, const char *start) {
    const char *margin = start;
    while (margin > input->gathered.data && is_one_of(margin[-1], " \t"))
        margin--;
    const size_t indent = (size_t)(start - margin);
    if (margin == input->gathered.data || margin[-1] == '\n')
        for (const char *next = start; (next = strchr(next, '\n'));) {
            const size_t other = strspn(++next, " \t");
            if ((other == indent && next[other] == *start) ||
                (next[other] == ']' && (other < indent || !next[other + 1])))
                return next;
        }
    return json_skip_value(start);
}

/* Whether a list that cannot be parsed whole is a collection, and not one damaged grid. */
static bool is_collection(const Input *input, const char *list) {
    const char *next = list + 1;
    for (int tries = 0; tries < 3 && *(next = skip_separators(next)); tries++) {
        const Parse item = parse(input, next);
        const bool holds = item.root && json_holds_puzzle(item.root, true);
        json_decref(item.root);
        if (holds)
            return true;
        next = item.root ? item.end : skip_damaged(input, next);
    }
    return false;
}

/* Notes whether an item of the list has a neighbour on its line. */
static void note_neighbours(Collection *collection, const char *end) {
    const bool followed = !is_one_of(end[strspn(end, " \t,")], "\n]") && end[strspn(end, " \t,")];
    if (followed || collection->shares_line)
        for (size_t i = 0; i < collection->found.count; i++)
            collection->found.items[i].shares_line = true;
    collection->shares_line = followed;
}

/* Parses the value at `next`, or else steps into it as a list. */
static bool take_value(Input *input, Collection *collection, cluecore_error **error) {
    const char *start = collection->next;
    const Parse value = parse(input, start);
    if (value.root) {
        json_decref(collection->root);
        collection->root = value.root;
        collection->next = value.end;
        collection->taken = 0;
        const bool found = json_items_find(&collection->found, input, value.root, start,
                                           collection->in_list, error);
        note_neighbours(collection, value.end);
        return found;
    }
    if (!value.out_of_memory && *start == '[' && !collection->in_list &&
        (collection->paused || is_collection(input, start))) {
        collection->in_list = true;
        collection->next++;
        return true;
    }
    fail_syntax(input, collection, &value, error);
    if (collection->in_list)
        text_printf(&input->title, "item %zu", ++collection->number);
    collection->next = collection->in_list ? skip_damaged(input, start) : "";
    return false;
}

/* Returns false at the end, and on an error. */
static bool find_items(Input *input, Collection *collection, cluecore_error **error) {
    while (collection->taken >= collection->found.count) {
        collection->next = skip_separators(collection->next);
        const char next = *collection->next;
        if (next == ']') {
            collection->in_list = false;
            collection->next++;
        } else if (next) {
            if (!take_value(input, collection, error))
                return false;
        } else if (collection->paused && input_line(input, 0) && !input_line(input, 0)->fault) {
            if (!gather(input, collection, error))
                return false;
        } else {
            const bool closed = !collection->in_list;
            collection->in_list = collection->paused = false;
            if (closed)
                return false;
            move_to(&collection->position, input->gathered.data + input->gathered.length);
            input->record.line = collection->position.line;
            return error_set(error, CLUECORE_ERROR_INPUT,
                             "the JSON is not valid: the list is cut short, expected ']'");
        }
    }
    return true;
}

static Puzzle *next_item(Input *input, void *state, cluecore_error **error) {
    Collection *collection = state;
    if (!find_items(input, collection, error))
        return NULL;
    const JsonItem *item = &collection->found.items[collection->taken++];
    collection->number++;
    move_to(&collection->position, item->start);
    input->record.line = collection->position.line;
    Puzzle *puzzle = json_read_item(input, &collection->found, item, error);
    if (input->title.length || (puzzle && puzzle->title))
        return puzzle;
    if (item->label)
        text_add(&input->title, item->label);
    else if (item->shares_line || (!puzzle && (item->is_listed || collection->in_list)))
        text_printf(&input->title, "item %zu", collection->number);
    return puzzle;
}

static void collection_free(void *state) {
    Collection *collection = state;
    json_decref(collection->root);
    json_items_free(&collection->found);
    free(collection);
}

/* What the start of a list has shown. */
typedef struct {
    int depth;
    int strings; /* that are long enough for a grid */
    int rows;    /* shorter strings of cells within inner lists */
    int commas;  /* within the latest inner list */
    bool sure;
} Glance;

static void glance_at(const char *next, Glance *glance) {
    for (; *next && !glance->sure; next++) {
        const char *end = is_one_of(*next, "\"'") ? strchr(next + 1, *next) : NULL;
        glance->strings += end && end - next > SHORTEST_GRID;
        glance->rows += end && glance->depth == 2 && end - next > CLUECORE_MIN_SIZE &&
                        (is_digit(next[1]) || next[1] == '.') && strncmp(end - 2, ".0", 2) != 0;
        next = end ? end : next;
        glance->depth += (*next == '[') - (*next == ']');
        glance->commas = *next == '[' ? 0 : glance->commas + (*next == ',');
        const bool object = *next == '{' && is_one_of(next[1 + strspn(next + 1, " ")], "\"}");
        glance->sure = object || (*next == '{' && !next[1]) ||
                       (glance->depth > 2 && !is_one_of(*next, "[ \t")) || glance->strings > 1 ||
                       glance->rows >= CLUECORE_MIN_SIZE ||
                       (glance->depth == 2 && glance->commas > MAX_VALUES);
        if (!glance->depth)
            return;
    }
}

/* A list that is one grid of plain cells is for the readers of arrays and lines. */
static bool opens_collection(Input *input, const char *list) {
    Glance glance = {0};
    glance_at(list, &glance);
    for (int index = 1; !glance.sure && glance.depth > 0 && index < DETECTED_LINES; index++) {
        const Line *line = input_line(input, index);
        /* That is the next array, after one that was cut short. */
        if (!line || (glance.depth == 1 && glance.commas && strncmp(line->plain, "[[", 2) == 0 &&
                      !strstr(input_line(input, index - 1)->plain, "]],")))
            break;
        glance_at(line->plain, &glance);
    }
    return glance.sure;
}

static bool detect(Input *input) {
    const Line *line = input_line(input, 0);
    const char *start = line_start(line);
    if (is_letter(*start))
        start = bracketed_skip_name(start);
    if (*start == '[')
        return input_is_from(input, "json") || opens_collection(input, start);
    if (*start != '{')
        return false;
    const char *next = start + 1 + strspn(start + 1, " \t");
    if (*next && start == line_start(line))
        return is_one_of(*next, "\"'}") || is_letter(*next);
    if (!*next && input_line(input, 1))
        next = line_start(input_line(input, 1));
    return start == line_start(line) ? *next != '{' : *next == '"';
}

static Puzzle *read(Input *input, cluecore_error **error) {
    Collection *collection = memory_new(1, sizeof *collection);
    if (!collection) {
        lines_drop(&input->lines, 1);
        return puzzle_if(error_no_memory(error), NULL);
    }
    input->pending = (Pending){collection, next_item, collection_free};
    Puzzle *puzzle = gather(input, collection, error) ? next_item(input, collection, error) : NULL;
    if (!puzzle && !*error)
        error_set(error, CLUECORE_ERROR_INPUT, "the JSON has no puzzle");
    return puzzle;
}

const Reader reader_json = {"json", NULL, LAYOUT_WHOLE, NULL, detect, read};
