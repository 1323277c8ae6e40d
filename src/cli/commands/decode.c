#include "messages.h"

#include <errno.h>
#include <string.h>

static const Flag flags[] = {{.name = "json", .help = "print a JSON object"}, {0}};

static FILE *open_input(const char *name) {
    FILE *stream = strcmp(name, "-") == 0 ? stdin : fopen(name, "r");
    if (!stream)
        complain("cannot read %s: %s", name, strerror(errno));
    return stream;
}

static Status decode(const Invocation *invocation, FILE *formula, FILE *answer) {
    const Streams streams = standard_streams();
    cluecore_error *error = NULL;
    cluecore_result *result =
        cluecore_decode(formula, invocation->inputs[0], answer, invocation->inputs[1], &error);
    Status status = STATUS_ERROR;
    if (result && print_result(invocation, streams, result, &error)) {
        status = status_of_verdict(cluecore_result_verdict(result));
        for (size_t i = 0; !invocation->json && cluecore_result_solution(result, i); i++)
            print_string(streams,
                         cluecore_grid_format(cluecore_result_puzzle(result),
                                              cluecore_result_solution(result, i), "line", &error));
    }
    cluecore_result_free(result);
    if (!error)
        return status;
    const bool false_model = cluecore_error_kind(error) == CLUECORE_ERROR_FALSE_MODEL;
    status = print_failure(invocation, streams, NULL, error);
    return false_model ? STATUS_NO : status;
}

static Status run(const Invocation *invocation) {
    if (invocation->input_count != 2) {
        complain("decode takes two files: an exported formula and the solver's answer");
        return STATUS_ERROR;
    }
    FILE *formula = open_input(invocation->inputs[0]);
    FILE *answer = formula ? open_input(invocation->inputs[1]) : NULL;
    const Status status = answer ? decode(invocation, formula, answer) : STATUS_ERROR;
    if (formula && formula != stdin)
        fclose(formula);
    if (answer && answer != stdin)
        fclose(answer);
    return status;
}

const Command command_decode = {
    .name = "decode",
    .operands = "CNF RESULT",
    .summary = "Turn another solver's answer to an export into a checked grid",
    .examples = "  cadical sunday.cnf | cluecore decode sunday.cnf -\n"
                "  minisat sunday.cnf answer.txt; cluecore decode sunday.cnf answer.txt\n",
    .flags = {flags},
    .plain_operands = 2,
    .run = run,
};
