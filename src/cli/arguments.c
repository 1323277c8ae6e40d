#include "arguments.h"

#include "inputs.h"
#include "messages.h"
#include "nearest.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { OPERAND = 1, FIRST_LONG_CODE = 256 };

static void add_flag(Invocation *invocation, Flag flag) {
    for (int i = 0; i < invocation->flag_count; i++)
        if (strcmp(invocation->flags[i].name, flag.name) == 0)
            return;
    if (!flag.help)
        flag.placeholder = cluecore_option_placeholder(flag.name);
    invocation->flags[invocation->flag_count++] = flag;
}

static void gather_flags(Invocation *invocation) {
    for (int list = 0; list < MAX_FLAG_LISTS; list++)
        for (const Flag *flag = invocation->command->flags[list]; flag && flag->name; flag++)
            add_flag(invocation, *flag);
    add_flag(invocation, (Flag){.name = "verbose",
                                .letter = 'v',
                                .help = "trace the phases and their effort on standard error"});
    add_flag(invocation, (Flag){.name = "help", .letter = 'h', .help = "show this"});
}

const char *flag_choice(const Flag *flag, size_t index) {
    if (!flag->help)
        return cluecore_option_choice(flag->name, index);
    return flag->choice ? flag->choice(index) : NULL;
}

void flag_suggest(const Flag *flag, const char *value) {
    do {
        const size_t length = strcspn(value, ",");
        char word[64];
        snprintf(word, sizeof word, "%.*s", (int)(length < sizeof word ? length : 0), value);
        Nearest nearest = nearest_to(word);
        for (size_t i = 0; flag_choice(flag, i); i++)
            nearest_offer(&nearest, flag_choice(flag, i));
        if (nearest.best && strcmp(nearest.best, word) != 0 && nearest_suggest(&nearest, ""))
            return;
        value += length;
    } while (*value++);
}

static bool is_choice(const Flag *flag, const char *value) {
    for (size_t i = 0; flag->choice(i); i++)
        if (strcmp(value, flag->choice(i)) == 0)
            return true;
    fprintf(stderr, "cluecore: --%s is '", flag->name);
    print_printable(stderr, value);
    fputs("', expected one of:", stderr);
    for (size_t i = 0; flag->choice(i); i++)
        fprintf(stderr, " %s", flag->choice(i));
    fputc('\n', stderr);
    return false;
}

static bool take_flag(Invocation *invocation, int index, const char *value) {
    const Flag *flag = &invocation->flags[index];
    cluecore_error *error = NULL;
    invocation->values[index] = value;
    if (flag->help ? !flag->choice || is_choice(flag, value)
                   : cluecore_options_set(invocation->options, flag->name, value, &error))
        return true;
    if (error)
        report_error(error);
    flag_suggest(flag, value);
    return false;
}

static bool reject_option(const Invocation *invocation, const char *argument) {
    const char *start = argument + strspn(argument, "-");
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    Nearest nearest = nearest_to(name);
    for (const Flag *flag = invocation->flags; flag < invocation->flags + invocation->flag_count;
         flag++) {
        if (argument[1] == '-' && strcmp(name, flag->name) == 0) {
            complain("--%s takes no value", name);
            return false;
        }
        nearest_offer(&nearest, flag->name);
    }
    complain("%s has no option '%s'", invocation->command->name, argument);
    if (!nearest_suggest(&nearest, "--"))
        fprintf(stderr, "'cluecore %s --help' lists its options.\n", invocation->command->name);
    return false;
}

/* getopt_long takes abbreviations, which a later option would break in users' scripts. */
static bool is_abbreviated(const char *argument, const Flag *flag) {
    return argument[1] == '-' && strcspn(argument + 2, "=") != strlen(flag->name);
}

static int flag_index(const Invocation *invocation, int code) {
    for (int i = 0; i < invocation->flag_count; i++)
        if (code == FIRST_LONG_CODE + i || code == invocation->flags[i].letter)
            return i;
    return -1;
}

static bool take_argument(Invocation *invocation, int code, const char *argument) {
    if (code == OPERAND) {
        invocation->operands[invocation->input_count++] = argument;
        return true;
    }
    if (code == ':') {
        complain("%s needs a value", argument);
        return false;
    }
    const int index = flag_index(invocation, code);
    if (index < 0 || is_abbreviated(argument, &invocation->flags[index]))
        return reject_option(invocation, argument);
    return take_flag(invocation, index, invocation->flags[index].placeholder ? optarg : "on");
}

static bool take_arguments(Invocation *invocation, int argc, char **argv) {
    struct option long_options[MAX_FLAGS + 1] = {{0}};
    /* "-" keeps operands in their order, and ":" tells a missing value from an unknown option. */
    char letters[2 * MAX_FLAGS + 3] = "-:";
    for (int i = 0; i < invocation->flag_count; i++) {
        const Flag *flag = &invocation->flags[i];
        long_options[i] =
            (struct option){flag->name, flag->placeholder != NULL, NULL, FIRST_LONG_CODE + i};
        if (flag->letter)
            sprintf(letters + strlen(letters), "%c%s", flag->letter, flag->placeholder ? ":" : "");
    }
    while (optind < argc) {
        const char *argument = argv[optind];
        int code = OPERAND;
        /* A puzzle may start with dashes for blanks. */
        if (argument[0] == '-' && looks_like_grid(argument))
            optind++;
        else
            code = getopt_long(argc, argv, letters, long_options, NULL);
        if (code == -1)
            break;
        if (!take_argument(invocation, code, argument))
            return false;
    }
    for (; optind < argc; optind++)
        invocation->operands[invocation->input_count++] = argv[optind];
    return true;
}

static bool wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(no_colour && *no_colour) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

bool arguments_parse(Invocation *invocation, const Command *command, int argc, char **argv) {
    *invocation = (Invocation){.command = command,
                               .options = cluecore_options_new(NULL),
                               .operands = calloc((size_t)argc, sizeof(const char *))};
    if (!invocation->options || !invocation->operands) {
        complain("out of memory");
        return false;
    }
    gather_flags(invocation);
    if (!take_arguments(invocation, argc, argv))
        return false;
    if (invocation->input_count == 0)
        invocation->operands[invocation->input_count++] = "-";
    invocation->inputs = invocation->operands;
    invocation->json = invocation_value(invocation, "json") != NULL;
    invocation->csv = invocation_value(invocation, "csv") != NULL;
    invocation->colour = wants_colour();
    return true;
}

void arguments_free(Invocation *invocation) {
    cluecore_options_free(invocation->options);
    free(invocation->operands);
}

bool invocation_number(const Invocation *invocation, const char *name, long lowest, long highest,
                       long *number) {
    const char *value = invocation_value(invocation, name);
    if (!value)
        return true;
    char *end = NULL;
    *number = strtol(value, &end, 10);
    if (end > value && !*end && *number >= lowest && *number <= highest)
        return true;
    complain("--%s is '%s', expected a whole number from %ld to %ld", name, value, lowest, highest);
    return false;
}
