/* Random puzzles of every size and kind, written and read again. */
#include "formats/fpuzzles/keys.h"
#include "formats/reading.h"
#include "support/invent.h"

#include "base/random.h"
#include "clues/kinds.h"
#include "formats/common/clue_builder.h"
#include "formats/formats.h"
#include "fuzz/properties.h"
#include "rules/table.h"

static void set_random_symbols(Puzzle *puzzle, Random *random) {
    static const char pool[] =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/-*_?@$!()\\";
    int order[sizeof pool - 1];
    for (size_t i = 0; i < COUNT_OF(order); i++)
        order[i] = (int)i;
    random_shuffle(random, order, COUNT_OF(order));
    for (int i = 0; i < puzzle->value_count; i++)
        puzzle->symbols[i] = pool[order[i]];
}

static void set_random_shape(Puzzle *puzzle, Random *random) {
    const int size = puzzle->value_count;
    const int choice = random_below(random, 4);
    const int kept = random_below(random, 2) ? size : random_below(random, size);
    int regions[MAX_CELLS];
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        regions[cell] = cell / size < kept ? cell / size : NO_REGION;
    random_shuffle(random, regions, puzzle->cell_count);
    if (choice == 0)
        ck_assert(cluecore_puzzle_set_regions(puzzle, regions, NULL));
    else if (choice == 1 && puzzle->box_height)
        ck_assert(cluecore_puzzle_set_boxes(puzzle, puzzle->box_width, puzzle->box_height, NULL));
    /* The grid may refuse a rule, which then stays out. */
    puzzle_add_rules(puzzle, rules_of((Rule)random_below(random, rule_count)), NULL);
}

static void add_random_cells(ClueBuilder *builder, Random *random) {
    const ClueShape shape = builder->clue.kind->shape;
    const int size = builder->canvas->rows;
    if (shape == SHAPE_OUTSIDE || shape == SHAPE_DIAGONAL) {
        builder_add_ray(builder, place_of(size, random_below(random, size * size)),
                        direction_at((size_t)random_below(random, 8)));
        builder->clue.cell_count -= random_below(random, 2);
        return;
    }
    const bool parts = shape == SHAPE_LINES || shape == SHAPE_ARROW || shape == SHAPE_CLONE;
    for (int count = 1 + random_below(random, 6); count > 0; count--) {
        builder_add_cell(builder, place_of(size, random_below(random, size * size)));
        if (parts && (count == 1 || random_below(random, 3) == 0))
            builder_end_part(builder);
    }
}

/* Draws clues until the puzzle accepts one. */
static void add_random_clue(Puzzle *puzzle, const ClueKind *kind, Random *random) {
    if (kind->shape == SHAPE_MEMBERS) {
        invent_clue(random, puzzle, kind, NULL);
        return;
    }
    if (kind_needs_regions(kind)) {
        const Clue chaos = {.kind = &clue_chaos, .value = NO_VALUE};
        ck_assert(puzzle_add_clue(puzzle, &chaos, NULL));
        if (kind == &clue_chaos)
            return;
    }
    const Definition example = {.text = kind->example};
    ClueBuilder builder;
    int tries = 0;
    for (bool added = false; !added; builder_free(&builder)) {
        ck_assert_msg(++tries < 100000, "no random %s is well formed", kind->noun);
        builder_begin(&builder, kind, &puzzle->canvas);
        builder.clue.definition = kind->compile ? &example : NULL;
        builder.clue.name = random_below(random, 8) ? NULL : " a \"é\" # {;} \\ \t";
        add_random_cells(&builder, random);
        builder.clue.value = random_below(random, 2) ? random_below(random, 20) : NO_VALUE;
        for (int count = random_below(random, 7); count > 0; count--)
            builder_add_number(&builder, 1 + random_below(random, puzzle->value_count));
        added = builder_add_to(&builder, puzzle, NULL);
    }
}

static Puzzle *random_classic(int size, Random *random) {
    Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
    const int percent = random_below(random, 5) * 25;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (random_below(random, 100) < percent)
            ck_assert(
                cluecore_puzzle_add_given(puzzle, cell, 1 + random_below(random, size), NULL));
    if (random_below(random, 2))
        set_random_symbols(puzzle, random);
    return puzzle;
}

static bool survives(const Puzzle *puzzle, const char *format) {
    bool held = false;
    const char *problem = check_round_trip(puzzle, format, &held);
    ck_assert_msg(!problem, "%s: %s in\n%.1500s", format, problem,
                  cluecore_puzzle_format(puzzle, "text", NULL));
    return held;
}

START_TEST(every_format_holds_a_classic_puzzle) {
    Random random = {(uint64_t)_i};
    for (int round = 0; round < (_i <= 16 ? 20 : 1); round++) {
        Puzzle *puzzle = random_classic(_i, &random);
        for (size_t i = 0; cluecore_format_name(i); i++)
            ck_assert(survives(puzzle, cluecore_format_name(i)) || !puzzle->box_height ||
                      (_i > 16 && strncmp(cluecore_format_name(i), "iss", 3) == 0));
        cluecore_puzzle_free(puzzle);
    }
}
END_TEST

START_TEST(a_variant_is_held_whole_or_refused) {
    static const char *const notes[] = {NULL, "é # 1", " a\\x41\\ \t", "\ntwo\r\nlines\n",
                                        "cage r1c1"};
    Random random = {(uint64_t)_i};
    const ClueKind *kind = clue_kind_at((size_t)_i);
    int held_as_json = 0;
    for (int round = 0; round < 30; round++) {
        Puzzle *puzzle = random_classic(round ? 4 + random_below(&random, 9) : 36, &random);
        do
            set_random_shape(puzzle, &random);
        while (kind == clue_kind_find("boxindex") && !puzzle->region_count);
        add_random_clue(puzzle, kind, &random);
        add_random_clue(puzzle, kind, &random);
        puzzle->title = notes[random_below(&random, COUNT_OF(notes))];
        puzzle->author = notes[random_below(&random, COUNT_OF(notes))];
        puzzle->ruleset = notes[random_below(&random, COUNT_OF(notes))];
        for (size_t i = 0; cluecore_format_name(i); i++)
            survives(puzzle, cluecore_format_name(i));
        held_as_json += survives(puzzle, "fpuzzles");
        cluecore_puzzle_free(puzzle);
    }
    /* Few such puzzles have only rules, numbers and lines that f-puzzles knows. */
    for (int round = 0; round < 30 && !held_as_json; round++) {
        Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
        add_random_clue(puzzle, kind, &random);
        held_as_json += survives(puzzle, "fpuzzles");
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_eq(held_as_json > 0, kind_key_of(kind) != NULL);
}
END_TEST

static void expect_written(char *written, const char *expected) {
    ck_assert_pstr_eq(written, expected);
    cluecore_string_free(written);
}

START_TEST(the_nearest_format_and_refusals) {
    Puzzle *puzzle = parse(SMALL_ROWS, NULL);
    Value grid[16];
    grid_from_digits(grid, "1243342143122134");
    expect_written(cluecore_puzzle_format(puzzle, NULL, NULL), SMALL_FRAME);
    ck_assert(puzzle_add_rules(puzzle, rules_of(rule_of(&rule_antiking)), NULL));
    expect_written(cluecore_puzzle_format(puzzle, NULL, NULL), SMALL_TEXT "rules antiking\n");
    expect_written(cluecore_grid_format(puzzle, grid, "line", NULL), "1243342143122134\n");
    char *solved = cluecore_grid_format(puzzle, grid, "link", NULL);
    expect_transcript(solved, NULL, "size 4\n~\n| 1 2 | 4 3 |\n~\n~\n~\n~\n~\nrules antiking\n");
    cluecore_string_free(solved);
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_puzzle_format(puzzle, "line", &error));
    expect_error(&error, "the line format cannot hold the anti-king rule");
    ck_assert_ptr_null(cluecore_puzzle_format(puzzle, "pdf", &error));
    expect_error(&error, "unknown format 'pdf', expected line, grid");
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(every_writer_has_a_reader) {
    Settings settings = *settings_or_default(NULL);
    Puzzle *puzzle = parse(PUZZLE, NULL);
    for (size_t i = 0; cluecore_format_name(i); i++) {
        for (size_t k = 0; (settings.from = format_reader_name(k)); k++)
            if (strcmp(settings.from, cluecore_format_name(i)) == 0)
                break;
        ck_assert_ptr_nonnull(settings.from);
        char *written = cluecore_puzzle_format(puzzle, settings.from, NULL);
        expect_transcript(written, &settings, PUZZLE "\n");
        cluecore_string_free(written);
    }
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    int kinds = 0;
    while (clue_kind_at((size_t)kinds))
        kinds++;
    tcase_add_loop_test(tests, every_format_holds_a_classic_puzzle, CLUECORE_MIN_SIZE,
                        MAX_VALUES + 1);
    tcase_add_loop_test(tests, a_variant_is_held_whole_or_refused, 0, kinds);
    tcase_add_test(tests, the_nearest_format_and_refusals);
    tcase_add_test(tests, every_writer_has_a_reader);
}
