/* The folder of a certificate. Its files are written in a temporary folder inside it, and replace
 * an earlier certificate together or not at all. Nothing else there is ever replaced. */
#ifndef CLI_CERTIFICATE_FOLDER_H
#define CLI_CERTIFICATE_FOLDER_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum { PART_FORMULA, PART_PROOF, PART_STATEMENT, PART_COUNT } Part;

typedef struct {
    const char *name;
    bool is_new;
    char temporary[PATH_MAX]; /* "" until it is made */
    FILE *streams[PART_COUNT];
} CertificateFolder;

/* Makes the folder if need be, and opens the streams. Reports a failure. Close it in any case. */
bool certificate_folder_open(CertificateFolder *folder, const char *name);

/* Puts the statement in place, and the formula and proof too if `has_proof`. Reports a failure. */
bool certificate_folder_commit(CertificateFolder *folder, bool has_proof);

/* Removes what is temporary, and a new folder that has stayed empty. */
void certificate_folder_close(CertificateFolder *folder);

#endif
