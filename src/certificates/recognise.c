/* Tells a certificate's files from others of the same names, without checking the proof. */
#include "certificates/statement.h"

#include <cluecore/certificate.h>

#include <string.h>

/* An export opens in the same way, but names another encoding. */
static bool is_certificate_formula(FILE *formula) {
    static const char first_line[] = "c cluecore formula ";
    char opening[256] = {0};
    return fread(opening, 1, sizeof opening - 1, formula) > 0 &&
           strncmp(opening, first_line, strlen(first_line)) == 0 &&
           strstr(opening, "\nc encoding: certificate, ");
}

static bool stranger(const char *file, cluecore_error **error) {
    return error_set(error, CLUECORE_ERROR_INPUT,
                     "%s is not part of a certificate from `cluecore prove`", file);
}

bool cluecore_certificate_recognise(FILE *statement, FILE *formula, FILE *proof,
                                    cluecore_error **error) {
    bool has_proof = false;
    if (statement) {
        cluecore_error *cause = NULL;
        StatementForm form;
        Result *claim = statement_read(statement, &form, &cause);
        if (!claim && cluecore_error_kind(cause) != CLUECORE_ERROR_INPUT)
            return error_pass(error, cause);
        cluecore_error_free(cause);
        if (!claim)
            return stranger(CLUECORE_STATEMENT_FILE, error);
        has_proof = claim->verdict != CLUECORE_MULTIPLE;
        cluecore_result_free(claim);
    }
    if (formula && !(has_proof && is_certificate_formula(formula)))
        return stranger(CLUECORE_FORMULA_FILE, error);
    return !proof || has_proof || stranger(CLUECORE_PROOF_FILE, error);
}
