/* The rest of what cluecore_result_json() shows, beyond solve.h and diagnose.h. The result owns
 * what these return, but for a `char *`, which goes to cluecore_string_free(). Such a string is
 * NULL where there is none, and also, with an error, when memory runs out. */
#ifndef CLUECORE_FINDINGS_H
#define CLUECORE_FINDINGS_H

#include <cluecore/diagnose.h>
#include <cluecore/events.h>

/* The words of a diagnosis without their layout, as one JSON object on one line: the "verdict", a
 * "headline" such as "14 solutions", and "findings". Each of those is a sentence, its "lead", with
 * the "items" that it introduces and their "style": "words", "cells", "lines" or "numbered";
 * "steps", where item i is cluecore_result_why() at i; or "fixes", where it is
 * cluecore_result_fix() at i. */
CLUECORE_API char *cluecore_result_findings_json(const cluecore_result *result,
                                                 cluecore_error **error);

/* The same for what is settled at an event, which must be a finding. */
CLUECORE_API char *cluecore_event_findings_json(const cluecore_event *event,
                                                cluecore_error **error);

/* One of the fixes that are known at an event, or NULL past the last. The event lends it. */
CLUECORE_API const cluecore_fix *cluecore_event_fix(const cluecore_event *event, size_t index);

/* Where givens clash outright: one of their cells, or -1 past the last; the unit that has a value
 * twice, such as "row 3"; and the clash as a phrase. */
CLUECORE_API int cluecore_result_clash_cell(const cluecore_result *result, size_t index);
CLUECORE_API char *cluecore_result_clash_unit(const cluecore_result *result,
                                              cluecore_error **error);
CLUECORE_API char *cluecore_result_clash_text(const cluecore_result *result,
                                              cluecore_error **error);

/* No core has fewer clues than this. */
CLUECORE_API int cluecore_result_core_lower_bound(const cluecore_result *result);

/* For a core of no clues: the name of a unit or the word of a rule, of those that cannot hold
 * together; and whether it was proved that none of them can be dropped. */
CLUECORE_API char *cluecore_result_core_rule(const cluecore_result *result, size_t index,
                                             cluecore_error **error);
CLUECORE_API bool cluecore_result_core_rules_minimal(const cluecore_result *result);

typedef enum {
    CLUECORE_CORES_DISJOINT, /* two or more that share no clue, or none */
    CLUECORE_CORES_ALL,      /* with the option "all-cores": the minimal ones, smallest first */
} cluecore_core_list;

/* How many cores a list has, and a clue of one of them or NULL past its last. */
CLUECORE_API size_t cluecore_result_core_count(const cluecore_result *result,
                                               cluecore_core_list list);
CLUECORE_API const cluecore_clue *cluecore_result_core_clue(const cluecore_result *result,
                                                            cluecore_core_list list, size_t core,
                                                            size_t index);

/* Whether CLUECORE_CORES_ALL lacks none. */
CLUECORE_API bool cluecore_result_cores_complete(const cluecore_result *result);

/* A suspect is one or more rules without which an impossible puzzle has a solution. These give the
 * word of one of its rules, which may be "regions", or NULL past the last; the verdict without
 * them, or CLUECORE_UNKNOWN past the last suspect; and whether every rule was tried. */
CLUECORE_API const char *cluecore_result_suspect_rule(const cluecore_result *result, size_t suspect,
                                                      size_t index);
CLUECORE_API cluecore_verdict cluecore_result_suspect_verdict(const cluecore_result *result,
                                                              size_t suspect);
CLUECORE_API bool cluecore_result_suspects_complete(const cluecore_result *result);

/* Likewise a rule that cluecore_result_corrected_key() breaks. The key's typos are the cells in
 * which that grid differs from cluecore_puzzle_key(). */
CLUECORE_API const char *cluecore_result_contradicted_rule(const cluecore_result *result,
                                                           size_t index);

/* What ended a diagnosis early: "timeout", "interrupt" or "solver". Otherwise NULL. */
CLUECORE_API const char *cluecore_result_stopped_by(const cluecore_result *result);

/* Whether the givens then form a symmetric pattern; whether it leads to the corrected key. */
CLUECORE_API bool cluecore_repair_is_symmetric(const cluecore_repair *repair);
CLUECORE_API bool cluecore_repair_gives_corrected_key(const cluecore_repair *repair);
CLUECORE_API bool cluecore_fix_gives_corrected_key(const cluecore_fix *fix);

#endif
