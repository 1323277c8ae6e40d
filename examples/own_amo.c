/* An at-most-one encoding of one's own, compared with the built-in ones on a file of puzzles.
 * Build it with: cc own_amo.c $(pkg-config --cflags --libs cluecore) */
#include <cluecore/cluecore.h>

enum { GROUP = 3 };

static void part_pairwise(cluecore_clauses *clauses, const int *literals, int count) {
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            cluecore_clauses_add(clauses, (int[]){-literals[a], -literals[b]}, 2);
}

/* Heule's split: at most one of a, b, c and the rest is at most one of a, b, c and a new variable
 * y, and at most one of -y and the rest. That takes about 3n clauses and n/2 new variables. */
static void split(void *context, cluecore_clauses *clauses, int count) {
    (void)context;
    int group[GROUP + 1];
    int size = 0;
    for (int variable = 1; variable <= count; variable++) {
        if (size == GROUP && variable < count) {
            group[GROUP] = cluecore_clauses_new_variable(clauses);
            part_pairwise(clauses, group, GROUP + 1);
            group[0] = -group[GROUP];
            size = 1;
        }
        group[size++] = variable;
    }
    part_pairwise(clauses, group, size);
}

/* The library tries the encoding by brute force before it takes it. */
static bool add_encodings(cluecore_comparison *comparison, cluecore_error **error) {
    bool added = cluecore_comparison_set_amo(comparison, "split", split, NULL, error) &&
                 cluecore_comparison_add(comparison, NULL, NULL, "split", NULL, error);
    /* The first choice is "auto". */
    for (size_t i = 1; added && cluecore_option_choice("amo", i); i++)
        added = cluecore_comparison_add(comparison, NULL, NULL, cluecore_option_choice("amo", i),
                                        NULL, error);
    return added;
}

int main(int argc, char **argv) {
    cluecore_error *error = NULL;
    cluecore_reader *reader = argc > 1 ? cluecore_reader_open(argv[1], NULL, &error)
                                       : cluecore_reader_from_stream(stdin, "-", NULL, &error);
    cluecore_comparison *comparison = reader ? cluecore_comparison_new(NULL, 1, &error) : NULL;
    if (comparison && add_encodings(comparison, &error)) {
        cluecore_puzzle *puzzle = NULL;
        while (!error && cluecore_reader_next(reader, &puzzle, &error) == CLUECORE_READ_PUZZLE) {
            cluecore_comparison_run(comparison, puzzle, &error);
            cluecore_puzzle_free(puzzle);
        }
    }
    char *report = error ? NULL : cluecore_comparison_text(comparison, &error);
    const int status = report ? 0 : 2;
    if (report)
        fputs(report, stdout);
    else
        fprintf(stderr, "%s\n", cluecore_error_message(error));
    cluecore_string_free(report);
    cluecore_comparison_free(comparison);
    cluecore_reader_free(reader);
    cluecore_error_free(error);
    return status;
}
