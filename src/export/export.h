/* What the writers of export formats share. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "encodings/encode.h"
#include "network/interchange.h"
#include "search/task.h"

#include <stdio.h>

typedef struct {
    Task *task;
    const Network *network;
    const char *format;
    Recipe recipe;           /* its candidates are the presolver's, for every format */
    const Value *blocked;    /* the solution that is forbidden, or NULL */
    Interchange interchange; /* the values whose order the network fixes */
    bool has_implied_sums;
    FILE *stream;
} Export;

/* The encoding that the settings ask for, by default the textbook's. */
Recipe export_recipe(const Settings *settings);

/* An export with that encoding. */
Export export_begin(Task *task, FILE *stream);

/* Flushes the stream and ends the task. An interruption is a failure here. */
bool export_end(const Export *export, cluecore_error **error);

/* A writer leaves its failure in the task. */
void export_dimacs(const Export *export);
void export_gcnf(const Export *export);
void export_wcnf(const Export *export);
void export_wcnf2022(const Export *export);
void export_opb(const Export *export);
void export_opb2024(const Export *export);
void export_lp(const Export *export);
void export_dlx(const Export *export);
void export_col(const Export *export);

/* Fails the task, since the format cannot express `what`. */
bool export_refuse(const Export *export, const char *what);

/* Whether there is no use in writing more. */
bool export_stopped(const Export *export);

/* The standard numbering. */
static inline Literal export_placement(int value_count, int cell, int value) {
    return cell * value_count + value;
}

#endif
