/* Certificates in memory. */
#include "base/string_stream.h"

#include <cluecore/certificate.h>

#include <stdlib.h>

enum { STATEMENT, FORMULA, PROOF, PART_COUNT };

cluecore_result *cluecore_prove_strings(const cluecore_puzzle *puzzle,
                                        const cluecore_options *options, char **statement,
                                        char **formula, char **proof, cluecore_error **error) {
    char **const strings[PART_COUNT] = {statement, formula, proof};
    StringStream parts[PART_COUNT] = {{0}};
    bool opened = true;
    for (int i = 0; opened && i < PART_COUNT; i++)
        opened = string_stream_open(&parts[i], error);
    cluecore_result *result =
        opened ? cluecore_prove(puzzle, options, parts[STATEMENT].stream, parts[FORMULA].stream,
                                parts[PROOF].stream, error)
               : NULL;
    const cluecore_verdict verdict = result ? cluecore_result_verdict(result) : CLUECORE_UNKNOWN;
    bool lost = false;
    for (int i = 0; i < PART_COUNT; i++) {
        const bool wanted =
            verdict != CLUECORE_UNKNOWN && (i == STATEMENT || verdict != CLUECORE_MULTIPLE);
        *strings[i] = string_stream_close(&parts[i], wanted, error);
        lost = lost || (wanted && !*strings[i]);
    }
    if (!lost)
        return result;
    for (int i = 0; i < PART_COUNT; i++) {
        free(*strings[i]);
        *strings[i] = NULL;
    }
    cluecore_result_free(result);
    return NULL;
}

cluecore_verification *cluecore_verify_strings(const cluecore_puzzle *puzzle,
                                               const cluecore_options *options,
                                               const char *statement, const char *formula,
                                               const char *proof, cluecore_error **error) {
    const char *const strings[PART_COUNT] = {statement, formula, proof};
    FILE *parts[PART_COUNT] = {NULL};
    bool opened = true;
    for (int i = 0; opened && i < PART_COUNT; i++) {
        parts[i] = strings[i] ? string_stream_read(strings[i], error) : NULL;
        opened = parts[i] || !strings[i];
    }
    cluecore_verification *verification =
        opened ? cluecore_verify(puzzle, options, "certificate", parts[STATEMENT], parts[FORMULA],
                                 parts[PROOF], error)
               : NULL;
    for (int i = 0; i < PART_COUNT; i++)
        if (parts[i])
            fclose(parts[i]);
    return verification;
}
