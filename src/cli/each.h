/* --each DIR: a file or folder for each record, named by its place among the records. */
#ifndef CLI_EACH_H
#define CLI_EACH_H

#include "command.h"

/* Writes what there is to write at `path`, and reports any failure. */
typedef Status EachWriter(const Invocation *invocation, const cluecore_puzzle *puzzle,
                          const char *path);

/* The paths are DIR/000001 and so on, with `suffix` after each. A record that cannot be read
 * keeps its number, so that mending it renames no other. */
Status each_run(const Invocation *invocation, const char *suffix, EachWriter *write);

#endif
