#include "fuzz/workbooks.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

typedef struct {
    const char *name;
    const char *usual;
} Part;

static const Part xlsx_parts[] = {
    {"xl/worksheets/b.xml", "<worksheet/>"},
    {"xl/strings.xml", "<sst/>"},
    {"xl/worksheets/a.xml", "<worksheet/>"},
    {"xl/workbook.xml", "<workbook><sheets><sheet name='Sheet1' r:id='one'/>"
                        "<sheet name='Second' r:id='two'/></sheets></workbook>"},
    {"xl/_rels/workbook.xml.rels",
     "<Relationships><Relationship Id='two' Type='x/worksheet' Target='/xl/worksheets/a.xml'/>"
     "<Relationship Id='one' Type='x/worksheet' Target='worksheets/b.xml'/>"
     "<Relationship Id='text' Type='x/sharedStrings' Target='strings.xml'/></Relationships>"},
    {"_rels/.rels", "<Relationships><Relationship Id='book' Type='x/officeDocument' "
                    "Target='xl/workbook.xml'/></Relationships>"},
    {NULL, NULL},
};

static const Part ods_parts[] = {
    {"content.xml", "<spreadsheet/>"},
    {"META-INF/manifest.xml", "<manifest/>"},
    {NULL, NULL},
};

bool is_workbook_format(const char *format) {
    return format && (strcmp(format, "xlsx") == 0 || strcmp(format, "ods") == 0);
}

static void require(bool succeeded) {
    if (!succeeded)
        abort();
}

static void add_part(zip_t *zip, const char *name, const char *bytes, size_t length) {
    const zip_int64_t index = zip_file_add(zip, name, zip_source_buffer(zip, bytes, length, 0), 0);
    require(index >= 0 && zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0) == 0);
}

Text workbook_from_xml(const char *format, const char *xml, size_t length) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = zip_open_from_source(memory, ZIP_TRUNCATE, NULL);
    require(zip != NULL);
    zip_source_keep(memory);
    const char *end = xml + length;
    for (const Part *part = strcmp(format, "ods") == 0 ? ods_parts : xlsx_parts; part->name;
         part++) {
        const char *feed = memchr(xml, '\f', (size_t)(end - xml));
        const size_t given = (size_t)((feed ? feed : end) - xml);
        add_part(zip, part->name, given ? xml : part->usual, given ? given : strlen(part->usual));
        xml = feed ? feed + 1 : end;
    }
    require(zip_close(zip) == 0 && zip_source_open(memory) == 0);
    Text bytes = {0};
    char piece[4096];
    for (zip_int64_t count; (count = zip_source_read(memory, piece, sizeof piece)) > 0;)
        text_add_bytes(&bytes, piece, (size_t)count);
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}
