/* The table of options, which drives both their parsing and their help. */
#include "backends/backend.h"
#include "backends/words.h"
#include "base/memory.h"
#include "base/text.h"
#include "encodings/amo/amo.h"
#include "engines/engine.h"
#include "formats/formats.h"
#include "options/values.h"

#include <stdlib.h>
#include <string.h>

static const char *const presolve_levels[] = {"none", "basic", "full"};

static const char *presolve_name(size_t index) {
    return index < COUNT_OF(presolve_levels) ? presolve_levels[index] : NULL;
}

static const char *parse_presolve(const char *text, void *field) {
    for (size_t i = 0; i < COUNT_OF(presolve_levels); i++)
        if (text == presolve_levels[i])
            *(Presolve *)field = (Presolve)(PRESOLVE_NONE + i);
    return NULL;
}

static const char *const probing_levels[PROBING_COUNT] = {"none", "failed", "hyper", "binary"};

static const char *probing_name(size_t index) {
    return index < PROBING_COUNT ? probing_levels[index] : NULL;
}

static const char *parse_probing(const char *text, void *field) {
    for (Probing level = 0; level < PROBING_COUNT; level++)
        if (text == probing_levels[level])
            *(Probing *)field = level;
    return NULL;
}

static const char *backend_name(size_t index) {
    if (index == 0)
        return "auto";
    if (backend_at(index - 1))
        return backend_at(index - 1)->name;
    return backend_at(index - 2) ? "external:COMMAND" : NULL;
}

static const char *rule_name(size_t index) {
    if (index < 2)
        return index ? "diagonal" : "latin";
    return index - 2 < (size_t)rule_count ? rule_at((Rule)(index - 2))->word : NULL;
}

static const char *keep_name(const char *text, void *field) {
    *(const char **)field = strcmp(text, "auto") == 0 ? NULL : text;
    return NULL;
}

static const char *parse_amo(const char *text, void *field) {
    Settings *settings = field;
    keep_name(text, &settings->amo);
    settings->amo_is_auto = !settings->amo;
    return NULL;
}

static const char *parse_implied_sums(const char *text, void *field) {
    Settings *settings = field;
    settings->implied_sums_stated = true;
    return parse_switch(text, &settings->implied_sums);
}

static const char *parse_backend(const char *text, void *field) {
    Settings *settings = field;
    const char *colon = strchr(text, ':');
    if (!colon)
        return keep_name(text, &settings->backend);
    Words words;
    if (!words_split(&words, colon + 1))
        return "a program and its arguments after the colon, with every quote closed, in at most "
               "1000 characters";
    memcpy(settings->command, colon + 1, strlen(colon));
    settings->backend = backend_external.name;
    return NULL;
}

typedef struct {
    const char *name;
    const char *placeholder; /* NULL for a switch */
    Parser *parse;
    size_t offset;
    /* If set, the value must be one of these, and the parser gets that static string. What
     * follows a colon in one is a placeholder, and then the parser gets the value itself. */
    const char *(*choice)(size_t index);
    const char *help;
} Option;

/* An option with this placeholder takes several of its choices, which are parsed one by one. */
static const char list_placeholder[] = "LIST";

#define FIELD(name) offsetof(Settings, name)

static const Option table[] = {
    {"from", "FORMAT", keep_name, FIELD(from), format_reader_name, "read this format only"},
    {"size", "N|RxC", parse_size, FIELD(geometry), NULL,
     "the grid's size, from 4 to 64, or its rows and columns"},
    {"values", "A-B", parse_values, FIELD(geometry), NULL,
     "the numbers that the cells hold, such as 0-8"},
    {"grids", "LIST", parse_grids, FIELD(geometry), NULL,
     "the top left corners of overlapping grids, such as r1c1,r4c4"},
    {"symbols", "STRING", parse_symbols, FIELD(symbols), NULL,
     "the symbol of each value, in order"},
    {"box", "HxW", parse_box, 0, NULL, "the height and width of the boxes"},
    {"rules", list_placeholder, parse_rule, 0, rule_name, "more rules, with commas between them"},
    {"entries", NULL, parse_switch, FIELD(entries), NULL, "count a player's entries as clues"},
    {"ignore-unknown", NULL, parse_switch, FIELD(ignore_unknown), NULL,
     "go on without a rule that is unknown, or in JavaScript"},

    {"engine", "NAME", keep_name, FIELD(engine), engine_name, "what searches"},
    {"backend", "NAME", parse_backend, 0, backend_name, "the SAT solver"},
    {"amo", "NAME", parse_amo, 0, amo_name, "the at-most-one encoding"},
    {"model", "NAME", keep_name, FIELD(model), model_name, "the grid model"},
    {"sums", "NAME", keep_name, FIELD(sums), sums_name, "the encoding of sums"},
    {"presolve", "LEVEL", parse_presolve, FIELD(presolve), presolve_name,
     "deductions before encoding"},
    {"dedupe", NULL, parse_switch, FIELD(dedupe), NULL,
     "with pairwise, drop the pairs that two units share"},
    {"implied-sums", "on|off", parse_implied_sums, 0, NULL,
     "add the sums that cages leave in whole units (default on; of the exports, in dimacs)"},
    {"max-clauses", "N", parse_limit, FIELD(max_clauses), NULL,
     "refuse a larger formula (default 20000000; 0 is no limit)"},
    {"seed", "N", parse_number, FIELD(seed), NULL, "seeds every random choice (default 0)"},
    {"timeout", "SECONDS", parse_decimal, FIELD(timeout), NULL, "the time allowed for each puzzle"},
    {"jobs", "N", parse_jobs, FIELD(jobs), NULL, "let one search use N threads (default 1)"},

    {"limit", "N", parse_limit, FIELD(limit), NULL,
     "stop counting at N solutions (default 100000, or 1000 in a diagnosis; 0 is no limit)"},
    {"quick", NULL, parse_switch, FIELD(quick), NULL, "stop at a minimal core"},
    {"all-cores", NULL, parse_switch, FIELD(all_cores), NULL,
     "list the minimal cores, smallest first"},
    {"max-cores", "N", parse_count, FIELD(max_cores), NULL, "list at most N cores (default 100)"},
    {"effort", "FACTOR", parse_decimal, FIELD(effort), NULL,
     "scale the work spent on each finding (default 1; 0 is no limit)"},
    {"block-solution", NULL, parse_switch, FIELD(block_solution), NULL,
     "forbid one solution, so that UNSAT means unique"},
    {"break-symmetry", NULL, parse_switch, FIELD(break_symmetry), NULL,
     "fix the order of the values that no clue or rule tells apart"},
    {"probing", "LEVEL", parse_probing, FIELD(probing), probing_name,
     "measure what probing decides, up to this level (default failed)"},
};

static const Option *find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (strcmp(name, table[i].name) == 0)
            return &table[i];
    return NULL;
}

cluecore_options *cluecore_options_copy(const cluecore_options *options, cluecore_error **error) {
    Settings *copy = memory_copy(settings_or_default(options), 1, sizeof *copy);
    if (!copy)
        error_no_memory(error);
    return copy;
}

cluecore_options *cluecore_options_new(cluecore_error **error) {
    return cluecore_options_copy(NULL, error);
}

void cluecore_options_free(cluecore_options *options) {
    free(options);
}

/* The text for the parser, or NULL after listing the choices in `expected`. */
static const char *match_choice(const Option *option, const char *value, Text *expected) {
    size_t count = 0;
    for (; option->choice(count); count++) {
        const char *choice = option->choice(count);
        if (strncmp(value, choice, strcspn(choice, ":") + 1) == 0)
            return strchr(choice, ':') ? value : choice;
    }
    for (size_t i = 0; i < count; i++) {
        text_separate(expected, i, count, "or");
        text_add(expected, option->choice(i));
    }
    return NULL;
}

static bool take_value(const Option *option, const char *value, Settings *settings,
                       cluecore_error **error) {
    Text choices = {0};
    const char *text = option->choice ? match_choice(option, value, &choices) : value;
    const char *expected =
        text ? option->parse(text, (char *)settings + option->offset) : text_view(&choices);
    if (expected)
        error_set(error, CLUECORE_ERROR_USAGE, "--%s is '%s', expected %s", option->name, value,
                  expected);
    text_free(&choices);
    return !expected;
}

static bool take_list(const Option *option, const char *list, Settings *settings,
                      cluecore_error **error) {
    do {
        const size_t length = strcspn(list, ",");
        char word[64];
        snprintf(word, sizeof word, "%.*s", (int)(length < sizeof word ? length : sizeof word - 1),
                 list);
        if (!take_value(option, word, settings, error))
            return false;
        list += length;
    } while (*list++);
    return true;
}

bool cluecore_options_set(cluecore_options *options, const char *name, const char *value,
                          cluecore_error **error) {
    const Option *option = find(name);
    if (!option)
        return error_set(error, CLUECORE_ERROR_USAGE, "there is no option --%s", name);
    if (!value && option->placeholder)
        return error_set(error, CLUECORE_ERROR_USAGE, "--%s needs a value", name);
    if (option->parse == parse_amo && value && *value &&
        strcmp(value, options->plugged_amo.name) == 0) {
        options->amo = amo_plugged.name;
        return true;
    }
    Settings changed = *options;
    value = value ? value : "on";
    const bool taken = option->choice && option->placeholder == list_placeholder
                           ? take_list(option, value, &changed, error)
                           : take_value(option, value, &changed, error);
    if (taken)
        *options = changed;
    return taken;
}

void cluecore_options_set_cancel(cluecore_options *options, bool (*cancelled)(void *context),
                                 void *context) {
    options->cancelled = cancelled;
    options->cancel_context = context;
}

void cluecore_options_set_observer(cluecore_options *options, cluecore_observer *observer,
                                   void *context) {
    options->observer = observer;
    options->observer_context = context;
}

const char *cluecore_option_name(size_t index) {
    return index < COUNT_OF(table) ? table[index].name : NULL;
}

const char *cluecore_option_placeholder(const char *name) {
    const Option *option = find(name);
    return option ? option->placeholder : NULL;
}

const char *cluecore_option_help(const char *name) {
    const Option *option = find(name);
    return option ? option->help : NULL;
}

const char *cluecore_option_choice(const char *name, size_t index) {
    const Option *option = find(name);
    return option && option->choice ? option->choice(index) : NULL;
}
