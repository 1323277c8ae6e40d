/* What the command does while the library works: it passes on an interruption, keeps the progress
 * line moving, and prints the trace of --verbose among the messages of each puzzle. */
#ifndef CLI_WATCH_H
#define CLI_WATCH_H

#include "command.h"

/* Sets the callbacks of the invocation's options. */
void watch_start(const Invocation *invocation);

#endif
