/* The pictures that a diagnosis is made of. Each is a whole <svg> element. */
#ifndef PICTURES_SCENES_H
#define PICTURES_SCENES_H

#include "pictures/drawing.h"
#include "result/result.h"

typedef struct {
    const Drawing *drawing;
    Text *svg;
    const char *shared; /* the id given to drawing_share(), or NULL to draw the puzzle in full */
} Stage;

/* Whether the result is a diagnosis, which every scene needs. */
bool require_diagnosis(const Result *result, cluecore_error **error);

/* The parts that scenes have in common: marks, the puzzle over them, and the end of the element. */
void mark_clues(Stage stage, ClueList clues, Tone tone);
void draw_base(Stage stage);
void stage_end(Stage stage);

void show_puzzle(Stage stage);
void show_redundancy(Stage stage, ClueList redundant);

/* The core, the ambiguous cells, or the solution with the redundant clues. */
void show_diagnosis(Stage stage, const Result *result);

/* What the marks of that picture mean. */
const char *diagnosis_caption(const Result *result);

/* The units, the clues of the core and the cells that one sentence of the reason names. */
void show_reason(Stage stage, const Diagnosis *diagnosis, int index);

/* A full grid. It marks the clues in `broken`, and the cells where `other` differs unless NULL. */
void show_solution(Stage stage, const Value *grid, const Value *other, ClueList broken);

#endif
