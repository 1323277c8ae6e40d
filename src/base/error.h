/* Making errors. Each setter returns false, so that a failing function can end with it. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <cluecore/error.h>

#include <stdarg.h>

#define PRINTF_LIKE(format_index, first_index)                                                     \
    __attribute__((format(printf, format_index, first_index)))

bool error_set(cluecore_error **error, cluecore_error_code kind, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool error_set_list(cluecore_error **error, cluecore_error_code kind, const char *format,
                    va_list arguments) PRINTF_LIKE(3, 0);
bool error_no_memory(cluecore_error **error);

/* An I/O error that reads "`action`: " and then what the errno value `number` means. */
bool error_from_system(cluecore_error **error, const char *action, int number);

/* Gives a place to the error in `*error`, unless it has one. */
bool error_locate(cluecore_error **error, const char *source, uint64_t line, uint64_t column);

/* Names its record's sheet and title, unless it has them. Either may be NULL. */
bool error_label(cluecore_error **error, const char *sheet, const char *title);

/* Moves `cause` into `*error`, or frees it if the caller wants none or has one. */
bool error_pass(cluecore_error **error, cluecore_error *cause);

#endif
