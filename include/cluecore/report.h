/* Results for people and for programs. Release each string with cluecore_string_free(). */
#ifndef CLUECORE_REPORT_H
#define CLUECORE_REPORT_H

#include <cluecore/solve.h>

/* These may be joined with |. A function ignores those that do not apply to it. */
enum {
    CLUECORE_TEXT_COLOUR = 1,      /* add terminal escapes */
    CLUECORE_TEXT_UNCERTAINTY = 2, /* in an explanation, add the bits left after each step */
    CLUECORE_TEXT_MISSING_KEY = 4, /* beside the verdict "unique", say if there is no answer key */
};

/* What the command prints, ending in a newline. */
CLUECORE_API char *cluecore_result_text(const cluecore_result *result, unsigned flags,
                                        cluecore_error **error);

/* One JSON object on one line, ending in a newline. */
CLUECORE_API char *cluecore_result_json(const cluecore_result *result, cluecore_error **error);

/* The same for a failure, with the verdict "error". `source` and `line` stand in where `cause`
 * has no place of its own. */
CLUECORE_API char *cluecore_error_json(const cluecore_error *cause, const char *source,
                                       uint64_t line, cluecore_error **error);

/* The same for a failure in the work on a puzzle, whose place and title stand in. */
CLUECORE_API char *cluecore_puzzle_error_json(const cluecore_puzzle *puzzle,
                                              const cluecore_error *cause, cluecore_error **error);

/* A JSON object, ending in a newline, with only the puzzle's source, line, title and sheet. */
CLUECORE_API char *cluecore_puzzle_origin_json(const cluecore_puzzle *puzzle,
                                               cluecore_error **error);

/* Any bytes, made safe for a terminal, as names and titles already are in the reports above. A
 * control character or bidirectional override becomes \u009b or the like, and a byte that is not
 * UTF-8 becomes \x9b. With `keep_layout`, tabs and line ends stay as they are. */
CLUECORE_API char *cluecore_printable(const char *string, bool keep_layout, cluecore_error **error);

/* What ends the first line of a report: ` ["Title", sheet March]`. Either may be NULL. */
CLUECORE_API char *cluecore_label(const char *title, const char *sheet, cluecore_error **error);

typedef enum {
    CLUECORE_KEY_UNCHECKED, /* the result has no unique solution to compare a key with */
    CLUECORE_KEY_MISSING,
    CLUECORE_KEY_RIGHT,
    CLUECORE_KEY_WRONG, /* or has blanks */
    CLUECORE_KEY_UNREADABLE,
} cluecore_key_status;

CLUECORE_API cluecore_key_status cluecore_result_key_status(const cluecore_result *result);

/* "right", "wrong" and so on. The string is static. */
CLUECORE_API const char *cluecore_key_status_name(cluecore_key_status status);

/* The clash between givens, or the fault of the answer key, in words; "" if there is neither. */
CLUECORE_API char *cluecore_result_remark(const cluecore_result *result, cluecore_error **error);

#endif
