/* Printing results, warnings and errors. */
#ifndef CLI_MESSAGES_H
#define CLI_MESSAGES_H

#include "command.h"

/* Where the words about one record go. A worker holds results and messages in one buffer, so that
 * they keep their order; each message there stands between two NUL bytes. */
typedef struct {
    FILE *out;
    bool held;
} Streams;

/* Sends such a buffer to standard output and standard error. */
void print_held(const char *buffer, size_t length);

Streams standard_streams(void);

/* Prints a name or any other text of the user's, with its control characters escaped. */
void print_printable(FILE *stream, const char *string);

/* Ends a line with a record's title and sheet, either of which may be NULL. */
void print_label(FILE *stream, const char *title, const char *sheet);

/* Prints "cluecore: " and the message to standard error. */
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Prints an error to standard error and frees it. Returns STATUS_ERROR. */
Status report_error(cluecore_error *error);

/* The same for one record, with a JSON object too if that is asked for. `puzzle` may be NULL. */
Status print_failure(const Invocation *invocation, Streams streams, const cluecore_puzzle *puzzle,
                     cluecore_error *error);

/* Prints "source:line: " and the message to the error stream. `puzzle` may be NULL. */
void print_note(Streams streams, const cluecore_puzzle *puzzle, const char *prefix,
                const char *message);
void print_warnings(Streams streams, const cluecore_puzzle *puzzle);

/* Prints and frees a report from the library, which has escaped it. Returns false for NULL. */
bool print_report(Streams streams, char *string);

/* The same for any other string of the library's, such as a puzzle with its title. That is escaped
 * on standard output, and goes into a file as it is. */
bool print_string(Streams streams, char *string);

/* Prints the result as text or JSON, and counts it for --summary. */
bool print_result(const Invocation *invocation, Streams streams, const cluecore_result *result,
                  cluecore_error **error);

/* Whether writing to standard output has failed. */
bool output_failed(void);

/* Flushes standard output, and returns the errno value of its first failure or 0. */
int output_failure(void);

#endif
