/* Verdicts that can be checked without trusting a solver.
 *
 * A certificate is three files. The statement has the puzzle, the verdict and the solutions. For a
 * unique or impossible puzzle, the formula asks for a solution that the statement lacks, and the
 * DRAT proof shows that there is none. The streams stay open. */
#ifndef CLUECORE_CERTIFICATE_H
#define CLUECORE_CERTIFICATE_H

#include <cluecore/solve.h>

#include <stdio.h>

/* The names that the files have in a folder, and in messages. */
#define CLUECORE_STATEMENT_FILE "certificate.json"
#define CLUECORE_FORMULA_FILE "formula.cnf"
#define CLUECORE_PROOF_FILE "proof.drat"

/* Does what cluecore_check() does, and writes a certificate; that needs a built-in solver. For
 * CLUECORE_MULTIPLE only the statement is written. After CLUECORE_UNKNOWN or an error, discard all
 * three. */
CLUECORE_API cluecore_result *cluecore_prove(const cluecore_puzzle *puzzle,
                                             const cluecore_options *options, FILE *statement,
                                             FILE *formula, FILE *proof, cluecore_error **error);

/* The same into three strings, for cluecore_string_free(). One that the verdict does not call for
 * is NULL, and so are all three after CLUECORE_UNKNOWN or an error. */
CLUECORE_API cluecore_result *cluecore_prove_strings(const cluecore_puzzle *puzzle,
                                                     const cluecore_options *options,
                                                     char **statement, char **formula, char **proof,
                                                     cluecore_error **error);

/* Whether these files belong to a certificate, so that a new one may replace them. A stream is NULL
 * where there is no such file. The error names one that does not. The proof is not read. */
CLUECORE_API bool cluecore_certificate_recognise(FILE *statement, FILE *formula, FILE *proof,
                                                 cluecore_error **error);

typedef struct cluecore_verification cluecore_verification;

/* Checks a certificate with no solver. A stream is NULL where there is no such file.
 * Unless `puzzle` is NULL, the certificate must be for that puzzle. `name` labels the certificate,
 * and is copied. A rejection is no error, but a statement that cannot be read is one. The caller
 * frees the verification. */
CLUECORE_API cluecore_verification *
cluecore_verify(const cluecore_puzzle *puzzle, const cluecore_options *options, const char *name,
                FILE *statement, FILE *formula, FILE *proof, cluecore_error **error);

/* The same for strings, of which the last two may be NULL. It is labelled "certificate". */
CLUECORE_API cluecore_verification *cluecore_verify_strings(const cluecore_puzzle *puzzle,
                                                            const cluecore_options *options,
                                                            const char *statement,
                                                            const char *formula, const char *proof,
                                                            cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_verification_free(cluecore_verification *verification);

CLUECORE_API bool cluecore_verification_accepted(const cluecore_verification *verification);

/* Why it was not accepted, or NULL. The verification owns the string. */
CLUECORE_API const char *cluecore_verification_message(const cluecore_verification *verification);

/* The certificate's puzzle and, if it was accepted, its verdict and solutions; otherwise the
 * verdict is CLUECORE_UNKNOWN. A check that was interrupted says so here. The verification owns it.
 */
CLUECORE_API const cluecore_result *
cluecore_verification_result(const cluecore_verification *verification);

/* One JSON object on one line, ending in a newline, for cluecore_string_free(). */
CLUECORE_API char *cluecore_verification_json(const cluecore_verification *verification,
                                              cluecore_error **error);

#endif
