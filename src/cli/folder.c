#include "folder.h"

#include "messages.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FILES_NAMED = 10 };

typedef struct {
    dev_t device;
    ino_t inode;
} FileId;

typedef struct {
    NameList *found;
    NameList passed_over;
    void *visited; /* a tree of <search.h> that owns a FileId for each thing not to be entered */
} Walk;

static bool out_of_memory(void) {
    complain("out of memory");
    return false;
}

bool name_list_add(NameList *list, const char *name) {
    if ((size_t)list->count == list->capacity) {
        const size_t capacity = 2 * list->capacity + 16;
        char **names = realloc(list->names, capacity * sizeof *names);
        if (!names)
            return out_of_memory();
        list->names = names;
        list->capacity = capacity;
    }
    char *copy = strdup(name);
    if (!copy)
        return out_of_memory();
    list->names[list->count++] = copy;
    return true;
}

void name_list_free(NameList *list) {
    for (int i = 0; i < list->count; i++)
        free(list->names[i]);
    free(list->names);
    *list = (NameList){0};
}

static int by_id(const void *left, const void *right) {
    const FileId *a = left;
    const FileId *b = right;
    if (a->device != b->device)
        return a->device < b->device ? -1 : 1;
    return (a->inode > b->inode) - (a->inode < b->inode);
}

static bool was_visited(const Walk *walk, const struct stat *status) {
    return tfind(&(FileId){status->st_dev, status->st_ino}, &walk->visited, by_id) != NULL;
}

static bool mark_visited(Walk *walk, const struct stat *status) {
    if (was_visited(walk, status))
        return true;
    FileId *id = malloc(sizeof *id);
    if (id)
        *id = (FileId){status->st_dev, status->st_ino};
    if (id && tsearch(id, &walk->visited, by_id))
        return true; /* NOLINT(clang-analyzer-unix.Malloc): the tree has it */
    free(id);
    return out_of_memory();
}

static void forget_visits(Walk *walk) {
    while (walk->visited) {
        FileId *id = *(FileId **)walk->visited;
        tdelete(id, &walk->visited, by_id);
        free(id);
    }
}

/* Any other file is read, so that one with an unusual name gives puzzles or an error. */
static bool is_other_kind(const char *name) {
    static const char *const extensions[] = {
        "7z",  "ai",   "avif", "bak",  "bmp",  "cnf",  "db",   "doc",  "docx", "drat", "eps", "gif",
        "gz",  "heic", "htm",  "html", "idml", "indd", "ini",  "jpeg", "jpg",  "lnk",  "md",  "mov",
        "mp3", "mp4",  "odt",  "otf",  "pdf",  "png",  "pptx", "ps",   "psd",  "rar",  "rtf", "svg",
        "tar", "tgz",  "tif",  "tiff", "tmp",  "ttf",  "webp", "xz",   "zip"};
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; dot && i < sizeof extensions / sizeof *extensions; i++)
        if (strcasecmp(dot + 1, extensions[i]) == 0)
            return true;
    const bool is_backup = name[strlen(name) - 1] == '~';
    return is_backup || strcasecmp(name, "readme") == 0 || strcasecmp(name, "readme.txt") == 0;
}

/* As in "cluecore check month > month/report.txt". */
static bool is_own_output(const struct stat *file) {
    struct stat status;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fstat(descriptor, &status) == 0 && status.st_dev == file->st_dev &&
            status.st_ino == file->st_ino)
            return true;
    return false;
}

/* Office keeps a lock file "~$name" beside an open document. */
static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.' && strncmp(entry->d_name, "~$", 2) != 0;
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool walk_folder(Walk *walk, const char *folder);

/* What cannot be looked at stays in the list, and gets its error when its turn comes. */
static bool walk_entry(Walk *walk, const char *path, const char *name) {
    struct stat status;
    if (stat(path, &status) != 0)
        return name_list_add(is_other_kind(name) ? &walk->passed_over : walk->found, path);
    if (was_visited(walk, &status))
        return true;
    if (S_ISDIR(status.st_mode))
        return mark_visited(walk, &status) && walk_folder(walk, path);
    const bool wanted = S_ISREG(status.st_mode) && !is_other_kind(name) && !is_own_output(&status);
    return name_list_add(wanted ? walk->found : &walk->passed_over, path);
}

static bool walk_folder(Walk *walk, const char *folder) {
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, by_name);
    if (count < 0)
        return errno == ENOMEM ? out_of_memory() : name_list_add(walk->found, folder);
    const size_t length = strlen(folder);
    char *path = malloc(length + NAME_MAX + 2);
    bool walked = path || out_of_memory();
    for (int i = 0; i < count; i++) {
        if (path && walked) {
            sprintf(path, "%s%s%s", folder, folder[length - 1] == '/' ? "" : "/",
                    entries[i]->d_name);
            walked = walk_entry(walk, path, entries[i]->d_name);
        }
        free(entries[i]);
    }
    free(entries);
    free(path);
    return walked;
}

static void note_passed_over(const NameList *files, const char *folder) {
    print_printable(stderr, folder);
    fprintf(stderr, ": note: passed over %d file%s of another kind: ", files->count,
            files->count == 1 ? "" : "s");
    for (int i = 0; i < files->count && i < MOST_FILES_NAMED; i++) {
        const char *inside = files->names[i] + strlen(folder);
        fputs(i ? ", " : "", stderr);
        print_printable(stderr, inside + (*inside == '/'));
    }
    if (files->count > MOST_FILES_NAMED)
        fprintf(stderr, " and %d more", files->count - MOST_FILES_NAMED);
    fputc('\n', stderr);
}

bool name_list_add_input(NameList *list, const char *input, const NameList *taken) {
    struct stat status;
    if (strcmp(input, "-") == 0 || stat(input, &status) != 0 || !S_ISDIR(status.st_mode))
        return name_list_add(list, input);
    const int before = list->count;
    Walk walk = {.found = list};
    bool walked = mark_visited(&walk, &status);
    for (int i = 0; walked && i < taken->count; i++)
        walked = stat(taken->names[i], &status) != 0 || mark_visited(&walk, &status);
    walked = walked && walk_folder(&walk, input);
    if (walk.passed_over.count)
        note_passed_over(&walk.passed_over, input);
    if (walked && list->count == before)
        complain("the folder %s has no puzzle file", input);
    name_list_free(&walk.passed_over);
    forget_visits(&walk);
    return walked && list->count > before;
}
