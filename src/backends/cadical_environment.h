/* A new CaDiCaL reads CADICAL_* variables, which set its options, or have it trace its calls to a
 * file and abort if there is a second solver. It has no way to turn that off. */
#ifndef BACKENDS_CADICAL_ENVIRONMENT_H
#define BACKENDS_CADICAL_ENVIRONMENT_H

#include <stdbool.h>

/* catch_out_of_memory(), for work that must not see those variables. One thread at a time. */
bool without_cadical_variables(void (*work)(void *context), void *context);

#endif
