/* libzip, loaded when the first workbook is opened. It brings OpenSSL with it, and linking the two
 * would add half again to the time that every run takes to start. */
#ifndef FORMATS_TABLES_LIBZIP_H
#define FORMATS_TABLES_LIBZIP_H

#include "base/error.h"

#include <zip.h>

/* The functions in use, without their prefix. */
#define LIBZIP_FUNCTIONS(X)                                                                        \
    X(discard)                                                                                     \
    X(error_code_zip) X(error_fini) X(error_init) X(error_strerror) X(fclose) X(file_get_error)    \
        X(fopen_index) X(fread) X(get_error) X(name_locate) X(open_from_source)                    \
            X(source_buffer_create) X(source_filep_create) X(source_free) X(stat) X(stat_index)

typedef struct {
#define LIBZIP_MEMBER(name) __typeof__(zip_##name) *(name);
    LIBZIP_FUNCTIONS(LIBZIP_MEMBER)
#undef LIBZIP_MEMBER
} Libzip;

/* NULL if the library cannot be loaded. It is never unloaded. */
const Libzip *libzip_load(cluecore_error **error);

#endif
