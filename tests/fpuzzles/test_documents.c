/* Writing a document back: what stays, what an edit changes, and the twins. */
#include "formats/reading.h"

#include "formats/fpuzzles/fpuzzles.h"

#include <stdlib.h>

/* The documents here have ' for ", to be legible. */
static char *json(const char *text) {
    Text copy = {0};
    for (; *text; text++)
        text_add_char(&copy, (char)(*text == '\'' ? '"' : *text));
    return text_finish(&copy, NULL);
}

static Puzzle *parse_json(const char *text, bool entries) {
    Settings settings = *settings_or_default(NULL);
    settings.ignore_unknown = true;
    settings.entries = entries;
    char *document = json(text);
    Puzzle *puzzle = parse(document, &settings);
    free(document);
    return puzzle;
}

static void expect_written(const Puzzle *puzzle, bool for_link, const char *expected) {
    Text written = {0};
    char *document = json(expected);
    fpuzzles_write(&written, puzzle, for_link);
    ck_assert_str_eq(text_view(&written), document);
    free(document);
    text_free(&written);
}

#define EMPTY_ROW "[{},{},{},{}]"
#define GRID_FROM(cells) "'grid':[[" cells "]," EMPTY_ROW "," EMPTY_ROW "," EMPTY_ROW "]"
#define CELLS(cells) "{'size':4," GRID_FROM(cells) "}"
#define KEYS(keys) "{'size':4," GRID_FROM("{},{},{},{}") keys "}"

#define RENBAN(cells)                                                                              \
    "{'lines':[[" cells "]],'outlineC':'#F067F0','width':0.25,'fromConstraint':'Renban'}"
#define GERMAN                                                                                     \
    "{'lines':[['R1C1','R1C2']],'outlineC':'#67F067','width':0.1875,'fromConstraint':'German "     \
    "Whispers'}"
#define XSUM(value, size)                                                                          \
    "{'cells':['R0C2'],'value':'" value "','fontC':'#000000','size':" size                         \
    ",'fromConstraint':'X Sum'}"
#define DISJOINT                                                                                   \
    "{'cells':['R1C1'],'value':'rules: Cells in the same place in their regions hold different "   \
    "digits.','outlineC':'#00000000','fontC':'#00000000','fromConstraint':'Disjoint Groups'}"

#define INDEXERS(cells)                                                                            \
    "{'cells':[" cells "],'outlineC':'#7CC77C','fontC':'#000000','fromConstraint':'Row Indexer'}"
#define DIAMOND(cell)                                                                              \
    "{'cells':['" cell "'],'baseC':'#FFFFFF','outlineC':'#006CBA','width':0.55,'height':0.55,'"    \
    "angle':45,'fromConstraint':'Lockout'}"
#define DOUBLE_ARROW(last)                                                                         \
    ",'doublearrow':[{'lines':[['R1C1','R1C2','" last                                              \
    "']]},{'lines':[['R4C4']]}],'line':[{'lines':[['R1C1','R1C2','" last                           \
    "']],'fromConstraint':'Double Arrow'}],'circle':[{'cells':['R1C1'],'fromConstraint':'Double "  \
    "Arrow'},{'cells':['" last "'],'baseC':'#C54B8B','fromConstraint':'Double Arrow'}]"

/* A document, the puzzle that it becomes in the text form, and the document that states that. */
static const struct {
    const char *before;
    const char *directives;
    const char *after;
} edits[] = {
    {CELLS("{'given':true,'c':'#A8A8A8','value':'1'},{'value':2,'given':true,'c':1.0},{'value':4},{"
           "'value':3}"),
     "given 2 r1c1\ngiven 1 r1c4",
     CELLS("{'given':true,'c':'#A8A8A8','value':'2'},{'c':1.0},{'value':4},{'value':1,'given':"
           "true}")},
    {CELLS("{'parity':'Odd'},{'parity':'Even'},{'givenPencilMarks':[2,1],'centerPencilMarks':[2,1]}"
           ",{'givenPencilMarks':[3,4],'centerPencilMarks':[3]}"),
     "odd r1c1", CELLS("{'parity':'Odd'},{},{},{'centerPencilMarks':[3]}")},
    {KEYS(",'n':[1e2,0.30,'\\u00e9\\/"
          "'],'killercage':[{'cells':['R1C1']},{'value':7,'cells':['r2c1','R2C2'],'fontC':'#f00'},{"
          "'value':'FOW'},{'cells':['R3C1'],'value':'<3'}]"),
     "cage 6 r2c1 r2c2\ncage r3c1",
     KEYS(",'n':[1e2,0.30,'\\u00e9\\/"
          "'],'killercage':[{'value':6,'cells':['r2c1','R2C2'],'fontC':'#f00'},{'value':'FOW'},{'"
          "cells':['R3C1'],'value':'<3'}]")},
    {"{\n  'odd': [\n    { 'cell': 'R1C1' },\n    { 'cell': 'R1C2' }\n  ],\n  " GRID_FROM(
         "{},{},{},{}") ",\n  'size': 4.0\n}",
     "odd r1c1\nrules antiking",
     "{\n  'odd': [\n    { 'cell': 'R1C1' }\n  ],\n  " GRID_FROM(
         "{},{},{},{}") ",\n  'size': 4.0,\n  'antiking': true\n}"},
    {KEYS(",'thermometer':[{'lines':[['R1C1','R1C2','R1C3']],'id':7}]"), "thermo r1c2 r1c1",
     KEYS(",'thermometer':[{'lines':[['R1C2','R1C1']],'id':7}]")},
    {KEYS(",'antiking':false,'antiknight':true,'negative':['xv','sum']"), "rules antiking",
     KEYS(",'antiking':true,'negative':['sum']")},
    {KEYS(",'solution':'1243342143122134','cage':[{'value':'title: Old'}]"), "title New",
     KEYS(",'cage':[],'title':'New'")},

    {KEYS(""), "renban r1c1 r1c2",
     KEYS(",'renban':[{'lines':[['R1C1','R1C2']]}],'line':[" RENBAN("'R1C1','R1C2'") "]")},
    {KEYS(""), "xsum 7 r0c2",
     KEYS(",'xsum':[{'cell':'R0C2','value':'7'}],'text':[" XSUM("◯", "1.2") "," XSUM("7",
                                                                                     "0.7") "]")},
    {KEYS(""), "extraregion 3 r1c1 r2c3",
     KEYS(",'extraregion':[{'cells':['R1C1','R2C3'],'value':'3'}],'cage':[{'cells':['R1C1','R2C3'],"
          "'value':'3','outlineC':'#000000','fontC':'#000000','fromConstraint':'Extra Region'}]")},
    {KEYS(""), "candidates r1c1 : 1 3",
     CELLS("{'givenPencilMarks':[1,3],'centerPencilMarks':[1,3]},{},{},{}")},
    {KEYS(""), "rules disjoint", KEYS(",'disjointgroups':true,'cage':[" DISJOINT "]")},
    {KEYS(",'disjointgroups':true,'cage':[" DISJOINT "]"), "", KEYS(",'cage':[]")},
    {KEYS(",'renban':[{'lines':[['R1C1','R1C2']]},{'lines':[['R2C1','R2C2']]}],'line':[{'lines':[['"
          "R1C1','R1C2']]}," RENBAN("'R1C2','R1C1'") "," RENBAN("'R2C1','R2C2'") "]"),
     "renban r2c1 r2c2",
     KEYS(",'renban':[{'lines':[['R2C1','R2C2']]}],'line':[{'lines':[['R1C1','R1C2']]}," RENBAN(
         "'R2C1','R2C2'") "]")},
    {KEYS(",'renban':[{'lines':[['R1C1','R1C2']]},{'lines':[['R1C1','R1C2']]}],'line':[" RENBAN(
         "'R1C1','R1C2'") "," RENBAN("'R1C1','R1C2'") "]"),
     "renban r1c1 r1c2",
     KEYS(",'renban':[{'lines':[['R1C1','R1C2']]}],'line':[" RENBAN("'R1C1','R1C2'") "]")},
    {KEYS(",'xsum':[{'cell':'R0C2','value':'7'}],'text':[" XSUM("7", "0.90") "]"), "xsum 8 r0c2",
     KEYS(",'xsum':[{'cell':'R0C2','value':'8'}],'text':[" XSUM("8", "0.90") "]")},
    {KEYS(",'xsum':[{'cell':'R0C2','value':'7'}]"), "xsum 8 r0c2",
     KEYS(",'xsum':[{'cell':'R0C2','value':'8'}]")},
    {KEYS(",'whispers':[{'lines':[['R1C1','R1C2']]}],'line':[" GERMAN "]"), "whispers 3 r1c1 r1c2",
     KEYS(",'whispers':[{'lines':[['R1C1','R1C2']],'value':'3'}],'line':[" GERMAN
          "],'text':[{'cells':['R1C1','R1C2'],'value':'3','fontC':'#000000','size':0.5,'"
          "fromConstraint':'German Whispers'}]")},
    {KEYS(""), "modular r1c1 r1c2",
     KEYS(",'modularline':[{'lines':[['R1C1','R1C2']]}],'line':[{'lines':[['R1C1','R1C2']],'"
          "outlineC':'#33BBBB','width':0.15625,'fromConstraint':'Modular Line'}]")},
    {KEYS(""), "lockout r1c1 r1c2",
     KEYS(",'lockout':[{'lines':[['R1C1','R1C2']]}],'line':[{'lines':[['R1C1','R1C2']],'outlineC':'"
          "#006CBA','width':0.2,'fromConstraint':'Lockout'}],'rectangle':[" DIAMOND(
              "R1C1") "," DIAMOND("R1C2") "]")},
    {KEYS(DOUBLE_ARROW("R1C3")), "doublearrow r1c1 r1c2 r2c2", KEYS(DOUBLE_ARROW("R2C2"))},
    {KEYS(""), "rowindex r1c1 r2c1",
     KEYS(",'rowindexer':[{'cells':['R1C1','R2C1']}],'cage':[" INDEXERS("'R1C1','R2C1'") "]")},
    {KEYS(",'rowindexer':[{'cells':['R2C1','R1C1']},{'cells':['R3C3']}],'cage':[" INDEXERS(
         "'R2C1','R1C1','R3C3'") "]"),
     "rowindex r1c1 r4c4",
     KEYS(",'rowindexer':[{'cells':['R1C1']},{'cells':['R4C4']}],'cage':[" INDEXERS(
         "'R1C1','R4C4'") "]")},
    {KEYS(",'rowindexer':[{'cells':['R1C1']}],'cage':[" INDEXERS("'R1C1'") "]"), "",
     KEYS(",'rowindexer':[],'cage':[]")},
};

START_TEST(an_unedited_document_comes_back_equal) {
    Puzzle *puzzle = parse_json(edits[_i].before, false);
    expect_written(puzzle, false, edits[_i].before);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(an_edit_changes_nothing_else) {
    Text text = {0};
    text_printf(&text, "size 4\n%s\n", edits[_i].directives);
    Puzzle *source = parse_json(edits[_i].before, false);
    Puzzle *edited = parse(text.data, NULL);
    edited->document = source->document;
    expect_written(edited, false, edits[_i].after);
    cluecore_puzzle_free(edited);
    cluecore_puzzle_free(source);
    text_free(&text);
}
END_TEST

START_TEST(entries_that_count_become_givens) {
    Puzzle *puzzle = parse_json(CELLS("{'value':3},{},{},{}"), true);
    expect_written(puzzle, false, CELLS("{'value':3,'given':true},{},{},{}"));
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(regions_follow_the_puzzle) {
    Puzzle *puzzle = parse_json(KEYS(""), false);
    ck_assert(cluecore_puzzle_set_regions(puzzle, NULL, NULL));
    char *latin = cluecore_puzzle_format(puzzle, "fpuzzles", NULL);
    Puzzle *copy = parse(latin, NULL);
    ck_assert_int_eq(copy->region_count, 0);
    ck_assert(cluecore_puzzle_set_boxes(copy, 2, 2, NULL));
    expect_written(copy, false, KEYS(""));
    cluecore_string_free(latin);
    cluecore_puzzle_free(copy);
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_file_that_becomes_a_link_gains_its_twins) {
    Puzzle *puzzle = parse_json(KEYS(", 'renban': [{'lines':[['R1C1','R1C2']]}],'a':' b'"), false);
    expect_written(puzzle, true,
                   KEYS(",'renban':[{'lines':[['R1C1','R1C2']]}],'a':' b','line':[" RENBAN(
                       "'R1C1','R1C2'") "]"));
    cluecore_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_little_killer_of_nothing_cannot_be_written) {
    Puzzle *puzzle = parse("size 4\nlittlekiller 0 r4c2 up-right\n", NULL);
    ck_assert_ptr_nonnull(strstr(fpuzzles_obstacle(puzzle).text, "little killer"));
    cluecore_puzzle_free(puzzle);
}
END_TEST

static const Case extras[] = {
    {"1.....2..3.....4", ""},
    {KEYS(",'renban':[{'lines':[['R1C1','R1C2']]}],'line':[" RENBAN(
         "'R1C1','R1C2'") "],'cage':[{'value':'title: A'}],'disabledlogic':['x'],'other':[]"),
     ""},
    {KEYS(",'circle':[{}],'fogofwar':['R1C1'],'note':'a'"), "drawings, fog and other keys"},
    {KEYS(",'odd':[{'cell':'R1C1','id':1}]"), "other keys"},
    {CELLS("{'c':'#fff'},{'value':2},{'cornerPencilMarks':[1]},{}"),
     "shading, pencil marks and entries"},
};

START_TEST(what_other_formats_would_lose_is_named) {
    Puzzle *puzzle = parse_json(extras[_i].input, false);
    const Name name = name_extras(fpuzzles_extras(puzzle));
    ck_assert_str_eq(name.text, extras[_i].expected);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* Jansson lays out the whole document independently. */
START_TEST(new_members_are_laid_out_like_the_rest) {
    static const size_t layouts[] = {JSON_COMPACT, 0, JSON_INDENT(2), JSON_INDENT(4)};
    Puzzle *plain = parse_json(KEYS(""), false);
    json_t *root = json_loads(plain->document, 0, NULL);
    char *document = json_dumps(root, layouts[_i]);
    Puzzle *puzzle = parse("size 4\ngiven 1 r1c1\nrenban r2c1 r2c2\nrules disjoint", NULL);
    puzzle->document = document;
    Text written = {0};
    fpuzzles_write(&written, puzzle, false);
    json_t *edited = json_loads(text_view(&written), 0, NULL);
    ck_assert_ptr_nonnull(json_object_get(edited, "renban"));
    char *expected = json_dumps(edited, layouts[_i]);
    ck_assert_str_eq(text_view(&written), expected);
    free(expected);
    free(document);
    json_decref(edited);
    json_decref(root);
    text_free(&written);
    cluecore_puzzle_free(puzzle);
    cluecore_puzzle_free(plain);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, new_members_are_laid_out_like_the_rest, 0, 4);
    tcase_add_loop_test(tests, an_unedited_document_comes_back_equal, 0, COUNT_OF(edits));
    tcase_add_loop_test(tests, an_edit_changes_nothing_else, 0, COUNT_OF(edits));
    tcase_add_test(tests, entries_that_count_become_givens);
    tcase_add_test(tests, regions_follow_the_puzzle);
    tcase_add_test(tests, a_file_that_becomes_a_link_gains_its_twins);
    tcase_add_test(tests, a_little_killer_of_nothing_cannot_be_written);
    tcase_add_loop_test(tests, what_other_formats_would_lose_is_named, 0, COUNT_OF(extras));
}
