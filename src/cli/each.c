#include "each.h"

#include "inputs.h"
#include "messages.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_NAME = 32 };

static bool make_folder(const Invocation *invocation, const char *folder, bool *is_new) {
    if (invocation_value(invocation, "output") || !*folder || strcmp(folder, "-") == 0) {
        complain("--each takes the name of a folder, and goes in place of -o");
        return false;
    }
    struct stat status;
    *is_new = mkdir(folder, 0777) == 0;
    const int cause = errno;
    if (*is_new || (stat(folder, &status) == 0 && S_ISDIR(status.st_mode)))
        return true;
    complain("cannot make the folder %s: %s", folder, strerror(cause));
    return false;
}

typedef struct {
    char text[PATH_MAX + LONGEST_NAME];
} Path;

static Path path_of(const char *folder, uint64_t number, const char *suffix) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s%s%06" PRIu64 "%s", folder,
             folder[strlen(folder) - 1] == '/' ? "" : "/", number, suffix);
    return path;
}

/* It would pass for one of this collection. */
static void warn_if_stale(const Path *path) {
    if (access(path->text, F_OK) == 0)
        complain("warning: %s is left from an earlier run", path->text);
}

Status each_run(const Invocation *invocation, const char *suffix, EachWriter *write) {
    const char *folder = invocation_value(invocation, "each");
    bool is_new = false;
    if (!make_folder(invocation, folder, &is_new))
        return STATUS_ERROR;
    Status status = STATUS_YES;
    Inputs inputs = inputs_of(invocation);
    uint64_t number = 0;
    for (Record record; !output_failed() && inputs_next(&inputs, &record);) {
        const Path path = path_of(folder, ++number, suffix);
        Status outcome = STATUS_ERROR;
        if (record.error) {
            outcome = print_failure(invocation, standard_streams(), NULL, record.error);
        } else {
            print_warnings(standard_streams(), record.puzzle);
            outcome = write(invocation, record.puzzle, path.text);
            cluecore_puzzle_free(record.puzzle);
        }
        if (outcome != STATUS_YES)
            warn_if_stale(&path);
        status = status_worst(status, outcome);
    }
    const Path next = path_of(folder, number + 1, suffix);
    warn_if_stale(&next);
    inputs_close(&inputs);
    /* This fails unless it has stayed empty. */
    if (is_new)
        rmdir(folder);
    return number ? status : STATUS_ERROR;
}
