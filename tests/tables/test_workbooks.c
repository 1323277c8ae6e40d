/* Workbooks, from their XML. */
#include "tables/listing.h"

#include "fuzz/workbooks.h"

#include <string.h>

#define S SMALL
#define SHEET(rows) "<worksheet><sheetData>" rows "</sheetData></worksheet>"
#define ROW(cells) "<row>" cells "</row>"
#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define AT(column, row, value)                                                                     \
    "<row r='" #row "'><c r='" #column #row "'><v>" #value "</v></c></row>"
#define GRID AT(A, 1, 1) AT(C, 2, 2.0) AT(B, 3, 3E0) AT(D, 4, 4)
#define HEADER ROW(TEXT("Title") TEXT("Puzzle") TEXT("Solution"))
#define NOTES                                                                                      \
    ROW(TEXT("Author: Ann"))                                                                       \
    ROW(TEXT("rules are as usual, see r1c1") TEXT("978-3-16-148410-0"))                            \
    ROW(TEXT("Question") TEXT("Answer"))                                                           \
    ROW(TEXT("Deadline?") TEXT("2024-01-15"))                                                      \
    ROW(TEXT("Share") "<c><v>0.30000000000000004</v></"                                            \
                      "c>")

static const Case xlsx[] = {
    {SHEET(GRID) "\f\f" SHEET(GRID), "Sheet1!1 " S "\nSecond!1 " S " title=Second\n"},
    {SHEET(AT(B, 900, 1) AT(D, 901, 2) AT(C, 902, 3) AT(E, 903, 4)), "Sheet1!900 " S "\n"},
    {SHEET(GRID AT(A, 7, 1) AT(C, 8, 2) AT(B, 9, 3) AT(D, 10, 4)),
     "Sheet1!1 " S "\nSheet1!7 " S "\n"},
    {SHEET(AT(A, 1, 1) AT(C, 2, 2) AT(D, 3, 4)),
     "Sheet1!1 1.....2....4.... warning=*end in an empty row*\n"},
    {SHEET(AT(B, 3, 1) AT(C, 4, 2) AT(B, 5, 3) AT(D, 6, 4)), "Sheet1!3:1 *either side*\n"},
    {"<x:worksheet><x:sheetData><x:row r='1000000'><x:c t='s'><x:v>1</x:v></x:c><x:c t='s'><x:v>0"
     "</x:v></x:c></x:row></x:sheetData></x:worksheet>\f<sst><si><r><t>1.....2.</t></r>"
     "<r><rPr/><t>.3.....4_x000D_</t></r></si><si><t>数独</t><rPh><t>すうどく</t></rPh></si></sst>",
     "Sheet1!1000000 " S " title=数独\n"},
    {SHEET(HEADER ROW("<c t='s'><v>0</v></c><c t='str'><f>X1</f><v>" S "</v></c>" TEXT(SMALL_KEY))
               ROW(TEXT("\"A\", “b”") TEXT(S) "<c><v>1243342143122130</v></c>")
                   ROW(TEXT("C") "<c><v>3.0507E+78</v></c>") ROW(
                       TEXT("D") "<c><f>X1</f><v/></c>")) "\f<sst><si><t>数独</t><rPh><t>すうどく</"
                                                          "t></rPh></si></sst>",
     "Sheet1!2 " S " title=数独 key=" SMALL_KEY "\nSheet1!3 " S
     " title=\"A\", “b” problem=*rounded*\nSheet1!4:2 *rounded* title=C\nSheet1!5:2 * title=D\n"},
    {SHEET(ROW("<c><v>" SOLUTION "</v></c>")), "Sheet1!1:1 *rounded*\n"},
    {SHEET(AT(A, 2, 1) AT(C, 3, 2) AT(D, 4, 4) AT(A, 5, 1) AT(B, 6, 3) AT(C, 7, 2) AT(D, 8, 4)),
     "Sheet1!2:1 the values take up 7 rows of 4 cells*\n"},
    {SHEET(NOTES) "\f\f" SHEET(GRID), "Second!1 " S " title=Second\n"},
    {SHEET(HEADER ROW(TEXT("# one") TEXT(S)) ROW(TEXT("# a remark")) ROW(TEXT("# two") TEXT(S))),
     "Sheet1!2 " S " title=# one\nSheet1!4 " S " title=# two\n"},
    {SHEET(NOTES), "0:0 found no puzzle in the workbook*\n"},
    {SHEET(GRID) "\f\f" SHEET(ROW(TEXT("Late entry")) ROW(TEXT(ROW_1 ROW_2 ROW_3))),
     "Sheet1!1 " S "\nSecond!2:1 the line has 27 cells* title=Late entry\n"},
    {SHEET(GRID) "\f\f" SHEET(AT(A, 1, 1) AT(C, 2, 2) AT(B, 3, 3) AT(D, 4, 0.5)),
     "Sheet1!1 " S "\nSecond!*:* *\n"},
    {SHEET(ROW("<c><v>1</v></c><c><f>X1</f></c>") AT(C, 2, 2) AT(B, 3, 3) AT(D, 4, 4)),
     "Sheet1!*:* *\n"},
    {SHEET(ROW("<c t='s'><v>0</v></c>")), "Sheet1!0:0 *shared string*\n"},
    {SHEET(AT(A, 2, 1) AT(A, 1, 1)), "Sheet1!0:0 *out of order*\n"},
    {"<worksheet><sheetData>", "Sheet1!0:0 the XML is damaged*\n"},
    {"<!DOCTYPE a [<!ENTITY e '" S "'>]>" SHEET(ROW(TEXT("&e;"))), "Sheet1!0:0 *entities*\n"},
    {"<!DOCTYPE a SYSTEM 'a.dtd'>" SHEET(ROW(TEXT("&e;"))), "Sheet1!0:0 *never fetched\n"},
};

#define BOOK(tables) "<o:document><o:spreadsheet>" tables "</o:spreadsheet></o:document>"
#define TABLE(name, rows) "<t:table t:name='" name "'>" rows "</t:table>"
#define ROWS_OF(count, cells)                                                                      \
    "<t:table-row t:number-rows-repeated='" #count "'>" cells "</t:table-row>"
#define CELLS(count, inside)                                                                       \
    "<t:table-cell t:number-columns-repeated='" #count "'>" inside "</t:table-cell>"
#define FLOAT(value)                                                                               \
    "<t:table-cell o:value-type='float' o:value='" #value "'><p>9</p></t:table-cell>"
#define DRAWN "<t:table-cell t:style-name='ce1'/>"
#define PADDING ROWS_OF(1048000, CELLS(16384, ""))

static const Case ods[] = {
    {BOOK(TABLE("Empty", PADDING) TABLE(
         "Monday", ROWS_OF(5000, CELLS(1024, "")) ROWS_OF(1, FLOAT(1.0) CELLS(16383, ""))
                       ROWS_OF(1, CELLS(2, "<o:annotation><p>4</p></o:annotation>") FLOAT(2))
                           ROWS_OF(1, "<t:covered-table-cell><p>4</p></t:covered-table-cell>" CELLS(
                                          1, "<p><span>3</span></p>"))
                               ROWS_OF(1, CELLS(3, "") FLOAT(4)) PADDING)),
     "Monday!5001 " S " title=Monday\n"},
    /* The empty cells of a grid have a border of their own, or that of their column. */
    {"<o:document><s:style s:name='ce1'><s:table-cell-properties fo:border='thin'/></s:style>"
     "<s:style s:name='ce2'><s:table-cell-properties "
     "fo:border='none'/></s:style><o:spreadsheet>" TABLE(
         "A",
         "<t:table-column t:default-cell-style-name='ce2'/>"
         "<t:table-column t:number-columns-repeated='3' t:default-cell-style-name='ce1'/>" ROWS_OF(
             1, CELLS(1, "") FLOAT(1) CELLS(2, "") DRAWN) ROWS_OF(1, CELLS(3, "") FLOAT(2) DRAWN)
             ROWS_OF(1, CELLS(2, "") FLOAT(3) CELLS(1, "") DRAWN)
                 ROWS_OF(1, CELLS(3, "") FLOAT(4) DRAWN)) "</o:spreadsheet></o:document>",
     "A!1 1.....2..3....4. title=A\n"},
    {BOOK(TABLE("Tabelle1", ROWS_OF(4, CELLS(4, "<p>4</p>")))), "Tabelle1!1 4444444444444444\n"},
    {BOOK(TABLE("List", ROWS_OF(1, CELLS(1, "<p>Name</p>") CELLS(1, "<p>Puzzle</p>"))
                            ROWS_OF(2, CELLS(1, "<p>A<s/>b</p>")
                                           CELLS(1, "<p>1...</p><p>..2.</p><p>.3..</p><p>...4</p>"))
                                ROWS_OF(1, FLOAT(7) FLOAT(3.0507E+078)))),
     "List!2 " S " title=A b\nList!3 " S " title=A b\nList!4:2 *rounded* title=7\n"},
    {BOOK(TABLE("A", ROWS_OF(1000000, CELLS(16384, "<p>1</p>")))), "0:0 *more than 128 MiB*\n"},
    {BOOK(TABLE("A", ROWS_OF(99999999999, CELLS(1, "<p>1</p>")))), "0:0 *repeats*\n"},
    {"\f<manifest><file-entry><m:encryption-data/></file-entry></manifest>", "0:0 *encrypted*\n"},
    {"<o:document><o:text/></o:document>", "0:0 *expected a workbook\n"},
};

static void expect_workbook(const char *format, const char *from, Case test) {
    Settings settings = *settings_or_default(NULL);
    settings.from = from;
    Text bytes = workbook_from_xml(format, test.input, strlen(test.input));
    expect_listing(bytes.data, bytes.length, &settings, test.expected);
    text_free(&bytes);
}

START_TEST(xlsx_cells_and_sheets) {
    expect_workbook("xlsx", NULL, xlsx[_i]);
}
END_TEST

START_TEST(ods_cells_and_sheets) {
    expect_workbook("ods", NULL, ods[_i]);
}
END_TEST

START_TEST(from_names_the_format) {
    expect_workbook("xlsx", "xlsx", xlsx[0]);
    expect_workbook("ods", "ods", ods[0]);
    expect_workbook("ods", "csv", (Case){"", "0:0 found an .ods workbook, expected the csv*\n"});
    Settings settings = *settings_or_default(NULL);
    settings.from = "xlsx";
    expect_listing(S, strlen(S), &settings, "0:0 found no workbook in the xlsx format\n");
}
END_TEST

START_TEST(a_part_is_not_unpacked_past_its_declared_size) {
    enum { SIZE_IN_DIRECTORY = 24 };
    Text bytes = workbook_from_xml("ods", ods[0].input, strlen(ods[0].input));
    char *entry = bytes.data;
    while (memcmp(entry, "PK\1\2", 4) != 0)
        entry++;
    entry[SIZE_IN_DIRECTORY + 1] = 0;
    expect_listing(bytes.data, bytes.length, NULL, "0:0 *past the size that it declares\n");
    entry[SIZE_IN_DIRECTORY + 3] = 0x7f;
    expect_listing(bytes.data, bytes.length, NULL, "0:0 *more than 256 MiB*\n");
    text_free(&bytes);
}
END_TEST

START_TEST(an_endless_tag_is_refused) {
    Text xml = {0};
    text_add(&xml, "<a b='");
    text_repeat(&xml, "0123456789", 450000);
    expect_workbook("ods", NULL, (Case){xml.data, "0:0 *more than 4 MiB\n"});
    text_free(&xml);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, xlsx_cells_and_sheets, 0, COUNT_OF(xlsx));
    tcase_add_loop_test(tests, ods_cells_and_sheets, 0, COUNT_OF(ods));
    tcase_add_test(tests, from_names_the_format);
    tcase_add_test(tests, a_part_is_not_unpacked_past_its_declared_size);
    tcase_add_test(tests, an_endless_tag_is_refused);
}
