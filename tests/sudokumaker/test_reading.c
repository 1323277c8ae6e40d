/* What each part of a document means. The expected clues were worked out from the editor's own
 * numbering and solver, and not by this reader. */
#include "formats/reading.h"
#include "sudokumaker/documents.h"

#include "formats/mending/difference.h"

#include <stdlib.h>

#define DOTS(type, clues, rest) "{'type':" #type ",'clues':[" clues "]" rest "}"
#define MARK(value, edge) "{'value':" #value ",'edge':" #edge "}"
#define OUTSIDE(type, value, place)                                                                \
    "{'type':" #type ",'clues':[{'value':" #value ",'outerCell':" #place "}]}"
#define FOUR "size 4\n"
#define ROWS_2_TO_4 "r2c1 r2c2 r2c3 r2c4 / r3c1 r3c2 r3c3 r3c4 / r4c1 r4c2 r4c3 r4c4"
#define COLUMNS                                                                                    \
    " / r1c1 r2c1 r3c1 r4c1 / r1c2 r2c2 r3c2 r4c2 / r1c3 r2c3 r3c3 r4c3 / r1c4 r2c4 r3c4 r4c4"

/* A document, and the same puzzle in the text form. */
static const Case meanings[] = {
    {WITH("{'type':10},{'type':12},{'type':14}"), FOUR "rules diagonal- antiking disjoint"},
    {WITH("{'type':11},{'type':13},{'type':15}"), FOUR "rules diagonal+ antiknight nonconsecutive"},
    {WITH("{'type':100,'cells':[1,4]},{'type':101,'cells':[15]}"), FOUR "even r1c2 r2c1\nodd r4c4"},
    {WITH("{'type':102,'cells':[0,1]},{'type':103,'cells':[5]}"),
     FOUR "maximum r1c1 r1c2\nminimum r2c2"},
    {WITH("{'type':103,'cells':[0,1]},{'type':103,'cells':[1]}"),
     FOUR "minimum r1c1 r1c2 r1c2\ngreater r1c1 r1c2"},
    {WITH(DOTS(200, MARK(2, 1) ",{'edge':23}", "") "," DOTS(201, MARK(3, 27), "")),
     FOUR "difference 2 r1c1 r1c2\ndifference r3c4 r4c4\nratio 3 r4c3 r4c4"},
    {WITH(DOTS(202, MARK(5, 4) "," MARK(0, 2), "")), FOUR "xv V r1c1 r2c1"},
    {WITH("{'type':300,'thermometers':[[0,1],[0,5]]},{'type':300,'slow':true,'thermometers':[[3,6]]"
          "}"),
     FOUR "thermo r1c1 r1c2\nthermo r1c1 r2c2\nslowthermo r1c4 r2c3"},
    {WITH("{'type':301,'cages':[{'cells':[0,4],'value':7},{'cells':[2,6],'value':0}]}"),
     FOUR "cage 7 r1c1 r2c1\ncage r1c3 r2c3"},
    {WITH("{'type':302,'groups':[[0,6,9],[3]]}"), FOUR "clone r1c1 r2c3 / r2c3 r3c2"},
    {WITH("{'type':303,'clues':[{'corner':7,'digits':[1,1]},{'corner':14,'digits':[4]}]}"),
     FOUR "quadruple r1c2 r1c3 r2c2 r2c3 : 1 1\nquadruple r2c4 r3c4 : 4"},
    {WITH("{'type':305,'cells':[0,6,11]}"), FOUR "extraregion r1c1 r2c3 r3c4"},
    {WITH("{'type':400,'lines':[[0,1],[10,11],[1,2]]},{'type':400,'lines':[[2,3]]}"),
     FOUR "renban r1c1 r1c2 r1c3\nrenban r3c3 r3c4\nrenban r1c3 r1c4"},
    {WITH("{'type':400,'lines':[[0,1,2],[1,5]]}"), FOUR "renban r1c1 r1c2 r2c2 r1c2 r1c3"},
    {WITH("{'type':401,'lines':[[0,1]],'minDifference':3},{'type':401,'lines':[[4,5]]}"),
     FOUR "whispers 3 r1c1 r1c2\nwhispers 5 r2c1 r2c2"},
    {WITH("{'type':402,'lines':[[1,6,9]]},{'type':403,'lines':[[0,1,2]]}"),
     FOUR "palindrome r1c2 r2c3 r3c2\nbetween r1c1 r1c2 r1c3"},
    {WITH("{'type':404,'lines':[[0,1,2,5]]}"), FOUR "regionsum r1c1 r1c2 r1c3 r2c2"},
    {WITH("{'type':406,'lines':[[0,1,2]],'groups':[18,12]}"),
     FOUR "diverse \"1 4, 2 3\" r1c1 r1c2 r1c3"},
    {WITH("{'type':408,'bulbsWithArrows':[{'bulbCells':[1,0],'arrows':[[1,2,3,7],[0]]}]}"),
     FOUR "arrow r1c1 r1c2 / r1c2 r1c3 r1c4 r2c4"},
    {WITH("{'type':500,'clues':[{'value':5,'outerCell':3,'diagonal':1},{'outerCell':1},"
          "{'value':6,'outerCell':23,'diagonal':-1},{'value':9,'outerCell':30,'diagonal':1}]}"),
     FOUR "littlekiller 5 r1c2 down-left\nlittlekiller 6 r2c4 up-left\n"
          "littlekiller 9 r4c1 up-right"},
    {WITH(OUTSIDE(501, 0, 6) "," OUTSIDE(502, 7, 32) "," OUTSIDE(503, 2, 17)),
     FOUR "sandwich 0 r1c0\nxsum 7 r5c2\nskyscraper 2 r2c5"},
    {WITH("{'type':12,'disabled':true},{'type':1000,'disabled':true},{'type':4000},{'type':4001}"),
     FOUR},
    {WITH("{'type':304,'cages':[{'cells':[0,1],'value':'0312'},{'cells':[2],'value':''},"
          "{'cells':[4,5],'value':'0011'}]}"),
     FOUR "lookandsay 0312 r1c1 r1c2\nlookandsay 00 r2c1 r2c2\nlookandsay 11 r2c1 r2c2"},
    {WITH("{'type':306,'cells':[0,6,11]},{'type':405,'lines':[[0,1,2]]}"),
     FOUR "circles r1c1 r2c3 r3c4\nsequence r1c1 r1c2 r1c3"},
    {WITH("{'type':404,'lines':[[0,1,2,5]],'singleRegionTotals':true}"),
     FOUR "equalsum r1c1 r1c2 r2c2 / r1c3"},
    {WITH("{'type':404,'lines':[[1,2,6,5,1],[6,10]]}"),
     FOUR "equalsum r1c2 r2c2 / r1c3 r2c3 / r3c3"},
    {WITH("{'type':406,'lines':[[0,1]],'groups':[16,2,12]},{'type':406,'lines':[[2,3]],'groups':["
          "20,10]}"),
     FOUR "entropic r1c1 r1c2\nmodular 2 r1c3 r1c4"},
    {WITH("{'type':407,'lines':[[0,1,2],[5]]},{'type':409,'lines':[[0,4,8],[5,6]]}"),
     FOUR "lockout 2 r1c1 r1c2 r1c3\ndoublearrow r1c1 r2c1 r3c1"},
    {WITH(OUTSIDE(504, 3, 12) ",{'type':600,'cells':[1]},{'type':601,'cells':[4]}"),
     FOUR "numberedroom 3 r2c0\nrowindex r1c2\ncolumnindex r2c1"},
    {CUSTOM("'width':2,'height':2") "{'type':16,'groups':[14,112,896]},"
                                    "{'type':16,'groups':[146,292,584]}]}}",
     "size 2x2 raw\nvalues 1-9\nrules entropy globalmod"},

    /* Negative constraints. */
    {WITH(DOTS(200, MARK(1, 1), ",'negative':[1]") "," DOTS(201, MARK(2, 2), ",'negative':[2]")),
     FOUR "rules nonconsecutive negative-ratio\ndifference r1c1 r1c2\nratio r1c2 r1c3"},
    {WITH("{'type':15}," DOTS(201, MARK(2, 2), ",'overrideNegativeDifferences':false")),
     FOUR "rules nonconsecutive\nratio r1c2 r1c3\npair \"|a - b| != 1\" r1c2 r1c3"},
    {WITH(DOTS(200, MARK(1, 1), ",'overrideNegativeRatios':false") "," DOTS(201, "",
                                                                            ",'negative':[2]")),
     FOUR "rules negative-ratio\ndifference r1c1 r1c2\npair \"a != 2b and b != 2a\" r1c1 r1c2"},
    {WITH(DOTS(202, "", ",'negative':[5,10]")), FOUR "rules negative-xv"},
    {WITH(DOTS(202, MARK(5, 1), ",'negative':[10]")), FOUR "rules negative-x\nxv V r1c1 r1c2"},
    {WITH(DOTS(202, MARK(0, 1), ",'negative':[5]")),
     FOUR "pair \"a + b != 5\" r1c2 r1c3 r1c4 / " ROWS_2_TO_4 COLUMNS},
    {WITH(DOTS(200, MARK(2, 2), ",'negative':[2,3]")),
     FOUR "difference 2 r1c2 r1c3\npair \"|a - b| != 2 and |a - b| != 3\" r1c1 r1c2 / r1c3 r1c4 "
          "/ " ROWS_2_TO_4 COLUMNS},

    /* Other grids. */
    {CUSTOM("'width':4,'height':4,'maxDigit':4") "{'type':2003},{'type':1,'regions':[0,0,1,1,0,1,1,"
                                                 "1,-1,-1,-1,-1,-1,-1,-1,-1]}]}}",
     FOUR "rules latin\nextraregion r1c1 r1c2 r2c1\nextraregion r1c3 r1c4 r2c2 r2c3 r2c4"},
    {SUDOKU "'cells':[],'constraints':[]}}", FOUR "rules latin"},
    {CUSTOM("'width':3,'height':2,'minDigit':0,'maxDigit':3") "{'type':2003},{'type':11},"
                                                              "{'type':301,'cages':[{'cells':[0],'"
                                                              "value':0}]}]}}",
     "size 2x3\nvalues 0-3\nrules latin\nextraregion r1c3 r2c2\ncage r1c1"},
    {CUSTOM("'width':3,'height':1,'maxDigit':2") "{'type':2003,'disabled':true},"
                                                 "{'type':1,'regions':[7,2,7]}]}}",
     "size 1x3 raw\nvalues 1-2\nextraregion r1c2\nextraregion r1c1 r1c3"},
    {CUSTOM("'width':2,'height':2,'maxDigit':4") "{'type':16,'groups':[6,24]}]}}",
     "size 2x2 raw\nvalues 1-4\ndiverse 4 \"1 2, 3 4\" r1c1 r1c2 r2c2 r2c1"},
    {CUSTOM("'width':2,'height':1,'minDigit':0,'maxDigit':2") OUTSIDE(503, 1, 4) "]}}",
     "size 1x2 raw\nvalues 0-2\nor { and { candidates r1c1 : 1 2; skyscraper 1 r1c0 }; "
     "and { given 0 r1c1; skyscraper 2 r1c0 } }"},
    {"{'formatVersion':'1.0.0','sudoku':{'size':4,'cells':[{'value':0},null,{},{},{},{},{},{},{},{}"
     ","
     "{},{},{},{},{},{'given':true,'value':2}],'constraints':[" BOXES
     "," OUTSIDE(502, 0, 1) "," OUTSIDE(501, 0, 1) "]}}",
     FOUR "given 2 r4c4\nsandwich 0 r0c1"},
};

START_TEST(each_constraint_has_the_editors_meaning) {
    Puzzle *read = parse(document(meanings[_i].input).text, NULL);
    Puzzle *typed = parse(meanings[_i].expected, NULL);
    Difference difference;
    ck_assert(difference_find(read, typed, &difference, NULL));
    ck_assert_msg(!difference.count && rules_distance(read, typed) == 0, "read as\n%s",
                  cluecore_puzzle_format(read, "text", NULL));
    ck_assert_int_eq(read->warning_count, 0);
    free((void *)difference.clues);
    cluecore_puzzle_free(read);
    cluecore_puzzle_free(typed);
}
END_TEST

/* Rows of five digits from 1 to 4, and whether each is a sandwich of 4. */
static const struct {
    const char *row;
    bool holds;
} sandwiches[] = {{"31224", true},  {"42211", true},  {"12214", true},
                  {"12212", false}, {"12324", false}, {"44221", false}};

START_TEST(a_sandwich_on_a_raw_grid_goes_by_its_first_two_crusts) {
    Puzzle *puzzle = parse(
        document(CUSTOM("'width':5,'height':1,'maxDigit':4") OUTSIDE(501, 4, 7) "]}}").text, NULL);
    Value grid[5];
    grid_from_digits(grid, sandwiches[_i].row);
    ck_assert_int_eq(cluecore_puzzle_validate(puzzle, grid, NULL), sandwiches[_i].holds);
    cluecore_puzzle_free(puzzle);
}
END_TEST

#define EMPTY "................\n"
#define SCRIPT(code) "{'type':1000,'definition':{'name':'Knights','backend':{'code':'" code "'}}}"
#define FAILS(message) "1:1: " message "~\n"

static const Case transcripts[] = {
    {WITH(SCRIPT("go()")), FAILS("constraint 2 ('Knights') is JavaScript~--ignore-unknown")},
    {WITH(SCRIPT("")), EMPTY},
    {WITH("{'type':777}"), FAILS("constraint 2 (type 777) is of an unknown type")},
    {WITH("{'type':12,'solverIgnored':true}"), EMPTY "warning: ignored constraint 2 (antiking)~\n"},
    {WITH("{'type':2001,'cages':[{},{}]}"), EMPTY "warning: ignored 2 drawings, ~\n"},
    {WITH("{'type':100,'name':'Squares','cells':[3,16]}"),
     FAILS("item 2 of constraint 2 ('Squares') has 16, expected a cell from 0 to 15")},
    {WITH(DOTS(200, MARK(1, 8), "")), FAILS("item 1 of ~ has 8, expected an edge between two")},
    {WITH(DOTS(200, MARK(1, 28), "")), FAILS("item 1 of ~ has 28, expected an edge between two")},
    {WITH(OUTSIDE(501, 5, 0)), FAILS("item 1 of ~ has 0, expected a place beside a row")},
    {WITH(OUTSIDE(500, 5, 2)), FAILS("item 1 of ~ has 2, expected a place whose diagonal")},
    {WITH("{'type':16,'groups':[6,12]}"), FAILS("constraint 2 ~ has a digit in two groups")},
    {WITH("{'type':16,'groups':[6,32]}"), FAILS("~ has a group with a digit that the grid lacks")},
    {SUDOKU "'cells':[],'constraints':[{'type':14}]}}", FAILS("~ lacks regions of one size")},
    {SUDOKU "'cells':[{}],'constraints':[]}}", FAILS("the puzzle lists 1 cells, expected 16")},
    {VERSION("2.0.0") "'cells':[],'constraints':[]}}", FAILS("~ version '2.0.0', expected 1.0 to")},
    {FILLED("{'given':true,'value':1},{},{},{}", ""),
     "1...............\nwarning: ignored 12 entries by a player~\n"},
    {FILLED("{'value':5},{},{},{}", ""), FAILS("r1c1 has 5 as its value, expected 1 to 4")},
    {"https://sudokumaker.app/p/abc123", FAILS("this short link holds no puzzle")},
    {"https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFM", FAILS("the link is damaged or cut")},
    {"https://sudokumaker.app/?puzzle=Dq1ZKyy_KTSwJ", FAILS("the link is damaged or cut")},
};

START_TEST(faults_and_omissions_are_named) {
    expect_transcript(document(transcripts[_i].input).text, NULL, transcripts[_i].expected);
}
END_TEST

START_TEST(javascript_is_a_warning_if_asked) {
    Settings settings = *settings_or_default(NULL);
    settings.ignore_unknown = true;
    expect_transcript(document(WITH(SCRIPT("go()"))).text, &settings,
                      EMPTY "warning: ignored constraint 2 ('Knights'), which is JavaScript~\n");
}
END_TEST

#define EXPORT(settings) ",'export':{'sudokuPad':{" settings "}}"

static const Case keys[] = {
    {FILLED(FIRST_ROW, ""), "1243342143122134"},
    {FILLED(FIRST_ROW, EXPORT("'solution':{'type':'none'}")), NULL},
    {FILLED("{},{},{},{}", EXPORT("'useIncompleteGridAsSolution':true")), "0000342143122134"},
    {FILLED(FIRST_ROW, EXPORT("'solution':{'type':'string','value':'12?4000000000004'}")),
     "1204000000000004"},
};

START_TEST(the_stored_solution_is_the_key) {
    Puzzle *puzzle = parse(document(keys[_i].input).text, NULL);
    ck_assert_int_eq(puzzle->intended != NULL, keys[_i].expected != NULL);
    for (int cell = 0; puzzle->intended && cell < puzzle->cell_count; cell++)
        ck_assert_int_eq(puzzle->intended[cell], keys[_i].expected[cell] - '0');
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* One puzzle, packed by the lz-string package. */
#define BEFORE_PLUS                                                                                \
    "N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQCsJADCADQgAOArgF7MA2KBoOcMnhAFUw4AnrRBxGCABbQCIAILU6W"   \
    "ZvwAsdAMYo2bdAQDaoAOaYAbijz4EURijrm4bewSIBfGsE-evP-14gZpbWtvaOzq74AEwBvqYWVgRhDiBOLvwAzHE5"   \
    "foHBSTZ2qelR6u4Autq46LZwwggG"
#define AFTER_PLUS "MYgCCL0-ER0UChmNUaUNINdXYPDNF3RNFOZNLNTM3MVle7uQA"
#define SITE "https://sudokumaker.app/?puzzle="

static const char *const links[] = {
    SITE BEFORE_PLUS "%2B" AFTER_PLUS,
    SITE BEFORE_PLUS "+" AFTER_PLUS "&x=1",
    SITE BEFORE_PLUS " " AFTER_PLUS,
    BEFORE_PLUS "+" AFTER_PLUS,
    "Try [this](" SITE BEFORE_PLUS "%252B" AFTER_PLUS "), please.",
    "https://dev.sudokumaker.app/?puzzle=" DEFLATED,
};

START_TEST(a_link_is_read_however_it_travelled) {
    Settings settings = *settings_or_default(NULL);
    expect_transcript(links[_i], &settings, SMALL "\n");
    settings.from = "sudokumaker";
    expect_transcript(links[_i], &settings, SMALL "\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_constraint_has_the_editors_meaning, 0, COUNT_OF(meanings));
    tcase_add_loop_test(tests, a_sandwich_on_a_raw_grid_goes_by_its_first_two_crusts, 0,
                        COUNT_OF(sandwiches));
    tcase_add_loop_test(tests, faults_and_omissions_are_named, 0, COUNT_OF(transcripts));
    tcase_add_test(tests, javascript_is_a_warning_if_asked);
    tcase_add_loop_test(tests, the_stored_solution_is_the_key, 0, COUNT_OF(keys));
    tcase_add_loop_test(tests, a_link_is_read_however_it_travelled, 0, COUNT_OF(links));
}
