#include "help.h"

#include "arguments.h"

#include <string.h>

enum { HELP_COLUMN = 24, WIDTH = 80 };

void help_overview(FILE *stream, const Command *const *commands) {
    fputs("Usage: cluecore COMMAND [OPTIONS] [INPUT...]\n"
          "Says why a Sudoku is broken and how to mend it.\n\nCommands:\n",
          stream);
    for (; *commands; commands++)
        fprintf(stream, "  %-10s%s\n", (*commands)->name, (*commands)->summary);
    fputs("\nAn input is a file, a folder, - for standard input, or a typed puzzle or link.\n"
          "Exit status: 0 yes, 1 no, 2 an error, 3 a limit was reached first.\n"
          "\nExamples:\n"
          "  cluecore diagnose sunday.sdk\n"
          "  cluecore check --json collection.txt\n"
          "  cluecore diagnose --help\n"
          "  cluecore --version\n",
          stream);
}

/* Prints words in the help column, and returns the column reached. */
static int print_words(const char *words, int column, const char *suffix) {
    while (*words) {
        const int length = (int)strcspn(words, " ");
        if (column + length + 2 > WIDTH)
            column = printf("\n") - 1;
        column +=
            printf("%*s%.*s", column < HELP_COLUMN ? HELP_COLUMN - column : 1, "", length, words);
        words += length + (words[length] == ' ');
    }
    return column + printf("%s", suffix);
}

static void print_flag(const Flag *flag) {
    int column = flag->letter ? printf("  -%c, ", flag->letter) : printf("  ");
    column += printf("--%s %s", flag->name, flag->placeholder ? flag->placeholder : "");
    column = print_words(flag->help ? flag->help : cluecore_option_help(flag->name), column,
                         flag_choice(flag, 0) ? ":" : "");
    for (size_t i = 0; flag_choice(flag, i); i++)
        column = print_words(flag_choice(flag, i), column, flag_choice(flag, i + 1) ? "," : "");
    putchar('\n');
}

void help_for_command(const Invocation *invocation) {
    const Command *command = invocation->command;
    printf("Usage: cluecore %s [OPTIONS] %s\n%s.\n\nExamples:\n%s\nOptions:\n", command->name,
           command->operands, command->summary, command->examples);
    for (int i = 0; i < invocation->flag_count; i++)
        print_flag(&invocation->flags[i]);
}

void help_version(void) {
    printf("cluecore %s\n", cluecore_version());
    for (size_t i = 0; cluecore_solver_signature(i); i++)
        printf("solver: %s\n", cluecore_solver_signature(i));
}
