/* The options that CaDiCaL is run with. It ignores a name that it does not know, in silence, so
 * the tests pass a setter of their own that checks each one. */
#ifndef BACKENDS_CADICAL_OPTIONS_H
#define BACKENDS_CADICAL_OPTIONS_H

#include "backends/backend.h"

#include <ccadical.h>

typedef void OptionSetter(CCaDiCaL *solver, const char *name, int value);

/* This must come before the first clause. */
void cadical_configure(CCaDiCaL *solver, const SolverSetup *setup, OptionSetter *set);

#endif
