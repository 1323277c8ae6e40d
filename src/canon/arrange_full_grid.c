/* In a full grid every order of the columns gives the same first row, 1 to N, so the search starts
 * in the second. There a value's label is the place of the column that has it in the first row. If
 * that column has no place yet, the earliest one that it can take is best, so few choices are left.
 */
#include "canon/arrangement.h"

#include <string.h>

enum { OPEN = UINT8_MAX };

typedef struct {
    Arranger *arranger;
    int first;
    int second;
    uint8_t above[CANON_MAX_SIZE]; /* where the first row has each column's value in the second */
} RowPair;

/* Each entry may be OPEN. A stack goes by its first column, and by its first place. */
typedef struct {
    uint8_t columns[CANON_MAX_SIZE];      /* in each place */
    uint8_t places[CANON_MAX_SIZE];       /* of each column */
    uint8_t stack_places[CANON_MAX_SIZE]; /* of each stack */
} Order;

/* Places of a stack, and stacks, fill up from the left. */
static int earliest_place(const Order *order, int width, int column) {
    const int stack_place = order->stack_places[column - column % width];
    int place = stack_place == OPEN ? 0 : stack_place;
    while (order->columns[place] != OPEN)
        place += stack_place == OPEN ? width : 1;
    return place;
}

static void put(Order *order, int width, int column, int place) {
    order->columns[place] = (uint8_t)column;
    order->places[column] = (uint8_t)place;
    order->stack_places[column - column % width] = (uint8_t)(place - place % width);
}

static void choose_column(const RowPair *pair, const Order *order, int place);

static void label_place(const RowPair *pair, Order order, int place) {
    Arranger *arranger = pair->arranger;
    const int source = pair->above[order.columns[place]];
    if (order.places[source] == OPEN)
        put(&order, arranger->width, source, earliest_place(&order, arranger->width, source));
    if (arranger_offer(arranger, arranger->size + place, (Value)(order.places[source] + 1)))
        choose_column(pair, &order, place + 1);
}

static void choose_column(const RowPair *pair, const Order *order, int place) {
    Arranger *arranger = pair->arranger;
    if (place == arranger->size) {
        arrange_rest(arranger, pair->first, pair->second, order->columns);
        return;
    }
    if (order->columns[place] != OPEN) {
        label_place(pair, *order, place);
        return;
    }
    for (int column = 0; column < arranger->size; column++) {
        if (order->places[column] == OPEN &&
            earliest_place(order, arranger->width, column) == place) {
            Order next = *order;
            put(&next, arranger->width, column, place);
            label_place(pair, next, place);
        }
    }
}

static void try_pair(Arranger *arranger, int first, int second) {
    RowPair pair = {.arranger = arranger, .first = first, .second = second};
    uint8_t column_of[CANON_MAX_SIZE + 1] = {0};
    for (int column = 0; column < arranger->size; column++)
        column_of[arranger->rows[first][column]] = (uint8_t)column;
    for (int column = 0; column < arranger->size; column++)
        pair.above[column] = column_of[arranger->rows[second][column]];
    Order order;
    memset(&order, OPEN, sizeof order);
    choose_column(&pair, &order, 0);
}

void arrange_full_grid(Arranger *arranger) {
    for (int place = 0; place < arranger->size; place++)
        arranger->least[place] = (Value)(place + 1);
    for (int first = 0; first < arranger->size; first++)
        for (int second = 0; second < arranger->size; second++)
            if (second != first && second / arranger->height == first / arranger->height)
                try_pair(arranger, first, second);
}
