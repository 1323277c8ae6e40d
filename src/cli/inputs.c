#include "inputs.h"

#include "interrupt.h"
#include "messages.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SMALLEST_GRID = CLUECORE_MIN_SIZE * CLUECORE_MIN_SIZE, LONGEST_FILE_NAME = 100 };

static bool is_square(size_t count) {
    size_t side = CLUECORE_MIN_SIZE;
    while (side * side < count)
        side++;
    return side * side == count;
}

/* As in "PUZZLES_2024_01.TXT". */
static bool has_extension(const char *argument) {
    const char *dot = strrchr(argument, '.');
    return dot && strlen(dot) == 4 && isalpha((unsigned char)dot[1]) &&
           isalpha((unsigned char)dot[2]) && !is_square(strlen(argument));
}

/* As in "1.../..2./.3../...4". */
static bool is_slashed_grid(const char *argument) {
    const size_t length = strlen(argument);
    const size_t side = strcspn(argument, "/");
    return side >= CLUECORE_MIN_SIZE && length == side * side + side - 1 &&
           strspn(argument, "0123456789./_-*") == length;
}

bool looks_like_grid(const char *argument) {
    const size_t length = strlen(argument);
    if (length < SMALLEST_GRID || strpbrk(argument, "/=") || has_extension(argument))
        return is_slashed_grid(argument);
    size_t small_letters = 0;
    for (size_t i = 0; i < length; i++)
        small_letters += islower((unsigned char)argument[i]) && argument[i] != 'x';
    return small_letters < 2 || length > LONGEST_FILE_NAME;
}

static bool looks_like_puzzle(const char *argument) {
    const bool is_link = strstr(argument, "://") || strstr(argument, "?load=") ||
                         strstr(argument, "?puzzle=") || strstr(argument, "N4Ig") ||
                         strstr(argument, "sudokupad.app/");
    const bool is_game_id =
        isdigit((unsigned char)argument[0]) && strpbrk(argument, ":#") && !strchr(argument, '/');
    return is_link || is_game_id || argument[0] == '{' || argument[0] == '[' ||
           strchr(argument, '\n') || looks_like_grid(argument);
}

static void open_next(Inputs *inputs, cluecore_error **error) {
    const char *name = *inputs->names++;
    const bool is_stdin = strcmp(name, "-") == 0;
    struct stat status;
    const bool exists = (is_stdin ? fstat(STDIN_FILENO, &status) : stat(name, &status)) == 0;
    inputs->count--;
    inputs->is_pipe = exists && !S_ISREG(status.st_mode);
    if (inputs->bytes)
        inputs->reader =
            cluecore_reader_from_text(inputs->bytes, inputs->length, name, inputs->options, error);
    else if (is_stdin)
        inputs->reader = cluecore_reader_from_stream(stdin, "-", inputs->options, error);
    else if (!exists && looks_like_puzzle(name))
        inputs->reader =
            cluecore_reader_from_text(name, strlen(name), "argument", inputs->options, error);
    else
        inputs->reader = cluecore_reader_open(name, inputs->options, error);
}

Inputs inputs_of(const Invocation *invocation) {
    return (Inputs){.names = invocation->inputs,
                    .count = invocation->input_count,
                    .options = invocation->options,
                    .selection = invocation->selection};
}

void inputs_close(Inputs *inputs) {
    cluecore_reader_free(inputs->reader);
    inputs->reader = NULL;
}

void record_free(Record *record) {
    cluecore_puzzle_free(record->puzzle);
    cluecore_error_free(record->error);
    *record = (Record){0};
}

/* An error about a whole input is always wanted, since the selected record may be in there. */
static bool is_wanted(Inputs *inputs, const Record *record) {
    Selection *selection = inputs->selection;
    const cluecore_puzzle *puzzle = record->puzzle;
    const cluecore_error *error = record->error;
    if (puzzle)
        return selection_picks(selection, cluecore_puzzle_sheet(puzzle),
                               cluecore_puzzle_line(puzzle));
    inputs->had_errors = true;
    return !cluecore_error_line(error) ||
           selection_picks(selection, cluecore_error_sheet(error), cluecore_error_line(error));
}

bool inputs_next(Inputs *inputs, Record *record) {
    const Selection *selection = inputs->selection;
    *record = (Record){0};
    while (!record->puzzle && !record->error && (inputs->reader || inputs->count) &&
           !interrupt_requested()) {
        if (!inputs->reader)
            open_next(inputs, &record->error);
        else if (cluecore_reader_next(inputs->reader, &record->puzzle, &record->error) ==
                 CLUECORE_READ_END)
            inputs_close(inputs);
        else if (selection && !is_wanted(inputs, record))
            record_free(record);
    }
    if (interrupt_requested())
        record_free(record);
    else if (selection && !selection->position && !record->error)
        complain("--at is %s, and no record starts there; 'cluecore check' shows where they do%s",
                 selection->text, inputs->had_errors ? ", and what cannot be read" : "");
    return record->puzzle || record->error;
}

bool inputs_would_wait(const Inputs *inputs) {
    return inputs->is_pipe;
}

cluecore_puzzle *inputs_read_single(Inputs inputs, const Invocation *invocation,
                                    const char *purpose) {
    Record first;
    Record second = {0};
    if (inputs_next(&inputs, &first) && first.puzzle)
        inputs_next(&inputs, &second);
    inputs_close(&inputs);
    if (first.error || second.error)
        print_failure(invocation, standard_streams(), NULL,
                      first.error ? first.error : second.error);
    else if (second.puzzle && invocation->selection)
        complain("%s takes one puzzle, and more than one starts at %s%s", purpose,
                 invocation->selection->text,
                 cluecore_puzzle_sheet(second.puzzle) && !invocation->selection->sheet_length
                     ? "; name the sheet too, as in --at SHEET:ROW"
                     : "");
    else if (second.puzzle)
        complain("%s takes one puzzle, and the input has more", purpose);
    else
        return first.puzzle;
    cluecore_puzzle_free(first.puzzle);
    cluecore_puzzle_free(second.puzzle);
    return NULL;
}
