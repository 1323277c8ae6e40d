#include "formats/tables/archive.h"

#include "formats/common/input.h"

#include <errno.h>
#include <unistd.h>

enum { MAX_ARCHIVE_BYTES = MAX_ARCHIVE_MIB << 20, PIECE_BYTES = 1 << 15 };

static const char compound_file[] = "\xd0\xcf\x11\xe0";

bool archive_starts(Source *source) {
    return source_starts_with(source, "PK\3\4") || source_starts_with(source, "PK\5\6") ||
           source_starts_with(source, compound_file);
}

static bool fail_too_large(Archive *archive) {
    return error_set(&archive->error, CLUECORE_ERROR_TOO_LARGE,
                     "the workbook expands to more than %d MiB: split it, or save it as CSV",
                     MAX_ARCHIVE_MIB);
}

static bool fail_zip(Archive *archive, zip_error_t *cause) {
    const int code = archive->libzip->error_code_zip(cause);
    if (code == ZIP_ER_MEMORY)
        return error_no_memory(&archive->error);
    if (code == ZIP_ER_NOPASSWD || code == ZIP_ER_ENCRNOTSUPP)
        return error_set(&archive->error, CLUECORE_ERROR_INPUT, ENCRYPTED_MESSAGE);
    return error_set(&archive->error, CLUECORE_ERROR_INPUT,
                     "the workbook is damaged or cut short: %s",
                     archive->libzip->error_strerror(cause));
}

static bool take_bytes(Archive *archive) {
    const bool whole = source_read_rest(archive->source, &archive->bytes, MAX_ARCHIVE_BYTES);
    if (archive->bytes.failed)
        return error_no_memory(&archive->error);
    return source_check(archive->source, &archive->error) && (whole || fail_too_large(archive));
}

/* Office wraps an encrypted workbook in the container of .xls files, under a name in UTF-16. */
static bool fail_compound_file(Archive *archive) {
    static const char name[] = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";
    const Text *bytes = &archive->bytes;
    for (size_t i = 0; i + sizeof name <= bytes->length; i += 2)
        if (memcmp(bytes->data + i, name, sizeof name) == 0)
            return error_set(&archive->error, CLUECORE_ERROR_INPUT, ENCRYPTED_MESSAGE);
    return error_set(&archive->error, CLUECORE_ERROR_INPUT,
                     "this is an old .xls or other Office file: save it as .xlsx, .ods or CSV");
}

/* libzip closes the stream that it is given, so it gets one of its own. */
static zip_source_t *file_source(Archive *archive, off_t start, zip_error_t *cause) {
    const int descriptor = dup(fileno(archive->source->stream));
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    if (!file) {
        error_from_system(&archive->error, "cannot read", errno);
        if (descriptor >= 0)
            close(descriptor);
        return NULL;
    }
    zip_source_t *source =
        archive->libzip->source_filep_create(file, (zip_uint64_t)start, -1, cause);
    if (!source)
        fclose(file);
    return source;
}

static zip_source_t *open_source(Archive *archive, zip_error_t *cause) {
    const Source *source = archive->source;
    if (!source->stream)
        return archive->libzip->source_buffer_create(
            source->next, (size_t)(source->end - source->next), 0, cause);
    const off_t start = source_file_offset(source);
    if (start >= 0)
        return file_source(archive, start, cause);
    return take_bytes(archive) ? archive->libzip->source_buffer_create(
                                     archive->bytes.data, archive->bytes.length, 0, cause)
                               : NULL;
}

/* Pictures are never unpacked, so they do not count. */
static bool check_declared_sizes(Archive *archive) {
    uint64_t total = 0;
    zip_stat_t part;
    for (zip_uint64_t i = 0; archive->libzip->stat_index(archive->zip, i, 0, &part) == 0; i++) {
        const char *ending = strrchr(part.name, '.');
        if (!ending || !token_is(token_of(ending), ".xml"))
            continue;
        if (part.size > MAX_ARCHIVE_BYTES - total)
            return fail_too_large(archive);
        total += part.size;
    }
    return true;
}

bool archive_open(Archive *archive, Source *source) {
    *archive = (Archive){.source = source};
    if (source_starts_with(source, compound_file))
        return take_bytes(archive) && fail_compound_file(archive);
    archive->libzip = libzip_load(&archive->error);
    if (!archive->libzip)
        return false;
    zip_error_t cause;
    archive->libzip->error_init(&cause);
    zip_source_t *bytes = open_source(archive, &cause);
    archive->zip = bytes ? archive->libzip->open_from_source(bytes, ZIP_RDONLY, &cause) : NULL;
    if (!archive->zip) {
        archive->libzip->source_free(bytes);
        fail_zip(archive, &cause);
    }
    archive->libzip->error_fini(&cause);
    return archive->zip && check_declared_sizes(archive);
}

void archive_close(Archive *archive) {
    if (archive->zip)
        archive->libzip->discard(archive->zip);
    text_free(&archive->bytes);
}

bool archive_has(const Archive *archive, const char *part) {
    return archive->libzip->name_locate(archive->zip, part, ZIP_FL_NOCASE) >= 0;
}

/* A part is not unpacked beyond the size that it declares, so a false one gains nothing. */
static bool feed(Archive *archive, zip_file_t *file, uint64_t declared, Xml *xml) {
    char piece[PIECE_BYTES];
    for (zip_int64_t count = 1; count && !archive->error;) {
        count = archive->libzip->fread(file, piece, sizeof piece);
        if (count < 0)
            return fail_zip(archive, archive->libzip->file_get_error(file));
        if ((uint64_t)count > declared)
            return error_set(&archive->error, CLUECORE_ERROR_TOO_LARGE,
                             "the workbook expands past the size that it declares");
        declared -= (uint64_t)count;
        if (source_is_cancelled(archive->source))
            return source_check(archive->source, &archive->error);
        xml_feed(xml, piece, (size_t)count, !count, &archive->error);
    }
    return !archive->error;
}

bool archive_parse(Archive *archive, const char *part, const XmlHandlers *handlers, void *context) {
    zip_stat_t status;
    if (archive->libzip->stat(archive->zip, part, ZIP_FL_NOCASE, &status) != 0)
        return error_set(&archive->error, CLUECORE_ERROR_INPUT,
                         "the workbook is damaged: it lacks the part %s",
                         quote_text(token_of(part)).text);
    if (status.size > MAX_ARCHIVE_BYTES - archive->unpacked)
        return fail_too_large(archive);
    archive->unpacked += status.size;
    zip_file_t *file = archive->libzip->fopen_index(archive->zip, status.index, 0);
    if (!file)
        return fail_zip(archive, archive->libzip->get_error(archive->zip));
    Xml *xml = xml_new(handlers, context, NULL, &archive->error);
    const bool parsed = xml && feed(archive, file, status.size, xml);
    xml_free(xml);
    archive->libzip->fclose(file);
    return parsed;
}
