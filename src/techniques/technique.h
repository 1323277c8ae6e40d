/* The ways in which a person reasons. Each family is a file, and each technique a row in
 * technique.c.
 *
 * A step is stated by the candidates that must be gone for it to hold, and by those that it then
 * removes. That is all that the trail needs to check it, replay it and trace it back. */
#ifndef TECHNIQUES_TECHNIQUE_H
#define TECHNIQUES_TECHNIQUE_H

#include "techniques/trail.h"

enum { TECHNIQUE_COUNT = 21, DEAD_END_COUNT = 3 };

/* The techniques that need no assumption, simplest first. */
extern const Technique *const techniques[TECHNIQUE_COUNT];
extern const Technique hidden_single, naked_single, single_clue, pair_rule, unit_total;
extern const Technique pointing, claiming, clue_claiming, combinations, clue_pointing;
extern const Technique naked_pair, naked_triple, naked_quad, hidden_pair, hidden_triple,
    hidden_quad;
extern const Technique x_wing, swordfish, xy_wing, clue_and_unit, two_clues;

/* The contradictions, plainest first. */
extern const Technique *const dead_ends[DEAD_END_COUNT];
extern const Technique no_place, empty_cell, broken_condition;

/* One more, which is dear, and so is sought only when no step is left. */
extern const Technique no_combination;

/* What else is taken without a reason. */
extern const Technique assumption, denial, solver_search;

/* A value goes because of the step's proof. */
extern const Technique contradiction, nested_contradiction;

/* Adds the step if the trail allows it. */
void technique_offer(Trail *trail, const Step *step, Steps *found);

/* The next active condition from `*index` on that has changed, or NULL. */
Condition *next_changed_condition(Trail *trail, Moment since, int *index);
void marks_gone_from_condition(const Trail *trail, const Step *step, Marks *gone);

/* The step's values as a set. */
Candidates step_values(const Step *step);
bool step_has_cell(const Step *step, int cell);

/* The cost of its technique, and of every step in its proof. */
int64_t step_cost(const Step *step);

#endif
