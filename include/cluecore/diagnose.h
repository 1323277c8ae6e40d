/* What is wrong with a puzzle, and how to mend it. The result owns whatever these return, unless
 * stated otherwise. findings.h has the less common findings. */
#ifndef CLUECORE_DIAGNOSE_H
#define CLUECORE_DIAGNOSE_H

#include <cluecore/solve.h>

typedef struct cluecore_fix cluecore_fix;
typedef struct cluecore_repair cluecore_repair;

/* Does what cluecore_check() does, and adds the findings for that verdict. The caller frees the
 * result, which borrows the puzzle. A limit is no error: it leaves findings that are not complete.
 */
CLUECORE_API cluecore_result *cluecore_diagnose(const cluecore_puzzle *puzzle,
                                                const cluecore_options *options,
                                                cluecore_error **error);

typedef enum {
    CLUECORE_CLUES_CORE,                 /* these cannot all hold */
    CLUECORE_CLUES_IN_EVERY_CORE,        /* without any one of these there is a solution */
    CLUECORE_CLUES_REDUNDANT,            /* any one of these could go from a sound puzzle */
    CLUECORE_CLUES_CONTRADICTS_SOLUTION, /* the intended solution breaks these */
    CLUECORE_CLUES_TO_DROP,              /* from cluecore_decode(): the rest have a solution */
} cluecore_clue_list;

/* A clue of one of the lists, or NULL past its last. */
CLUECORE_API const cluecore_clue *cluecore_result_clue(const cluecore_result *result,
                                                       cluecore_clue_list list, size_t index);

/* Whether a list applies to the verdict, and no limit cut it short. */
CLUECORE_API bool cluecore_result_clues_complete(const cluecore_result *result,
                                                 cluecore_clue_list list);

/* With several solutions: whether the cell was seen to have the value in one of them, and whether
 * every such value was seen. */
CLUECORE_API bool cluecore_result_has_candidate(const cluecore_result *result, int cell, int value);
CLUECORE_API bool cluecore_result_candidates_complete(const cluecore_result *result);

/* Whether it was proved that no clue can be dropped from the core; that no core is smaller. */
CLUECORE_API bool cluecore_result_core_is_minimal(const cluecore_result *result);
CLUECORE_API bool cluecore_result_core_is_minimum(const cluecore_result *result);

/* The grid that the puzzle's answer key stands for: the key itself, with any typos and blanks put
 * right as is likeliest. NULL if there is no key, or if that cannot be told. It is this grid that
 * CLUECORE_CLUES_CONTRADICTS_SOLUTION and the order of the repairs go by. */
CLUECORE_API const uint8_t *cluecore_result_corrected_key(const cluecore_result *result);

/* A sentence of the chain from the core to the contradiction, or NULL past the last. */
CLUECORE_API const char *cluecore_result_why(const cluecore_result *result, size_t index);

/* A fix, the likeliest first, or NULL past the last. It takes some clues or rules out of the puzzle
 * and puts others in, and leaves exactly one solution. */
CLUECORE_API const cluecore_fix *cluecore_result_fix(const cluecore_result *result, size_t index);

/* Whether every neighbour of the puzzle was tried: each way to undo one slip. */
CLUECORE_API bool cluecore_result_fixes_complete(const cluecore_result *result);

/* Such as "reverse the thermometer at r1c1". */
CLUECORE_API const char *cluecore_fix_text(const cluecore_fix *fix);
CLUECORE_API const uint8_t *cluecore_fix_solution(const cluecore_fix *fix);

/* Whether that is the intended solution, in every cell of the key as it came. */
CLUECORE_API bool cluecore_fix_is_intended(const cluecore_fix *fix);

/* What goes and what comes, or NULL past the last. Each is a directive of the text form for one
 * clue, one rule or one cell of a region: "given 7 r8c4", "rules antiknight", "region 4 r1c4". */
CLUECORE_API const char *cluecore_fix_removed(const cluecore_fix *fix, size_t index);
CLUECORE_API const char *cluecore_fix_added(const cluecore_fix *fix, size_t index);

/* A mended copy of the diagnosed puzzle, which the caller frees. It keeps the answer key only if
 * the fix leads to that. */
CLUECORE_API cluecore_puzzle *cluecore_fix_apply(const cluecore_fix *fix, cluecore_error **error);

/* The repairs are those fixes that remove clues, change their values, or add, move or swap givens.
 * They have an order of their own, the likeliest first. NULL past the last. */
CLUECORE_API const cluecore_repair *cluecore_result_repair(const cluecore_result *result,
                                                           size_t index);

/* Whether every single edit was tried. */
CLUECORE_API bool cluecore_result_repairs_complete(const cluecore_result *result);

/* Such as "change r5c2 from 6 to 8". */
CLUECORE_API const char *cluecore_repair_text(const cluecore_repair *repair);
CLUECORE_API const uint8_t *cluecore_repair_solution(const cluecore_repair *repair);

/* Whether that is the intended solution, in every cell of the key as it came. */
CLUECORE_API bool cluecore_repair_is_intended(const cluecore_repair *repair);

/* One edit of a repair. Returns "remove", "change", "add", "move" or "swap", or NULL past the last.
 * Where the pointer is not NULL, writes the clue that is edited (NULL for "add"), the cell of an
 * addition or the other cell of a move or swap (else -1), and the new value (else -1). */
CLUECORE_API const char *cluecore_repair_edit(const cluecore_repair *repair, size_t index,
                                              const cluecore_clue **clue, int *cell, int *value);

/* A mended copy of the diagnosed puzzle, which the caller frees. */
CLUECORE_API cluecore_puzzle *cluecore_repair_apply(const cluecore_repair *repair,
                                                    cluecore_error **error);

#endif
