/* The choices that shape a formula. */
#ifndef ENCODINGS_RECIPE_H
#define ENCODINGS_RECIPE_H

#include "base/settings.h"
#include "puzzle/candidates.h"

typedef struct AtMostOne AtMostOne;
typedef struct GridModel GridModel;
typedef struct SumEncoding SumEncoding;

typedef struct {
    const AtMostOne *amo;
    const PluggedAmo *plugged_amo; /* where `amo` is the caller's own */
    const GridModel *model;
    const SumEncoding *sums;
    bool dedupe;
    /* Only these placements get a variable. NULL gives one to each, in the standard numbering. */
    const Candidates *candidates;
    /* The network's first so many switches get a selector. The others are always on. */
    int selector_count;
} Recipe;

/* What the settings name, and otherwise each table's default. It borrows the settings. */
Recipe recipe_of(const Settings *settings);

/* The name of its at-most-one, which may be the caller's. */
const char *amo_label(const Recipe *recipe);

/* The tables. A name is NULL past the last row; NULL or an unknown name finds the default. */
const char *amo_name(size_t index);
const AtMostOne *amo_find(const char *name);
const char *model_name(size_t index);
const GridModel *model_find(const char *name);
const char *sums_name(size_t index);
const SumEncoding *sums_find(const char *name);

#endif
