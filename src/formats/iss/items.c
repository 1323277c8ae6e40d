#include "formats/iss/items.h"

#include "base/memory.h"
#include "formats/common/input.h"

#include <stdlib.h>

enum { MAX_ITEMS = 200000, MAX_DEPTH = 64 };

Token iss_take_head(Token *rest, char separator) {
    const char *end = rest->length ? memchr(rest->text, separator, (size_t)rest->length) : NULL;
    const Token head = token_between(rest->text, end ? end : token_end(*rest));
    *rest = token_between(token_end(head), token_end(*rest));
    return head;
}

bool iss_take(Token *rest, char separator, Token *piece) {
    const bool has_more = rest->length > 0;
    *rest = token_between(rest->text + has_more, token_end(*rest));
    *piece = iss_take_head(rest, separator);
    return has_more;
}

/* The row of a grid with letters may start as a short name does, and a border with dots and ~. */
bool iss_starts_string(const char *text) {
    if (text[0] != '.')
        return false;
    Token name = {text + 1, 0};
    while (is_letter(name.text[name.length]))
        name.length++;
    const char *after = token_end(name);
    if (*after == '~' || strncmp(after, "%7E", 3) == 0)
        return name.length || *after == '%' || is_letter(after[1]);
    const bool is_word = name.length > 3 && is_upper(text[1]) && is_lower(text[2]);
    const bool is_known = name.length > 1 && iss_type_named(name, token_of(""));
    return (is_word && is_known) ||
           ((is_word || is_known) && (!after[strspn(after, " \t")] ||
                                      is_one_of(after[strcspn(after, "~% \t,;\"`&<>[]|")], "~%")));
}

Token iss_link_parameter(Token word) {
    Token rest = word;
    if (iss_take_head(&rest, '?').text[0] == '.')
        return (Token){0};
    rest = iss_take_head(&rest, '#');
    for (Token parameter; iss_take(&rest, '&', &parameter);)
        if (token_starts_with(parameter, "q=") && iss_starts_string(parameter.text + 2))
            return token_between(parameter.text + 2, token_end(parameter));
    return (Token){0};
}

int iss_count_constraints(Token string, int *depth) {
    int count = 0;
    for (Token item; iss_take(&string, '.', &item);) {
        const IssType *type = iss_type_named(token_trim(iss_take_head(&item, '~'), " "), item);
        if (type && iss_is(type, ISS_END)) {
            *depth -= *depth > 0;
        } else {
            count += *depth == 0;
            *depth += type && type->form == FORM_COMPOSITE;
        }
    }
    return count;
}

Token iss_as_written(const IssString *string, Token piece) {
    const char *start = string->source.text + string->origins[piece.text - string->text.data];
    if (!piece.length)
        return (Token){start, 0};
    const char *last =
        string->source.text + string->origins[token_end(piece) - 1 - string->text.data];
    const bool is_escape = string->is_link && *last == '%' && hex_pair(last + 1) > 0;
    return token_between(start, last + (is_escape ? 3 : 1));
}

bool iss_locate(IssString *string, const char *place) {
    if (!string->fault)
        string->fault = iss_as_written(string, (Token){place, 0}).text;
    return false;
}

bool iss_fail(IssString *string, const char *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set_list(string->error, CLUECORE_ERROR_INPUT, format, arguments);
    va_end(arguments);
    return iss_locate(string, place);
}

/* Leaves out spaces and the lines of comments. */
static bool compact(IssString *string) {
    const Token source = string->source;
    string->origins = memory_new((size_t)source.length + 1, sizeof *string->origins);
    if (!string->origins)
        return error_no_memory(string->error);
    text_add(&string->text, "");
    bool is_comment = false;
    for (int i = 0; i < source.length; i++) {
        const int origin = i;
        int character = (unsigned char)source.text[i];
        if (string->is_link && character == '%' && i + 2 < source.length &&
            hex_pair(&source.text[i + 1]) > 0) {
            character = hex_pair(&source.text[i + 1]);
            i += 2;
        } else if (string->is_link && character == '+') {
            character = ' ';
        }
        is_comment = character == '#' || (is_comment && character != '\n');
        if (is_comment || is_one_of((char)character, " \t\r\n"))
            continue;
        string->origins[string->text.length] = origin;
        text_add_char(&string->text, (char)(character < ' ' || character > '~' ? '?' : character));
    }
    string->origins[string->text.length] = source.length;
    return !string->text.failed || error_no_memory(string->error);
}

static bool refuse(IssString *string, const char *place, const char *problem, int limit) {
    error_set(string->error, CLUECORE_ERROR_TOO_LARGE, "the string has more than %d %s", limit,
              problem);
    return iss_locate(string, place);
}

static bool find_type(IssString *string, IssItem *item) {
    item->arguments = (Token){item->text.text + 1, item->text.length - 1};
    const Token name = iss_take_head(&item->arguments, '~');
    Token rest = item->arguments;
    const Token first = iss_argument(&rest);
    item->type = name.length ? iss_type_named(name, first) : iss_type(ISS_GIVEN);
    if (!item->type)
        return iss_fail(string, name.text, "found %s, expected a type of constraint of ISS",
                        quote_text(name).text);
    if (item->type->argument && !token_is(first, item->type->argument))
        return iss_fail(string, first.text, "found %s, expected an argument of %s such as %s",
                        quote_text(first).text, item->type->name, item->type->argument);
    return item->parent == NO_ITEM || !(item->type->needs & NEEDS_TOP_LEVEL) ||
           iss_fail(string, name.text, "%s cannot stand within %s", item->type->name,
                    string->items[item->parent].type->name);
}

static bool add_item(IssString *string, const IssItem *item) {
    if (string->count == MAX_ITEMS)
        return refuse(string, item->text.text, "constraints", MAX_ITEMS);
    IssItem *items =
        memory_reserve(string->items, &string->capacity, (size_t)string->count + 1, sizeof *items);
    if (!items)
        return error_no_memory(string->error);
    string->items = items;
    items[string->count++] = *item;
    return true;
}

static bool split(IssString *string) {
    Token rest = token_of(string->text.data);
    int open = NO_ITEM;
    int depth = 0;
    if (rest.text[0] != '.')
        return iss_fail(string, rest.text, "found %s, expected a dot and a type of constraint",
                        quote_text(rest).text);
    for (Token piece; iss_take(&rest, '.', &piece);) {
        IssItem item = {.text = token_between(piece.text - 1, token_end(piece)),
                        .parent = open,
                        .next = string->count + 1};
        if (!piece.length)
            continue;
        if (!find_type(string, &item))
            return false;
        if (!iss_is(item.type, ISS_END)) {
            if (!add_item(string, &item))
                return false;
            open = item.type->form == FORM_COMPOSITE ? string->count - 1 : open;
            if (item.type->form == FORM_COMPOSITE && ++depth > MAX_DEPTH)
                return refuse(string, item.text.text, "levels of nesting", MAX_DEPTH);
        } else if (open == NO_ITEM) {
            return iss_fail(string, piece.text, "this End closes no Or, And or Replicate");
        } else {
            IssItem *closed = &string->items[open];
            closed->text = token_between(closed->text.text, token_end(piece));
            closed->next = string->count;
            open = closed->parent;
            depth--;
        }
    }
    return open == NO_ITEM || iss_fail(string, string->items[open].text.text, "this %s has no End",
                                       string->items[open].type->name);
}

/* A place that holds one constraint of a type. */
typedef struct {
    IssItem *item;
    Token place;
    int end;
} Slot;

static int compare_places(const Slot *a, const Slot *b) {
    if (a->item->parent != b->item->parent)
        return a->item->parent - b->item->parent;
    const int by_type = strcmp(a->item->type->name, b->item->type->name);
    if (by_type || a->end != b->end)
        return by_type ? by_type : a->end - b->end;
    return a->place.length != b->place.length
               ? a->place.length - b->place.length
               : memcmp(a->place.text, b->place.text, (size_t)a->place.length);
}

static int by_place_and_order(const void *left, const void *right) {
    const Slot *a = left;
    const Slot *b = right;
    const int order = compare_places(a, b);
    return order ? order : (int)(a->item - b->item);
}

static int add_slots(IssItem *item, Slot *slots) {
    Token rest = item->arguments;
    const Token first = iss_argument(&rest);
    const IssType *type = item->type;
    int count = 0;
    for (int end = 0; type->form == FORM_BOTH_ENDS && end < 2; end++)
        if (iss_argument(&rest).length)
            slots[count++] = (Slot){item, first, end};
    if (type->form == FORM_ONE_END || type->form == FORM_DIAGONAL)
        slots[count++] = (Slot){item, iss_argument(&rest), 0};
    else if (type->form == FORM_QUAD || iss_is(type, ISS_VAR))
        slots[count++] = (Slot){item, first, 0};
    else if (iss_is(type, ISS_REGION_SIZE) || strcmp(type->name, "FullRankTies") == 0)
        slots[count++] = (Slot){item, token_of(""), 0};
    return count;
}

/* Of two such constraints in one place ISS keeps the later, unless they are alternatives. */
static bool mark_replaced(IssString *string) {
    Slot *slots = memory_new(2 * (size_t)string->count, sizeof *slots);
    if (!slots)
        return error_no_memory(string->error);
    int count = 0;
    for (IssItem *item = string->items; item < string->items + string->count; item++)
        if (item->parent == NO_ITEM || !iss_is(string->items[item->parent].type, ISS_OR))
            count += add_slots(item, &slots[count]);
    qsort(slots, (size_t)count, sizeof *slots, by_place_and_order);
    for (int i = 0; i + 1 < count; i++)
        slots[i].item->is_replaced[slots[i].end] = compare_places(&slots[i], &slots[i + 1]) == 0;
    free(slots);
    return true;
}

bool iss_string_parse(IssString *string, Token document) {
    const Token parameter = iss_link_parameter(document);
    string->is_link = parameter.text != NULL;
    string->source = string->is_link ? parameter : document;
    return compact(string) && split(string) && (!string->count || mark_replaced(string));
}

void iss_string_free(IssString *string) {
    text_free(&string->text);
    free(string->origins);
    free(string->items);
}
