/* The groups of digits that entropic lines and global entropy go by. The editor writes each as a
 * number with a bit for each digit. */
#ifndef FORMATS_SUDOKUMAKER_GROUPS_H
#define FORMATS_SUDOKUMAKER_GROUPS_H

#include "formats/fpuzzles/editor.h"
#include "puzzle/puzzle.h"

/* JavaScript's bitwise operators have no room for more. */
enum { HIGHEST_GROUPED_DIGIT = 30 };

typedef struct {
    int count;
    Candidates values[MAX_VALUES];
} DigitGroups;

typedef struct {
    char text[4 * MAX_VALUES];
} GroupsText;

/* Returns what is wrong with a constraint's groups, to follow its name, or NULL. */
const char *groups_read(const Puzzle *puzzle, const json_t *constraint, DigitGroups *groups);
json_t *groups_write(Editor *editor, const Puzzle *puzzle, const DigitGroups *groups);

/* "1 2 3, 4 5 6" */
GroupsText groups_text(const Puzzle *puzzle, const DigitGroups *groups);

/* A line with these groups, without its cells. Its kind may need groups_text() as its definition.
 */
Clue groups_line(const Puzzle *puzzle, const DigitGroups *groups);
DigitGroups groups_of_line(const Puzzle *puzzle, const Clue *line);

/* The rule that asks each 2x2 square for these groups, or none; and back. */
RuleSet groups_rule(const Puzzle *puzzle, const DigitGroups *groups);
bool groups_of_rule(const Puzzle *puzzle, Rule rule, DigitGroups *groups);

#endif
