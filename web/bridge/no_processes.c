/* A page cannot start an external solver, and emscripten's C library leaves this out. */
#include <errno.h>
#include <spawn.h>

// NOLINTBEGIN(readability-non-const-parameter,readability-inconsistent-declaration-parameter-name)
int posix_spawnp(pid_t *process, const char *file, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes, char *const arguments[],
                 char *const environment[]) {
    (void)process;
    (void)file;
    (void)actions;
    (void)attributes;
    (void)arguments;
    (void)environment;
    return ENOSYS;
}
// NOLINTEND(readability-non-const-parameter,readability-inconsistent-declaration-parameter-name)
