/* A folder as input stands for the puzzle files in it. */
#ifndef CLI_FOLDER_H
#define CLI_FOLDER_H

#include <stdbool.h>
#include <stddef.h>

/* A zeroed list is empty. It owns its names. */
typedef struct {
    char **names;
    int count;
    size_t capacity;
} NameList;

/* Adds a copy of the name. Reports a failure. */
bool name_list_add(NameList *list, const char *name);
void name_list_free(NameList *list);

/* Adds an input: a folder as its puzzle files, sorted by name and with those of its subfolders, and
 * anything else as it is. A folder's files that are `taken` for another purpose are left out.
 * Returns false after reporting a failure, or a folder that has no puzzle file. */
bool name_list_add_input(NameList *list, const char *input, const NameList *taken);

#endif
