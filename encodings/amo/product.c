/* Chen's product. The literals fill a near-square table, and each implies its row and its column.
 * Two literals differ in one or the other, so at most one row and one column are enough, and those
 * are encoded the same way: about 2n + 4 sqrt(n) clauses and 2 sqrt(n) variables. */
#include "base/tuning.h"
#include "encodings/amo/amo.h"

#include <math.h>
#include <stdlib.h>

/* NOLINTNEXTLINE(misc-no-recursion): each level takes a square root, so there are at most five. */
void amo_product(Encoder *encoder, const Literal *literals, int count) {
    if (count <= MAX_PRODUCT_PAIRWISE) {
        amo_pairwise(encoder, literals, count);
        return;
    }
    const int width = (int)ceil(sqrt(count));
    const int height = (count - 1) / width + 1;
    Literal *columns = encoder_scratch(encoder, (size_t)width + (size_t)height, sizeof *columns);
    if (!columns)
        return;
    for (int i = 0; i < width + height; i++)
        columns[i] = encoder_new_variables(encoder, 1);
    const Literal *rows = columns + width;
    for (int i = 0; i < count; i++) {
        encoder_binary(encoder, -literals[i], columns[i % width]);
        encoder_binary(encoder, -literals[i], rows[i / width]);
    }
    amo_product(encoder, columns, width);
    amo_product(encoder, rows, height);
    free(columns);
}
