/* CPLEX's LP format, which GLPK, HiGHS, SCIP and Gurobi read too. Some limit a line's length. */
#include "export/comments.h"
#include "export/linear.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TERMS_PER_LINE = 10 };

static void write_row(FILE *stream, const LinearRow *row) {
    fprintf(stream, " c%" PRIu64 ":", row->number);
    for (int i = 0; i < row->count; i++) {
        const LinearTerm term = row->terms[i];
        if (i > 0 && i % TERMS_PER_LINE == 0)
            fputs("\n   ", stream);
        if (i > 0 || term.coefficient < 0)
            fputs(term.coefficient < 0 ? " -" : " +", stream);
        if (abs(term.coefficient) != 1)
            fprintf(stream, " %d", abs(term.coefficient));
        fprintf(stream, " x%d", term.variable);
    }
    fprintf(stream, " %s %d\n", row->sense == ROW_AT_MOST ? "<=" : "=", row->bound);
}

void export_lp(const Export *export) {
    FILE *stream = export->stream;
    LinearSize size;
    if (!linear_send(export, NULL, &size))
        return;
    comments_write(export, "\\", "linear");
    comments_write_options(export, "\\", size.has_clauses);
    /* Any solution will do, but the format needs an objective. */
    fputs("Minimize\n nothing: 0 x1\nSubject To\n", stream);
    if (!linear_send(export, write_row, &size))
        return;
    fputs("Binary", stream);
    for (int i = 0; i < size.variables; i++)
        fprintf(stream, "%s x%d", i % TERMS_PER_LINE ? "" : "\n", i + 1);
    fputs("\nEnd\n", stream);
}
