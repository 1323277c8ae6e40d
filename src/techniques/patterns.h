/* What the families of techniques have in common. */
#ifndef TECHNIQUES_PATTERNS_H
#define TECHNIQUES_PATTERNS_H

#include "techniques/technique.h"

/* The step's values in the other cells of its unit; the other values in its cells. */
void marks_elsewhere_in_unit(const Trail *trail, const Step *step, Marks *marks);
void marks_of_other_values(const Trail *trail, const Step *step, Marks *marks);

/* The step's value in its units but outside its cover; in its cover but outside its units. */
void marks_outside_cover(const Trail *trail, const Step *step, Marks *marks);
void marks_outside_units(const Trail *trail, const Step *step, Marks *marks);

/* A search for Hall sets: some items that have only as many options between them as they are
 * many, and so use those options up (Philip Hall, "On Representatives of Subsets", 1935). Items and
 * options are numbered from 1, like values. */
typedef struct HallSearch HallSearch;
struct HallSearch {
    Trail *trail;
    Steps *found;
    Step step; /* what is known of the step before the set is */
    int order;
    int item_count;
    Candidates options[MAX_VALUES];
    void (*complete)(const HallSearch *search, Candidates items, Candidates options, Step *step);
};

/* Offers a step for each Hall set among the items that have two options or more. */
void hall_search(HallSearch *search);

#endif
