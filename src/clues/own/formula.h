/* A test of two numbers, such as "|a - b| >= 4". */
#ifndef CLUES_OWN_FORMULA_H
#define CLUES_OWN_FORMULA_H

#include "clues/own/lexer.h"

enum { MAX_FORMULA_BYTES = 500 };

/* Reads the lexer's whole text, and returns whether it is true of these numbers. */
bool formula_holds(Lexer *lexer, int a, int b);

#endif
