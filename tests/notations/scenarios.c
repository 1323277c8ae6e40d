/* A sound input in each notation, for the sweep of failed allocations. */
#include "library/scenarios.h"

#include "notations/listing.h"

#include <string.h>

static const char *const inputs[] = {
    "{\"author\":\"A\",\"rules\":\"diagonal\",\"puzzles\":[{\"id\":1,\"board\":" NESTED
    ",\"solution\":\"" SMALL_KEY "\",\"cages\":[{\"sum\":6,\"cells\":[\"r1c2\",\"r1c3\"]}]},"
    "{\"puzzle\":\"1.../..2./.3../...4\",\"solution\":\"none\"}]}",
    "[\"" SMALL "\",\"" OTHER "\",]",
    "{\"grid\":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}",
    "<opensudoku><name>A</name>\n<game data=\"" PUZZLE "\"/><game data=\"" PUZZLE
    "\"/></opensudoku>",
    ":0000:x:" PUZZLE ":414::",
    "\\section{A}\n\\begin{sudoku}\n|1||||.\n|||2||.\n||3|||.\n||||4|.\n\\end{sudoku}",
    "start = [| 1,_,_,_ | _,_,2,_ | _,3,_,_ | _,_,_,4 |];",
    "aabbcddecffegghh\n3 7 7 6 3 4 3 7\n",
};

int scenario_count(void) {
    return (int)COUNT_OF(inputs);
}

bool scenario_run(int index, cluecore_error **error) {
    cluecore_reader *reader =
        cluecore_reader_from_text(inputs[index], strlen(inputs[index]), "test", NULL, error);
    cluecore_read_status status = reader ? CLUECORE_READ_PUZZLE : CLUECORE_READ_ERROR;
    while (status == CLUECORE_READ_PUZZLE) {
        cluecore_puzzle *puzzle = NULL;
        status = cluecore_reader_next(reader, &puzzle, error);
        cluecore_puzzle_free(puzzle);
    }
    cluecore_reader_free(reader);
    return status == CLUECORE_READ_END;
}
