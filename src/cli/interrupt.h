/* Ctrl-C stops the solvers, and lets what is known be printed before the program ends. */
#ifndef CLI_INTERRUPT_H
#define CLI_INTERRUPT_H

#include <stdbool.h>

/* Installs the handlers. */
void interrupt_catch(void);
bool interrupt_requested(void);

/* Ends the program by the signal that was caught, if any, so that a calling shell stops too. */
void interrupt_pass_on(void);

#endif
