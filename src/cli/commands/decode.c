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

/* A line for each clue, as its directive, which says all of it. */
static void print_clues(const cluecore_result *result, cluecore_clue_list list, const char *heading,
                        cluecore_error **error) {
    const cluecore_clue *clue = NULL;
    for (size_t i = 0; (clue = cluecore_result_clue(result, list, i)); i++) {
        printf("%s  ", i ? "" : heading);
        print_string(standard_streams(),
                     cluecore_clue_directive(cluecore_result_puzzle(result), clue, error));
        putchar('\n');
    }
}

static void print_grid(const cluecore_result *result, const uint8_t *grid, cluecore_error **error) {
    if (grid)
        print_string(standard_streams(),
                     cluecore_grid_format(cluecore_result_puzzle(result), grid, "line", error));
}

static void print_findings(const cluecore_result *result, cluecore_error **error) {
    print_grid(result, cluecore_result_solution(result, 0), error);
    print_grid(result, cluecore_result_solution(result, 1), error);
    const bool blocked = cluecore_result_solution(result, 0) != NULL;
    print_clues(result, CLUECORE_CLUES_CORE,
                blocked ? "These clues allow no other solution:\n"
                        : "These clues cannot all hold:\n",
                error);
    print_clues(result, CLUECORE_CLUES_TO_DROP,
                cluecore_result_clues_complete(result, CLUECORE_CLUES_TO_DROP)
                    ? "The fewest clues to drop, and the grid that then fits:\n"
                    : "Some clues to drop, and the grid that then fits:\n",
                error);
    print_grid(result, cluecore_result_relaxed_grid(result), error);
}

static Status decode(const Invocation *invocation, FILE *formula, FILE *answer) {
    const Streams streams = standard_streams();
    cluecore_error *error = NULL;
    cluecore_result *result =
        cluecore_decode(formula, invocation->inputs[0], answer, invocation->inputs[1], &error);
    Status status = STATUS_ERROR;
    if (result && print_result(invocation, streams, result, &error)) {
        status = status_of_verdict(cluecore_result_verdict(result));
        if (!invocation->json)
            print_findings(result, &error);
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
    .operands = "FORMULA RESULT",
    .summary = "Turn another solver's answer to an export into a checked grid, or clues",
    .examples = "  cadical sunday.cnf | cluecore decode sunday.cnf -\n"
                "  minisat sunday.cnf answer.txt; cluecore decode sunday.cnf answer.txt\n"
                "  clasp broken.wcnf | cluecore decode broken.wcnf -\n"
                "  glpsol --lp killer.lp -w answer.txt; cluecore decode killer.lp answer.txt\n",
    .flags = {flags},
    .plain_operands = 2,
    .run = run,
};
