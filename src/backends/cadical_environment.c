#include "backends/cadical_environment.h"

#include "backends/exceptions.h"
#include "base/memory.h"

#include <string.h>

/* With no underscore, since it also reads CADICALAPITRACE. */
static bool is_cadicals(const char *variable) {
    return strncmp(variable, "CADICAL", strlen("CADICAL")) == 0;
}

#ifdef CADICAL_GETENV_IS_WRAPPED

/* The linker sends an archive's calls of getenv() here, and chooses these names. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
char *__real_getenv(const char *name);
char *__wrap_getenv(const char *name);

char *__wrap_getenv(const char *name) {
    return is_cadicals(name) ? NULL : __real_getenv(name);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

bool without_cadical_variables(void (*work)(void *context), void *context) {
    return catch_out_of_memory(work, context);
}

#else

extern char **environ;

/* The linker cannot reach into a shared library. So if such a variable is set, `environ` points to
 * a list without it for the moment. That list is kept, as another thread may still be reading it.
 */
bool without_cadical_variables(void (*work)(void *context), void *context) {
    static char **others;
    static size_t capacity;
    char **const all = environ;
    size_t count = 0;
    bool any = false;
    for (; all && all[count]; count++)
        any |= is_cadicals(all[count]);
    if (!any)
        return catch_out_of_memory(work, context);

    char **room = memory_reserve(others, &capacity, count, sizeof *others);
    if (!room)
        return false;
    others = room;
    for (size_t i = 0; i < count; i++)
        if (!is_cadicals(all[i]))
            *room++ = all[i];
    *room = NULL;
    environ = others;
    const bool done = catch_out_of_memory(work, context);
    environ = all;
    return done;
}

#endif
