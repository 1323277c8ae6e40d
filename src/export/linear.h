/* A puzzle as linear constraints on 0/1 variables, in the standard numbering. */
#ifndef EXPORT_LINEAR_H
#define EXPORT_LINEAR_H

#include "export/export.h"

typedef enum { ROW_EQUALS, ROW_AT_MOST } Sense;

typedef struct {
    int coefficient;
    int variable;
} LinearTerm;

/* It has one term or more, and no variable twice. */
typedef struct {
    uint64_t number; /* from 1 */
    const LinearTerm *terms;
    int count;
    Sense sense;
    int bound;
} LinearRow;

typedef void RowWriter(FILE *stream, const LinearRow *row);

typedef struct {
    int variables;
    uint64_t rows;
    uint64_t equations;
    uint64_t weight;  /* the most that a row's coefficients and bound add up to, signs aside */
    bool has_clauses; /* some rows came from the recipe's clauses */
} LinearSize;

/* Hands each row to `write`, which may be NULL. Returns false if the task has stopped. */
bool linear_send(const Export *export, RowWriter *write, LinearSize *size);

#endif
