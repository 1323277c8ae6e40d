/* CaDiCaL throws through its C interface when memory runs out, and only C++ can catch that. */
#ifndef BACKENDS_EXCEPTIONS_H
#define BACKENDS_EXCEPTIONS_H

#ifdef __cplusplus
extern "C" {
#else
#include <stdbool.h>
#endif

/* Calls `work(context)`, and returns false if that ran out of memory. */
bool catch_out_of_memory(void (*work)(void *context), void *context);

#ifdef __cplusplus
}
#endif

#endif
