#include "formats/tables/xlsx.h"

#include "base/memory.h"
#include "formats/common/token.h"
#include "formats/tables/xlsx_cells.h"

#include <stdlib.h>

enum { MAX_RELATIONS = 2 * MAX_WORKSHEETS };

static const char package_relations[] = "_rels/.rels";
static const char usual_workbook[] = "xl/workbook.xml";

/* A link from one part to another. */
typedef struct {
    const char *id;
    const char *type; /* the last word of its URI */
    const char *part;
} Relation;

typedef struct {
    Archive *archive;
    Worksheets *book;
    Token folder; /* of the part whose relations these are, with its slash */
    Relation *relations;
    size_t count;
    size_t capacity;
    SharedStrings strings;
    Arena arena;
} Package;

static const char *after_slash(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *resolve(Package *package, const char *target) {
    Token folder = package->folder;
    if (*target == '/' || strncmp(target, "../", 3) == 0)
        folder.length = 0;
    Text path = {0};
    text_printf(&path, "%.*s%s", folder.length, folder.text, target + strspn(target, "./"));
    return text_keep(&path, &package->arena);
}

static void add_relation(void *context, const char *name, const char *const *attributes) {
    Package *package = context;
    const char *id = xml_attribute(attributes, "Id");
    const char *type = xml_attribute(attributes, "Type");
    const char *target = xml_attribute(attributes, "Target");
    if (strcmp(name, "Relationship") != 0 || !id || !type || !target)
        return;
    if (package->count == MAX_RELATIONS)
        error_set(package->book->error, CLUECORE_ERROR_TOO_LARGE,
                  "the workbook has more than %d parts", MAX_RELATIONS);
    if (!worksheets_charge(package->book, strlen(id) + strlen(type) + strlen(target) +
                                              (size_t)package->folder.length))
        return;
    const Relation relation = {arena_string(&package->arena, id),
                               arena_string(&package->arena, after_slash(type)),
                               resolve(package, target)};
    Relation *relations =
        memory_reserve(package->relations, &package->capacity, package->count + 1, sizeof relation);
    package->relations = relations ? relations : package->relations;
    if (relations && !package->arena.failed)
        relations[package->count++] = relation;
    else
        error_no_memory(package->book->error);
}

/* Replaces the relations by those of a part, or with "" of the package. */
static bool read_relations(Package *package, const char *part) {
    static const XmlHandlers handlers = {.start = add_relation};
    package->folder = token_between(part, after_slash(part));
    package->count = 0;
    Text path = {0};
    text_printf(&path, "%.*s_rels/%s.rels", package->folder.length, part, after_slash(part));
    const bool done = path.failed ? error_no_memory(package->book->error)
                                  : archive_parse(package->archive, path.data, &handlers, package);
    text_free(&path);
    return done;
}

static const char *part_of_type(const Package *package, const char *type) {
    for (size_t i = 0; i < package->count; i++)
        if (strcmp(package->relations[i].type, type) == 0)
            return package->relations[i].part;
    return NULL;
}

static void read_sheet(void *context, const char *name, const char *const *attributes) {
    Package *package = context;
    if (strcmp(name, "sheet") != 0 || *package->book->error)
        return;
    const char *title = xml_attribute(attributes, "name");
    const char *id = xml_attribute(attributes, "id");
    size_t index = 0;
    while (index < package->count && (!id || strcmp(package->relations[index].id, id) != 0))
        index++;
    worksheets_add_sheet(package->book, title ? title : "");
    if (index == package->count)
        error_set(package->book->error, CLUECORE_ERROR_INPUT,
                  "the workbook is damaged: it lacks one of the sheets that it lists");
    else if (!*package->book->error && strcmp(package->relations[index].type, "chartsheet") != 0)
        xlsx_read_part(package->archive, package->relations[index].part, package->book,
                       &package->strings);
    error_label(package->book->error, title, NULL);
}

static bool read_package(Package *package) {
    static const XmlHandlers handlers = {.start = read_sheet};
    Archive *archive = package->archive;
    if (archive_has(archive, package_relations) && !read_relations(package, ""))
        return false;
    const char *workbook = part_of_type(package, "officeDocument");
    workbook = workbook ? workbook : usual_workbook;
    if (strstr(workbook, ".bin"))
        return error_set(&archive->error, CLUECORE_ERROR_INPUT,
                         "this is a binary .xlsb workbook: save it as .xlsx, .ods or CSV");
    if (!token_starts_with(token_of(workbook), "xl/") && !strstr(workbook, "workbook"))
        return error_set(&archive->error, CLUECORE_ERROR_INPUT,
                         "this is an Office document, expected a workbook");
    if (!read_relations(package, workbook))
        return false;
    const char *strings = part_of_type(package, "sharedStrings");
    if (strings && archive_has(archive, strings) &&
        !xlsx_read_part(archive, strings, package->book, &package->strings))
        return false;
    return archive_parse(archive, workbook, &handlers, package);
}

bool xlsx_is_in(const Archive *archive) {
    return archive_has(archive, package_relations) || archive_has(archive, usual_workbook);
}

bool xlsx_read(Archive *archive, Worksheets *book) {
    Package package = {.archive = archive, .book = book};
    const bool done = read_package(&package);
    shared_strings_free(&package.strings);
    free(package.relations);
    arena_free(&package.arena);
    return done;
}
