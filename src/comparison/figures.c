#include "comparison/figures.h"

#include <math.h>

const FigureKind figure_kinds[FIGURE_COUNT] = {
    [FIGURE_SOLVED] = {"solved", "solved", .scale = SCALE_WHOLE},
    [FIGURE_TIMEOUTS] = {"timeouts", "timeouts", .scale = SCALE_WHOLE},
    [FIGURE_REFUSED] = {"refused", "refused", SCALE_WHOLE, .is_rare = true},
    [FIGURE_FAILED] = {"failed", "failed", SCALE_WHOLE, .is_rare = true},
    [FIGURE_WRONG] = {"wrong", "wrong", .scale = SCALE_WHOLE},
    [FIGURE_MEDIAN] = {"median_us", "median", .scale = SCALE_PERCENTILE},
    [FIGURE_P90] = {"p90_us", "p90", .scale = SCALE_PERCENTILE},
    [FIGURE_P99] = {"p99_us", "p99", .scale = SCALE_PERCENTILE},
    [FIGURE_MEDIAN_LOW] = {"median_low_us", "low", .scale = SCALE_PERCENTILE},
    [FIGURE_MEDIAN_HIGH] = {"median_high_us", "high", .scale = SCALE_PERCENTILE},
    [FIGURE_RANK] = {"rank", "rank", .scale = SCALE_WHOLE},
    [FIGURE_VARIABLES] = {"variables", "variables", .scale = SCALE_WHOLE},
    [FIGURE_CLAUSES] = {"clauses", "clauses", .scale = SCALE_WHOLE},
    [FIGURE_LITERALS] = {"literals", "literals", .scale = SCALE_WHOLE},
    [FIGURE_PROPAGATED] = {"propagation_share", "no guess", .scale = SCALE_SHARE},
    [FIGURE_FAILED_LITERAL] = {"failed_literal_share", "+failed", SCALE_SHARE, .is_late = true},
    [FIGURE_HYPER_BINARY] = {"hyper_binary_share", "+hyper", SCALE_SHARE, .is_late = true},
    [FIGURE_BINARY_FAILED] = {"binary_failed_literal_share", "+binary", SCALE_SHARE,
                              .is_late = true},
    [FIGURE_ENCODE] = {"encode_us", "encode", .scale = SCALE_TIME},
    [FIGURE_LOAD] = {"load_us", "load", .scale = SCALE_TIME},
    [FIGURE_SOLVE] = {"solve_us", "solve", .scale = SCALE_TIME},
    [FIGURE_MEMORY] = {"peak_bytes", "memory", SCALE_BYTES, .is_peak = true},
    [FIGURE_LEARNED] = {"learned", "learned", .scale = SCALE_TENTHS},
    [FIGURE_DECISIONS] = {"decisions", "decisions", .scale = SCALE_TENTHS},
    [FIGURE_PROPAGATIONS] = {"propagations", "propagations", .scale = SCALE_TENTHS},
    [FIGURE_NODES] = {"nodes", "nodes", .scale = SCALE_TENTHS},
    [FIGURE_CONTRADICTIONS] = {"contradictions", "dead ends", .scale = SCALE_TENTHS},
    [FIGURE_DEPTH] = {"depth", "depth", SCALE_WHOLE, .is_peak = true},
};

const Section sections[SECTION_COUNT] = {
    {"Time to a verdict", "Processor time for a solution, and then another or the proof of none.",
     FIGURE_SOLVED, FIGURE_VARIABLES},
    {"Formula and stages",
     "Means. \"No guess\" is the share that propagation alone decides; a + adds probing.",
     FIGURE_VARIABLES, FIGURE_MEMORY},
    {"Work", "Memory and depth are the highest of any run, the rest are means.", FIGURE_MEMORY,
     FIGURE_COUNT},
};

/* Doubles are printed as whole numbers, since the locale would choose the decimal point. */
static Name with_decimals(double value, int decimals, const char *suffix) {
    const long long unit = llround(pow(10, decimals));
    const long long scaled = llround(value * (double)unit);
    if (decimals == 0)
        return name_printf("%lld%s", scaled, suffix);
    return name_printf("%lld.%0*lld%s", scaled / unit, decimals, scaled % unit, suffix);
}

/* Three digits, in the largest of three units that leaves at least 1. */
static Name with_unit(double value, double step, const char *const units[3]) {
    int unit = 0;
    for (; unit < 2 && value >= 999.5; unit++)
        value /= step;
    return with_decimals(value, unit == 0 || value >= 99.95 ? 0 : 1 + (value < 9.995), units[unit]);
}

Name figure_name_time(double microseconds) {
    return with_unit(microseconds, 1000, (const char *const[]){" us", " ms", " s"});
}

Name figure_name(Figure figure, double value, double limit) {
    if (isnan(value))
        return name_printf("-");
    switch (figure_kinds[figure].scale) {
    case SCALE_WHOLE:
        return with_decimals(value, 0, "");
    case SCALE_TENTHS:
        return with_decimals(value, value < 99.95, "");
    case SCALE_SHARE:
        return with_decimals(100 * value, 1, "%");
    case SCALE_BYTES:
        return with_unit(value, 1024, (const char *const[]){" B", " KiB", " MiB"});
    case SCALE_PERCENTILE:
        return name_printf("%s%s", value >= limit ? ">" : "", figure_name_time(value).text);
    default:
        return figure_name_time(value);
    }
}
