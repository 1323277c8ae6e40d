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

void export_opb(const Export *export) {
    LinearSize size;
    if (!linear_send(export, NULL, &size))
        return;
    fprintf(export->stream, "* #variable= %d #constraint= %" PRIu64 "\n", size.variables,
            size.rows);
    comments_write(export, "*", "linear");
    linear_send(export, write_row, &size);
}
