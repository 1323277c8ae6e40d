/* JSON from other programs. */
#include "notations/listing.h"

#include "base/text.h"
#include "formats/common/bracketed.h"

#include <string.h>

#define FPUZZLES                                                                                   \
    "{\"grid\":[[{\"value\":1,\"given\":true},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]" \
    "]}"
#define ONE_GIVEN "1...............\n"

static const Case shapes[] = {
    {"[[\"1...\",\"..2.\",\".3..\",\"...4\"],[\".2..\",\"...1\",\"4...\",\"..3.\"]]",
     SMALL "\n" OTHER "\n"},
    {"{\"board\":" NESTED "}", SMALL "\n"},
    {"{\"a\":{\"grids\":[{\"value\":" NESTED ",\"level\":\"hard\"}],\"results\":1}}", SMALL "\n"},
    {"{\"Puzzle\":[\"1...\",\"..2.\",\".3..\",\"...4\"],\"tags\":[\"easy\",\"mini\",\"kids\","
     "\"free\"]}",
     SMALL "\n"},
    {"{\"grid\":[1,null,\"\",\".\",0,-1,\"2\",0,0,3.0,0,0,0,0,0,4]}", SMALL "\n"},
    {"{\"grid\":\"1.../..2./.3../...4\"}", SMALL "\n"},
    {"{\"grid\":\"1     2  3     4\"}", SMALL "\n"},
    {"{\"puzzle\":\"" NESTED "\"}", SMALL "\n"},
    {"{\"payload\":\"" PUZZLE "\",\"hash\":\"0123456789abcdef0123456789abcdef0123\"}", PUZZLE "\n"},
    {"const data = {\"board\":" NESTED "};", SMALL "\n"},
    {"[\"" SMALL "\",\"" OTHER "\"]", SMALL "\n" OTHER "\n"},
    {"puzzles = ['" SMALL "', '" OTHER "']", SMALL "\n" OTHER "\n"},
    {"[\n  \"" SMALL "\", // first\n  \"" OTHER "\",\n]\n", SMALL "\n" OTHER "\n"},
    {"[" NESTED ",[[0,2,0,0],[0,0,0,1],[4,0,0,0],[0,0,3,0]]]", SMALL "\n" OTHER "\n"},
    {"[\n" NESTED ",\n[[0,2,0,0],[0,0,0,1],[4,0,0,0],[0,0,3,0]]\n]", SMALL "\n" OTHER "\n"},
    {"[{\"puzzle\":\"" SMALL "\"}, {\n\"puzzle\":\"" OTHER "\"\n}]", SMALL "\n" OTHER "\n"},
    {"{\"easy\":[\"" SMALL "\"],\"hard\":[\"" OTHER "\"],\"count\":2}", SMALL "\n" OTHER "\n"},
    {"[" FPUZZLES ",\"2x2r2dk:1e2b3e4\"]\n" OTHER, ONE_GIVEN SMALL "\n" OTHER "\n"},
    {"{\"puzzles\":[\n" FPUZZLES ",\n" FPUZZLES "\n]}", ONE_GIVEN ONE_GIVEN},
    {"{\"board\":" NESTED ",\"puzzle\":\"" SMALL "\"}", SMALL "\n"},
    {"{\"board\":[[0,2,0,0],[0,0,0,1],[4,0,0,0],[0,0,3,0]],\"puzzle\":\"" SMALL "\"}",
     "1:1: both 'board' and 'puzzle' could be the puzzle~\n"},
    {"{\"saved\":[[0,2,0,0],[0,0,0,1],[4,0,0,0],[0,0,3,0]],\"puzzle\":\"" SMALL "\"}",
     SMALL "\nwarning: took 'puzzle' as the puzzle, though 'saved'~\n"},
    {"[{\"val\":1,\"isGiven\":true},{\"val\":2,\"isGiven\":false},{},{},{},{},{\"val\":2,"
     "\"isGiven\":true},{},{},{\"val\":3,\"isGiven\":true},{},{},{},{},{},{\"val\":4,\"isGiven\":"
     "true}]",
     SMALL "\nwarning: ignored 1 entry by a player~\n"},
    {"[{\"val\":0,\"row\":0},{\"val\":0,\"row\":1},{\"val\":0,\"row\":2},{\"val\":0,\"row\":3},{"
     "\"val\":0,\"row\":0},{\"val\":0,\"row\":1},{\"val\":0,\"row\":2},{\"val\":0,\"row\":3},{"
     "\"val\":0,\"row\":0},{\"val\":0,\"row\":1},{\"val\":0,\"row\":2},{\"val\":0,\"row\":3},{"
     "\"val\":0,\"row\":0},{\"val\":0,\"row\":1},{\"val\":0,\"row\":2},{\"val\":0,\"row\":3}]",
     "1:1: the cell at r1c2 has 1 as its 'row'~\n"},
    {"[{\"val\":0,\"cage\":0},{\"val\":0,\"cage\":0},{\"val\":0,\"cage\":1},{\"val\":0,\"cage\":1},"
     "{\"val\":0,\"cage\":2},{\"val\":0,\"cage\":2},{\"val\":0,\"cage\":3},{\"val\":0,\"cage\":3},{"
     "\"val\":0,\"cage\":4},{\"val\":0,\"cage\":4},{\"val\":0,\"cage\":5},{\"val\":0,\"cage\":5},{"
     "\"val\":0,\"cage\":6},{\"val\":0,\"cage\":6},{\"val\":0,\"cage\":7},{\"val\":0,\"cage\":7}]",
     "1:1: the field 'cage' is ~--ignore-unknown~\n"},
    /* A bad item costs only itself. */
    {"[\"" SMALL "\",null,\"1.....7..3.....4\",\"" OTHER "\"]",
     SMALL "\n1:1: found null in the JSON~\n1:1: r2c3 is '7'~\n" OTHER "\n"},
    {"[\n {\"puzzle\":\"" SMALL "\"},\n {\"puzzle\": oops,\n {\"puzzle\":\"" OTHER "\"}\n]",
     SMALL "\n3:16: the JSON is not valid~\n" OTHER "\n"},
    {"[\"" SMALL "\",\"" OTHER "\"",
     SMALL "\n" OTHER "\n1:1: the JSON is not valid: the list is cut short~\n"},
    {"{\"id\":1,\n{\"puzzle\":\"" SMALL "\"}\n", "1:8: the JSON is not valid~\n" SMALL "\n"},
    {"{\"board\":[[1,0,0,0],[0,0,2],[0,3,0,0],[0,0,0,4]]}",
     "1:1: row 2 has 3 cells, expected 4~\n"},
    {"{\"puzzles\":[]}", "1:1: the JSON has no puzzle~\n"},
};

START_TEST(grids_and_collections) {
    expect_transcript(shapes[_i].input, NULL, shapes[_i].expected);
}
END_TEST

static const Case fields[] = {
    {"{\"puzzle\":\"" SMALL
     "\",\"variant\":\"Classic\",\"cages\":[],\"antiknight\":false,\"region\":\"EU\"}",
     SMALL "\n"},
    {"{\"puzzle\":\"" SMALL "\",\"rules\":[\"Anti-Knight\",\"diagonal+\"]}",
     SMALL_TEXT "rules diagonal+ antiknight\n"},
    {"{\"puzzle\":\"" SMALL "\",\"rules\":\"anti knight\"}", SMALL_TEXT "rules antiknight\n"},
    {"{\"puzzle\":\"" SMALL "\",\"constraints\":{\"antiKing\":true,\"windoku\":false}}",
     SMALL_TEXT "rules antiking\n"},
    {"{\"puzzle\":\"" SMALL "\",\"variant\":\"Sudoku X\"}",
     SMALL_TEXT "rules diagonal+ diagonal-\n"},
    {"{\"puzzle\":\"" SMALL "\",\"meta\":{\"variant\":\"antiking\",\"type\":\"free\"}}",
     SMALL_TEXT "rules antiking\n"},
    {"{\"puzzles\":[\"" SMALL "\"],\"diagonal\":true}", SMALL_TEXT "rules diagonal+ diagonal-\n"},
    {"{\"puzzle\":\"" SMALL
     "\",\"type\":\"jigsaw\",\"regions\":[\"aaab\",\"cabb\",\"ccdb\",\"cddd\"]}",
     "size 4\n~\n~\n~\n~\nregions\n1 1 1 2\n3 1 2 2\n3 3 4 2\n3 4 4 4\n"},
    {"{\"puzzle\":\"" SMALL
     "\",\"type\":\"killer\",\"cages\":[{\"sum\":6,\"cells\":[\"r1c2\",\"R1C3\"]}]}",
     SMALL_TEXT "cage 6 r1c2 r1c3\n"},
    {"{\"puzzle\":\"1...................................\",\"boxWidth\":2}",
     "size 6\nbox 3x2\n~\n~\n~\n~\n~\n~\n~\n~\n~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"variant\":\"killer\"}",
     "1:1: the field 'variant' is ~--ignore-unknown~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"variant\":\"jigsaw\"}",
     "1:1: the field 'variant' is ~--ignore-unknown~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"rules\":\"no diagonal\"}",
     "1:1: the field 'rules' is ~--ignore-unknown~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"cages\":[{\"sum\":6,\"cells\":[[0,1],[0,2]]}]}",
     "1:1: the field 'cages' is ~--ignore-unknown~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"regions\":[[0,1,4,5],[2,3,6,7],[8,9,12,13],[10,11,14,15]]}",
     "1:1: the field 'regions' is ~--ignore-unknown~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"thermos\":[[1,2]]}",
     "1:1: the field 'thermos' is ~--ignore-unknown~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"isDiagonal\":true}",
     "1:1: the field 'isDiagonal' is ~--ignore-unknown~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"mode\":\"diagonal\"}",
     SMALL "\nwarning: the field 'mode' says 'diagonal', which is not in force~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"tags\":[\"easy\",7,\"Killer\"]}",
     SMALL "\nwarning: the field 'tags' says 'Killer', which is not in force~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"meta\":{\"type\":\"Thermo Sudoku\"}}",
     SMALL "\nwarning: the field 'type' says 'Thermo Sudoku', which is not in force~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"layout\":\"jigsaw\"}",
     SMALL "\nwarning: the field 'layout' says 'jigsaw', which is not in force~\n"},
    {"{\"puzzle\":\"" SMALL "\",\"mode\":\"classic\",\"note\":\"look at the diagonal\"}",
     SMALL "\n"},
    {"{\"puzzle\":\"" SMALL "\",\"mode\":\"anti-king\",\"rules\":\"antiking\"}",
     SMALL_TEXT "rules antiking\n"},
};

START_TEST(rules_are_honoured_or_refused) {
    expect_transcript(fields[_i].input, NULL, fields[_i].expected);
}
END_TEST

static const Case listings[] = {
    {"{\"id\":7,\"puzzle\":\"" SMALL "\",\"solution\":\"" SMALL_KEY
     "\"}\n{\"id\":8,\"name\":\"B\",\"puzzle\":\"" OTHER "\"}",
     "1|7|" SMALL_KEY "\n2|B|\n"},
    {"{\n \"title\": \"Pack\",\n \"puzzles\": [\n  {\n   \"title\": \"A\",\n   \"grid\": " NESTED
     "\n  },\n  {\"title\": \"B\"},\n  \"" OTHER "\"\n ]\n}",
     "4|A|\n8|B|error\n9||\n"},
    {"[\"" SMALL "\",7,\"" OTHER "\"]", "1|item 1|\n1|item 2|error\n1|item 3|\n"},
    {"[\n\"" SMALL "\",\n\"" SMALL_KEY "\"\n]", "2||\n3||\n"},
    {"{\"puzzles\":[\"" SMALL "\",\"" SMALL_KEY "\"]}", "1|item 1|\n1|item 2|\n"},
    {"[\n\"Monday the first\",\n\"" SMALL "\",\n2,\n" NESTED ",\n\"1.....2..3\",\n\"" OTHER "\"\n]",
     "3|Monday the first|\n5|2|\n6|item 3|error\n7||\n"},
    {"[[7,\"" SMALL "\",\"" SMALL_KEY "\",2.5],\n[\"B\",\"" OTHER "\"]]",
     "1|7|" SMALL_KEY "\n2|B|\n"},
    {"{\"a\":{\"grid\":\"" SMALL "\"},\"b\":{\"grid\":null,\"windoku\":true},\"c\":{}}",
     "1|item 1|\n1|b|error\n"},
    {"{\"a\":\"" PUZZLE "\",\"b\":\"1.....2..3.....41.....2..3\"}", "1|item 1|\n1|b|error\n"},
    {"{\"mon\":\"" SMALL "\",\"tue\":\"" OTHER "\"}", "1|mon|\n1|tue|\n"},
    {"[[\"" SMALL "\",\"" SMALL_KEY "\"],\n[\"" SMALL "\",\"" SMALL_KEY "\"]]",
     "1||" SMALL_KEY "\n2||" SMALL_KEY "\n"},
    {"{\"puzzles\":[\"" SMALL "\",\n\"" OTHER "\"],\"solutions\":[\"" SMALL_KEY
     "\",\"3214432141321234\"]}",
     "1||" SMALL_KEY "\n2||3214432141321234\n"},
    {"{\"puzzles\":[\"" SMALL "\",\n\"" OTHER "\"],\"solutions\":[\"" SMALL_KEY "\"]}",
     "1||the solutions are not one for each puzzle\n2||the solutions are not one for each "
     "puzzle\n"},
    {"{\"puzzle\":\"" SMALL "\",\"solution\":[[1,1,4,3],[3,4,2,1],[4,3,1,2],[2,1,3,0]]}",
     "1||1143342143122130\n"},
    {"{\"puzzle\":\"" SMALL "\",\"solution\":\"124334214312213\"}",
     "1||it has 15 cells, expected 16\n"},
    {"{\"puzzle\":\"" SMALL "\",\"solution\":\"soon\"}", "1||it is 'soon', expected a grid\n"},
    {"{\"puzzle\":\"" SMALL "\",\"solved\":true,\"solutionCount\":1}", "1||\n"},
};

START_TEST(lines_titles_and_keys) {
    expect_listing(listings[_i].input, listings[_i].expected);
}
END_TEST

static const Case entries[] = {
    {"[{\"val\":1,\"isGiven\":true},{\"val\":2,\"isGiven\":false},{},{},{},{},{\"val\":2,"
     "\"isGiven\":true},{},{},{\"val\":3,\"isGiven\":true},{},{},{},{},{},{\"val\":4,\"isGiven\":"
     "true}]",
     "12....2..3.....4\n"},
};

START_TEST(entries_count_on_request) {
    expect_with_entries(entries[_i].input, entries[_i].expected);
}
END_TEST

/* `count` records on five lines each, between `opening` and `closing`. */
static Text make_list(const char *opening, int count, const char *closing) {
    Text text = {0};
    text_add(&text, opening);
    for (int i = 0; i < count; i++)
        text_printf(&text,
                    "%s\n{\n \"id\": %d,\n \"note\": \"%1000s\",\n \"grid\": \"" SMALL "\"\n}",
                    i ? "," : "", i, "");
    text_add(&text, closing);
    return text;
}

START_TEST(a_plain_list_has_no_limit_and_a_wrapped_one_has) {
    const int count = MAX_JSON_MIB * 1100;
    Text text = make_list("[", count, "\n]\n");
    cluecore_reader *reader = cluecore_reader_from_text(text.data, text.length, "", NULL, NULL);
    int found = 0;
    int misplaced = 0;
    for (Puzzle *puzzle; cluecore_reader_next(reader, &puzzle, NULL) != CLUECORE_READ_END;
         found++) {
        misplaced += !puzzle || puzzle->line != 2 + 5 * (uint64_t)found;
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_eq(found, count);
    ck_assert_int_eq(misplaced, 0);
    cluecore_reader_free(reader);
    text_free(&text);

    text = make_list("{\"puzzles\": [", count, "]}\n" OTHER);
    expect_transcript(text.data, NULL, "1:1: the record is longer than 32 MiB~\n" OTHER "\n");
    text_free(&text);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, grids_and_collections, 0, COUNT_OF(shapes));
    tcase_add_loop_test(tests, rules_are_honoured_or_refused, 0, COUNT_OF(fields));
    tcase_add_loop_test(tests, lines_titles_and_keys, 0, COUNT_OF(listings));
    tcase_add_loop_test(tests, entries_count_on_request, 0, COUNT_OF(entries));
    tcase_add_test(tests, a_plain_list_has_no_limit_and_a_wrapped_one_has);
}
