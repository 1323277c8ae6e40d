/* dimacs, gcnf, wcnf, and the bare at-most-one. */
#include "trial.h"

#include "backends/solver.h"
#include "encodings/encode.h"

#include <cluecore/export.h>

#include <stdlib.h>

enum { ROOM = 1000 };

typedef struct {
    const Puzzle *puzzle;
    Solver solver;
    int variables;
    int clauses;
    Literal assumptions[ROOM]; /* the placements, then the switches of the clues */
    int switch_count;
} Formula;

static void read_header(Trial *trial, Formula *formula, const char *start) {
    expect_no_error(trial->error);
    *formula = (Formula){.puzzle = trial->puzzle};
    ck_assert(solver_open(&formula->solver, backend_at(0), &(SolverSetup){.plain = true}, NULL));
    skip_lines(trial, "c ");
    require(trial, start);
    formula->variables = take_number(trial);
    require(trial, " ");
    formula->clauses = take_number(trial);
}

/* Adds it with `guard`, unless that is 0. */
static void read_clause(Trial *trial, Formula *formula, Literal guard) {
    Literal clause[ROOM] = {guard};
    int length = guard != 0;
    while ((clause[length] = take_number(trial))) {
        if (abs(clause[length++]) > formula->variables || length == ROOM)
            ck_abort_msg("a variable is above the header's number");
        require(trial, " ");
    }
    require(trial, "\n");
    solver_add(&formula->solver, clause, length);
}

static bool is_satisfiable(Formula *formula, int assumed) {
    Answer answer = ANSWER_UNKNOWN;
    solver_solve(&formula->solver, formula->assumptions, assumed, &(Limits){.steps = NO_STEP_LIMIT},
                 &answer, NULL);
    return answer == ANSWER_SAT;
}

static bool admits(void *context, const Value *grid) {
    Formula *formula = context;
    for (int cell = 0; cell < formula->puzzle->cell_count; cell++)
        formula->assumptions[cell] = cell * formula->puzzle->value_count + grid[cell];
    return is_satisfiable(formula, formula->puzzle->cell_count + formula->switch_count);
}

static void judge(Trial *trial, Formula *formula) {
    ck_assert_str_eq(trial->next, "");
    trial_judge(trial, admits, formula);
    /* With the last clue off, it must be the puzzle without that clue. */
    if (formula->switch_count && trial->mode == AS_IS) {
        formula->switch_count--;
        trial->puzzle->clue_count--;
        trial_judge(trial, admits, formula);
    }
    solver_close(&formula->solver);
    trial_free(trial);
}

static void read_dimacs(Trial *trial, Formula *formula) {
    read_header(trial, formula, "p cnf ");
    require(trial, "\n");
    for (int i = 0; i < formula->clauses; i++)
        read_clause(trial, formula, 0);
}

static void try_dimacs(int seed) {
    Trial trial = trial_new(seed, "dimacs");
    Formula formula;
    read_dimacs(&trial, &formula);
    judge(&trial, &formula);
}

static void try_gcnf(int seed) {
    Trial trial = trial_new(seed, "gcnf");
    Formula formula;
    read_header(&trial, &formula, "p gcnf ");
    require(&trial, " ");
    formula.switch_count = take_number(&trial);
    ck_assert_int_eq(formula.switch_count, trial.puzzle->clue_count);
    require(&trial, "\n");
    for (int i = 0; i < formula.clauses; i++) {
        require(&trial, "{");
        const int group = take_number(&trial);
        require(&trial, "} ");
        if (group < 0 || group > formula.switch_count)
            ck_abort_msg("there is no group %d", group);
        read_clause(&trial, &formula, group ? -(formula.variables + group) : 0);
    }
    for (int i = 0; i < formula.switch_count; i++)
        formula.assumptions[trial.puzzle->cell_count + i] = formula.variables + i + 1;
    judge(&trial, &formula);
}

static void try_wcnf(int seed) {
    Trial trial = trial_new(seed, "wcnf");
    Formula formula;
    read_header(&trial, &formula, "p wcnf ");
    require(&trial, " ");
    const int top = take_number(&trial);
    require(&trial, "\n");
    for (int i = 0; i < formula.clauses; i++) {
        const int weight = take_number(&trial);
        require(&trial, " ");
        if (weight == top) {
            read_clause(&trial, &formula, 0);
            continue;
        }
        ck_assert_int_eq(weight, 1);
        formula.assumptions[trial.puzzle->cell_count + formula.switch_count++] =
            take_number(&trial);
        require(&trial, " 0\n");
    }
    ck_assert_int_eq(formula.switch_count, trial.puzzle->clue_count);
    ck_assert_int_gt(top, formula.switch_count);
    judge(&trial, &formula);
}

START_TEST(the_models_are_the_solutions) {
    /* They share their clauses, so each format gets every third puzzle. */
    void (*const formats[])(int seed) = {try_dimacs, try_gcnf, try_wcnf};
    for (int seed = _i; seed < trial_count(); seed += 3)
        formats[_i](seed);
}
END_TEST

static void try_amo(const char *amo, int count) {
    Trial trial = {.settings = *settings_or_default(NULL)};
    trial.settings.amo = amo;
    size_t length = 0;
    FILE *stream = open_memstream(&trial.text, &length);
    cluecore_export_amo(count, &trial.settings, stream, &trial.error);
    fclose(stream);
    trial.next = trial.text;
    Formula formula;
    read_dimacs(&trial, &formula);
    ck_assert(formula.variables >= count && !*trial.next);
    /* The variables `a` and `b` are true, where 0 is none, and all others false. */
    int wrong = 0;
    for (int a = 0; a <= count; a++) {
        for (int b = a; b <= count; b += count > 10 ? 7 : 1) {
            for (int variable = 1; variable <= count; variable++)
                formula.assumptions[variable - 1] =
                    variable == a || variable == b ? variable : -variable;
            wrong += is_satisfiable(&formula, count) != (a == 0 || a == b);
        }
    }
    ck_assert_msg(wrong == 0, "%s of %d", amo, count);
    solver_close(&formula.solver);
    trial_free(&trial);
}

START_TEST(a_bare_at_most_one_allows_one_and_no_two) {
    static const int counts[] = {0, 1, 2, 7, MAX_VALUES + 3};
    for (size_t amo = 0; amo_name(amo); amo++)
        for (size_t i = 0; i < COUNT_OF(counts); i++)
            try_amo(amo_name(amo), counts[i]);
    cluecore_error *error = NULL;
    ck_assert(!cluecore_export_amo(-1, NULL, stdout, &error));
    expect_error(&error, "expected 0 to 10000");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_models_are_the_solutions, 0, 3);
    tcase_add_test(tests, a_bare_at_most_one_allows_one_and_no_two);
}
