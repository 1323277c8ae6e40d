#include "bench/sets.h"

#include <cluecore/formats.h>

#include "base/memory.h"
#include "base/random.h"
#include "bench/run.h"
#include "clues/kinds.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { QUICK_COUNT = 3, SLIP_FIELDS = 6 };

static const struct {
    const char *name;
    const char *program; /* NULL for cluecore */
    const char *before;  /* the arguments on either side of the count */
    const char *after;
    int count;
} makers[] = {
    [MAKER_9X9] = {"generated 9x9", NULL, "generate -n", "--seed 1", 2000},
    [MAKER_16X16] = {"generated 16x16", NULL, "generate -n", "--size 16 --min-givens 110", 20},
    [MAKER_KILLER] = {"Solo killers", "sgt-solo", "--generate", "3x3k#1", 40},
    [MAKER_JIGSAW] = {"Solo jigsaws", "sgt-solo", "--generate", "7j#1", 40},
};

const Origin classic_origins[] = {
    {"classic/17-clue.txt", COLUMNS_UNIQUE, MAKER_9X9},
    {"classic/top1465.txt", COLUMNS_UNIQUE, MAKER_NONE},
    {"classic/hardest-11plus.txt", COLUMNS_UNIQUE, MAKER_NONE},
    {"classic/rated.txt", COLUMNS_UNIQUE, MAKER_NONE},
    {"classic/multiple.txt", COLUMNS_MULTIPLE, MAKER_NONE},
};

const Origin variant_origins[] = {
    {"variants/killer.jsonl", COLUMNS_UNIQUE, MAKER_KILLER},
    {"variants/killer-hard.jsonl", COLUMNS_UNIQUE, MAKER_NONE},
    {"variants/jigsaw.jsonl", COLUMNS_UNIQUE, MAKER_JIGSAW},
    {"variants/links.tsv", COLUMNS_SOLUTION, MAKER_NONE},
};

const Origin iss_origin = {"modern/iss.tsv", COLUMNS_TIMED, MAKER_NONE};

static char *without_spaces(char *text) {
    char *end = text;
    for (const char *next = text; *next; next++)
        if (*next != ' ')
            *end++ = *next;
    *end = '\0';
    return text;
}

static long number_or_unknown(const char *text) {
    return *text >= '0' && *text <= '9' ? strtol(text, NULL, 10) : -1;
}

static void read_columns(Item *item, char *const *fields, Columns columns) {
    static const char *const by_count[] = {"impossible", "unique", "multiple"};
    if (columns == COLUMNS_COUNT) {
        item->count = number_or_unknown(fields[1]);
        item->verdict = item->count < 0 ? NULL : by_count[item->count > 2 ? 2 : item->count];
    } else if (columns == COLUMNS_TIMED) {
        item->title = fields[1];
        item->verdict = fields[2];
        item->solution = strcmp(fields[2], "unique") == 0 ? without_spaces(fields[3]) : NULL;
        item->milliseconds = number_or_unknown(fields[4]);
    } else if (columns == COLUMNS_SLIP) {
        item->verdict = fields[2];
        item->core_size = number_or_unknown(fields[3]);
        item->true_edit = name_printf("%s", strchr(fields[4], ':') ? fields[4] : "");
        item->repairs = fields[5];
    } else {
        item->verdict = columns == COLUMNS_MULTIPLE   ? "multiple"
                        : columns == COLUMNS_SOLVABLE ? "solvable"
                                                      : "unique";
        item->solution = columns == COLUMNS_SOLUTION && *fields[1] ? fields[1] : item->solution;
    }
}

/* A diagnosis would rank its repairs by a solution that came with the puzzle. */
static void move_solution(Set *set, Item *item) {
    Text values = {0};
    for (int cell = 0; cell < item->puzzle->cell_count; cell++)
        text_printf(&values, "%d", item->puzzle->intended[cell]);
    item->solution = required(arena_string(&set->arena, text_view(&values)));
    item->puzzle->intended = NULL;
    text_free(&values);
}

static const char *record_field(Set *set, const char *line, const char *key) {
    json_t *record = json_loads(line, 0, NULL);
    const char *field = json_string_value(json_object_get(record, key));
    if (!field)
        give_up("%s has a record with no \"%s\"", set->name.text, key);
    field = required(arena_string(&set->arena, field));
    json_decref(record);
    return field;
}

static Item parse_item(Set *set, char *line, int number, Columns columns) {
    Item item = {.number = number,
                 .line = required(arena_string(&set->arena, line)),
                 .milliseconds = -1,
                 .count = -1,
                 .core_size = -1};
    const bool is_record = columns == COLUMNS_RECORD;
    cluecore_error *error = NULL;
    item.puzzle =
        cluecore_puzzle_parse(is_record ? record_field(set, line, "text") : line, NULL, &error);
    if (!item.puzzle)
        give_up("%s, puzzle %d: %s", set->name.text, number, cluecore_error_message(error));
    if (item.puzzle->intended)
        move_solution(set, &item);
    if (is_record) {
        item.verdict = record_field(set, line, "verdict");
        return item;
    }
    char *fields[SLIP_FIELDS];
    for (int i = 0; i < SLIP_FIELDS; i++) {
        fields[i] = line;
        line += strcspn(line, columns == COLUMNS_COUNT ? ":" : "\t");
        if (*line)
            *line++ = '\0';
    }
    read_columns(&item, fields, columns);
    return item;
}

Set set_parse(Name name, char *text, Columns columns) {
    Set set = {.name = name, .text = text};
    size_t capacity = 0;
    int number = 0;
    for (char *line; (line = take_line(&text));) {
        if (*line == '#')
            continue;
        number++;
        if (columns == COLUMNS_RECORD ? strcmp(record_field(&set, line, "verdict"), "unknown") == 0
                                      : columns == COLUMNS_TIMED && strstr(line, "\tunknown\t"))
            continue;
        set.items =
            required(memory_reserve(set.items, &capacity, (size_t)set.count + 1, sizeof(Item)));
        set.items[set.count] = parse_item(&set, line, number, columns);
        set.count++;
    }
    return set;
}

static char *make(Bench *bench, Maker maker) {
    const char *program = makers[maker].program ? makers[maker].program : bench->program;
    const Name arguments =
        name_printf("%s %d %s", makers[maker].before,
                    bench->quick ? QUICK_COUNT : makers[maker].count, makers[maker].after);
    const Run run = run_program(bench, program, arguments.text, NULL);
    if (run.cost.status == 0)
        return run.output;
    if (run.cost.status != STATUS_NOT_FOUND)
        give_up("%s %s ended with status %d", program, arguments.text, run.cost.status);
    bench_note(bench, "Skipped %s: `%s` is not installed.", makers[maker].name, program);
    free(run.output);
    return NULL;
}

char *read_from_corpus(Bench *bench, const char *name) {
    Text path = {0};
    text_printf(&path, "%s/%s", bench->corpus, name);
    FILE *file = fopen(text_view(&path), "r");
    text_free(&path);
    if (!file) {
        bench_note(bench, "Skipped `%s`, which the corpus lacks.", name);
        return NULL;
    }
    char *text = file_content(file);
    fclose(file);
    return text;
}

bool set_load(Bench *bench, Origin origin, Set *set) {
    if (!bench->corpus && !origin.stand_in)
        return false;
    char *text =
        bench->corpus ? read_from_corpus(bench, origin.file) : make(bench, origin.stand_in);
    if (!text)
        return false;
    *set = bench->corpus
               ? set_parse(name_printf("`%s`", origin.file), text, origin.columns)
               : set_parse(name_printf("%s", makers[origin.stand_in].name), text, COLUMNS_UNIQUE);
    if (bench->quick)
        set_thin(set, 0, QUICK_COUNT);
    if (set->count)
        return true;
    bench_note(bench, "Skipped %s, which has no puzzles.", set->name.text);
    set_free(set);
    return false;
}

void set_thin(Set *set, int size, int most) {
    long fitting = 0;
    for (int i = 0; i < set->count; i++)
        fitting += !size || set->items[i].puzzle->value_count == size;
    int kept = 0;
    for (long i = 0, seen = 0; i < set->count; i++) {
        const Item item = set->items[i];
        if ((!size || item.puzzle->value_count == size) && seen++ * most >= kept * fitting)
            set->items[kept++] = item;
        else
            cluecore_puzzle_free(item.puzzle);
    }
    set->count = kept;
}

static bool is_given_nearby(const Puzzle *puzzle, int cell, int value) {
    const int size = puzzle->value_count;
    for (int i = 0; i < puzzle->clue_count; i++) {
        const int other = puzzle->clues[i].cells[0];
        if (clue_is_given(&puzzle->clues[i]) && puzzle->clues[i].value == value &&
            (other / size == cell / size || other % size == cell % size ||
             puzzle->regions[other] == puzzle->regions[cell]))
            return true;
    }
    return false;
}

/* A sum is one off. A given clashes with no other, since that would be too easy to find. */
static void spoil(Item *item, const ClueKind *kind, Random *random) {
    Puzzle *puzzle = item->puzzle;
    *item = (Item){
        .puzzle = puzzle, .number = item->number, .milliseconds = -1, .count = -1, .core_size = -1};
    for (int tries = 0; tries < 1000 && puzzle->clue_count; tries++) {
        Clue *clue = &puzzle->clues[random_below(random, puzzle->clue_count)];
        const int value = kind == &clue_given ? 1 + random_below(random, puzzle->value_count)
                                              : clue->value - 1 + 2 * random_below(random, 2);
        if (clue->kind != kind || clue->value < 1 || value < 1 ||
            (kind == &clue_given && is_given_nearby(puzzle, clue->cells[0], value)))
            continue;
        item->true_edit =
            name_printf("change:%s:%d", name_cell(puzzle, clue->cells[0]).text, clue->value);
        item->slip = clue;
        clue->value = value;
        return;
    }
}

void set_spoil(Set *set, const ClueKind *kind) {
    Random random = {1};
    for (int i = 0; i < set->count; i++)
        spoil(&set->items[i], kind, &random);
    set->name =
        name_printf("%s, one wrong %s", set->name.text, kind == &clue_given ? "digit" : "sum");
}

FILE *set_file(const Set *set) {
    Text text = {0};
    for (int i = 0; i < set->count; i++) {
        char *written = required(cluecore_puzzle_format(set->items[i].puzzle, NULL, NULL));
        text_add(&text, written);
        cluecore_string_free(written);
    }
    char *content = required(text_finish(&text, NULL));
    FILE *file = file_of(content);
    free(content);
    return file;
}

void set_free(Set *set) {
    for (int i = 0; i < set->count; i++)
        cluecore_puzzle_free(set->items[i].puzzle);
    free(set->items);
    free(set->text);
    arena_free(&set->arena);
}
