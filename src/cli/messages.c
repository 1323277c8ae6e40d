#include "messages.h"

#include "progress.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <string.h>

static atomic_int first_failure;

/* Only the thread that wrote has the cause in its errno, so it keeps the stream locked until it has
 * called this. */
bool output_failed(void) {
    if (ferror(stdout) && !first_failure)
        first_failure = errno ? errno : EIO;
    return first_failure != 0;
}

int output_failure(void) {
    flockfile(stdout);
    fflush(stdout);
    output_failed();
    funlockfile(stdout);
    return first_failure;
}

Streams standard_streams(void) {
    return (Streams){stdout, false};
}

/* Where both streams go to one place, a message must follow the results before it. */
static FILE *begin_message(Streams streams) {
    if (streams.held) {
        fputc('\0', streams.out);
        return streams.out;
    }
    progress_clear();
    output_failure();
    return stderr;
}

static void end_message(Streams streams) {
    if (streams.held)
        fputc('\0', streams.out);
}

void print_held(const char *buffer, size_t length) {
    bool is_message = false;
    for (size_t at = 0; at < length; at += strlen(buffer + at) + 1, is_message = !is_message) {
        progress_clear_for_results();
        FILE *stream = is_message ? begin_message(standard_streams()) : stdout;
        flockfile(stdout);
        fputs(buffer + at, stream);
        output_failed();
        funlockfile(stdout);
    }
}

void print_printable(FILE *stream, const char *string) {
    char *printable = cluecore_printable(string, false, NULL);
    fputs(printable ? printable : "out of memory", stream);
    cluecore_string_free(printable);
}

void print_label(FILE *stream, const char *title, const char *sheet) {
    char *label = cluecore_label(title, sheet, NULL);
    fprintf(stream, "%s\n", label ? label : "");
    cluecore_string_free(label);
}

void complain(const char *format, ...) {
    char message[2 * PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fputs("cluecore: ", begin_message(standard_streams()));
    print_printable(stderr, message);
    fputc('\n', stderr);
}

void print_note(Streams streams, const cluecore_puzzle *puzzle, const char *prefix,
                const char *message) {
    FILE *stream = begin_message(streams);
    print_printable(stream, puzzle ? cluecore_puzzle_source(puzzle) : "cluecore");
    if (puzzle)
        fprintf(stream, ":%" PRIu64, cluecore_puzzle_line(puzzle));
    fprintf(stream, ": %s", prefix);
    print_printable(stream, message);
    print_label(stream, puzzle ? cluecore_puzzle_title(puzzle) : NULL,
                puzzle ? cluecore_puzzle_sheet(puzzle) : NULL);
    end_message(streams);
}

void print_warnings(Streams streams, const cluecore_puzzle *puzzle) {
    for (size_t i = 0; cluecore_puzzle_warning(puzzle, i); i++)
        print_note(streams, puzzle, "warning: ", cluecore_puzzle_warning(puzzle, i));
}

static void print_error(Streams streams, const cluecore_error *error) {
    FILE *stream = begin_message(streams);
    const char *source = cluecore_error_source(error);
    print_printable(stream, source ? source : "cluecore");
    if (cluecore_error_line(error))
        fprintf(stream, ":%" PRIu64, cluecore_error_line(error));
    if (cluecore_error_line(error) && cluecore_error_column(error))
        fprintf(stream, ":%" PRIu64, cluecore_error_column(error));
    fputs(": ", stream);
    print_printable(stream, cluecore_error_message(error));
    print_label(stream, cluecore_error_title(error), cluecore_error_sheet(error));
    end_message(streams);
}

Status report_error(cluecore_error *error) {
    print_error(standard_streams(), error);
    cluecore_error_free(error);
    return STATUS_ERROR;
}

Status print_failure(const Invocation *invocation, Streams streams, const cluecore_puzzle *puzzle,
                     cluecore_error *error) {
    if (puzzle && !cluecore_error_source(error))
        print_note(streams, puzzle, "", cluecore_error_message(error));
    else
        print_error(streams, error);
    if (invocation->json)
        print_report(streams, puzzle ? cluecore_puzzle_error_json(puzzle, error, NULL)
                                     : cluecore_error_json(error, "", 0, NULL));
    summary_add_failure(invocation->summary, puzzle != NULL);
    const bool at_limit = cluecore_error_kind(error) == CLUECORE_ERROR_INTERRUPTED;
    cluecore_error_free(error);
    return at_limit ? STATUS_LIMIT : STATUS_ERROR;
}

bool print_report(Streams streams, char *string) {
    if (!string)
        return false;
    if (streams.out == stdout)
        progress_clear_for_results();
    fputs(string, streams.out);
    cluecore_string_free(string);
    return true;
}

bool print_string(Streams streams, char *string) {
    const bool is_file = !streams.held && streams.out != stdout;
    if (!string || is_file)
        return print_report(streams, string);
    char *printable = cluecore_printable(string, true, NULL);
    cluecore_string_free(string);
    if (!printable)
        complain("out of memory");
    return print_report(streams, printable);
}

bool print_result(const Invocation *invocation, Streams streams, const cluecore_result *result,
                  cluecore_error **error) {
    summary_add_result(invocation->summary, result);
    return print_report(
        streams,
        invocation->json
            ? cluecore_result_json(result, error)
            : cluecore_result_text(result, invocation->colour ? CLUECORE_TEXT_COLOUR : 0, error));
}
