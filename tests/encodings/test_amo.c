#include "encodings/encoder.h"
#include "encodings/recorder.h"

#include <stdlib.h>
#include <string.h>

enum { AUTO, PAIRWISE, SEQUENTIAL, LADDER, COMMANDER, PRODUCT, BINARY, BIMANDER, AMO_COUNT };

static const char *const names[AMO_COUNT] = {"auto",      "pairwise", "sequential", "ladder",
                                             "commander", "product",  "binary",     "bimander"};

/* Every third is negative, since an encoding must not rely on signs. */
static Literal literal_at(int index) {
    return index % 3 == 2 ? -(index + 1) : index + 1;
}

static void record(Recorder *recorder, int amo, const Literal *literals, int count, int variables) {
    *recorder = recorder_new();
    recorder->variables.count = variables;
    Encoder encoder = {.recipe = &(Recipe){.amo = amo_find(names[amo])},
                       .variables = &recorder->variables,
                       .sink = &recorder->sink};
    encoder_at_most_one(&encoder, literals, count);
    free(encoder.clause);
}

static void record_bare(Recorder *recorder, int amo, int count) {
    Literal literals[MAX_VALUES] = {0};
    for (int i = 0; i < count; i++)
        literals[i] = literal_at(i);
    record(recorder, amo, literals, count, count);
}

static int value_of(const int8_t *values, Literal literal) {
    return literal > 0 ? values[literal] : -values[-literal];
}

START_TEST(these_are_all) {
    for (size_t i = 0; i < AMO_COUNT; i++)
        ck_assert_str_eq(amo_name(i), names[i]);
    ck_assert_ptr_null(amo_name(AMO_COUNT));
}
END_TEST

START_TEST(allows_just_the_assignments_with_at_most_one) {
    for (int count = 0; count <= 10; count++) {
        Recorder recorder;
        record_bare(&recorder, _i, count);
        for (unsigned bits = 0; bits < 1U << count; bits++) {
            Literal assumed[10];
            for (int i = 0; i < count; i++)
                assumed[i] = bits >> i & 1 ? literal_at(i) : -literal_at(i);
            if (recorder_satisfiable(&recorder, assumed, count) != (__builtin_popcount(bits) <= 1))
                ck_abort_msg("%s is wrong on %d literals with %#x true", names[_i], count, bits);
        }
        recorder_free(&recorder);
    }
}
END_TEST

START_TEST(one_true_literal_propagates_to_all_others) {
    for (int count = 1; count <= MAX_VALUES; count++) {
        Recorder recorder;
        record_bare(&recorder, _i, count);
        for (int chosen = 0; chosen < count; chosen++) {
            int8_t *values = recorder_propagate(&recorder, &(Literal){literal_at(chosen)}, 1);
            for (int i = 0; i < count; i++)
                if (!values || value_of(values, literal_at(i)) != (i == chosen ? 1 : -1))
                    ck_abort_msg("%s on %d: %d leaves %d open", names[_i], count, chosen, i);
            free(values);
        }
        recorder_free(&recorder);
    }
}
END_TEST

static bool sets_every_variable(Recorder *recorder, const Literal *assumed, int count) {
    int8_t *values = recorder_propagate(recorder, assumed, count);
    ck_assert_ptr_nonnull(values);
    const bool all = !memchr(values + 1, 0, (size_t)recorder->variables.count);
    free(values);
    return all;
}

START_TEST(which_encodings_fix_their_new_variables) {
    Recorder recorder;
    record_bare(&recorder, _i, 9);
    Literal none[9];
    for (int i = 0; i < 9; i++) {
        none[i] = -literal_at(i);
        ck_assert(sets_every_variable(&recorder, &(Literal){literal_at(i)}, 1));
    }
    ck_assert_int_eq(sets_every_variable(&recorder, none, 9),
                     _i == PAIRWISE || _i == LADDER || _i == COMMANDER);
    recorder_free(&recorder);
}
END_TEST

START_TEST(constants_are_folded) {
    Recorder recorder;
    record(&recorder, LADDER, (Literal[]){1, LITERAL_FALSE, LITERAL_TRUE, -2}, 4, 2);
    ck_assert_uint_eq(recorder.clauses.length, 4);
    ck_assert_mem_eq(recorder.clauses.literals, ((Literal[]){-1, 0, 2, 0}), 4 * sizeof(Literal));
    recorder_free(&recorder);
    record(&recorder, LADDER, (Literal[]){LITERAL_TRUE, 1, LITERAL_TRUE}, 3, 1);
    ck_assert(!recorder_satisfiable(&recorder, NULL, 0));
    recorder_free(&recorder);
}
END_TEST

typedef struct {
    int variables;
    int clauses;
} Size;

/* The table in docs/encodings.md. NOLINTNEXTLINE(misc-no-recursion): so is the product's row. */
static Size documented(int amo, int n) {
    int b = 0;
    while (1 << b < n)
        b++;
    const int k = n / 2 - 1;
    if (amo == PRODUCT && n > 4) {
        int p = 1;
        while (p * p < n)
            p++;
        const int q = (n + p - 1) / p;
        const Size columns = documented(PRODUCT, p);
        const Size rows = documented(PRODUCT, q);
        return (Size){p + q + columns.variables + rows.variables,
                      2 * n + columns.clauses + rows.clauses};
    }
    const Size sizes[AMO_COUNT] = {
        [PAIRWISE] = {0, n * (n - 1) / 2},
        [SEQUENTIAL] = {n - 1, 3 * n - 4},
        [LADDER] = {n, 4 * n - 2},
        [COMMANDER] = {k, 7 * k + (n % 2 ? 3 : 1)},
        [PRODUCT] = {0, n * (n - 1) / 2},
        [BINARY] = {b, n * b},
        [BIMANDER] = {b - 1, n * (b - 1) + n / 2},
    };
    return sizes[amo];
}

static FormulaSize measured(int amo, int count) {
    Recorder recorder;
    record_bare(&recorder, amo, count);
    const FormulaSize size = {recorder.variables.count - count, recorder.clauses.count,
                              recorder.clauses.length - recorder.clauses.count};
    recorder_free(&recorder);
    return size;
}

START_TEST(sizes_are_as_documented) {
    ck_assert_uint_eq(measured(_i, 0).clauses + measured(_i, 1).clauses, 0);
    for (int count = 2; count <= MAX_VALUES; count++) {
        const Size expected = documented(_i, count);
        const int beyond_two = _i == LADDER ? count - 1 : _i == COMMANDER ? count / 2 * 2 - 2 : 0;
        const FormulaSize size = measured(_i, count);
        ck_assert_int_eq(size.variables, expected.variables);
        ck_assert_int_eq((int)size.clauses, expected.clauses);
        ck_assert_int_eq((int)size.literals, 2 * expected.clauses + beyond_two);
    }
}
END_TEST

/* Clause sets of different sizes cannot be one set under two names for its variables. */
START_TEST(no_two_are_the_same_clauses) {
    for (int count = 5; count <= MAX_VALUES; count++) {
        const FormulaSize own = measured(_i, count);
        for (int other = PAIRWISE; other < _i; other++) {
            const FormulaSize size = measured(other, count);
            ck_assert_msg(own.variables != size.variables || own.literals != size.literals,
                          "%s and %s on %d", names[_i], names[other], count);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, these_are_all);
    tcase_add_loop_test(tests, allows_just_the_assignments_with_at_most_one, AUTO, AMO_COUNT);
    tcase_add_loop_test(tests, one_true_literal_propagates_to_all_others, AUTO, AMO_COUNT);
    tcase_add_loop_test(tests, which_encodings_fix_their_new_variables, PAIRWISE, AMO_COUNT);
    tcase_add_test(tests, constants_are_folded);
    tcase_add_loop_test(tests, sizes_are_as_documented, PAIRWISE, AMO_COUNT);
    tcase_add_loop_test(tests, no_two_are_the_same_clauses, SEQUENTIAL, AMO_COUNT);
}
