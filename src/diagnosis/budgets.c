#include "diagnosis/budgets.h"

#include "base/clock.h"

#include <assert.h>

Stop stop_of(const Task *task) {
    const Settings *settings = task->settings;
    if (!task->interrupted)
        return STOP_EFFORT;
    if (task->deadline > 0 && clock_seconds() > task->deadline)
        return STOP_TIME_LIMIT;
    return settings->cancelled && settings->cancelled(settings->cancel_context) ? STOP_INTERRUPTION
                                                                                : STOP_SOLVER;
}

double time_share_begin(Task *task, int percent) {
    assert(percent >= 0 && percent <= 100);
    const double deadline = task->deadline;
    const double now = clock_seconds();
    if (deadline > now)
        task->deadline = now + (deadline - now) * percent / 100;
    return deadline;
}

bool time_share_end(Task *task, double deadline) {
    const bool ran_out = stop_of(task) == STOP_TIME_LIMIT;
    task->deadline = deadline;
    if (!ran_out || task->error || clock_seconds() > deadline)
        return false;
    task->interrupted = false;
    return true;
}
