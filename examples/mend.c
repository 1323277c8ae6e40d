/* Prints the fixes for a puzzle file, likeliest first.
 * Build it with: cc mend.c $(pkg-config --cflags --libs cluecore) */
#include <cluecore/cluecore.h>

int main(int argc, char **argv) {
    cluecore_error *error = NULL;
    cluecore_puzzle *puzzle = NULL;
    cluecore_result *result = NULL;
    cluecore_reader *reader = argc > 1 ? cluecore_reader_open(argv[1], NULL, &error)
                                       : cluecore_reader_from_stream(stdin, "-", NULL, &error);
    if (reader && cluecore_reader_next(reader, &puzzle, &error) == CLUECORE_READ_PUZZLE)
        result = cluecore_diagnose(puzzle, NULL, &error);
    if (result)
        puts(cluecore_verdict_name(cluecore_result_verdict(result)));
    else
        fprintf(stderr, "%s\n", cluecore_error_message(error));
    for (size_t i = 0; result && cluecore_result_fix(result, i); i++)
        puts(cluecore_fix_text(cluecore_result_fix(result, i)));

    const int status = result ? 0 : 2;
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
    cluecore_reader_free(reader);
    cluecore_error_free(error);
    return status;
}
