/* Bailleux and Boufkhad's totalizer, with weights as Joshi, Martins and Manquinho gave it: each
 * cell is a term of its own. Unit propagation keeps the bounds of the cells consistent. */
#include "encodings/sums/partial_sums.h"
#include "encodings/sums/sums.h"

void sums_totalizer(Encoder *encoder, const Constraint *constraint) {
    Terms terms = terms_begin(encoder, constraint);
    const Cell *cell = constraint->cells;
    for (int i = 0; i < constraint->sum.group_count; i++)
        for (int left = constraint->sum.groups[i].count; left > 0; left--)
            terms_add_cell(&terms, *cell++, constraint->sum.groups[i].weight);
    terms_end(&terms);
}
