#include "base/error.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct cluecore_error {
    cluecore_error_code kind;
    char *message;
    char *source;
    char *sheet;
    char *title;
    uint64_t line;
    uint64_t column;
};

/* Reporting that memory ran out must not need any. This error is shared and never changed. */
static char no_memory_message[] = "out of memory";
static cluecore_error no_memory = {.kind = CLUECORE_ERROR_MEMORY, .message = no_memory_message};

bool error_pass(cluecore_error **error, cluecore_error *cause) {
    if (error && !*error)
        *error = cause;
    else
        cluecore_error_free(cause);
    return false;
}

bool error_no_memory(cluecore_error **error) {
    return error_pass(error, &no_memory);
}

bool error_set_list(cluecore_error **error, cluecore_error_code kind, const char *format,
                    va_list arguments) {
    if (!error || *error)
        return false;
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *message = length < 0 ? NULL : memory_new((size_t)length + 1, 1);
    cluecore_error *made = message ? memory_new(1, sizeof *made) : NULL;
    if (!made) {
        free(message);
        return error_no_memory(error);
    }
    vsnprintf(message, (size_t)length + 1, format, arguments);
    *made = (cluecore_error){.kind = kind, .message = message};
    *error = made;
    return false;
}

bool error_set(cluecore_error **error, cluecore_error_code kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set_list(error, kind, format, arguments);
    va_end(arguments);
    return false;
}

bool error_from_system(cluecore_error **error, const char *action, int number) {
    char cause[128];
    if (strerror_r(number, cause, sizeof cause) != 0)
        snprintf(cause, sizeof cause, "system error %d", number);
    return error_set(error, CLUECORE_ERROR_IO, "%s: %s", action, cause);
}

bool error_locate(cluecore_error **error, const char *source, uint64_t line, uint64_t column) {
    if (!error || !*error || *error == &no_memory || (*error)->source)
        return false;
    source = source ? source : "";
    (*error)->source = memory_copy(source, strlen(source) + 1, 1);
    (*error)->line = line;
    (*error)->column = column;
    if (!(*error)->source) {
        cluecore_error_free(*error);
        *error = &no_memory;
    }
    return false;
}

static bool set_label(char **label, const char *string) {
    if (*label || !string || !*string)
        return true;
    *label = memory_copy(string, strlen(string) + 1, 1);
    return *label != NULL;
}

bool error_label(cluecore_error **error, const char *sheet, const char *title) {
    if (!error || !*error || *error == &no_memory)
        return false;
    if (!set_label(&(*error)->sheet, sheet) || !set_label(&(*error)->title, title)) {
        cluecore_error_free(*error);
        *error = &no_memory;
    }
    return false;
}

const char *cluecore_error_sheet(const cluecore_error *error) {
    return error->sheet;
}

const char *cluecore_error_title(const cluecore_error *error) {
    return error->title;
}

cluecore_error_code cluecore_error_kind(const cluecore_error *error) {
    return error->kind;
}

const char *cluecore_error_message(const cluecore_error *error) {
    return error->message;
}

const char *cluecore_error_source(const cluecore_error *error) {
    return error->source;
}

uint64_t cluecore_error_line(const cluecore_error *error) {
    return error->line;
}

uint64_t cluecore_error_column(const cluecore_error *error) {
    return error->column;
}

void cluecore_error_free(cluecore_error *error) {
    if (!error || error == &no_memory)
        return;
    free(error->message);
    free(error->source);
    free(error->sheet);
    free(error->title);
    free(error);
}
