#include "output_file.h"

#include "interrupt.h"
#include "messages.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool names_file(const char *name, const struct stat *file) {
    struct stat status;
    return name &&
           (strcmp(name, "-") == 0 ? fstat(STDIN_FILENO, &status) : stat(name, &status)) == 0 &&
           status.st_dev == file->st_dev && status.st_ino == file->st_ino;
}

static bool is_input(const Invocation *invocation, const struct stat *file) {
    for (int i = 0; i < invocation->input_count; i++)
        if (names_file(invocation->inputs[i], file))
            return true;
    for (int i = 0; i < invocation->solutions.count; i++)
        if (names_file(invocation->solutions.names[i], file))
            return true;
    return false;
}

static mode_t new_file_mode(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* `existing` is NULL for a new file. A symbolic link is followed, not replaced. */
static FILE *open_temporary(OutputFile *file, const struct stat *existing) {
    static const char suffix[] = ".XXXXXX";
    if (existing && access(file->name, W_OK) != 0)
        return NULL;
    file->target = existing ? realpath(file->name, NULL) : strdup(file->name);
    file->temporary = file->target ? malloc(strlen(file->target) + sizeof suffix) : NULL;
    if (!file->temporary)
        return NULL;
    sprintf(file->temporary, "%s%s", file->target, suffix);
    /* A closed pipe would otherwise end the program and leave this file behind. */
    signal(SIGPIPE, SIG_IGN);
    const int descriptor = mkstemp(file->temporary);
    if (descriptor < 0)
        return NULL;
    fchmod(descriptor, existing ? existing->st_mode & 0777 : new_file_mode());
    FILE *stream = fdopen(descriptor, "w");
    if (!stream) {
        close(descriptor);
        unlink(file->temporary);
    }
    return stream;
}

bool output_file_open(OutputFile *file, const Invocation *invocation, const char *name) {
    *file = (OutputFile){.stream = stdout, .name = name};
    if (!name || strcmp(name, "-") == 0)
        return true;
    struct stat status;
    const bool exists = stat(name, &status) == 0;
    if (exists && S_ISREG(status.st_mode) && is_input(invocation, &status)) {
        complain("%s is an input, and is never written; choose another name", name);
        return false;
    }
    file->stream = exists && !S_ISREG(status.st_mode)
                       ? fopen(name, "w")
                       : open_temporary(file, exists ? &status : NULL);
    if (file->stream)
        return true;
    complain("cannot write %s: %s", name, strerror(errno));
    free(file->target);
    free(file->temporary);
    return false;
}

/* The targets may not exist yet. They are one if they lead to one file with a suffix added. */
bool output_file_same(const OutputFile *a, const OutputFile *b) {
    if (!a->target || !b->target)
        return a->stream == b->stream;
    char name[PATH_MAX];
    struct stat status;
    snprintf(name, sizeof name, "%s%s", b->target, a->temporary + strlen(a->target));
    return fstat(fileno(a->stream), &status) == 0 && names_file(name, &status);
}

bool output_file_close(OutputFile *file, bool keep) {
    keep = keep && !interrupt_requested();
    if (!file->target && file->stream == stdout)
        return keep;
    bool written = fflush(file->stream) == 0 && !ferror(file->stream) &&
                   (!file->target || !keep || fsync(fileno(file->stream)) == 0);
    written = fclose(file->stream) == 0 && written;
    if (keep && written && file->target)
        written = rename(file->temporary, file->target) == 0;
    if (keep && !written)
        complain("cannot write %s: %s", file->name, strerror(errno));
    if (file->target && !(keep && written))
        unlink(file->temporary);
    free(file->target);
    free(file->temporary);
    return keep && written;
}

bool output_file_write(const Invocation *invocation, const char *name, char *content,
                       cluecore_error **error) {
    OutputFile file;
    if (!content) {
        report_error(*error);
        *error = NULL;
        return false;
    }
    const bool opened = output_file_open(&file, invocation, name);
    if (opened)
        fputs(content, file.stream);
    cluecore_string_free(content);
    return opened && output_file_close(&file, true);
}
