/* A puzzle before and after a fix. Each picture is a whole <svg> element. */
#ifndef PICTURES_FIX_SCENES_H
#define PICTURES_FIX_SCENES_H

#include "pictures/scenes.h"

/* It must not be moved. */
typedef struct {
    const Fix *fix;
    Stage before;
    Stage after;     /* the same stage, if only givens change */
    ClueList gone;   /* of the puzzle */
    ClueList come;   /* of the mended one */
    Puzzle mended;   /* a view */
    Drawing drawing; /* of that, if it needs its own */
    Arena arena;
} FixScenes;

/* `stage` is that of the fix's puzzle. Free the scenes whether or not this succeeds. */
bool fix_scenes_init(FixScenes *scenes, Stage stage, const Fix *fix, cluecore_error **error);
void fix_scenes_free(FixScenes *scenes);

/* The puzzle as it stands, with what the fix takes away marked. */
void show_before_fix(const FixScenes *scenes);

/* The mended puzzle, with what is new marked and what has gone crossed out. */
void show_after_fix(const FixScenes *scenes, bool with_solution);

/* A part of the puzzle. */
typedef struct {
    Point corner;
    int width; /* 0 for none */
    int height;
} Crop;

/* Where the fix is. It has no width if the second picture says all, or if the fix has no place. */
Crop fix_crop(const FixScenes *scenes);

/* That part of either picture, with no solution. */
void show_close_up(const FixScenes *scenes, Crop crop, bool after);

#endif
