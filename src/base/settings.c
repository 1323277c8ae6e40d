#include "base/settings.h"

static const Settings defaults = {
    .implied_sums = true,
    .max_clauses = 20000000,
    .jobs = 1,
    .max_cores = 100,
    .effort = 1,
    .probing = PROBING_FAILED,
};

const Settings *settings_or_default(const cluecore_options *options) {
    return options ? options : &defaults;
}
