/* opb and lp. A small search finds values for the auxiliary variables. */
#include "trial.h"

#include <stdlib.h>

enum { ROOM = 32000, OPEN = -1 };

typedef struct {
    int coefficient;
    int variable;
    int row;
    int next; /* with the same variable; term 0 is unused */
} Summand;

typedef struct {
    int first; /* its terms run up to the next row's */
    int least;
    int most;
} Bounds;

typedef struct {
    const Puzzle *puzzle;
    Summand terms[ROOM];
    Bounds rows[ROOM];
    int first_term[ROOM];
    int values[ROOM];
    int trail[ROOM]; /* the auxiliary variables that have values, in order */
    int trail_length;
    int term_count;
    int row_count;
    int variables;
} Program;

static Program *program_new(const Trial *trial) {
    expect_no_error(trial->error);
    Program *program = memory_new(1, sizeof *program);
    program->puzzle = trial->puzzle;
    program->term_count = program->rows[0].first = 1;
    return program;
}

static void add_term(Program *program, int coefficient, int variable) {
    if (variable < 1 || variable >= ROOM || program->term_count == ROOM - 1 ||
        program->first_term[variable] >= program->rows[program->row_count].first)
        ck_abort_msg("x%d is out of range, or twice in a row", variable);
    program->terms[program->term_count] =
        (Summand){coefficient, variable, program->row_count, program->first_term[variable]};
    program->first_term[variable] = program->term_count++;
}

static void end_row(Program *program, int least, int most) {
    program->rows[program->row_count].least = least;
    program->rows[program->row_count++].most = most;
    program->rows[program->row_count].first = program->term_count;
}

static void assign(Program *program, int variable, int value) {
    program->values[variable] = value;
    program->trail[program->trail_length++] = variable;
}

/* Gives a value to each variable for which the row leaves no choice. */
static bool can_hold(Program *program, int row) {
    const Bounds *bounds = &program->rows[row];
    int least = 0;
    int most = 0;
    for (int i = bounds[0].first; i < bounds[1].first; i++) {
        const Summand term = program->terms[i];
        const int value = program->values[term.variable];
        least += term.coefficient * (value == OPEN ? term.coefficient < 0 : value);
        most += term.coefficient * (value == OPEN ? term.coefficient > 0 : value);
    }
    for (int i = bounds[0].first; least < most && i < bounds[1].first; i++) {
        const Summand term = program->terms[i];
        const bool must_be_low = least + abs(term.coefficient) > bounds->most;
        const bool must_be_high = most - abs(term.coefficient) < bounds->least;
        if (program->values[term.variable] == OPEN && (must_be_low || must_be_high))
            assign(program, term.variable, must_be_high == (term.coefficient > 0));
    }
    return least <= bounds->most && most >= bounds->least;
}

/* The trail's variables from `next` on have yet to meet their rows. */
static bool can_be_completed(Program *program, int next, int variable) {
    for (; next < program->trail_length; next++)
        for (int at = program->first_term[program->trail[next]]; at; at = program->terms[at].next)
            if (!can_hold(program, program->terms[at].row))
                return false;
    while (variable <= program->variables && program->values[variable] != OPEN)
        variable++;
    for (int value = 0; variable <= program->variables && value <= 1; value++) {
        assign(program, variable, value);
        if (can_be_completed(program, next, variable))
            return true;
        while (program->trail_length > next)
            program->values[program->trail[--program->trail_length]] = OPEN;
    }
    return variable > program->variables;
}

static bool admits(void *context, const Value *grid) {
    Program *program = context;
    const int values = program->puzzle->value_count;
    const int placements = program->puzzle->cell_count * values;
    for (int i = 0; i < program->variables; i++)
        program->values[i + 1] = i < placements ? grid[i / values] == i % values + 1 : OPEN;
    program->trail_length = 0;
    for (int row = 0; row < program->row_count; row++)
        if (!can_hold(program, row))
            return false;
    return can_be_completed(program, 0, placements + 1);
}

static void judge(Trial *trial, Program *program) {
    ck_assert_str_eq(trial->next, "");
    int misdeclared = 0;
    for (int variable = 1; variable < ROOM; variable++)
        misdeclared += (program->first_term[variable] > 0) != (variable <= program->variables);
    ck_assert_int_eq(misdeclared, 0);
    trial_judge(trial, admits, program);
    free(program);
    trial_free(trial);
}

static void try_opb(int seed) {
    Trial trial = trial_new(seed, "opb");
    Program *program = program_new(&trial);
    require(&trial, "* #variable= ");
    program->variables = take_number(&trial);
    require(&trial, " #constraint= ");
    const int rows = take_number(&trial);
    require(&trial, "\n");
    skip_lines(&trial, "* ");
    for (int row = 0; row < rows; row++) {
        do {
            take(&trial, "+");
            const int coefficient = take_number(&trial);
            require(&trial, " x");
            add_term(program, coefficient, take_number(&trial));
            require(&trial, " ");
        } while (*trial.next == '+' || *trial.next == '-');
        const bool open_above = take(&trial, ">");
        require(&trial, "= ");
        const int bound = take_number(&trial);
        end_row(program, bound, open_above ? INT32_MAX : bound);
        require(&trial, " ;\n");
    }
    judge(&trial, program);
}

static void read_lp_row(Trial *trial, Program *program) {
    if (take_number(trial) != program->row_count + 1)
        ck_abort_msg("the rows are not numbered in order");
    require(trial, ":");
    do {
        const int sign = !take(trial, " +") && take(trial, " -") ? -1 : 1;
        require(trial, " ");
        const int size = *trial->next == 'x' ? 1 : take_number(trial);
        require(trial, size == 1 ? "x" : " x");
        add_term(program, sign * size, take_number(trial));
        take(trial, "\n   ");
    } while (trial->next[1] == '+' || trial->next[1] == '-');
    const bool open_below = take(trial, " <");
    require(trial, open_below ? "= " : " = ");
    const int bound = take_number(trial);
    end_row(program, open_below ? INT32_MIN : bound, bound);
    require(trial, "\n");
}

static void try_lp(int seed) {
    Trial trial = trial_new(seed, "lp");
    Program *program = program_new(&trial);
    skip_lines(&trial, "\\ ");
    require(&trial, "Minimize\n nothing: 0 x1\nSubject To\n");
    while (take(&trial, " c"))
        read_lp_row(&trial, program);
    require(&trial, "Binary");
    while (take(&trial, " x") || take(&trial, "\n x"))
        if (take_number(&trial) != ++program->variables)
            ck_abort_msg("x%d is not declared", program->variables);
    require(&trial, "\nEnd\n");
    judge(&trial, program);
}

START_TEST(the_feasible_points_are_the_solutions) {
    for (int seed = 0; seed < trial_count(); seed++)
        (_i ? try_lp : try_opb)(seed);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_feasible_points_are_the_solutions, 0, 2);
}
