#include "formats/readers.h"

#include "base/memory.h"

/* In the order in which they are asked. */
static const Reader *const readers[] = {
    &reader_json,   &reader_fpuzzles,    &reader_opensudoku,
    &reader_latex,  &reader_iss,         &reader_iss_link,
    &reader_link,   &reader_sudokumaker, &reader_sudokumaker_json,
    &reader_killer, &reader_solo,        &reader_list,
    &reader_hodoku, &reader_array,       &reader_marks,
    &reader_sheet,  &reader_sukaku,      &reader_line,
    &reader_grid,
};

const Reader *reader_at(size_t index) {
    return index < COUNT_OF(readers) ? readers[index] : NULL;
}
