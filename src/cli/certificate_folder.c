#include "certificate_folder.h"

#include "messages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const file_names[PART_COUNT] = {CLUECORE_FORMULA_FILE, CLUECORE_PROOF_FILE,
                                                   CLUECORE_STATEMENT_FILE};
static const char temporary_name[] = ".cluecore-XXXXXX";

/* A part is in place, or else in the temporary folder: just written, or set aside. */
typedef enum { IN_PLACE, WRITTEN, SET_ASIDE } Where;

enum { LONGEST_FILE_NAME = 32 };

typedef struct {
    char text[PATH_MAX + LONGEST_FILE_NAME];
} Path;

static Path path_of(const CertificateFolder *folder, Part part, Where where) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s",
             where == IN_PLACE ? folder->name : folder->temporary, where == SET_ASIDE ? "old-" : "",
             file_names[part]);
    return path;
}

static bool cannot_write(const CertificateFolder *folder, Part part) {
    const int cause = errno;
    complain("cannot write %s: %s", path_of(folder, part, IN_PLACE).text, strerror(cause));
    return false;
}

static bool refuse(const char *path, const char *what) {
    complain("%s is %s, and is left alone; choose another folder", path, what);
    return false;
}

/* Reports anything in the way that is not an earlier certificate. */
static bool may_replace(const CertificateFolder *folder) {
    bool exists[PART_COUNT];
    for (Part part = 0; part < PART_COUNT; part++) {
        const Path path = path_of(folder, part, IN_PLACE);
        struct stat status;
        exists[part] = lstat(path.text, &status) == 0;
        if (!exists[part] && errno != ENOENT)
            return cannot_write(folder, part);
        if (exists[part] && !S_ISREG(status.st_mode))
            return refuse(path.text, S_ISLNK(status.st_mode) ? "a symbolic link" : "not a file");
        if (exists[part] && access(path.text, R_OK | W_OK) != 0)
            return cannot_write(folder, part);
    }
    FILE *streams[PART_COUNT];
    for (Part part = 0; part < PART_COUNT; part++)
        streams[part] = exists[part] ? fopen(path_of(folder, part, IN_PLACE).text, "r") : NULL;
    cluecore_error *error = NULL;
    const bool ours = cluecore_certificate_recognise(streams[PART_STATEMENT], streams[PART_FORMULA],
                                                     streams[PART_PROOF], &error);
    for (Part part = 0; part < PART_COUNT; part++)
        if (streams[part])
            fclose(streams[part]);
    if (!ours)
        complain("nothing was written in %s: %s", folder->name, cluecore_error_message(error));
    cluecore_error_free(error);
    return ours;
}

static bool make_temporary(CertificateFolder *folder) {
    errno = ENAMETOOLONG;
    if (snprintf(folder->temporary, PATH_MAX, "%s/%s", folder->name, temporary_name) < PATH_MAX &&
        mkdtemp(folder->temporary))
        return true;
    folder->temporary[0] = '\0';
    return cannot_write(folder, PART_FORMULA);
}

bool certificate_folder_open(CertificateFolder *folder, const char *name) {
    *folder = (CertificateFolder){.name = name, .is_new = mkdir(name, 0777) == 0};
    if (!folder->is_new && errno != EEXIST) {
        complain("cannot make the folder %s: %s", name, strerror(errno));
        return false;
    }
    struct stat status;
    if (lstat(name, &status) == 0 && S_ISLNK(status.st_mode))
        return refuse(name, "a symbolic link");
    if (!may_replace(folder) || !make_temporary(folder))
        return false;
    for (Part part = 0; part < PART_COUNT; part++) {
        folder->streams[part] = fopen(path_of(folder, part, WRITTEN).text, "w");
        if (!folder->streams[part])
            return cannot_write(folder, part);
        if (stat(path_of(folder, part, IN_PLACE).text, &status) == 0)
            fchmod(fileno(folder->streams[part]), status.st_mode & 0777);
    }
    return true;
}

static bool move(const CertificateFolder *folder, Part part, Where from, Where to) {
    return rename(path_of(folder, part, from).text, path_of(folder, part, to).text) == 0;
}

/* Undoes the replacement of the parts before `failed`, and puts that one back too. */
static void restore(const CertificateFolder *folder, Part failed) {
    for (Part part = 0; part <= failed; part++)
        if (!move(folder, part, SET_ASIDE, IN_PLACE) && part < failed)
            move(folder, part, IN_PLACE, WRITTEN);
}

bool certificate_folder_commit(CertificateFolder *folder, bool has_proof) {
    for (Part part = 0; part < PART_COUNT; part++)
        if (fflush(folder->streams[part]) != 0 || fsync(fileno(folder->streams[part])) != 0)
            return cannot_write(folder, part);
    /* A proof can take hours, in which the folder may have changed. */
    if (!may_replace(folder))
        return false;
    for (Part part = 0; part < PART_COUNT; part++) {
        const bool wanted = has_proof || part == PART_STATEMENT;
        if ((!move(folder, part, IN_PLACE, SET_ASIDE) && errno != ENOENT) ||
            (wanted && !move(folder, part, WRITTEN, IN_PLACE))) {
            cannot_write(folder, part);
            restore(folder, part);
            return false;
        }
    }
    for (Part part = 0; part < PART_COUNT; part++)
        unlink(path_of(folder, part, SET_ASIDE).text);
    return true;
}

void certificate_folder_close(CertificateFolder *folder) {
    for (Part part = 0; part < PART_COUNT; part++) {
        if (folder->streams[part]) {
            fclose(folder->streams[part]);
            unlink(path_of(folder, part, WRITTEN).text);
        }
    }
    if (folder->temporary[0])
        rmdir(folder->temporary);
    if (folder->is_new)
        rmdir(folder->name);
}
