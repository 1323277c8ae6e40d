/* libzip, loaded when the first workbook is opened. It brings OpenSSL with it, and linking the two
 * would add half again to the time that every run takes to start. */
#ifndef FORMATS_TABLES_LIBZIP_H
#define FORMATS_TABLES_LIBZIP_H

#include "base/error.h"

#include <zip.h>

/* The functions in use, without their prefix. */
// clang-format off
#define LIBZIP_FUNCTIONS(X) \
    X(open_from_source) X(discard) X(name_locate) X(stat) X(stat_index) \
    X(source_buffer_create) X(source_filep_create) X(source_free) \
    X(fopen_index) X(fread) X(fclose) \
    X(get_error) X(file_get_error) X(error_init) X(error_fini) X(error_code_zip) X(error_strerror)
// clang-format on

typedef struct {
#define LIBZIP_MEMBER(name) __typeof__(zip_##name) *(name);
    LIBZIP_FUNCTIONS(LIBZIP_MEMBER)
#undef LIBZIP_MEMBER
} Libzip;

/* NULL if the library cannot be loaded. It is never unloaded. */
const Libzip *libzip_load(cluecore_error **error);

#endif
