/* canon --groups. */
#ifndef CLI_GROUPS_H
#define CLI_GROUPS_H

#include "command.h"

Status groups_run(const Invocation *invocation);

#endif
