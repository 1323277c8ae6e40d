/* convert --to booklet. */
#ifndef CLI_BOOKLET_H
#define CLI_BOOKLET_H

#include "command.h"

extern const Flag booklet_flags[];

Status booklet_run(const Invocation *invocation);

#endif
