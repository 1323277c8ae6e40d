/* What a puzzle's rules and symbols mean, for a reader who has only the picture. */
#ifndef PICTURES_KEY_H
#define PICTURES_KEY_H

#include "pictures/drawing.h"

/* Adds a sentence that names the rules which the grid does not show, if there are any. */
void key_list_unseen_rules(Text *text, const Puzzle *puzzle);

/* Each adds plain sentences, if there is anything to tell: what the letters of the setter's own
 * rules stand for, and which clues the picture leaves out. */
void key_list_letters(Text *text, const Display *display);
void key_list_undrawn(Text *text, const Display *display);

/* Adds an HTML list of class "key": each variant rule, and a sample of each kind of clue that the
 * puzzle has. A classic puzzle gets nothing. */
void key_add(Text *page, const Drawing *drawing);

#endif
