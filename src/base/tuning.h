/* The constants of tuning. Within its range, none of them can make an answer wrong: they decide
 * how fast it comes, how much is said, and when a search gives up and says so.
 *
 * Effort is counted in about nanoseconds, and not timed, so that a run can be repeated. A BUDGET
 * is in milliseconds' worth of it, and the option `effort` scales it. Limits of input and of
 * formats are not tuning, and stand beside the code that enforces them. */
#ifndef BASE_TUNING_H
#define BASE_TUNING_H

#define TUNE(name, value, lowest, highest)                                                         \
    enum { name = (value) };                                                                       \
    _Static_assert((lowest) <= (name) && (name) <= (highest), #name " is out of its range")

/* ---- Searching ---- */

/* Threads would only slow down a search that is shorter than this. */
TUNE(EFFORT_BEFORE_THREADS, 5000000, 0, 1000000000);
/* Workers stay this near to the reader, which bounds the solutions held. */
TUNE(JOBS_AHEAD_PER_THREAD, 32, 1, 1024);
/* A cube with this many solutions is split, and not given more blocking clauses. */
TUNE(MAX_BLOCKED_SOLUTIONS, 64, 2, 4096);
/* The effort of the depth-first search's first turn. */
TUNE(FIRST_TURN, 400000, 1000, 1000000000);
/* The same on a classic 9x9, where it is enough for the hardest that have one solution. */
TUNE(FIRST_TURN_ON_NINE, 200000, 1000, 1000000000);
/* With less, the solver is not worth calling. */
TUNE(LEAST_SOLVER_TURN, 3000000, 1000, 1000000000);
/* The search of a cube with many solutions goes on for this long before the rest is split. */
TUNE(EFFORT_OF_CROWDED_CUBE, 3000000, 1000, 100000000);
/* The contradictions after which an earlier one counts for about a third. */
TUNE(ACTIVITY_LIFETIME, 3000, 2, 1000000);
/* The percentage of the busiest value's lead that a cell gains by having that value. */
TUNE(VALUE_ACTIVITY_PERCENT, 30, 0, 1000);
/* The solver gets one part in this many of what the search is expected to need in all. */
TUNE(SOLVER_PART, 400, 1, 10000);
/* But at least one part in this many of what the search has had. */
TUNE(LEAST_SOLVER_PART, 48, 1, 1000);
/* In a puzzle with more values than this, the solver leads. */
TUNE(MAX_VALUES_TO_SEARCH, 12, 0, 64);
/* It then gets this many times the effort of the search. */
TUNE(SOLVER_LEAD, 8, 1, 1000);
/* With more values than this, the search has only its first turn. */
TUNE(MAX_VALUES_TO_ALTERNATE, 16, 0, 64);
/* Its early try on a classic 9x9. */
TUNE(SOLVER_TRY_ON_NINE, 8000000, 0, 1000000000);
/* How long that search is left alone between checks for cancellation. */
TUNE(EFFORT_BETWEEN_POLLS, 1000000, 1000, 100000000);
/* How often a cube is split when the solver has run out of steps on it. */
TUNE(SPLITS_AFTER_SETBACK, 3, 1, 20);
/* With no more open placements than this, the solver that starts quickest is the best. */
TUNE(SMALL_PLACEMENTS, 400, 0, 100000);
/* The steps of the first run on a grid that is wide open. */
TUNE(FIRST_SHORT_RUN, 1000, 1, 1000000);
/* Of the second, in another style. */
TUNE(SECOND_SHORT_RUN, 2000, 1, 1000000);
/* Of the third, with another model. */
TUNE(THIRD_SHORT_RUN, 4000, 1, 1000000);
/* The steps after which a cube is split. Each setback doubles them. */
TUNE(LONG_RUN, 400000, 1, 100000000);
/* After this many, the solver runs with no limit. */
TUNE(MAX_SETBACKS, 16, 0, 32);
/* A wide open grid with more values than this is taken to have solutions. */
TUNE(MAX_VALUES_TO_REFUTE, 16, 1, 64);
/* Large formulas take seconds to build, so that loop must be able to stop too. */
TUNE(CLAUSES_BETWEEN_POLLS, 65536, 1, 16777216);
/* How long an external solver is left alone between checks for cancellation. */
TUNE(POLL_MILLISECONDS, 10, 1, 1000);

/* ---- Lowering and encoding ---- */

/* Longer implied sums cost more to encode than they save. */
TUNE(MAX_IMPLIED_TERMS, 4, 1, 8);
/* The same for the depth-first search, which pays less for them. */
TUNE(MAX_SEARCHED_IMPLIED_TERMS, 6, 1, 8);
/* The same, for a sum whose cells all differ. */
TUNE(MAX_IMPLIED_DISTINCT_TERMS, 8, 1, 16);
/* A puzzle with more values gets no implied sums. */
TUNE(MAX_IMPLIED_VALUES, 16, 0, 64);
/* How many sums are looked at for merging. */
TUNE(MAX_SUMS_TO_MERGE, 24, 2, 256);
/* The cells of a merged sum. */
TUNE(MAX_MERGED_CELLS, 32, 2, 256);
/* Solvers do best with no auxiliary variables, until the pairs become too many. */
TUNE(MAX_AUTO_PAIRWISE, 25, 1, 64);
/* A group in a sum that could hold more sets of values than this is halved. */
TUNE(MAX_GROUP_SETS, 128, 1, 1024);
/* The literals under one commander. */
TUNE(COMMANDER_GROUP, 3, 2, 8);
/* The product encoding stops its recursion at this many literals. */
TUNE(MAX_PRODUCT_PAIRWISE, 4, 4, 16);

/* ---- The effort of a search, fitted to timings on grids from 9x9 to 25x25 ---- */

/* Starting a solver. */
TUNE(OPEN_EFFORT, 20000, 0, 1000000);
/* Encoding a clause and giving it to the solver. */
TUNE(CLAUSE_EFFORT, 100, 1, 100000);
/* Calling the solver, for each clause that it holds. */
TUNE(CALL_EFFORT_PER_CLAUSE, 4, 1, 100000);
/* One of the solver's steps, at the least. */
TUNE(STEP_EFFORT, 1000, 1, 100000);
/* And this much more, times the square root of the number of clauses. */
TUNE(STEP_EFFORT_PER_ROOT, 40, 1, 100000);
/* With each so many assumptions, a step counts once more. */
TUNE(ASSUMPTIONS_PER_STEP, 48, 1, 100000);
/* An external solver's steps cannot be seen, so each run counts as this many. */
TUNE(STEPS_PER_EXTERNAL_RUN, 200, 1, 100000);
/* Lowering one constraint. */
TUNE(CONSTRAINT_EFFORT, 100, 1, 100000);
/* Lowering one transition of a decision diagram. */
TUNE(TRANSITION_EFFORT, 40, 1, 100000);
/* One unit of the propagator's work, which is a look at one cell. */
TUNE(BOARD_WORK_EFFORT, 2, 1, 100000);
/* In revising where two units cross, for each value. */
TUNE(CROSSING_WORK, 2, 1, 100000);
/* One sweep of every rule over a classic 9x9. */
TUNE(NINE_SWEEP_EFFORT, 40, 1, 100000);
/* Choosing a branch there, or reading off a solution. */
TUNE(NINE_BRANCH_EFFORT, 40, 1, 100000);
/* In following a relation from a cell, for each of its values. */
TUNE(ARC_VALUE_WORK, 1, 1, 100000);
/* In revising any other constraint, for each cell. */
TUNE(REVISED_CELL_WORK, 8, 1, 100000);
/* In looking for one connected area, for each cell that might be in it. */
TUNE(AREA_CELL_WORK, 8, 1, 100000);
/* In making a change to a cell and undoing it. */
TUNE(CHANGE_WORK, 4, 1, 100000);
/* In setting a board up, for each peer of each cell. */
TUNE(LINK_WORK, 3, 1, 100000);
/* One word of a set, in the search for hitting sets. */
TUNE(HITTING_WORD_EFFORT, 14, 1, 100000);
/* Added for each attempt at a band, since small grids count next to none. */
TUNE(ATTEMPT_EFFORT, 200000, 1, 100000000);

/* ---- The effort of deductions ---- */

/* Checking that a step removes something. */
TUNE(TRAIL_OFFER_EFFORT, 20, 1, 100000);
/* And this much for each cell that it names. */
TUNE(TRAIL_OFFER_MARK_EFFORT, 4, 1, 100000);
/* Removing candidates from a cell. */
TUNE(TRAIL_REMOVAL_EFFORT, 20, 1, 100000);
/* Placing a value, for each value of the puzzle. */
TUNE(TRAIL_PLACEMENT_EFFORT, 6, 1, 100000);
/* Tracing a step back, for each mark that it needs. */
TUNE(TRAIL_PREMISE_EFFORT, 10, 1, 100000);
/* Looking for hidden singles in a unit, for each value. */
TUNE(SINGLE_EFFORT, 3, 1, 100000);
/* Passing over a crossing of two units. */
TUNE(BOX_LINE_SCAN_EFFORT, 2, 1, 100000);
/* Looking into one, for each value. */
TUNE(BOX_LINE_EFFORT, 4, 1, 100000);
/* Trying one more item in a subset or a fish. */
TUNE(PATTERN_CHOICE_EFFORT, 8, 1, 100000);
/* Preparing that search, for each item. */
TUNE(PATTERN_ITEM_EFFORT, 10, 1, 100000);
/* Gathering the lines of a fish, for each cell. */
TUNE(FISH_CELL_EFFORT, 2, 1, 100000);
/* Trying a cell as the first wing of an XY-wing. */
TUNE(WING_FIRST_EFFORT, 3, 1, 100000);
/* Trying one as the second. */
TUNE(WING_SECOND_EFFORT, 2, 1, 100000);
/* Passing over a condition. */
TUNE(CONDITION_SCAN_EFFORT, 6, 1, 100000);
/* Looking at a value that a condition requires. */
TUNE(CONDITION_REQUIRED_EFFORT, 20, 1, 100000);
/* Revising a condition. */
TUNE(REVISION_EFFORT, 40, 1, 100000);
/* And this much for each cell of each set of values that is tried. */
TUNE(REVISION_SET_EFFORT, 20, 1, 100000);
/* Or for each node of its decision diagram. */
TUNE(REVISION_NODE_EFFORT, 8, 1, 100000);

/* ---- Cores ---- */

/* The effort of a glance at a set of clues, for each cell. */
TUNE(GLANCE_PER_CELL, 6000, 1, 100000000);
/* The same in a classic 9x9. */
TUNE(NINE_GLANCE_PER_CELL, 400, 1, 100000000);
/* The first turn on a question about clues, once the solver has its formula. */
TUNE(FIRST_TURN_OF_QUESTION, 500000, 1000, 1000000000);
/* Fewer of the solver's steps would not repay the call. */
TUNE(MIN_STEPS_OF_TURN, 50, 1, 100000);
/* How often the turn of the search, or of the solver, may double for having won. */
TUNE(MAX_LEAD, 3, 0, 8);
/* The longest turn on a question, before the other questions have had theirs. */
TUNE(LONGEST_EARLY_TURN, 8000000, 1000, 1000000000);
/* One of the solver's conflicts. */
TUNE(CONFLICT_EFFORT, 15000, 1, 1000000);
/* And this much more for each variable. */
TUNE(CONFLICT_EFFORT_PER_VARIABLE, 12, 0, 1000);
/* Setting up the search of some of the clues. */
TUNE(PART_EFFORT, 20000, 0, 100000000);
/* For each of three first steps: a rough core, the clues in every core, and its refutation. */
TUNE(BUDGET_ROUGH_CORE, 60, 1, 1000000);
/* For finding a core and making it minimal. */
TUNE(BUDGET_MINIMAL_CORE, 2000, 1, 1000000);
/* For a solver to refute a core that the search found. */
TUNE(BUDGET_CONFIRMATION, 800, 1, 1000000);
/* For making a core of rules and units minimal. */
TUNE(BUDGET_RULE_CORE, 700, 1, 1000000);
/* For the clues that are in every core. */
TUNE(BUDGET_EVERY_CORE, 600, 1, 1000000);
/* For the first attempt to prove a core smallest. */
TUNE(BUDGET_FIRST_LOWER_BOUND, 200, 1, 1000000);
/* For finding a smaller one, if that fails. */
TUNE(BUDGET_SMALLER_CORE, 280, 1, 1000000);
/* For the last attempt at the proof. */
TUNE(BUDGET_LAST_LOWER_BOUND, 320, 1, 1000000);
/* For that attempt, when the gap is hopeless. */
TUNE(BUDGET_HOPELESS_BOUND, 40, 1, 1000000);
/* A wider gap between the best core and the lower bound is seldom closed, nor is one that is
 * wider than the bound. */
TUNE(HOPELESS_GAP, 8, 0, 1000);
/* For listing the cores. */
TUNE(BUDGET_ALL_CORES, 5000, 1, 1000000);
/* For cores that share no clue. */
TUNE(BUDGET_DISJOINT_CORES, 100, 1, 1000000);
/* How many of those are sought. */
TUNE(MAX_DISJOINT_CORES, 8, 1, 1000);
/* The search for hitting sets gives up when it holds this many sets. */
TUNE(MAX_SETS_TO_HIT, 8191, 63, 1048575);
/* For solving under other rules. The tries share it equally. */
TUNE(BUDGET_OTHER_RULES, 400, 1, 1000000);

/* ---- Ambiguity, redundancy and the answer key ---- */

/* For counting the solutions in a diagnosis. */
TUNE(BUDGET_COUNT, 1000, 1, 1000000);
/* For the values that each cell can take. */
TUNE(BUDGET_AMBIGUITY, 1500, 1, 1000000);
/* For the clues that can be spared. */
TUNE(BUDGET_REDUNDANCY, 5000, 1, 1000000);
/* For the grid that a wrong key was meant to be. */
TUNE(BUDGET_KEY, 300, 1, 1000000);
/* The grids among which the nearest to the key is chosen. */
TUNE(MAX_KEY_COMPLETIONS, 16, 1, 1000);
/* With more than one value in this many wrong, the key is rather another grid than mistyped. */
TUNE(KEY_VALUES_PER_TYPO, 4, 2, 100);

/* ---- Fixes and repairs ---- */

/* The percentage of the time left that the first try at cores or ambiguity gets. */
TUNE(TIME_SHARE_FIRST_TRY, 20, 1, 99);
/* The percentage that repairs then get, if that try ran out. */
TUNE(TIME_SHARE_EARLY_REPAIRS, 60, 1, 99);
/* For all repairs of one edit. */
TUNE(BUDGET_SINGLE_EDITS, 1200, 1, 1000000);
/* For all other neighbours. */
TUNE(BUDGET_NEIGHBOURS, 1200, 1, 1000000);
/* In place of that, for one whose slip is far less likely than that of a fix that is known. */
TUNE(BUDGET_UNLIKELY_NEIGHBOURS, 150, 1, 1000000);
/* And for one whose slip is far likelier than that of any. */
TUNE(BUDGET_LIKELY_NEIGHBOURS, 2600, 1, 1000000);
/* By how many hundredths their costs then differ. */
TUNE(UNLIKELY_MARGIN, 150, 0, 10000);
/* For one of those neighbours, before the others have had their turn. */
TUNE(BUDGET_FIRST_NEIGHBOUR, 5, 1, 1000000);
/* For one edit, before the others have had their turn. */
TUNE(BUDGET_FIRST_TRIAL, 10, 1, 1000000);
/* The factor by which a trial gets more, if it is known to have a solution. */
TUNE(PROMISING_TRIAL_FACTOR, 40, 1, 1000);
/* The same, when time is short. */
TUNE(BUDGET_EARLY_TRIAL, 4, 1, 1000000);
/* The factor by which that grows in each round. */
TUNE(TRIAL_BUDGET_GROWTH, 8, 2, 100);
/* The solutions of a puzzle that are kept to judge its neighbours by. */
TUNE(MAX_KEPT_SOLUTIONS, 1000, 2, 100000);
/* The solutions without a clue from which its neighbours are judged. */
TUNE(RELAXATION_SAMPLE_SIZE, 128, 2, 10000);
/* They are sought once so many of the clue's neighbours have needed a search. */
TUNE(MISSES_BEFORE_SAMPLE, 3, 1, 1000);
/* The solutions from which a missing clue takes its number. */
TUNE(MAX_SOLUTIONS_TO_NUMBER, 64, 1, 10000);
/* Or its list of values. */
TUNE(MAX_SOLUTIONS_TO_LIST, 8, 1, 10000);
/* The sorts of clue that are tried as look-alikes and additions. */
TUNE(MAX_MODELS, 160, 1, 10000);
/* The effort of listing and checking a neighbour. */
TUNE(NEIGHBOUR_EFFORT, 300, 1, 100000);
/* And this much for each of the puzzle's clues. */
TUNE(VIEW_EFFORT_PER_CLUE, 10, 1, 100000);
/* Of asking whether a grid meets a clue, for each of its cells. */
TUNE(HOLDS_EFFORT_PER_CELL, 3, 1, 100000);
/* Of validating a grid, for each cell. */
TUNE(VALIDATION_EFFORT_PER_CELL, 20, 1, 100000);
/* For finishing a puzzle with several clues of its own kinds. */
TUNE(BUDGET_FINISHING, 600, 1, 1000000);
/* For repairs of several edits. */
TUNE(BUDGET_SEVERAL_EDITS, 350, 1, 1000000);
/* The same beside a fix that undoes one slip, where they are seldom wanted. */
TUNE(BUDGET_LATE_EDITS, 150, 1, 1000000);
/* The same where there are solutions, so that adding givens must succeed in the end. */
TUNE(BUDGET_SEVERAL_ADDITIONS, 1000, 1, 1000000);
/* The solutions from which the next given to add is chosen. */
TUNE(ADDITION_SAMPLE_SIZE, 48, 2, 10000);
/* The sets of clues to remove that are made into repairs. */
TUNE(MAX_DROP_SETS, 12, 1, 1000);
/* Repairs of several edits are dropped from the list past this place. */
TUNE(MAX_SEVERAL_EDIT_REPAIRS, 3, 1, 1000);
/* For the spare clues by which repairs are ranked. */
TUNE(BUDGET_RANKING, 120, 1, 1000000);

/* ---- The costs that rank fixes, in hundredths. docs/fixes.md states them ---- */

/* A cell is in the wrong region. */
TUNE(COST_OF_WRONG_REGION, 0, -2000, 2000);
/* A rule is on that was not meant. */
TUNE(COST_OF_STRAY_RULE, 340, -2000, 2000);
/* A common or named rule is not on. */
TUNE(COST_OF_MISSING_RULE, -90, -2000, 2000);
/* A number is one off, or is not the usual one. */
TUNE(COST_OF_NEAR_NUMBER, 250, -2000, 2000);
/* Two digits of a number have changed places. */
TUNE(COST_OF_TRANSPOSED_DIGITS, 60, -2000, 2000);
/* A mark between two cells is of another kind. */
TUNE(COST_OF_WRONG_DOT, 140, -2000, 2000);
/* A clue runs the wrong way. */
TUNE(COST_OF_REVERSED, -30, -2000, 2000);
/* A line has a cell too many at an end. */
TUNE(COST_OF_LINE_TOO_LONG, 190, -2000, 2000);
/* A clue beside the grid is one place over. */
TUNE(COST_OF_OUTSIDE_MISPLACED, 110, -2000, 2000);
/* A set has a cell too many. */
TUNE(COST_OF_CELL_TOO_MANY, 250, -2000, 2000);
/* A cell is in the set next to its own. */
TUNE(COST_OF_WALL_MISPLACED, 140, -2000, 2000);
/* A set lacks a cell. */
TUNE(COST_OF_CELL_TOO_FEW, 240, -2000, 2000);
/* A line lacks a cell at an end. */
TUNE(COST_OF_LINE_TOO_SHORT, 90, -2000, 2000);
/* A mark is on another edge of one of its cells. */
TUNE(COST_OF_WRONG_EDGE, 160, -2000, 2000);
/* A mark between two cells is missing. */
TUNE(COST_OF_MISSING_DOT, 180, -2000, 2000);
/* A clue was not meant. */
TUNE(COST_OF_STRAY_CLUE, 650, -2000, 2000);
/* A given has the wrong value. */
TUNE(COST_OF_WRONG_GIVEN, 320, -2000, 2000);
/* Two givens have changed places. */
TUNE(COST_OF_GIVENS_SWAPPED, 170, -2000, 2000);
/* A given is one cell over. */
TUNE(COST_OF_GIVEN_MISPLACED, 420, -2000, 2000);
/* A given was not meant. */
TUNE(COST_OF_STRAY_GIVEN, 520, -2000, 2000);
/* A given is missing. */
TUNE(COST_OF_MISSING_GIVEN, 430, -2000, 2000);
/* The givens of a row or column are one cell over. */
TUNE(COST_OF_GIVENS_SHIFTED, 90, -2000, 2000);
/* Those of two neighbouring rows or columns have changed places. */
TUNE(COST_OF_NEXT_LINES_EXCHANGED, 120, -2000, 2000);
/* A number is wrong in another way. */
TUNE(COST_OF_WRONG_NUMBER, 430, -2000, 2000);
/* A list of values has one wrong, too many or too few. */
TUNE(COST_OF_WRONG_LISTED_VALUE, 450, -2000, 2000);
/* Another clue is of a kind that looks alike. */
TUNE(COST_OF_LOOK_ALIKE, 300, -2000, 2000);
/* A slip that a kind lists for itself. */
TUNE(COST_OF_OF_ITS_KIND, 300, -2000, 2000);
/* A whole clue is one cell over. */
TUNE(COST_OF_SHIFTED, 370, -2000, 2000);
/* A line takes another way at one cell. */
TUNE(COST_OF_REROUTED, 410, -2000, 2000);
/* One rule is on in place of another. */
TUNE(COST_OF_WRONG_RULE, 310, -2000, 2000);
/* Another clue is missing. */
TUNE(COST_OF_MISSING_CLUE, 640, -2000, 2000);
/* Two clues side by side have each other's number. */
TUNE(COST_OF_NUMBERS_EXCHANGED, 400, -2000, 2000);
/* The givens of two rows or columns further apart have changed places. */
TUNE(COST_OF_FAR_LINES_EXCHANGED, 540, -2000, 2000);
/* Two cells are in the wrong regions. */
TUNE(COST_OF_WRONG_REGIONS, 480, -2000, 2000);
/* A rule is not on that is neither common nor named. */
TUNE(COST_OF_MISSING_RARE_RULE, 290, -2000, 2000);
/* A clue was meant to be of a kind that is neither used, named nor common. */
TUNE(COST_OF_RARE_LOOK_ALIKE, 700, -2000, 2000);

/* What the mended puzzle adds to the cost of the slip. */

/* The givens are symmetric afterwards. */
TUNE(COST_OF_SYMMETRIC_GIVENS, -400, -2000, 2000);
/* Some could go, in a puzzle of givens alone. */
TUNE(COST_OF_SPARE_GIVENS, 400, -2000, 2000);
/* Each further rule that the title or prose names. */
TUNE(COST_OF_NAMED_RULE, -300, -2000, 2000);
/* Each further rule that lacks the rest of its group. */
TUNE(COST_OF_LONE_RULE, 170, -2000, 2000);
/* The logarithm of how far a wrong number is out. */
TUNE(COST_OF_DISTANCE, 70, -2000, 2000);
/* A line is mended at its start, and not at its end. */
TUNE(COST_OF_MOVED_START, 110, -2000, 2000);
/* The logarithm of the fixes that undo the same sort of slip. */
TUNE(COST_OF_RIVALS, 50, -2000, 2000);
/* The editor that the puzzle was set in cannot state the mended one. */
TUNE(COST_OF_LEAVING_EDITOR, 2000, -2000, 2000);
/* Each further kind of clue that the title or prose does not name. */
TUNE(COST_OF_UNNAMED_KIND, 290, -2000, 2000);
/* For each further clue, the logarithm of the others of its kind. */
TUNE(COST_OF_FREQUENT_KIND, -30, -2000, 2000);
/* The logarithm of the different lengths within a kind. */
TUNE(COST_OF_VARIED_LENGTHS, 150, -2000, 2000);
/* Of the different numbers. */
TUNE(COST_OF_VARIED_NUMBERS, 70, -2000, 2000);
/* Of the clues that lack their kind's usual number. */
TUNE(COST_OF_UNUSUAL_NUMBERS, 400, -2000, 2000);
/* The lines, the dots or the sets of a kind are symmetric. */
TUNE(COST_OF_SYMMETRIC_SHAPES, -250, -2000, 2000);
/* The logarithm of their cells that lack an image. */
TUNE(COST_OF_UNMIRRORED_CELLS, 280, -2000, 2000);
/* Of the cells that lines share. */
TUNE(COST_OF_OVERLAPPING_LINES, 210, -2000, 2000);
/* Of the cells that sets of one kind share. */
TUNE(COST_OF_OVERLAPPING_SETS, 410, -2000, 2000);
/* Of the cells that dots share. */
TUNE(COST_OF_TOUCHING_DOTS, -90, -2000, 2000);
/* Of the gaps between cages that nearly tile the grid. */
TUNE(COST_OF_GAPS, 380, -2000, 2000);
/* Of the sets and regions that are not connected. */
TUNE(COST_OF_LOOSE_PIECES, 510, -2000, 2000);
/* Each further bend in a line. */
TUNE(COST_OF_BENDS, 20, -2000, 2000);
/* The logarithm of the bends of more than a right angle. */
TUNE(COST_OF_SHARP_BENDS, 120, -2000, 2000);
/* Of the diagonal steps. */
TUNE(COST_OF_DIAGONAL_STEPS, 60, -2000, 2000);
/* With fewer cells than this, a symmetric pattern counts for less. */
TUNE(CELLS_OF_A_PATTERN, 12, 1, 100);

/* ---- The costs that rank repairs, in hundredths. docs/fixes.md states them ---- */

/* There are few ways to swap two givens, so any one swap is likely. */
TUNE(COST_OF_SWAP, 0, 0, 10000);
/* Changing the value of a clue. */
TUNE(COST_OF_CHANGE, 150, 0, 10000);
/* Moving a given. */
TUNE(COST_OF_MOVE, 250, 0, 10000);
/* Adding a given. */
TUNE(COST_OF_ADD, 260, 0, 10000);
/* There are many ways to add a stray clue, so any one is unlikely. */
TUNE(COST_OF_REMOVE, 350, 0, 10000);
/* Givens that are not symmetric. */
TUNE(COST_OF_ASYMMETRY, 400, 0, 10000);
/* Clues that the repaired puzzle can spare. */
TUNE(COST_OF_SPARE_CLUES, 400, 0, 10000);
/* Each unit by which a value changes, to break ties. */
TUNE(COST_PER_UNIT_CHANGED, 1, 0, 10000);

/* ---- Reasons and explanations ---- */

/* For a reason that needs case analysis. */
TUNE(BUDGET_CASES, 300, 1, 1000000);
/* For a solution of a core without one rule, which shows that the core needs it. */
TUNE(BUDGET_RULE_IN_CORE, 5, 1, 1000000);
/* For the chains of a reason that need no assumption. */
TUNE(BUDGET_CHAINS, 25, 1, 1000000);
/* For the solutions that are left once a suspect is set aside. */
TUNE(BUDGET_SET_ASIDE, 100, 1, 1000000);
/* The most of those that are looked at. */
TUNE(MAX_GRIDS_SET_ASIDE, 500, 2, 100000);
/* The clues, or the places of a rule, that a reason sets aside by name. */
TUNE(MAX_SET_ASIDE, 4, 1, 100);
/* The cells of a clue whose combinations are gone through. */
TUNE(MAX_COMBINED_CELLS, 16, 2, 64);
/* The same for a clue that is taken together with a unit or another clue. */
TUNE(MAX_JOINT_CELLS, 12, 2, 16);
/* How many such pairings are made. */
TUNE(MAX_JOINTS, 400, 1, 100000);
/* Two clues with no cell in common are paired if so many pairs of their cells see each other. */
TUNE(MIN_SIGHTS_OF_JOINT, 4, 1, 100);
/* The placements that are tried for one such clue. */
TUNE(MAX_FILLING_NODES, 400, 1, 1000000);
/* Nobody would read a reason of more steps. */
TUNE(MAX_STEPS_WITH_CASES, 40, 1, 1000);
/* Nor a longer case in one sentence. */
TUNE(MAX_TOLD_CASE, 6, 1, 100);
/* A chain from the core that is no longer than this is told, whatever else there is. */
TUNE(MAX_PLAIN_STEPS, 15, 0, 1000);
/* The clues that an implied sum lists by name. */
TUNE(MAX_NAMED_CAGES, 5, 1, 100);
/* The facts that one step cites. */
TUNE(MAX_CITED, 12, 1, 100);
/* The sets of values that are listed as the ways to fill a clue. */
TUNE(MAX_FITS, 4, 1, 16);
/* The cells that one cell is known to differ from by rules, such as those of chess moves. */
TUNE(MAX_RIVALS, 16, 1, 64);
/* The contradictions among which the one with the shortest chain is chosen. */
TUNE(MAX_CONTRADICTIONS, 24, 1, 1000);
/* Pruning replays a chain once for each of its steps, so a longer one is left as it is. */
TUNE(MAX_PRUNED_STEPS, 400, 0, 10000);
/* Added to a case's length, so that a short one must still make progress. */
TUNE(CASE_LENGTH_OFFSET, 4, 0, 1000);
/* Added to the progress of denying a candidate, which is often none. */
TUNE(CASE_PROGRESS_OFFSET, 8, 0, 1000);
/* Short chains are common and cheap, so the first search stops at this many rounds. */
TUNE(SHORT_CHAIN_ROUNDS, 3, 1, 100);
/* And the second at this many. */
TUNE(MEDIUM_CHAIN_ROUNDS, 6, 1, 100);
/* The rounds of deductions by which the cell to take from the solver is chosen. */
TUNE(GUESS_LOOKAHEAD_ROUNDS, 8, 1, 100);
/* The candidates that get a try at nested assumptions, at each depth. */
TUNE(SHALLOW_TRIES, 12, 1, 1000);
/* For a shorter chain, once one is known. */
TUNE(BUDGET_SHORTER_CHAIN, 20, 1, 1000000);
/* For a better nested proof, once one is known. */
TUNE(BUDGET_BETTER_NESTING, 60, 1, 1000000);
/* For one step that needs nested assumptions. */
TUNE(BUDGET_ONE_NESTING, 2500, 1, 1000000);
/* For all the steps that need assumptions. */
TUNE(BUDGET_ALL_PROOFS, 12000, 1, 1000000);
/* The same where there are several solutions, and most assumptions lead nowhere. */
TUNE(BUDGET_OPEN_PROOFS, 2000, 1, 1000000);
/* For the backtracking in a rating, which on large grids might never end. */
TUNE(BUDGET_BACKTRACKING, 2000, 1, 1000000);

/* ---- Minimizing and generating ---- */

/* For removing the spare clues of one puzzle. */
TUNE(BUDGET_REDUCTION, 24000, 1, 1000000);
/* For one removal, before the others have had their turn. */
TUNE(BUDGET_FIRST_REMOVAL, 300, 1, 1000000);
/* The factor by which that grows in each round. */
TUNE(REMOVAL_BUDGET_GROWTH, 8, 2, 100);
/* At first, one in this many of the givens are removed together. */
TUNE(FIRST_REMOVAL_DIVISOR, 3, 1, 100);
/* The random walks that try to fill a grid, before a solver is asked. */
TUNE(FILL_WALKS, 30, 1, 1000);
/* For completing the start of a walk, which may be hopeless. */
TUNE(BUDGET_FILL_FROM_WALK, 2000, 1, 1000000);
/* For filling the grid with no such start. */
TUNE(BUDGET_FILL, 40000, 1, 1000000);
/* The trades of values that shuffle a regular grid. */
TUNE(TRADES_PER_CELL, 20, 1, 1000);
/* For finding a puzzle in the band that was asked for. */
TUNE(BUDGET_DIFFICULTY, 10000, 1, 1000000);

/* ---- Decoding ---- */

/* For a grid that would disprove another solver's core. */
TUNE(BUDGET_CHALLENGE_CORE, 1000, 1, 1000000);

/* ---- Estimating a count ---- */

/* For an exact count first: where solutions are few, most probes miss them all. */
TUNE(BUDGET_EXACT_COUNT, 200, 1, 1000000);
/* The solutions at which that count stops. */
TUNE(EXACT_COUNT_LIMIT, 1000, 2, 1000000);
/* For the probes, unless their number is given. */
TUNE(BUDGET_PROBES, 3000, 1, 1000000);
/* With fewer probes that reach a solution, there is no estimate. */
TUNE(MIN_HITS, 2, 2, 1000);
/* With fewer effective hits, the estimate is called rough. */
TUNE(ROUGH_BELOW_HITS, 100, 1, 100000);
/* With fewer hits, the margin is not trusted. */
TUNE(HITS_BEFORE_STOPPING, 1000, 2, 1000000);
/* The probes stop when the margin is this small. */
TUNE(WANTED_MARGIN_PERCENT, 2, 1, 100);

#undef TUNE

#endif
