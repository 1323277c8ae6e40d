/* Cells of a jigsaw that are in the wrong region. Each goes to one that it borders on. */
#include "puzzle/regions.h"
#include "base/tuning.h"
#include "fixes/neighbours/lister.h"

#include <string.h>

typedef struct {
    const Lister *lister;
    int surplus[MAX_REGIONS]; /* of cells, or below 0 for a lack */
    Transfer transfers[MAX_MISPLACED_CELLS];
} Mover;

static bool borders(const Puzzle *puzzle, int cell, int step_count, Region region) {
    for (int i = 0; i < step_count; i++) {
        const int other = cell_step(puzzle, cell, cell_steps[i]);
        if (other != NO_CELL && puzzle->regions[other] == region)
            return true;
    }
    return false;
}

/* Another region that a cell borders on by this step, and by no earlier one; or NO_REGION. */
static Region region_beyond(const Puzzle *puzzle, int cell, int step) {
    const int other = cell_step(puzzle, cell, cell_steps[step]);
    if (other == NO_CELL || puzzle->regions[cell] == NO_REGION ||
        puzzle->regions[other] == puzzle->regions[cell] ||
        borders(puzzle, cell, step, puzzle->regions[other]))
        return NO_REGION;
    return puzzle->regions[other];
}

static void transfer(Mover *mover, int index, Transfer transfer, int sign) {
    mover->transfers[index] = transfer;
    mover->surplus[mover->lister->puzzle->regions[transfer.cell]] -= sign;
    mover->surplus[transfer.region] += sign;
}

static bool splits_a_region(const Mover *mover, int count) {
    const Puzzle *puzzle = mover->lister->puzzle;
    Region regions[MAX_CELLS];
    memcpy(regions, puzzle->regions, (size_t)puzzle->cell_count * sizeof *regions);
    for (int i = 0; i < count; i++)
        regions[mover->transfers[i].cell] = mover->transfers[i].region;
    for (int i = 0; i < count; i++) {
        const Region left = puzzle->regions[mover->transfers[i].cell];
        if (!region_is_connected(puzzle, regions, left) &&
            region_is_connected(puzzle, puzzle->regions, left))
            return true;
    }
    return false;
}

static void offer_if_even(const Mover *mover, int count) {
    for (int region = 0; region < regions_limit(mover->lister->puzzle); region++)
        if (mover->surplus[region])
            return;
    if (count == 1 || !splits_a_region(mover, count))
        lister_offer(mover->lister,
                     (Amendment){.transfers = mover->transfers, .transfer_count = count},
                     (Wording){.pattern = "move {transfers}"});
}

/* The last transfer must go from a region with a surplus to one with a lack. */
static void list_last(Mover *mover, int index) {
    const Puzzle *puzzle = mover->lister->puzzle;
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++) {
        if (puzzle->regions[cell] == NO_REGION || mover->surplus[puzzle->regions[cell]] <= 0 ||
            (index && cell == mover->transfers[0].cell))
            continue;
        for (int step = 0; step < EDGE_STEPS; step++) {
            const Region region = region_beyond(puzzle, cell, step);
            if (region == NO_REGION || mover->surplus[region] >= 0)
                continue;
            transfer(mover, index, (Transfer){(Cell)cell, region}, 1);
            offer_if_even(mover, index + 1);
            transfer(mover, index, mover->transfers[index], -1);
        }
    }
}

static void mover_init(Mover *mover, const Lister *lister) {
    const Puzzle *puzzle = lister->puzzle;
    *mover = (Mover){.lister = lister};
    regions_measure(puzzle, mover->surplus);
    for (int region = 0; region < regions_limit(puzzle); region++)
        mover->surplus[region] -= mover->surplus[region] ? puzzle->region_size : 0;
}

void list_transfers(const Lister *lister) {
    if (!lister->puzzle->has_uneven_regions)
        return;
    Mover mover;
    mover_init(&mover, lister);
    list_last(&mover, 0);
}

/* Where the sizes are right, the first of the two cells leaves the region of lower number. */
void list_transfer_pairs(const Lister *lister) {
    const Puzzle *puzzle = lister->puzzle;
    if (puzzle->box_height || !puzzle->region_count)
        return;
    Mover mover;
    mover_init(&mover, lister);
    const uint64_t effort = EDGE_STEPS * VALIDATION_EFFORT_PER_CELL * (uint64_t)puzzle->cell_count;
    for (int cell = 0; cell < puzzle->canvas.cell_count && lister->spend(lister->context, effort);
         cell++) {
        for (int step = 0; step < EDGE_STEPS; step++) {
            const Region own = puzzle->regions[cell];
            const Region region = region_beyond(puzzle, cell, step);
            if (region == NO_REGION ||
                (puzzle->has_uneven_regions ? mover.surplus[own] <= 0 : region < own))
                continue;
            transfer(&mover, 0, (Transfer){(Cell)cell, region}, 1);
            list_last(&mover, 1);
            transfer(&mover, 0, mover.transfers[0], -1);
        }
    }
}
