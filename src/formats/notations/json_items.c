#include "formats/notations/json_items.h"

#include "base/memory.h"
#include "formats/notations/json_hints.h"
#include "formats/notations/json_list.h"
#include "formats/notations/json_text.h"
#include "formats/sudokumaker/sudokumaker.h"

#include <stdlib.h>

static bool holds(const json_t *value, bool expected, int depth);

static bool field_holds(const char *name, const json_t *value, int depth) {
    const FieldRole role = json_field_role(name);
    return (role == FIELD_PUZZLE || role == FIELD_OTHER) &&
           holds(value, role == FIELD_PUZZLE, depth + 1);
}

static bool holds(const json_t *value, bool expected, int depth) {
    if (depth > MAX_JSON_SEARCH_DEPTH)
        return false;
    if (json_is_grid(value, expected) || json_is_fpuzzles(value) || maker_is_document(value))
        return true;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (holds(json_array_get(value, i), expected, depth + 1))
            return true;
    const char *name = NULL;
    json_t *member = NULL;
    JSON_EACH_FIELD(value, name, member) {
        if (field_holds(name, member, depth))
            return true;
    }
    return false;
}

bool json_holds_puzzle(const json_t *value, bool expected) {
    return holds(value, expected, 0);
}

/* Where the search is. */
typedef struct {
    JsonItems *found;
    Input *input;
    bool expected;
    bool in_list; /* the value is an item of one */
    int fields;
    int depth;
} Search;

static void search_value(Search search, const json_t *value, Token text);

static void add_item(Search search, const json_t *value, Token text) {
    JsonItems *found = search.found;
    JsonItem *items =
        memory_reserve(found->items, &found->capacity, found->count + 1, sizeof *items);
    found->failed = found->failed || !items;
    if (!items)
        return;
    found->items = items;
    items[found->count++] =
        (JsonItem){.value = value, .text = text, .start = text.text, .fields = search.fields};
}

static void add_field(Search *search, JsonField field) {
    JsonItems *found = search->found;
    JsonField *fields = memory_reserve(found->fields, &found->field_capacity,
                                       found->field_count + 1, sizeof *fields);
    found->failed = found->failed || !fields;
    if (!fields)
        return;
    found->fields = fields;
    search->fields = (int)found->field_count;
    fields[found->field_count++] = field;
}

/* Notes whether the value at `text`, whose items start at `first`, is on the last one's line. */
static void note_neighbours(JsonItems *found, size_t first, Token text, const char **last_end) {
    const bool crowded = *last_end && !memchr(*last_end, '\n', (size_t)(text.text - *last_end));
    *last_end = token_end(text);
    if (crowded && first > 0 && first < found->count)
        found->items[first - 1].shares_line = found->items[first].shares_line = true;
}

/* A list that stands by itself is a collection, unless it is strings in one line, as in CSV. */
static JsonRow find_row(Search search, const json_t *list, Token text) {
    const bool is_line = search.depth == 1 && !memchr(text.text, '\n', (size_t)text.length);
    const JsonRow row =
        search.in_list || is_line ? json_list_as_row(search.input, list) : (JsonRow){0};
    return search.in_list || json_is_string(row.puzzle) ? row : (JsonRow){0};
}

/* Labels name the puzzles that follow them, if the list starts with one. */
static void search_list(Search search, const json_t *list, Token text) {
    JsonItems *found = search.found;
    const JsonRow row = find_row(search, list, text);
    const size_t count = json_array_size(list);
    const bool is_labelled = json_is_label(json_array_get(list, 0));
    const json_t *title = row.title;
    const char *cursor = text.text + 1;
    const char *last_end = NULL;
    search.expected = search.in_list = true;
    for (size_t i = 0; i < count && !found->failed; i++) {
        const json_t *item = json_array_get(list, i);
        const Token element = json_next_text(&cursor);
        const size_t first = found->count;
        if (row.puzzle && item != row.puzzle)
            continue;
        if (is_labelled && i + 1 < count && json_is_label(item)) {
            title = title ? title : item;
            continue;
        }
        search_value(search, item, element);
        note_neighbours(found, first, element, &last_end);
        for (size_t k = first; k < found->count; k++) {
            JsonItem *added = &found->items[k];
            added->key = row.key ? row.key : added->key;
            added->title = added->title ? added->title : title;
            added->is_listed = added->is_listed || !row.puzzle;
        }
        title = NULL;
    }
}

/* What the fields of an object are for. */
typedef struct {
    const char *puzzle; /* the name of one that is a grid and is named as one, or NULL */
    const char *rival;
    bool rival_is_named;
    size_t holders;       /* how many have a puzzle in them */
    const json_t *holder; /* one of those */
    const json_t *key;
    const json_t *author;
} Survey;

static bool is_grid_list(const json_t *value) {
    return !json_is_grid(value, true) && json_is_grid(json_array_get(value, 0), true);
}

static void survey_holder(Input *input, const json_t *object, const char *name, Survey *survey) {
    const json_t *value = json_object_get(object, name);
    const bool named = json_field_role(name) == FIELD_PUZZLE && json_is_grid(value, true);
    survey->holders++;
    survey->holder = value;
    if (named && !survey->puzzle) {
        survey->puzzle = name;
    } else if (named ? !json_grids_agree(input, value, json_object_get(object, survey->puzzle))
                     : !survey->rival) {
        survey->rival = name;
        survey->rival_is_named = named;
    }
}

/* Whether a value stands for a puzzle as its neighbour does, though it holds none. */
static bool is_damaged_peer(const json_t *value, const json_t *peer) {
    const size_t length = json_string_length(value);
    if (json_is_string(peer))
        return length > 4 * CLUECORE_MIN_SIZE && 4 * length > json_string_length(peer) &&
               strspn(json_string_value(value), "0123456789.") == length;
    const char *name = NULL;
    json_t *member = NULL;
    JSON_EACH_FIELD(peer, name, member) {
        if (json_object_get(value, name) && field_holds(name, member, 0))
            return true;
    }
    return false;
}

/* Rules may be grouped, as in "meta": {"variant": "killer"}. Common words mean other things there.
 */
static void add_grouped_fields(Search *search, const json_t *group) {
    const char *name = NULL;
    json_t *value = NULL;
    JSON_EACH_FIELD(group, name, value) {
        const FieldRole role = json_field_role(name);
        if (role >= FIELD_BOX_HEIGHT &&
            !json_name_is(name, " type kind layout groups lines locked editable region "))
            add_field(search, (JsonField){name, value, role, search->fields});
        else if (json_is_hint(value))
            add_field(search, (JsonField){name, value, FIELD_HINT, search->fields});
    }
}

static Survey survey_object(Search *search, const json_t *object) {
    Survey survey = {0};
    const char *name = NULL;
    json_t *value = NULL;
    JSON_EACH_FIELD(object, name, value) {
        const FieldRole role = json_field_role(name);
        if (role >= FIELD_BOX_HEIGHT)
            add_field(search, (JsonField){name, value, role, search->fields});
        else if (role == FIELD_AUTHOR)
            survey.author = value;
        else if (role == FIELD_KEY || (role == FIELD_LIKE_KEY && !survey.key &&
                                       (json_is_grid(value, false) || is_grid_list(value))))
            survey.key = value;
        else if (field_holds(name, value, search->depth - 1))
            survey_holder(search->input, object, name, &survey);
        else if (json_is_hint(value))
            add_field(search, (JsonField){name, value, FIELD_HINT, search->fields});
    }
    JSON_EACH_FIELD(object, name, value) {
        if (json_is_object(value) && json_field_role(name) == FIELD_OTHER &&
            !field_holds(name, value, search->depth - 1) && !is_damaged_peer(value, survey.holder))
            add_grouped_fields(search, value);
    }
    return survey;
}

static const json_t *title_of(const json_t *object) {
    static const char *const ranks[] = {" title ", " name ", " id "};
    const char *name = NULL;
    json_t *value = NULL;
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        JSON_EACH_FIELD(object, name, value) {
            if ((json_string_length(value) || json_is_number(value)) &&
                json_name_is(name, ranks[i]))
                return value;
        }
    }
    return NULL;
}

/* An object's title and key are those of its one puzzle. Several take their keys from a list. */
static void hand_down(JsonItem *items, size_t count, const json_t *object, Survey survey,
                      const char *start) {
    const bool keys_listed = json_array_size(survey.key) == count && is_grid_list(survey.key);
    for (size_t i = 0; i < count; i++) {
        JsonItem *item = &items[i];
        item->author = item->author ? item->author : survey.author;
        if (!item->key && survey.key) {
            item->key = keys_listed ? json_array_get(survey.key, i) : survey.key;
            item->key_is_unmatched = !keys_listed && count > 1;
        }
    }
    if (count != 1)
        return;
    items->title = items->title ? items->title : title_of(object);
    items->start = items->is_listed ? items->start : start;
    if (survey.puzzle) {
        items->name = survey.puzzle;
        items->rival = survey.rival;
        items->rival_is_named = survey.rival_is_named;
    }
}

static void search_object(Search search, const json_t *object, Token text) {
    JsonItems *found = search.found;
    const size_t first = found->count;
    const Survey survey = survey_object(&search, object);
    const char *cursor = text.text + 1;
    const char *last_end = NULL;
    const char *name = NULL;
    json_t *value = NULL;
    JSON_EACH_FIELD(object, name, value) {
        json_next_text(&cursor);
        const Token member = json_next_text(&cursor);
        const size_t before = found->count;
        const bool is_sound =
            survey.puzzle ? name == survey.puzzle : field_holds(name, value, search.depth - 1);
        if (!is_sound && (survey.puzzle || json_field_role(name) != FIELD_OTHER ||
                          !is_damaged_peer(value, survey.holder)))
            continue;
        search.in_list = false;
        search.expected = json_field_role(name) == FIELD_PUZZLE;
        search_value(search, value, member);
        note_neighbours(found, before, member, &last_end);
        if (!survey.puzzle && (survey.holders > 1 || !is_sound) && found->count == before + 1)
            found->items[before].label = name;
    }
    if (!found->failed)
        hand_down(found->items + first, found->count - first, object, survey, text.text);
}

static void search_value(Search search, const json_t *value, Token text) {
    JsonItems *found = search.found;
    const bool is_leaf = json_is_grid(value, search.expected) || json_is_fpuzzles(value) ||
                         maker_is_document(value) || !holds(value, search.expected, search.depth);
    search.depth++;
    if (!is_leaf) {
        (json_is_array(value) ? search_list : search_object)(search, value, text);
        return;
    }
    add_item(search, value, text);
    /* An f-puzzles object is written back as it came, so its id must not become a title. */
    if (!found->failed)
        found->items[found->count - 1].title =
            json_is_fpuzzles(value) ? json_object_get(value, "title") : title_of(value);
}

bool json_items_find(JsonItems *found, Input *input, const json_t *root, const char *text,
                     bool in_list, cluecore_error **error) {
    found->count = found->field_count = 0;
    search_value((Search){found, input, true, in_list, NO_FIELD, 0}, root, json_next_text(&text));
    if (!found->failed)
        return true;
    json_items_free(found);
    return error_no_memory(error);
}

void json_items_free(JsonItems *found) {
    free(found->items);
    free(found->fields);
    *found = (JsonItems){0};
}
