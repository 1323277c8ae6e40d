#include "interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

static atomic_int caught;

static void remember(int signal_number) {
    caught = signal_number;
}

bool interrupt_requested(void) {
    return caught != 0;
}

void interrupt_catch(void) {
    /* Without SA_RESTART a blocked read ends too. */
    struct sigaction action = {.sa_handler = remember};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* An external solver would outlive a closed terminal. Under nohup the signal stays ignored. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
    /* A file past its size limit is then a failed write, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
}

void interrupt_pass_on(void) {
    if (!caught)
        return;
    signal(caught, SIG_DFL);
    raise(caught);
}
