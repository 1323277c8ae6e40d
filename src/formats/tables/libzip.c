#include "formats/tables/libzip.h"

#include "base/memory.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

/* Debian 12 gives the same interface an older number. */
static const char *const file_names[] = {"libzip.so.5", "libzip.so.4"};

static Libzip functions;
static char failure[256]; /* empty if all is well */

static bool find_function(void *library, const char *name, void *pointer) {
    void *address = dlsym(library, name);
    /* ISO C has no cast to a pointer to a function. */
    memcpy(pointer, &address, sizeof address);
    return address != NULL;
}

static void load(void) {
    void *library = NULL;
    for (size_t i = 0; !library && i < COUNT_OF(file_names); i++)
        library = dlopen(file_names[i], RTLD_LAZY | RTLD_LOCAL);
#define AND_FIND(name) &&find_function(library, "zip_" #name, &functions.name)
    if (!(library LIBZIP_FUNCTIONS(AND_FIND)))
        snprintf(failure, sizeof failure, "%s", dlerror());
#undef AND_FIND
}

const Libzip *libzip_load(cluecore_error **error) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    if (!failure[0])
        return &functions;
    error_set(error, CLUECORE_ERROR_IO,
              "reading a workbook needs libzip: install it, or save the sheet as CSV (%s)",
              failure);
    return NULL;
}
