#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "command.h"

/* argv[0] is the command's name. Reports wrong usage. Free the invocation in any case. */
bool arguments_parse(Invocation *invocation, const Command *command, int argc, char **argv);
void arguments_free(Invocation *invocation);

/* Reads a flag that is a whole number into `*number`, if it was given. Reports a wrong one. */
bool invocation_number(const Invocation *invocation, const char *name, long lowest, long highest,
                       long *number);

/* A value that the flag may take, or NULL past the last and for a flag that has no such list. */
const char *flag_choice(const Flag *flag, size_t index);

/* Offers the choice nearest to a wrong value, or to the first wrong one in a list. */
void flag_suggest(const Flag *flag, const char *value);

#endif
