#include "formats/fpuzzles/editor.h"

#include "formats/common/token.h"

#define JSON_SPACE " \t\r\n"

Editor editor_open(const char *source) {
    json_t *original = json_loads(source, 0, NULL);
    json_t *root = json_deep_copy(original);
    return (Editor){source, original, root, .failed = !root};
}

json_t *editor_set(Editor *editor, json_t *object, const char *key, json_t *value) {
    const bool failed = json_object_set_new(object, key, value) != 0;
    editor->failed = editor->failed || failed;
    return failed ? NULL : value;
}

json_t *editor_append(Editor *editor, json_t *list, json_t *value) {
    const bool failed = json_array_append_new(list, value) != 0;
    editor->failed = editor->failed || failed;
    return failed ? NULL : value;
}

json_t *editor_list(Editor *editor, json_t *object, const char *key) {
    json_t *list = json_object_get(object, key);
    return json_is_array(list) ? list : editor_set(editor, object, key, json_array());
}

void editor_remove(json_t *list, size_t index) {
    json_array_set_new(list, index, json_null());
}

/* Jansson keeps no positions, so these find them again in text that it has accepted. */

static const char *skip_space(const char *next) {
    return next + strspn(next, JSON_SPACE);
}

static const char *skip_string(const char *next) {
    for (next++; *next != '"'; next++)
        next += *next == '\\';
    return next + 1;
}

static const char *skip_value(const char *next) {
    if (!is_one_of(*next, "\"[{"))
        return next + strcspn(next, JSON_SPACE ",]}");
    int depth = 0;
    do {
        depth += is_one_of(*next, "[{") - is_one_of(*next, "]}");
        next = *next == '"' ? skip_string(next) : next + 1;
    } while (depth);
    return next;
}

/* An item of a list or a member of an object, in the order of its pieces. */
typedef struct {
    Token indent;
    Token key; /* this and the next are empty in a list */
    Token colon;
    Token value;
    Token trail;
} Item;

static Item scan_item(const char *start, bool has_key) {
    const char *key = skip_space(start);
    const char *colon = has_key ? skip_string(key) : key;
    const char *value = has_key ? skip_space(skip_space(colon) + 1) : key;
    const char *trail = skip_value(value);
    return (Item){token_between(start, key), token_between(key, colon), token_between(colon, value),
                  token_between(value, trail), token_between(trail, skip_space(trail))};
}

static void add_token(Text *text, Token token) {
    text_add_bytes(text, token.text, (size_t)token.length);
}

/* The changed text, and the manner of its source, which new values follow. */
typedef struct {
    Text text;
    bool is_spaced; /* a space follows a colon */
    Token newline;  /* these two are empty unless each item has a line of its own */
    Token step;
} Output;

static bool is_one_item_a_line(const char *next) {
    for (; *next; next = *next == '"' ? skip_string(next) : next + 1) {
        if (!is_one_of(*next, "[{,"))
            continue;
        const char *item = skip_space(next + 1);
        if (!is_one_of(*item, "]}") && !memchr(next, '\n', (size_t)(item - next)))
            return false;
    }
    return true;
}

static Output output_like(const char *source) {
    Output output = {.newline = token_of(""), .step = token_of("")};
    if (*skip_space(source + 1) == '}')
        return output;
    const Item first = scan_item(source + 1, true);
    output.is_spaced = token_end(first.colon)[-1] == ' ';
    if (is_one_item_a_line(source)) {
        const char *step = token_end(first.indent);
        while (step[-1] != '\n')
            step--;
        output.newline = token_of(step[-2] == '\r' ? "\r\n" : "\n");
        output.step = token_between(step, token_end(first.indent));
    }
    return output;
}

static void add_new(Output *output, const json_t *value, int depth) {
    const size_t flags = JSON_ENCODE_ANY | JSON_REAL_PRECISION(6) |
                         (output->is_spaced ? 0 : JSON_COMPACT) |
                         JSON_INDENT(output->newline.length ? 1U : 0U);
    Text dump = {0};
    if (json_dump_callback(value, text_take_dump, &dump, flags) != 0 || dump.failed)
        output->text.failed = true;
    for (const char *next = text_view(&dump); *next;) {
        const Token line = {next, (int)strcspn(next, "\n")};
        add_token(&output->text, line);
        next = token_end(line);
        if (!*next)
            break;
        const int level = (int)strspn(++next, " ");
        next += level;
        add_token(&output->text, output->newline);
        for (int i = 0; i < depth + level; i++)
            add_token(&output->text, output->step);
    }
    text_free(&dump);
}

/* A list or object while it is written. New items are laid out like the last old one. */
typedef struct {
    Output *output;
    int depth; /* of its items */
    Item last;
    Token first_indent;
    bool has_items;
} Container;

static void begin_item(Container *container) {
    text_add(&container->output->text, container->has_items ? "," : "");
    add_token(&container->output->text,
              container->has_items ? container->last.indent : container->first_indent);
    container->has_items = true;
}

static void add_new_items(Container *container, const json_t *before, json_t *after) {
    for (size_t i = json_array_size(before); i < json_array_size(after); i++) {
        begin_item(container);
        add_new(container->output, json_array_get(after, i), container->depth);
    }
    for (void *member = json_object_iter(after); member;
         member = json_object_iter_next(after, member)) {
        if (json_object_get(before, json_object_iter_key(member)))
            continue;
        json_t *key = json_string(json_object_iter_key(member));
        begin_item(container);
        add_new(container->output, key, 0);
        add_token(&container->output->text, container->last.colon);
        add_new(container->output, json_object_iter_value(member), container->depth);
        json_decref(key);
    }
}

static void add_changed(Output *output, Token source, json_t *before, json_t *after, int depth);

static void add_container(Output *output, Token source, json_t *before, json_t *after, int depth) {
    Text *text = &output->text;
    const bool is_object = json_is_object(before);
    const size_t count = is_object ? json_object_size(before) : json_array_size(before);
    const Token none = token_of("");
    Container container = {output, depth + 1, {none, none, none, none, none}, none, false};
    const char *next = source.text + 1;
    void *member = json_object_iter(before);
    text_add_char(text, source.text[0]);
    for (size_t i = 0; i < count; i++, member = json_object_iter_next(before, member)) {
        const Item item = container.last = scan_item(next, is_object);
        next = token_end(item.trail) + 1;
        if (i == 0)
            container.first_indent = item.indent;
        json_t *was = is_object ? json_object_iter_value(member) : json_array_get(before, i);
        json_t *now = is_object ? json_object_get(after, json_object_iter_key(member))
                                : json_array_get(after, i);
        if (!now || (!is_object && json_is_null(now) && !json_is_null(was)))
            continue;
        begin_item(&container);
        add_token(text, token_between(item.key.text, item.value.text));
        add_changed(output, item.value, was, now, depth + 1);
        add_token(text, i + 1 < count ? item.trail : none);
    }
    add_new_items(&container, before, after);
    add_token(text, container.has_items ? container.last.trail : none);
    text_add_char(text, token_end(source)[-1]);
}

static void add_changed(Output *output, Token source, json_t *before, json_t *after, int depth) {
    if (json_equal(before, after))
        add_token(&output->text, source);
    else if (json_typeof(before) == json_typeof(after) &&
             (json_array_size(before) || json_object_size(before)))
        add_container(output, source, before, after, depth);
    else
        add_new(output, after, depth);
}

static void add_compact(Text *text, const char *json) {
    while (*(json = skip_space(json))) {
        const char *end = *json == '"' ? skip_string(json) : json + strcspn(json, JSON_SPACE "\"");
        add_token(text, token_between(json, end));
        json = end;
    }
}

void editor_close(Editor *editor, bool spaced, Text *text) {
    Output output = output_like(editor->source);
    if (!editor->failed)
        add_changed(&output, token_of(editor->source), editor->original, editor->root, 0);
    if (editor->failed || output.text.failed)
        text->failed = true;
    else if (spaced)
        text_add(text, text_view(&output.text));
    else
        add_compact(text, text_view(&output.text));
    text_free(&output.text);
    json_decref(editor->original);
    json_decref(editor->root);
}
