/* Where a grid lies in a sheet, as a workbook and as text. */
#include "tables/listing.h"

#include "fuzz/workbooks.h"

#include <string.h>

#define S SMALL

/* A layout has a line for each row. A space is no cell, a dot a formatted one, and T a title. */
static Text as_workbook(const char *layout) {
    Text xml = {0};
    text_add(&xml, "<worksheet><sheetData><row>");
    for (char column = 'A'; *layout; layout++, column++) {
        if (*layout == '\n') {
            text_add(&xml, "</row><row>");
            column = 'A' - 1;
        } else if (*layout == 'T') {
            text_printf(&xml, "<c r='%c' t='str'><v>Monday</v></c>", column);
        } else if (*layout != ' ') {
            text_printf(&xml, "<c r='%c' s='1'><v>%.*s</v></c>", column, *layout != '.', layout);
        }
    }
    text_add(&xml, "</row></sheetData></worksheet>");
    Text bytes = workbook_from_xml("xlsx", xml.data, xml.length);
    text_free(&xml);
    return bytes;
}

static const Case workbooks[] = {
    /* The sheet's edge or a title leaves one place. */
    {"1  4\n  2\n 3\n\n\n 1\n   2\n  3\n    4", "Sheet1!1 1..4..2..3......\nSheet1!6 " S "\n"},
    {"T\n1  4\n  2\n 3", "Sheet1!2 1..4..2..3...... title=Monday warning=*end in an empty row*\n"},
    {"\n1  4\n  2\n 3", "Sheet1!1 ....1..4..2..3.. warning=*start at A1*\n"},
    {"\n\n 1  4\n   2\n  3", "Sheet1!3:1 *either side*\n"},
    {"T\n\n1  4\n  2\n 3", "Sheet1!3:1 *either side*\n"},
    /* A note beside a row does not make it a title above a shorter grid. */
    {"1     T\n  2\n 3\n4  1", "Sheet1!2:1 *either side*\n"},
    /* Formatting settles it only all around the grid. */
    {"\n ....\n 1  4\n . 2.\n .3..", "Sheet1!2 ....1..4..2..3..\n"},
    {"\n\n 1..4\n . 2.\n .3 .\n ....", "Sheet1!3 1..4..2..3......\n"},
    {"\n\n 1  4\n   2\n  3\n ....", "Sheet1!3:1 *either side*\n"},
    {"\n.....\n.1..4\n...2.\n..3..\n.....", "Sheet1!3:1 *either side*\n"},
    {"1........\n..2......\n.3.......\n...4.....\n.........\n.........\n.........\n.........\n"
     ".........",
     "Sheet1!1:1 *--size\n"},
    /* Other cells. */
    {"\n1\n  2\n 3\n   4  T", "Sheet1!2 " S " warning=ignored 'Monday' beside the grid\n"},
    {"1\n  2T\n 3\n   4", "Sheet1!2:4 r2c4 is 'Monday'*\n"},
    {"T00000000000000000", "Sheet1!*:* *\n"},
    {"1    1243\n  2  3421\n 3   4312\n   4 2134", "Sheet1!1 " S " key=" SMALL_KEY "\n"},
    {"1243 1\n3421   2\n4312  3\n2134    4", "Sheet1!1 " S " key=" SMALL_KEY "\n"},
    {"1    1\n  2    2\n 3    3\n   4    4", "Sheet1!1:1 *values beside it*\n"},
    {"1234\n1\n  2\n 3\n   4", "Sheet1!1:1 the values take up 5 rows of 4 cells*\n"},
};

START_TEST(a_workbook_has_one_place_for_its_grid_or_an_error) {
    Text bytes = as_workbook(workbooks[_i].input);
    expect_listing(bytes.data, bytes.length, NULL, workbooks[_i].expected);
    text_free(&bytes);
}
END_TEST

#define EMPTY ",,,,\n"
#define GRID ",1,,,\n,,,2,\n,,3,,\n,,,,4\n"

static const Case texts[] = {
    {EMPTY EMPTY GRID EMPTY EMPTY GRID EMPTY GRID, "* " S "\n* " S "\n* " S "\n"},
    {",,,\n1,,,4\n,,2,\n,3,,\n", "1 ....1..4..2..3..\n"},
    {"Monday,,,\n,,,\n1,,,4\n,,2,\n,3,,\n", "2 ....1..4..2..3.. *start with an empty row*\n"},
    {EMPTY ",1,,,4\n,,,2,\n,,3,,\n", "2:1 *either side*\n"},
    {",,1,,\n,,,2,\n,,3,,\n,,,,4\n", "1:1 *either side*\n"},
    {EMPTY GRID GRID GRID GRID GRID, "2:1 the values take up*\n"},
    {EMPTY EMPTY EMPTY EMPTY EMPTY "Monday,,,,\n" GRID, "7 " S " title=Monday\n"},
    {"1,,,,,,1,2,4,3\n,,2,,,,3,4,2,1\n,3,,,,,4,3,1,2\n,,,4,,,2,1,3,4\n",
     "1 " S " key=" SMALL_KEY "\n"},
};

START_TEST(so_has_text) {
    expect_listing(texts[_i].input, strlen(texts[_i].input), NULL, texts[_i].expected);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_workbook_has_one_place_for_its_grid_or_an_error, 0,
                        COUNT_OF(workbooks));
    tcase_add_loop_test(tests, so_has_text, 0, COUNT_OF(texts));
}
