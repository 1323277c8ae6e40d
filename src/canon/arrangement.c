/* The least labelling numbers the values as they first appear, so only the order of the rows and
 * columns is searched. Columns that have been blank in every row so far look alike, and so do
 * stacks of them: their order is left open until a row tells them apart. That spares a sparse
 * puzzle nearly all of the 1,296 orders of its columns. */
#include "canon/arrangement.h"

#include <string.h>

enum { STEPS_BETWEEN_POLLS = 1 << 14 };

/* A partial arrangement. It is small, so each branch takes a copy and nothing is undone. */
typedef struct {
    uint8_t columns[CANON_MAX_SIZE]; /* the column in each place */
    Value labels[CANON_MAX_SIZE + 1];
    Value label_count;
    uint8_t row;    /* the one being placed */
    uint8_t placed; /* the number of rows above it */
    uint16_t used_rows;
    uint16_t loose; /* the columns that are blank in those rows */
} View;

static void choose_row(Arranger *arranger, View view);
static void choose_stack(Arranger *arranger, View view, int place);

bool arranger_offer(Arranger *arranger, int cell, Value label) {
    Value *least = arranger->least + cell;
    if (label >= *least)
        return label == *least;
    if (*least != UNKNOWN_LABEL)
        memset(least, UNKNOWN_LABEL, sizeof arranger->least - (size_t)cell);
    *least = label;
    return true;
}

static bool take_cell(Arranger *arranger, View *view, int place) {
    const Value value = arranger->rows[view->row][view->columns[place]];
    if (value && !view->labels[value])
        view->labels[value] = ++view->label_count;
    return arranger_offer(arranger, view->placed * arranger->size + place, view->labels[value]);
}

static void swap_columns(View *view, int a, int b, int count) {
    for (int i = 0; i < count; i++) {
        const uint8_t column = view->columns[a + i];
        view->columns[a + i] = view->columns[b + i];
        view->columns[b + i] = column;
    }
}

/* Lists the places, from `place` in steps of `span` up to `end`, whose run of `span` columns may
 * move to `place`. A run that is blank in this row too beats all others, and stays loose. */
static int list_moves(const Arranger *arranger, const View *view, int place, int end, int span,
                      int *moves) {
    int count = 0;
    moves[0] = place;
    for (int from = place; from < end; from += span) {
        unsigned run = 0;
        for (int i = 0; i < span; i++)
            run |= 1U << view->columns[from + i];
        if (run & ~(unsigned)view->loose)
            break;
        if (!(run & arranger->filled[view->row])) {
            moves[0] = from;
            return 1;
        }
        moves[count++] = from;
    }
    return count ? count : 1;
}

static void choose_column(Arranger *arranger, View view, int place, int stack_end) {
    if (place == stack_end) {
        choose_stack(arranger, view, place);
        return;
    }
    int moves[CANON_MAX_SIZE];
    const int count = list_moves(arranger, &view, place, stack_end, 1, moves);
    for (int i = 0; i < count; i++) {
        View next = view;
        swap_columns(&next, place, moves[i], 1);
        if (take_cell(arranger, &next, place))
            choose_column(arranger, next, place + 1, stack_end);
    }
}

static void end_row(Arranger *arranger, View view) {
    view.loose &= (uint16_t)~arranger->filled[view.row];
    view.used_rows |= (uint16_t)(1U << view.row);
    if (++arranger->steps % STEPS_BETWEEN_POLLS == 0)
        arranger->stopped = task_stopped(arranger->task);
    if (++view.placed < arranger->size && !arranger->stopped)
        choose_row(arranger, view);
}

static void choose_stack(Arranger *arranger, View view, int place) {
    if (place == arranger->size) {
        end_row(arranger, view);
        return;
    }
    int moves[CANON_MAX_SIZE];
    const int count = list_moves(arranger, &view, place, arranger->size, arranger->width, moves);
    for (int i = 0; i < count; i++) {
        View next = view;
        swap_columns(&next, place, moves[i], arranger->width);
        choose_column(arranger, next, place, place + arranger->width);
    }
}

static bool take_row(Arranger *arranger, View *view) {
    for (int place = 0; place < arranger->size; place++)
        if (!take_cell(arranger, view, place))
            return false;
    return true;
}

static void place_row(Arranger *arranger, View view, int row) {
    view.row = (uint8_t)row;
    if (view.loose)
        choose_stack(arranger, view, 0);
    else if (take_row(arranger, &view))
        end_row(arranger, view);
}

/* A band that was begun must be finished. */
static void choose_row(Arranger *arranger, View view) {
    const int height = arranger->height;
    const bool new_band = view.placed % height == 0;
    const int first = new_band ? 0 : view.row - view.row % height;
    for (int row = first; row < (new_band ? arranger->size : first + height); row++)
        if (!(view.used_rows >> row & 1))
            place_row(arranger, view, row);
}

void arrange_all(Arranger *arranger) {
    View view = {.loose = (uint16_t)candidates_up_to(arranger->size)};
    for (int place = 0; place < arranger->size; place++)
        view.columns[place] = (uint8_t)place;
    choose_row(arranger, view);
}

void arrange_rest(Arranger *arranger, int first, int second, const uint8_t *columns) {
    View view = {.row = (uint8_t)first, .used_rows = (uint16_t)(1U << first)};
    memcpy(view.columns, columns, sizeof view.columns);
    take_row(arranger, &view);
    view.placed = 1;
    place_row(arranger, view, second);
}
