/* Sudoku Maker's JSON for the tests, which write ' for each of its quotes. */
#ifndef SUDOKUMAKER_DOCUMENTS_H
#define SUDOKUMAKER_DOCUMENTS_H

#include <stdio.h>
#include <string.h>

#define BOXES "{'type':1,'regions':[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}"
#define VERSION(number) "{'formatVersion':'" number "','puzzle':{"
#define SUDOKU VERSION("1.5.0") "'type':'sudoku','size':4,"
#define CUSTOM(fields) VERSION("1.5.0") "'type':'custom'," fields ",'cells':[],'constraints':["

/* An empty 4x4 Sudoku with some more constraints. */
#define WITH(constraints) SUDOKU "'cells':[],'constraints':[" BOXES "," constraints "]}}"

/* A 4x4 Sudoku whose first row is stated, and whose others hold a solution. */
#define FILLED(first_row, rest)                                                                    \
    SUDOKU "'cells':[" first_row ",{'value':3},{'value':4},{'value':2},{'value':1},{'value':4},"   \
           "{'value':3},{'value':1},{'value':2},{'value':2},{'value':1},{'value':3},{'value':4}]," \
           "'constraints':[{'type':0}," BOXES "]" rest "}}"
#define FIRST_ROW "{'given':true,'value':1},{'value':2},{'value':4},{'value':3}"

/* The payload of a 4x4 puzzle with four givens, packed by Python's zlib. */
#define DEFLATED                                                                                   \
    "DjU_LCsMwDPsXnU1JH7v0O8Yuo4cwvBJI05KkhSbk3-ey7TLGGDIIy7KRM-6zn3S8sA9mduhRV6dKgbCsKVlGn-H0J"   \
    "IyzcbvowSTpOsKNrQ3orxmj2VhWo1-ZsGm7iqEulD_qq6_5PW7_PNOVQRLNLkSvjYvPXHFfjiQEz6M8d4iKFNWCNze"   \
    "CVvDioQylPAA"

typedef struct {
    char text[4096];
} Document;

static inline Document document(const char *quoted) {
    Document made;
    snprintf(made.text, sizeof made.text, "%s", quoted);
    for (char *quote = made.text; (quote = strchr(quote, '\''));)
        *quote = '"';
    return made;
}

#endif
