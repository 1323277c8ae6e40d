/* What an editor does, with no file: builds a killer, breaks it, diagnoses it, applies a fix, and
 * proves the mended puzzle unique.
 * Build it with: cc editor.c $(pkg-config --cflags --libs cluecore) */
#include <cluecore/cluecore.h>

enum { SIZE = 4, CAGE_COUNT = 7, SLIPPED_CAGE = 2, WRONG_SUM = 7 };

/* Cells are numbered from 0, row by row. */
static const struct {
    int sum;
    size_t count;
    int cells[3];
} cages[CAGE_COUNT] = {
    {4, 2, {0, 4}},      {5, 2, {1, 2}},      {6, 2, {3, 7}},   {5, 2, {5, 9}},
    {8, 3, {6, 10, 11}}, {9, 3, {8, 12, 13}}, {3, 2, {14, 15}},
};

static cluecore_puzzle *build(cluecore_error **error) {
    cluecore_puzzle *puzzle = cluecore_puzzle_new(SIZE, error);
    bool built = puzzle && cluecore_puzzle_add_directive(puzzle, "title Small killer", error);
    for (int i = 0; built && i < CAGE_COUNT; i++)
        built = cluecore_puzzle_add_clue(puzzle, "cage", cages[i].sum, cages[i].cells,
                                         cages[i].count, NULL, 0, error);
    if (built)
        return puzzle;
    cluecore_puzzle_free(puzzle);
    return NULL;
}

static bool print_verdict(const char *stage, const cluecore_puzzle *puzzle,
                          cluecore_error **error) {
    cluecore_result *result = cluecore_check(puzzle, NULL, error);
    if (!result)
        return false;
    printf("%s: %s\n", stage, cluecore_verdict_name(cluecore_result_verdict(result)));
    cluecore_result_free(result);
    return true;
}

/* Returns a mended copy, or NULL. */
static cluecore_puzzle *mend(const cluecore_puzzle *puzzle, cluecore_error **error) {
    cluecore_result *result = cluecore_diagnose(puzzle, NULL, error);
    if (!result)
        return NULL;
    const cluecore_clue *clue = NULL;
    for (size_t i = 0; (clue = cluecore_result_clue(result, CLUECORE_CLUES_CORE, i)); i++) {
        char *directive = cluecore_clue_directive(puzzle, clue, error);
        if (directive)
            printf("in the core: %s\n", directive);
        cluecore_string_free(directive);
    }
    const cluecore_fix *fix = cluecore_result_fix(result, 0);
    printf("fix: %s\n", fix ? cluecore_fix_text(fix) : "none");
    cluecore_puzzle *mended = fix ? cluecore_fix_apply(fix, error) : NULL;
    cluecore_result_free(result);
    return mended;
}

/* The certificate is checked with no solver. */
static bool certify(const cluecore_puzzle *puzzle, cluecore_error **error) {
    char *statement = NULL;
    char *formula = NULL;
    char *proof = NULL;
    cluecore_result *result =
        cluecore_prove_strings(puzzle, NULL, &statement, &formula, &proof, error);
    cluecore_verification *verification =
        statement ? cluecore_verify_strings(puzzle, NULL, statement, formula, proof, error) : NULL;
    const bool accepted = verification && cluecore_verification_accepted(verification);
    if (accepted)
        printf("proved: %s\n", cluecore_verdict_name(cluecore_result_verdict(result)));
    cluecore_verification_free(verification);
    cluecore_result_free(result);
    cluecore_string_free(statement);
    cluecore_string_free(formula);
    cluecore_string_free(proof);
    return accepted;
}

int main(void) {
    cluecore_error *error = NULL;
    cluecore_puzzle *puzzle = build(&error);
    const bool broken = puzzle && print_verdict("as built", puzzle, &error) &&
                        cluecore_puzzle_set_clue_value(puzzle, SLIPPED_CAGE, WRONG_SUM, &error) &&
                        print_verdict("with a slip", puzzle, &error);
    cluecore_puzzle *mended = broken ? mend(puzzle, &error) : NULL;
    const int status = mended && certify(mended, &error) && !error ? 0 : 2;
    if (error)
        fprintf(stderr, "%s\n", cluecore_error_message(error));
    cluecore_puzzle_free(mended);
    cluecore_puzzle_free(puzzle);
    cluecore_error_free(error);
    return status;
}
