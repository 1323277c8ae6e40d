/* In place of libzip.c, where nothing can be loaded later. */
#include "formats/tables/libzip.h"

const Libzip *libzip_load(cluecore_error **error) {
    (void)error;
#define LINKED(name) .name = zip_##name,
    static const Libzip functions = {LIBZIP_FUNCTIONS(LINKED)};
#undef LINKED
    return &functions;
}
