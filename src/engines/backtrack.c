/* Backtracking on bit masks. After each guess the board places singles and lets each clue rule out
 * what it can. The next guess is in a cell with the fewest candidates, so that a dead end shows
 * early, and among those in one tied to the most open cells: Brélaz's rule for colouring graphs. */
#include "engines/engine.h"

#include "base/tuning.h"
#include "propagate/board.h"

typedef struct {
    int cell;
    Candidates untried;
    int trail_length; /* on coming here */
} Guess;

typedef struct {
    EngineRun *run;
    const Network *network;
    Board board;
    Guess *guesses;
    int depth;
    int *order;
    int *degrees;
    Value *grid;
    Arena arena;
} Search;

static void add_degrees(Search *search, Span span) {
    int open = 0;
    for (int i = 0; i < span.count; i++)
        open += !candidates_single(search->board.cells[span.cells[i]]);
    for (int i = 0; i < span.count; i++)
        search->degrees[span.cells[i]] += open - 1;
    search->run->work += 2 * (uint64_t)span.count;
}

/* An open cell's degree: the other open cells, once for each unit or constraint that they share. */
static void count_degrees(Search *search) {
    const Network *network = search->network;
    const Layout *layout = network->layout;
    for (int cell = 0; cell < layout->cell_count; cell++)
        search->degrees[cell] = 0;
    for (int unit = 0; unit < layout->unit_count; unit++)
        add_degrees(search, layout_unit_cells(layout, unit));
    for (int i = 0; i < network->constraint_count; i++)
        add_degrees(search,
                    (Span){network->constraints[i].cells, network->constraints[i].cell_count});
}

static int choose_cell(Search *search) {
    count_degrees(search);
    int best = 0;
    int fewest = MAX_VALUES + 1;
    for (int i = 0; i < search->network->layout->cell_count; i++) {
        const int cell = search->order[i];
        const int count = candidates_count(search->board.cells[cell]);
        if (count > 1 && (count < fewest ||
                          (count == fewest && search->degrees[cell] > search->degrees[best]))) {
            best = cell;
            fewest = count;
        }
    }
    return best;
}

static void descend(Search *search) {
    const int cell = choose_cell(search);
    search->guesses[search->depth++] =
        (Guess){cell, search->board.cells[cell], search->board.trail_length};
}

/* Leaves the guesses that have no value left to try. */
static void ascend(Search *search) {
    while (search->depth > 0 && !search->guesses[search->depth - 1].untried)
        search->depth--;
}

/* Returns false on a contradiction. */
static bool apply_next_value(Search *search) {
    Guess *guess = &search->guesses[search->depth - 1];
    const int value = candidates_lowest(guess->untried);
    guess->untried = candidates_drop_lowest(guess->untried);
    board_undo(&search->board, guess->trail_length);
    return board_narrow(&search->board, guess->cell, candidates_of(value));
}

static bool explore(Search *search) {
    EngineRun *run = search->run;
    Board *board = &search->board;
    do {
        if (!engine_enter_node(run, search->depth))
            return false;
        const bool consistent =
            (search->depth ? apply_next_value(search)
                           : board_start(&search->board, search->run->within)) &&
            board_propagate(board, DEDUCE_SINGLES);
        run->work += BOARD_WORK_EFFORT * board->work;
        board->work = 0;
        if (!consistent) {
            run->counts.contradictions++;
        } else if (candidates_to_grid(board->cells, board->layout->cell_count, search->grid)) {
            if (!run->found(run->context, search->grid))
                return false;
        } else {
            descend(search);
        }
        ascend(search);
    } while (search->depth > 0);
    return true;
}

static bool backtrack(EngineRun *run, const Network *network, cluecore_error **error) {
    const size_t cell_count = (size_t)network->layout->cell_count;
    Search search = {.run = run, .network = network};
    search.guesses = arena_new(&search.arena, cell_count, sizeof *search.guesses);
    search.degrees = arena_new(&search.arena, cell_count, sizeof *search.degrees);
    search.grid = arena_new(&search.arena, cell_count, sizeof *search.grid);
    search.order = engine_order(run, &search.arena, network->layout->cell_count);
    const bool exhausted = (!search.arena.failed || error_no_memory(error)) &&
                           board_init(&search.board, network, STRENGTH_PLAIN, error) &&
                           explore(&search);
    board_free(&search.board);
    arena_free(&search.arena);
    return exhausted;
}

const Engine engine_backtrack = {.name = "backtrack", .has_sums = true, .search = backtrack};
