/* What the command does while the library works: it passes on an interruption, keeps the progress
 * line moving, and prints the trace of --verbose and the findings of a diagnosis as they come. */
#ifndef CLI_WATCH_H
#define CLI_WATCH_H

#include "messages.h"

/* Sets the callbacks of the invocation's options. */
void watch_start(const Invocation *invocation);

/* Also names each phase on the progress line, and prints the findings if that is asked for. */
void watch_diagnoses(const Invocation *invocation, bool print_findings);

/* Prints what is left of this thread's text report, which it frees, and an empty line. NULL, for a
 * failure, only ends what was begun. */
void watch_finish_report(Streams streams, char *report);

#endif
