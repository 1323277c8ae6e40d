/* The zip file around a workbook, whose parts are parsed as they are unpacked. */
#ifndef FORMATS_TABLES_ARCHIVE_H
#define FORMATS_TABLES_ARCHIVE_H

#include "formats/common/source.h"
#include "formats/common/xml.h"
#include "formats/tables/libzip.h"

enum { MAX_ARCHIVE_MIB = 256 };

#define ENCRYPTED_MESSAGE "the workbook is encrypted: save a copy without a password"

typedef struct {
    const Libzip *libzip;
    zip_t *zip;
    Source *source;
    Text bytes;        /* of an input that cannot seek */
    uint64_t unpacked; /* so far */
    /* A handler of XML sets this to end the parse. So does any failure. */
    cluecore_error *error;
} Archive;

/* Whether the input starts like a zip file, or like the container of older Office files. */
bool archive_starts(Source *source);

/* Takes all of the source. Close the archive even if this fails. */
bool archive_open(Archive *archive, Source *source);
void archive_close(Archive *archive);

bool archive_has(const Archive *archive, const char *part);
bool archive_parse(Archive *archive, const char *part, const XmlHandlers *handlers, void *context);

#endif
