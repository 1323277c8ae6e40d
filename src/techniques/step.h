/* A step of reasoning, and what a technique must say of its steps. */
#ifndef TECHNIQUES_STEP_H
#define TECHNIQUES_STEP_H

#include "base/text.h"
#include "result/told.h"
#include "techniques/conditions.h"

#include <cluecore/explain.h>

typedef struct Proof Proof;
typedef struct Trail Trail;

/* One use of a technique, which says how much of each array counts and what it means. */
typedef struct {
    const Technique *technique;
    Condition *condition;
    const Proof *proof;
    Cell cells[MAX_ORDER];
    uint16_t units[MAX_ORDER];
    uint16_t cover[MAX_ORDER]; /* the units that lose a value because `units` need it */
    Value values[MAX_ORDER];
} Step;

/* A list that keeps the first `capacity` steps that it is given. */
typedef struct {
    Step *items;
    int count;
    int capacity;
} Steps;

/* Counts the changes to a trail, and never goes back. */
typedef uint64_t Moment;

typedef enum {
    EFFECT_PLACE, /* the first value in the first cell */
    EFFECT_REMOVE,
    EFFECT_END, /* a contradiction, which changes nothing */
} Effect;

/* How soon a chain of consequences turns to a technique. */
typedef enum { TIER_DIRECT, TIER_CROSSING, TIER_PATTERN, TIER_NEVER } Tier;

struct Technique {
    const char *name;  /* in JSON: "x-wing" */
    const char *title; /* in sentences: "X-wing" */
    int cost;
    cluecore_band band;
    Tier tier;
    Effect effect;
    int cell_count; /* how much of a step's arrays it uses */
    int unit_count;
    int cover_count;
    int value_count;

    /* Adds the steps that the trail allows, but may skip those that it allowed before `since`. */
    void (*find)(const Technique *technique, Trail *trail, Moment since, Steps *found);
    /* Each of these is optional, and names a cell at most once. */
    void (*needs)(const Trail *trail, const Step *step, Marks *gone);
    bool (*holds)(Trail *trail, const Step *step);
    void (*removes)(const Trail *trail, const Step *step, Marks *removed);
    /* For the trail's last step: what was seen, and optionally what follows from that. */
    void (*word)(const Trail *trail, const Step *step, Text *text);
    void (*conclude)(const Trail *trail, const Step *step, Text *text);
};

#endif
