/* One sentence of a reason, with what it names marked. The marks are found from its words, so they
 * agree with what the reader is told, whichever deduction it came from. */
#include "pictures/scenes.h"

#include <string.h>

static bool is_in_word(char character) {
    return (character >= '0' && character <= '9') || (character >= 'a' && character <= 'z') ||
           character == '.';
}

static void lower(char *words) {
    for (; *words; words++)
        if (*words >= 'A' && *words <= 'Z')
            *words = (char)(*words - 'A' + 'a');
}

/* Blanks out each use of a name, so that the cell in "the cage at r1c1" is not found again. */
static bool take_name(char *sentence, Name name) {
    const size_t length = strlen(name.text);
    bool found = false;
    lower(name.text);
    for (char *at = sentence; (at = strstr(at, name.text)); at += length) {
        const char *end = at + length + (at[length] == '.');
        if ((at > sentence && is_in_word(at[-1])) || is_in_word(*end))
            continue;
        memset(at, ' ', length);
        found = true;
    }
    return found;
}

static void mark_named(Stage stage, ClueList core, char *sentence) {
    const Drawing *drawing = stage.drawing;
    const Puzzle *puzzle = drawing->puzzle;
    const Layout *layout = &drawing->layout;
    lower(sentence);
    for (const Unit *unit = layout->units; unit < layout->units + layout->unit_count; unit++)
        if (take_name(sentence, name_unit(puzzle, unit->name)))
            mark_unit(drawing, stage.svg, unit->name, TONE_AREA);
    for (int i = 0; i < core.count; i++)
        if (take_name(sentence, name_clue(puzzle, &puzzle->clues[core.items[i]])))
            mark_clue(drawing, stage.svg, core.items[i], TONE_BAD);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (take_name(sentence, name_cell(puzzle, cell)))
            mark_cell(drawing, stage.svg, cell, TONE_REASON);
}

void show_reason(Stage stage, const Diagnosis *diagnosis, int step) {
    Text sentence = {0};
    text_add(&sentence, diagnosis->why.items[step]);
    drawing_begin(stage.drawing, stage.svg, diagnosis->why.items[step]);
    if (sentence.data)
        mark_named(stage, diagnosis->core.clues, sentence.data);
    stage.svg->failed |= sentence.failed;
    text_free(&sentence);
    draw_base(stage);
    draw_candidate_clues(stage.drawing, stage.svg, NULL);
    stage_end(stage);
}
