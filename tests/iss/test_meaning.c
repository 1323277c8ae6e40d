/* Each type means what it does in ISS, and what is written means what the puzzle does. */
#include "formats/iss/types.h"
#include "formats/reading.h"
#include "support/brute.h"
#include "support/invent.h"

#include <cluecore/cluecore.h>

#include <stdlib.h>

/* The numbers of solutions are those that ISS finds. */
static const struct {
    const char *string;
    int count;
} counts[] = {
    {".Shape~4x4.~R1C1_1_2~r2c2_2_3", 72},
    {".Shape~4x4.Thermo~R1C1~R2C2~R3C3.Whisper~2~R4C1~R4C2", 14},
    {".Shape~2x2~9.Whisper~R1C1~R1C2", 1140},
    {".Shape~4x4.Renban~R1C1~R2C3~R3C2", 36},
    {".Shape~4x4.Renban~R1C1~R1C2~R1C1", 0},
    {".Shape~4x4.Between~R1C1~R2C2~R3C3.Palindrome~R1C2~R4C4~R3C1", 16},
    {".Shape~4x4.Lockout~1~R1C1~R2C3~R3C3", 48},
    {".Shape~4x4.Modular~2~R1C1~R1C2~R2C3~R3C3", 72},
    {".Shape~1x4~9.Entropic~R1C1~R1C2~R1C3~R1C4", 324},
    {".Shape~4x4.Zipper~R1C1~R2C2~R3C4.DoubleArrow~R4C1~R3C2~R2C3~R1C4", 9},
    {".Shape~4x4.SumLine~5~R1C1~R1C2~R2C3~R3C3~LOOP", 48},
    {".Shape~4x4.SumLine~4~R1C1~R1C2~R2C3~R1C1", 36},
    {".Shape~4x4.RegionSumLine~R2C1~R2C2~R3C3~R3C4", 128},
    {".Shape~4x4.ValueIndexing~R1C1~R2C2~R2C3~R3C4~R4C2", 90},
    {".Shape~4x4.Arrow~R1C1~R2C2~R3C3", 36},
    {".Shape~1x4~11.PillArrow~2~R1C2~R1C1~R1C3~R1C4", 40},
    {".Shape~4x4~0-3.Cage~0~R1C1~R2C3.Cage~3~R4C1~R3C3", 40},
    {".Shape~4x4.Cage~7~R1C1~R2C3~R1C1", 24},
    {".Shape~4x4.RellikCage~4~R1C1~R2C3.EqualityCage~R4C1~R3C3", 16},
    {".Shape~4x4.Lunchbox~2~R1C1~R2C3~R3C2", 12},
    {".Shape~4x4.Sum~6~R1C1~R2C3.Sum~-1_=_2_-3~R4C1~R3C3", 13},
    {".Shape~4x4.EqualSum~R1C1~R2C3~-~-~R3C2~R4C4", 136},
    {".Shape~4x4.SameValues~2~R1C1~R1C2~R3C3~R4C1.AllDifferent~R2C1~R4C4~R2C1", 24},
    {".Shape~4x4.ContainAtLeast~1_1~R1C1~R2C3~R3C2.ContainExact~2~R4C4~R1C2", 22},
    {".Shape~4x4~0-3.LookAndSay~00211203~R1C1~R2C3~R3C2", 12},
    {".Shape~4x4.Quad~R2C2~1~1.Quad~R2C2~2~3", 220},
    {".Shape~4x4.CountingCircles~R1C1~R2C3~R3C2.CountDistinct~R4C4~R4C4~R1C2~R2C1", 20},
    {".Shape~4x4.Indexing~C~R1C1~R2C1.Indexing~R~R4C3", 32},
    {".Shape~4x4.WhiteDot~R1C1~R1C2~R2C2.BlackDot~R3C3~R4C3.V~R4C1~R4C2", 8},
    {".Shape~2x2~9.X~R1C1~R1C2.GreaterThan~R2C2~R1C2~R2C1", 166},
    {".Shape~4x4.XSum~R1~3~.Skyscraper~C2~~2", 12},
    {".Shape~4x4~0-3.Skyscraper~R1~2~", 144},
    {".Shape~4x4.HiddenSkyscraper~R1~2~.NumberedRoom~C3~~1", 54},
    {".Shape~4x4.Sandwich~2~R1.LittleKiller~6~R2C1.LittleKiller~5~R4C3", 1},
    {".Shape~3x3~4.Sandwich~2~C2", 176},
    {".Shape~4x4.FullRank~R1~2~", 9},
    {".Shape~4x4.FullRank~R1~1~.FullRankTies~none.FullRankTies~any", 27},
    {".Shape~4x4.FullRankTies~none", 96},
    {".Shape~4x4.Pair~xY~_a%20b~R1C1~R2C3~~R4C4~R3C1", 44},
    {".Shape~4x4.Binary~-_P~~R1C1~R2C3.Pair~-_P~~R4C1~R3C3", 241},
    {".Shape~4x4.PairX~32O~~R1C1~R2C3~R3C2", 168},
    {".Shape~4x4.Regex~MVsyM10qNA~R1C1~R2C2~R3C3.Regex~%2E%5B%5E1%5D~R4C1~R4C2", 8},
    {".Shape~4x4.Or.~R1C1_1~R2C2_2.And.Thermo~R1C1~R1C2.V~R3C1~R4C1.End.Or.End.End", 60},
    {".Shape~4x4.Or.~R1C1_1.And.End.End.Container.~R2C2_1.End", 72},
    {".Shape~4x4.Or.End", 0},
    {".Shape~4x4.Replicate~V.GreaterThan~R1C1~R1C2.End", 36},
    {".Shape~2x2~3.Var~A~~2x2.Replicate~D~VA1.Thermo~VA1~VA3.End.Var~B.Arrow~VB~R1C1~VA2", 90},
    {".Shape~2x3~0-2~Raw.Sum~3~R1C1~R2C2~R1C3.SearchPriority~5~R1C1", 189},
    {".Shape~4x4.AntiKnight", 24},
    {".Shape~3x3~4.AntiKing", 0},
    {".Shape~4x4.Diagonal~1.Thermo~R1C1~R2C1", 24},
    {".Shape~4x4.Diagonal~-1.Windoku.DisjointSets", 48},
    {".Shape~4x4.NoBoxes.DisjointSets", 288},
    {".Shape~2x3~6.AntiConsecutive.BlackDot~R1C1~R1C2", 120},
    {".Shape~2x3~6.StrictKropki.BlackDot~R1C1~R1C2.And.WhiteDot~R2C2~R2C3.End", 19},
    {".Shape~2x3~6.StrictXV.V~R1C1~R1C2", 300},
    {".Shape~2x3~4.AntiTaxicab", 136},
    {".Shape~2x2~9.GlobalEntropy.GlobalMod.DutchFlatmates", 734},
    {".Shape~4x4~0-4.Doppelganger.Thermo~DGR1~DGC2~DGB4.~R1C1_1~R1C2_2~R1C3_3", 0},
    {".Shape~2x3~4.RegionSameValues", 48},
    {".Shape~4x4.NoBoxes.Jigsaw~4x4~0001011122332233.RegionSumLine~R1C1~R1C2~R2C2", 24},
    {".Shape~4x4.Jigsaw~0001011122332233.RegionSumLine~R1C1~R1C2~R1C3", 24},
    {".Shape~4x4~5.Jigsaw~0001011122332233.RegionSameValues", 720},
    {".Shape~2x4~6.RegionSize~4.~R1C1_1~R2C1_2", 912},
    {".Shape~4x4.ConnectedValues~~1_2_3", 216},
    {".Shape~1x2~0-1.Var~L~~3x3.ConnectedValues~VL~1~4", 72},
    {".Shape~3x3.NoBoxes.ChaosConstruction", 72},
    {".Shape~3x3.ChaosArrow~R1C1~0.ChaosCount~R3C3~1.ChaosConstruction", 6},
    {".Shape~3x3.ChaosConstruction.ChaosArrow~R1C1~1~CC5~CC6~-~CC5~CC8.ChaosCount~R3C3~0~CC1~CC2~"
     "CC9",
     4},
    {".Shape~4x4.NFA~RNXsPw3jAA~_mod~R1C1~R2C3~R3C2~~R4C1~R4C2", 26},
    {".Shape~4x4.NFA~BOY6CPGHYTVxoA~_~R1C1~R2C3~R3C2", 48},
    {".Shape~4x4.NFA~SQl9FxfcCHy4H-BE_CLg~_~R1C1~-~R2C3~R3C2", 60},
    {".Shape~4x4.NFA~SQl9FxfcCHy4H-BE_CLg~_~-~R1C1~-~-~R2C3~-", 36},
};

static int count_solutions(const Puzzle *puzzle) {
    cluecore_result *result = cluecore_count(puzzle, NULL, NULL, NULL, NULL);
    ck_assert_ptr_nonnull(result);
    const int count = (int)cluecore_result_count(result);
    cluecore_result_free(result);
    return count;
}

static Puzzle *rewritten(const Puzzle *puzzle, const char *format) {
    cluecore_error *error = NULL;
    char *written = cluecore_puzzle_format(puzzle, format, &error);
    expect_no_error(error);
    Puzzle *copy = parse(written, NULL);
    cluecore_string_free(written);
    return copy;
}

START_TEST(a_string_has_the_solutions_that_iss_finds) {
    Puzzle *puzzle = parse(counts[_i].string, NULL);
    Puzzle *text = rewritten(puzzle, "text");
    Puzzle *link = rewritten(text, "iss-link");
    ck_assert_int_eq(count_solutions(puzzle), counts[_i].count);
    ck_assert_int_eq(count_solutions(link), counts[_i].count);
    cluecore_puzzle_free(puzzle);
    cluecore_puzzle_free(text);
    cluecore_puzzle_free(link);
}
END_TEST

START_TEST(each_type_stands_for_something_and_is_counted_above) {
    for (size_t i = 0; iss_type(i); i++) {
        const IssType *type = iss_type(i);
        ck_assert_msg(!type->word || iss_kind(type) || rules_any(iss_rules(type)), "%s",
                      type->word);
        bool is_counted = iss_is(type, ISS_GIVEN) || iss_is(type, ISS_BINARY_X);
        for (size_t row = 0; row < COUNT_OF(counts); row++)
            is_counted = is_counted || strstr(counts[row].string, type->name);
        ck_assert_msg(is_counted, "%s", type->name);
    }
}
END_TEST

static const char *const grids[] = {
    "size 4\n1 2 3 4\n. . . .\n. . . .\n. . . .\n",
    "size 4\nvalues 0-3\n. . . .\n. . . .\n0 . . 3\n. . . .\n",
    "size 2x3\nvalues 1-4\nrules latin\n",
    "size 2x2 raw\nvalues 0-3\n",
};

/* Returns whether ISS holds the puzzle. */
static bool expect_same_solutions(const Puzzle *puzzle) {
    char *written = cluecore_puzzle_format(puzzle, "iss", NULL);
    if (!written)
        return false;
    Puzzle *copy = parse(written, NULL);
    Grids solutions = brute_solutions(puzzle, ALL_CLUES, 1000);
    ck_assert_msg(count_solutions(copy) == solutions.count, "%.900s", written);
    for (int i = 0; i < solutions.count; i++)
        ck_assert_msg(cluecore_puzzle_validate(copy, grids_at(&solutions, i), NULL), "%.900s",
                      written);
    grids_free(&solutions);
    cluecore_puzzle_free(copy);
    cluecore_string_free(written);
    return true;
}

/* The second clue may take the first one's place, or be a dot under a negative rule. */
START_TEST(each_kind_of_clue_is_written_with_its_solutions) {
    static const char *const rules[] = {"", "nonconsecutive", "negative-ratio", "negative-xv"};
    const ClueKind *kind = clue_kind_at((size_t)_i);
    Random random = {(uint64_t)_i};
    int held = 0;
    for (size_t round = 0; round < 3 * COUNT_OF(grids); round++) {
        Puzzle *puzzle = parse(grids[round % COUNT_OF(grids)], NULL);
        if (kind->negative_rule)
            ck_assert(puzzle_add_rules(puzzle, rules_parse(rules[round / 3]), NULL));
        if (invent_clue(&random, puzzle, kind, NULL)) {
            if (round % 3 == 0)
                invent_clue(&random, puzzle, kind, NULL);
            held += expect_same_solutions(puzzle);
        }
        cluecore_puzzle_free(puzzle);
    }
    /* The strings above have those that need the regions to be open. */
    ck_assert_msg(held || kind->finds_regions || kind->reads_regions, "%s", kind->word);
}
END_TEST

START_TEST(each_rule_is_written_with_its_solutions) {
    int held = 0;
    for (size_t i = 0; i <= COUNT_OF(grids); i++) {
        Puzzle *puzzle =
            parse(i < COUNT_OF(grids) ? grids[i] : "size 2x2\nvalues 0-2\nrules latin\n", NULL);
        if (puzzle_add_rules(puzzle, rules_of(_i), NULL)) {
            ck_assert(expect_same_solutions(puzzle));
            held++;
        }
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(held, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_string_has_the_solutions_that_iss_finds, 0, COUNT_OF(counts));
    tcase_add_test(tests, each_type_stands_for_something_and_is_counted_above);
    tcase_add_loop_test(tests, each_kind_of_clue_is_written_with_its_solutions, 0, kind_count());
    tcase_add_loop_test(tests, each_rule_is_written_with_its_solutions, 0, rule_count);
}
