/* The format of the pseudo-Boolean competitions. It has no "at most", so such a row is negated. */
#include "export/comments.h"
#include "export/linear.h"

#include <inttypes.h>

static void write_row(FILE *stream, const LinearRow *row) {
    const int sign = row->sense == ROW_AT_MOST ? -1 : 1;
    for (int i = 0; i < row->count; i++)
        fprintf(stream, "%+d x%d ", sign * row->terms[i].coefficient, row->terms[i].variable);
    fprintf(stream, "%s %d ;\n", row->sense == ROW_AT_MOST ? ">=" : "=", sign * row->bound);
}

/* Readers from before 2024 reject the two fields that the competition has added since. */
static void write_opb(const Export *export, bool is_current) {
    LinearSize size;
    if (!linear_send(export, NULL, &size))
        return;
    fprintf(export->stream, "* #variable= %d #constraint= %" PRIu64, size.variables, size.rows);
    if (is_current)
        fprintf(export->stream, " #equal= %" PRIu64 " intsize= %d", size.equations,
                64 - __builtin_clzll(size.weight));
    fputc('\n', export->stream);
    comments_write(export, "*", "linear");
    comments_write_options(export, "*", size.has_clauses);
    linear_send(export, write_row, &size);
}

void export_opb(const Export *export) {
    write_opb(export, false);
}

void export_opb2024(const Export *export) {
    write_opb(export, true);
}
