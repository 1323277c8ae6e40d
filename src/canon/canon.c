/* The canonical form, which forums call row-minlex. */
#include "canon/arrangement.h"
#include "puzzle/geometry.h"
#include "puzzle/names.h"
#include "puzzle/regions.h"

#include <cluecore/workshop.h>

#include <string.h>

/* What a transformation would not keep, or "". */
static Name obstacle(const Puzzle *puzzle) {
    if (!geometry_is_plain(puzzle))
        return name_printf("has %s", name_geometry(puzzle).text);
    if (puzzle->value_count > CANON_MAX_SIZE)
        return name_printf("is %dx%d", puzzle->value_count, puzzle->value_count);
    if (!puzzle->box_height)
        return name_printf(puzzle->region_count ? "has jigsaw regions" : "has no boxes");
    FOR_EACH_RULE (rule, puzzle->rules)
        return name_printf("has %s", rule_at(rule)->phrase);
    for (int i = 0; i < puzzle->clue_count; i++)
        if (!clue_is_given(&puzzle->clues[i]))
            return name_printf("has %s", name_clue(puzzle, &puzzle->clues[i]).text);
    Value givens[CANON_MAX_SIZE * CANON_MAX_SIZE];
    return puzzle_givens(puzzle, givens) ? (Name){""} : (Name){"has two givens in one cell"};
}

static void load(Arranger *arranger, const Value *givens, bool transposed) {
    const int size = arranger->size;
    for (int row = 0; row < size; row++) {
        arranger->filled[row] = 0;
        for (int column = 0; column < size; column++) {
            const Value value = givens[transposed ? column * size + row : row * size + column];
            arranger->rows[row][column] = value;
            arranger->filled[row] |= (uint16_t)((value != 0) << column);
        }
    }
}

static void find_least(Arranger *arranger, const Puzzle *puzzle) {
    Value givens[CANON_MAX_SIZE * CANON_MAX_SIZE];
    puzzle_givens(puzzle, givens);
    const bool full = puzzle->clue_count == puzzle->cell_count &&
                      validate_grid(puzzle, givens).kind == FAULT_NONE;
    memset(arranger->least, UNKNOWN_LABEL, sizeof arranger->least);
    /* Only square boxes can lie both ways. Others are turned so as to be wider than tall. */
    for (int transposed = 0; transposed < 2; transposed++) {
        if ((transposed ? puzzle->box_width : puzzle->box_height) != arranger->height)
            continue;
        load(arranger, givens, transposed);
        if (full)
            arrange_full_grid(arranger);
        else
            arrange_all(arranger);
    }
}

char *cluecore_canonical_form(const Puzzle *puzzle, const cluecore_options *options,
                              cluecore_error **error) {
    Task task;
    puzzle = task_begin(&task, puzzle, options);
    const Name problem = obstacle(puzzle);
    if (problem.text[0]) {
        error_set(&task.error, CLUECORE_ERROR_INPUT,
                  "only a classic puzzle up to 9x9 has a canonical form, and this one %s",
                  problem.text);
        task_end(&task, error);
        return NULL;
    }
    const int height = default_box(puzzle->value_count, puzzle->value_count).height;
    Arranger arranger = {.size = puzzle->value_count,
                         .height = height,
                         .width = puzzle->value_count / height,
                         .task = &task};
    task_phase(&task, "finding the canonical form");
    find_least(&arranger, puzzle);
    if (arranger.stopped)
        error_set(&task.error, CLUECORE_ERROR_INTERRUPTED,
                  "stopped before the canonical form was known");
    const int cell_count = puzzle->cell_count;
    if (!task_end(&task, error))
        return NULL;
    Text text = {0};
    for (int cell = 0; cell < cell_count; cell++)
        text_add_char(&text, ".123456789"[arranger.least[cell]]);
    return text_finish(&text, error);
}
