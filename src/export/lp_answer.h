/* The solution files of integer programming solvers, which have no form in common: GLPK's two,
 * CBC's, HiGHS's, and others that have a variable's name and its value on each line. */
#ifndef EXPORT_LP_ANSWER_H
#define EXPORT_LP_ANSWER_H

#include "backends/answer.h"

/* As answer_read(). */
bool lp_answer_read(FILE *stream, const char *name, Reply *reply, cluecore_error **error);

#endif
