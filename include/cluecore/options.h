/* Options, set by the names and values that the command line uses.
 *
 * Wherever a function takes options, NULL means the defaults. Options that are no longer being
 * changed may be shared between threads. */
#ifndef CLUECORE_OPTIONS_H
#define CLUECORE_OPTIONS_H

#include <cluecore/error.h>

typedef struct cluecore_options cluecore_options;

/* The defaults. The caller frees them. */
CLUECORE_API cluecore_options *cluecore_options_new(cluecore_error **error);
CLUECORE_API cluecore_options *cluecore_options_copy(const cluecore_options *options,
                                                     cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_options_free(cluecore_options *options);

/* Sets one option, as in ("amo", "ladder"). A switch takes "on" or "off", and NULL means "on".
 * Neither string is kept. A new value replaces the old, except that "rules" adds to it.
 * Those rules hold for every puzzle that is read or asked about with the options, however it was
 * made. A result then has a copy of a puzzle that lacked them. */
CLUECORE_API bool cluecore_options_set(cluecore_options *options, const char *name,
                                       const char *value, cluecore_error **error);

/* Has long work call `cancelled(context)` often. Once that returns true the work ends as it does at
 * a time limit. NULL removes the callback. It runs on the thread that does the work, so with the
 * option "jobs" above 1 on several at once. */
CLUECORE_API void cluecore_options_set_cancel(cluecore_options *options,
                                              bool (*cancelled)(void *context), void *context);

/* These describe the options, for help texts. The strings are static. Each returns NULL past
 * the last index or for an unknown name; a switch has no placeholder. */
CLUECORE_API const char *cluecore_option_name(size_t index);
CLUECORE_API const char *cluecore_option_placeholder(const char *name);
CLUECORE_API const char *cluecore_option_help(const char *name);
CLUECORE_API const char *cluecore_option_choice(const char *name, size_t index);

/* The name and version that each built-in solver reports, or NULL past the last. */
CLUECORE_API const char *cluecore_solver_signature(size_t index);

#endif
