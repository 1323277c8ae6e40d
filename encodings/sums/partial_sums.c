#include "encodings/sums/partial_sums.h"

#include "network/automaton.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    int64_t lowest;
    int64_t highest;
} Bounds;

/* A number in the order encoding. It has no amounts once the sum is known to fail. */
typedef struct {
    const int64_t *amounts; /* rising */
    int count;
    Literal first; /* says that it is at least the second amount */
} Number;

typedef struct {
    Terms *terms;
    Encoder *encoder;
    Bounds total; /* of the terms and partial sums that are not yet part of another */
} Tree;

static void *room_for(Terms *terms, size_t count, size_t size) {
    void *room = arena_new(&terms->arena, count, size);
    if (!room)
        terms->encoder->no_memory = terms->encoder->stopped = true;
    return room;
}

Terms terms_begin(Encoder *encoder, const Constraint *constraint) {
    Terms terms = {.encoder = encoder, .target = constraint->sum.target};
    terms.terms = room_for(&terms, (size_t)constraint->cell_count, sizeof(Term));
    return terms;
}

static int by_size(const void *left, const void *right) {
    const int64_t a = *(const int64_t *)left;
    const int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

/* The literal breaks ties, so that the formula does not depend on how qsort() does. */
static int by_amount(const void *left, const void *right) {
    const Choice *a = left;
    const Choice *b = right;
    return a->amount != b->amount ? by_size(&a->amount, &b->amount) : a->literal - b->literal;
}

void terms_add(Terms *terms, const Choice *choices, int count) {
    Choice *copy = room_for(terms, (size_t)count, sizeof *copy);
    if (!copy || !terms->terms)
        return;
    for (int i = 0; i < count; i++)
        copy[i] = choices[i];
    qsort(copy, (size_t)count, sizeof *copy, by_amount);
    terms->terms[terms->count++] = (Term){copy, count};
}

void terms_add_cell(Terms *terms, int cell, int weight) {
    const Candidates open = encoder_candidates(terms->encoder, cell);
    Choice choices[MAX_VALUES];
    int count = 0;
    FOR_EACH_VALUE (value, open)
        choices[count++] =
            (Choice){(int64_t)weight * value, encoder_placement(terms->encoder, cell, value)};
    terms_add(terms, choices, count);
}

static Literal at_least(Number number, int index) {
    if (index <= 0)
        return LITERAL_TRUE;
    return index < number.count ? number.first + index - 1 : LITERAL_FALSE;
}

/* How many of the number's amounts are below this one. */
static int rank(Number number, int64_t amount) {
    int low = 0;
    for (int high = number.count; low < high;) {
        const int middle = (low + high) / 2;
        if (number.amounts[middle] < amount)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A number for a part of the sum that was so far known to lie `within` these bounds. It takes those
 * of the amounts, which rise and may repeat, that let the other parts reach the target. */
static Number new_number(Tree *tree, Bounds within, int64_t *amounts, size_t count) {
    const Bounds others = {tree->total.lowest - within.lowest,
                           tree->total.highest - within.highest};
    Number number = {.amounts = amounts};
    for (size_t i = 0; i < count; i++) {
        const int64_t missing = tree->terms->target - amounts[i];
        if (others.lowest <= missing && missing <= others.highest &&
            (!number.count || amounts[number.count - 1] != amounts[i]))
            amounts[number.count++] = amounts[i];
    }
    if (!number.count) {
        encoder_end(tree->encoder);
        return number;
    }
    tree->total = (Bounds){others.lowest + amounts[0], others.highest + amounts[number.count - 1]};
    number.first = encoder_new_variables(tree->encoder, number.count - 1);
    for (int i = 2; i < number.count; i++)
        encoder_binary(tree->encoder, -at_least(number, i), at_least(number, i - 1));
    return number;
}

static Bounds bounds_of(Term term) {
    return (Bounds){term.choices[0].amount, term.choices[term.count - 1].amount};
}

/* A choice fixes the number, and the number needs one of the choices that have its amount. */
static void tie_choices(Encoder *encoder, Term term, Number number) {
    for (int i = 0; i < term.count; i++) {
        const Choice choice = term.choices[i];
        const int index = rank(number, choice.amount);
        if (index == number.count || number.amounts[index] != choice.amount) {
            encoder_unit(encoder, -choice.literal);
            continue;
        }
        encoder_binary(encoder, -choice.literal, at_least(number, index));
        encoder_binary(encoder, -choice.literal, -at_least(number, index + 1));
        if (i > 0 && term.choices[i - 1].amount == choice.amount)
            continue;
        for (int j = i; j < term.count && term.choices[j].amount == choice.amount; j++)
            encoder_push(encoder, term.choices[j].literal);
        encoder_binary(encoder, -at_least(number, index), at_least(number, index + 1));
    }
}

static Number number_of_term(Tree *tree, Term term) {
    int64_t *amounts = room_for(tree->terms, (size_t)term.count, sizeof *amounts);
    if (!amounts)
        return (Number){0};
    for (int i = 0; i < term.count; i++)
        amounts[i] = term.choices[i].amount;
    const Number number = new_number(tree, bounds_of(term), amounts, (size_t)term.count);
    if (number.count)
        tie_choices(tree->encoder, term, number);
    return number;
}

/* Lower bounds on `a` and `b` give one on their sum, and so do upper bounds. Once the sum is out of
 * its range, the order of b's variables rules out the amounts further on. */
static void tie_addition(Encoder *encoder, Number a, Number b, Number sum) {
    for (int i = 0; i < a.count && !encoder->stopped; i++) {
        for (int j = 0, index = 0; j < b.count && index < sum.count; j++) {
            index = rank(sum, a.amounts[i] + b.amounts[j]);
            encoder_ternary(encoder, -at_least(a, i), -at_least(b, j), at_least(sum, index));
        }
        for (int j = b.count - 1, index = sum.count; j >= 0 && index > 0; j--) {
            index = rank(sum, a.amounts[i] + b.amounts[j] + 1);
            encoder_ternary(encoder, at_least(a, i + 1), at_least(b, j + 1), -at_least(sum, index));
        }
    }
}

static Number add(Tree *tree, Number a, Number b) {
    Encoder *encoder = tree->encoder;
    const size_t pairs = (size_t)a.count * (size_t)b.count;
    encoder->transitions += pairs;
    encoder->stopped |= encoder->transitions > MAX_TRANSITIONS;
    int64_t *amounts = encoder->stopped ? NULL : room_for(tree->terms, pairs, sizeof *amounts);
    if (!amounts)
        return (Number){0};
    for (size_t i = 0; i < pairs; i++)
        amounts[i] = a.amounts[i / (size_t)b.count] + b.amounts[i % (size_t)b.count];
    qsort(amounts, pairs, sizeof *amounts, by_size);
    const Number sum = new_number(tree, (Bounds){amounts[0], amounts[pairs - 1]}, amounts, pairs);
    if (sum.count)
        tie_addition(encoder, a, b, sum);
    return sum;
}

/* For all of the terms there are no other parts, so their number can only be the target. */
static Number add_up(Tree *tree, const Term *terms, int count) {
    assert(count > 0);
    if (count == 1)
        return number_of_term(tree, terms[0]);
    const Number left = add_up(tree, terms, count / 2);
    const Number right = left.count ? add_up(tree, terms + count / 2, count - count / 2) : left;
    return right.count ? add(tree, left, right) : right;
}

static void encode_terms(Terms *terms) {
    Tree tree = {.terms = terms, .encoder = terms->encoder};
    for (int i = 0; i < terms->count; i++) {
        if (!terms->terms[i].count) {
            encoder_end(terms->encoder);
            return;
        }
        tree.total.lowest += bounds_of(terms->terms[i]).lowest;
        tree.total.highest += bounds_of(terms->terms[i]).highest;
    }
    add_up(&tree, terms->terms, terms->count);
}

void terms_end(Terms *terms) {
    if (!terms->encoder->stopped)
        encode_terms(terms);
    arena_free(&terms->arena);
}
