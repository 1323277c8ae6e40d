/* Reading and writing Sudoku Maker's forms, for the sweep of failed allocations. */
#include "library/scenarios.h"

#include "base/memory.h"
#include "sudokumaker/documents.h"

static const char *const inputs[] = {
    WITH("{'type':400,'name':'A','lines':[[0,1],[1,2]]},{'type':16,'groups':[2,12]},"
         "{'type':200,'clues':[],'negative':[3]},{'type':303,'clues':[{'corner':6,'digits':[1]}]}"),
    "1.....2..3.....4\nrules windoku\nthermo r1c1 r1c2 / r3c3 r3c4\n",
    "https://sudokumaker.app/?puzzle=" DEFLATED,
};

int scenario_count(void) {
    return (int)COUNT_OF(inputs);
}

bool scenario_run(int index, cluecore_error **error) {
    cluecore_puzzle *puzzle = cluecore_puzzle_parse(document(inputs[index]).text, NULL, error);
    char *link = puzzle && cluecore_puzzle_add_given(puzzle, 1, 2, error)
                     ? cluecore_puzzle_format(puzzle, "sudokumaker", error)
                     : NULL;
    const bool done = link;
    cluecore_string_free(link);
    cluecore_puzzle_free(puzzle);
    return done;
}
