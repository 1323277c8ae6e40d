#include "arguments.h"
#include "batch.h"
#include "output_file.h"
#include "progress.h"

#include <stdlib.h>
#include <string.h>

static const Flag flags[] = {
    {.name = "amo",
     .placeholder = "LIST",
     .help = "at-most-one encodings, with commas between them, or all: pairwise (default, unless "
             "no list is given), sequential, ladder, commander, product, binary, bimander"},
    {.name = "model",
     .placeholder = "LIST",
     .help = "grid models, or all: minimal, efficient, extended (default), triad"},
    {.name = "sums",
     .placeholder = "LIST",
     .help = "encodings of sums, or all: auto (default), diagram, totalizer, groups"},
    {.name = "backend",
     .placeholder = "LIST",
     .help = "SAT solvers, or all: cadical (default), picosat, external:COMMAND"},
    {.name = "engine",
     .placeholder = "LIST",
     .help = "what searches, or all: sat (default), backtrack, dlx"},
    {.name = "repeats",
     .placeholder = "N",
     .help = "run each puzzle N times, shuffled, and show the spread"},
    {.name = "timeout",
     .placeholder = "SECONDS",
     .help = "the time allowed for each run (default 10; 0 is no limit)"},
    {.name = "csv", .help = "print a header, and a line for each configuration"},
    {.name = "json", .help = "print one JSON object for each configuration"},
    {.name = "html", .placeholder = "FILE", .help = "also write a page with a cactus plot"},
    {.name = "runs",
     .placeholder = "FILE",
     .help = "also write CSV with a row for each puzzle, configuration and repeat"},
    {.name = "probing"},
    {.name = "jobs",
     .letter = 'j',
     .placeholder = "N",
     .help = "has no effect: runs at the same time would disturb each other"},
    {0},
};

enum { ENGINE, BACKEND, MODEL, AMO, SUMS, AXIS_COUNT };
enum { MAX_ENTRIES = 64 };

typedef struct {
    const char *entries[MAX_ENTRIES];
    int count;
    char *text; /* a copy of the list, cut at its commas */
} Axis;

typedef struct {
    cluecore_comparison *comparison;
    size_t configurations;
    long repeats;
    cluecore_puzzle **puzzles;
    size_t puzzle_count;
} Plan;

static bool starts_entry(const char *option, const char *text) {
    const size_t length = strcspn(text, ",:");
    bool known = strncmp(text, "all", length) == 0 && length == strlen("all");
    for (size_t i = 0; !known && cluecore_option_choice(option, i); i++) {
        const char *choice = cluecore_option_choice(option, i);
        known = strcspn(choice, ":") == length && strncmp(text, choice, length) == 0;
    }
    return known;
}

/* A command may hold commas of its own, so it ends only at one that another entry follows. */
static char *end_of_entry(const char *option, char *entry) {
    const bool is_command = entry[strcspn(entry, ",:")] == ':';
    char *comma = strchr(entry, ',');
    while (comma && is_command && !starts_entry(option, comma + 1))
        comma = strchr(comma + 1, ',');
    return comma;
}

/* Checked here, since an entry that no configuration uses would otherwise pass unseen. */
static bool is_valid(const char *option, const char *entry) {
    cluecore_error *error = NULL;
    cluecore_options *scratch = cluecore_options_new(&error);
    const bool valid = scratch && cluecore_options_set(scratch, option, entry, &error);
    cluecore_options_free(scratch);
    if (!valid) {
        report_error(error);
        flag_suggest(&(Flag){.name = option}, entry);
    }
    return valid;
}

static bool add_entry(Axis *axis, const char *option, const char *entry) {
    if (axis->count == MAX_ENTRIES) {
        complain("--%s has more than %d entries", option, MAX_ENTRIES);
        return false;
    }
    axis->entries[axis->count++] = entry;
    return is_valid(option, entry);
}

/* "all" is every choice that names one thing. */
static bool add_all(Axis *axis, const char *option) {
    for (size_t i = 0; cluecore_option_choice(option, i); i++) {
        const char *choice = cluecore_option_choice(option, i);
        if (strcmp(choice, "auto") != 0 && !strchr(choice, ':') && !add_entry(axis, option, choice))
            return false;
    }
    return true;
}

/* Free the axis's text in any case. */
static bool read_axis(Axis *axis, const char *option, const char *list) {
    axis->text = strdup(list);
    if (!axis->text)
        complain("out of memory");
    for (char *entry = axis->text, *end = NULL; entry; entry = end ? end + 1 : NULL) {
        end = end_of_entry(option, entry);
        if (end)
            *end = '\0';
        if (!(strcmp(entry, "all") == 0 ? add_all(axis, option) : add_entry(axis, option, entry)))
            return false;
    }
    return axis->text != NULL;
}

static bool read_axes(const Invocation *invocation, Axis *axes) {
    static const char *const options[AXIS_COUNT] = {"engine", "backend", "model", "amo", "sums"};
    bool any = false;
    for (int i = 0; i < AXIS_COUNT; i++)
        any |= invocation_value(invocation, options[i]) != NULL;
    /* The first choice is "auto", and the second whichever solver this build prefers. */
    const char *const defaults[AXIS_COUNT] = {"sat", cluecore_option_choice("backend", 1),
                                              "extended", any ? "pairwise" : "all", "auto"};
    for (int i = 0; i < AXIS_COUNT; i++) {
        const char *list = invocation_value(invocation, options[i]);
        if (!read_axis(&axes[i], options[i], list ? list : defaults[i]))
            return false;
    }
    return true;
}

/* The combination with this number, in which the last axis changes fastest. */
static bool add_configuration(Plan *plan, const Axis *axes, int number, const char *engine,
                              cluecore_error **error) {
    const char *names[AXIS_COUNT] = {0};
    for (int axis = AXIS_COUNT - 1; axis > ENGINE; number /= axes[axis--].count)
        names[axis] = axes[axis].entries[number % axes[axis].count];
    return cluecore_comparison_set_sums(plan->comparison, names[SUMS], error) &&
           cluecore_comparison_add(plan->comparison, engine, names[BACKEND], names[AMO],
                                   names[MODEL], error);
}

/* An engine that uses no SAT is added once. */
static bool add_configurations(Plan *plan, const Axis *axes, cluecore_error **error) {
    int combinations = 1;
    for (int axis = ENGINE + 1; axis < AXIS_COUNT; axis++)
        combinations *= axes[axis].count;
    for (int e = 0; e < axes[ENGINE].count; e++) {
        const char *engine = axes[ENGINE].entries[e];
        const int count = strcmp(engine, "sat") == 0 ? combinations : 1;
        for (int i = 0; i < count; i++, plan->configurations++)
            if (!add_configuration(plan, axes, i, engine, error))
                return false;
    }
    return true;
}

static bool is_printed(const Invocation *invocation, const char *option) {
    const char *name = invocation_value(invocation, option);
    return name && strcmp(name, "-") == 0;
}

static bool make_plan(const Invocation *invocation, Plan *plan) {
    const bool csv = invocation_value(invocation, "csv") != NULL;
    if (invocation->json + csv + is_printed(invocation, "html") + is_printed(invocation, "runs") >
        1) {
        complain("standard output takes only one of --csv, --json%s",
                 is_printed(invocation, "runs") ? ", --html - and --runs -" : " and --html -");
        return false;
    }
    const char *timeout = invocation_value(invocation, "timeout");
    cluecore_options *options = invocation->options;
    cluecore_error *error = NULL;
    Axis axes[AXIS_COUNT] = {0};
    int jobs = 1;
    if (batch_jobs(invocation, &jobs) &&
        invocation_number(invocation, "repeats", 1, CLUECORE_MAX_REPEATS, &plan->repeats) &&
        read_axes(invocation, axes) &&
        cluecore_options_set(options, "timeout", timeout ? timeout : "10", &error))
        plan->comparison = cluecore_comparison_new(options, (int)plan->repeats, &error);
    const bool made = plan->comparison && add_configurations(plan, axes, &error);
    if (error)
        report_error(error);
    for (int i = 0; i < AXIS_COUNT; i++)
        free(axes[i].text);
    return made;
}

/* All are read first, so that a bad record shows at once and the progress bar has an end. */
static Status read_puzzles(const Invocation *invocation, Plan *plan) {
    Status status = STATUS_YES;
    Inputs inputs = inputs_of(invocation);
    size_t capacity = 0;
    for (Record record; inputs_next(&inputs, &record);) {
        if (record.error) {
            status = print_failure(invocation, standard_streams(), NULL, record.error);
            continue;
        }
        print_warnings(standard_streams(), record.puzzle);
        if (plan->puzzle_count == capacity) {
            capacity = 2 * capacity + 64;
            cluecore_puzzle **puzzles =
                realloc(plan->puzzles, capacity * sizeof(cluecore_puzzle *));
            if (!puzzles) {
                complain("out of memory");
                cluecore_puzzle_free(record.puzzle);
                status = STATUS_ERROR;
                break;
            }
            plan->puzzles = puzzles;
        }
        plan->puzzles[plan->puzzle_count++] = record.puzzle;
    }
    inputs_close(&inputs);
    return status;
}

static void advance(void *unused) {
    (void)unused;
    progress_advance(1);
    progress_tick();
}

/* A timeout or a refusal is what a comparison is there to find, so neither changes the status. */
static Status run_puzzles(const Plan *plan) {
    progress_set_total(plan->puzzle_count * plan->configurations * (size_t)plan->repeats);
    cluecore_comparison_set_progress(plan->comparison, advance, NULL);
    cluecore_error *error = NULL;
    for (size_t i = 0; i < plan->puzzle_count && !error; i++)
        cluecore_comparison_run(plan->comparison, plan->puzzles[i], &error);
    Status status = error ? report_error(error) : STATUS_YES;
    for (size_t i = 0; i < plan->configurations; i++) {
        if (cluecore_comparison_count(plan->comparison, i, CLUECORE_RUN_WRONG))
            status = status_worst(status, STATUS_NO);
        if (cluecore_comparison_count(plan->comparison, i, CLUECORE_RUN_FAILED))
            status = STATUS_ERROR;
    }
    return status;
}

/* `page` is NULL without --html. A page or the runs on standard output take the place of the
 * tables. */
static bool print_reports(const Invocation *invocation, const Plan *plan, FILE *page) {
    char *(*report)(const cluecore_comparison *, cluecore_error **) = cluecore_comparison_text;
    if (invocation->json || invocation_value(invocation, "csv"))
        report = invocation->json ? cluecore_comparison_json : cluecore_comparison_csv;
    cluecore_error *error = NULL;
    if (page != stdout && !is_printed(invocation, "runs"))
        print_string(standard_streams(), report(plan->comparison, &error));
    if (page)
        print_string((Streams){page, false}, cluecore_comparison_html(plan->comparison, &error));
    if (error)
        report_error(error);
    return !error;
}

/* Opens the file that an option names, if any. Otherwise its stream stays NULL. */
static bool open_report(OutputFile *file, const Invocation *invocation, const char *option) {
    const char *name = invocation_value(invocation, option);
    return !name || output_file_open(file, invocation, name);
}

static bool close_report(OutputFile *file, bool keep) {
    return file->stream ? output_file_close(file, keep) : keep;
}

static Status carry_out(const Invocation *invocation, Plan *plan) {
    /* A file that cannot be written should show before the runs, not after them. */
    OutputFile page = {0};
    OutputFile runs = {0};
    Status status = STATUS_ERROR;
    if (!open_report(&page, invocation, "html") || !open_report(&runs, invocation, "runs")) {
        close_report(&page, false);
        return status;
    }
    if (page.stream && runs.stream && output_file_same(&page, &runs)) {
        complain("--html and --runs name the same file");
    } else {
        cluecore_comparison_set_runs(plan->comparison, runs.stream);
        status = read_puzzles(invocation, plan);
        status = status_worst(status, run_puzzles(plan));
    }
    const bool printed = plan->puzzle_count && print_reports(invocation, plan, page.stream);
    const bool has_page = close_report(&page, printed);
    return close_report(&runs, printed) && has_page ? status : STATUS_ERROR;
}

static Status run(const Invocation *invocation) {
    Plan plan = {.repeats = 1};
    const Status status =
        make_plan(invocation, &plan) ? carry_out(invocation, &plan) : STATUS_ERROR;
    for (size_t i = 0; i < plan.puzzle_count; i++)
        cluecore_puzzle_free(plan.puzzles[i]);
    free(plan.puzzles);
    cluecore_comparison_free(plan.comparison);
    return status;
}

const Command command_compare = {
    .name = "compare",
    .operands = "[INPUT...]",
    .summary = "Measure encodings, solvers and engines side by side",
    .examples = "  cluecore compare collection.txt\n"
                "  cluecore compare --amo pairwise,ladder --model all --repeats 5 collection.txt\n"
                "  cluecore compare --engine all --backend all --html report.html collection.txt\n"
                "  cluecore compare --backend cadical,external:kissat --csv collection.txt\n"
                "  cluecore compare --model minimal,extended --probing binary 17-clue.txt\n",
    .flags = {flags, encoding_flags, solving_flags, reading_flags},
    .run = run,
};
