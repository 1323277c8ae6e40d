/* What the readers share: the coming lines, the options, and what is known of the record. */
#ifndef FORMATS_COMMON_INPUT_H
#define FORMATS_COMMON_INPUT_H

#include "base/settings.h"
#include "formats/common/lines.h"
#include "formats/common/token.h"
#include "puzzle/names.h"

#define BLANKS ".0_-*xX"

/* What a character can be in a grid. */
typedef enum {
    CHAR_OTHER,
    CHAR_GAP,    /* a space, or a mark between cells */
    CHAR_BLANK,  /* an empty cell */
    CHAR_SYMBOL, /* a digit from 1, or one of the stated symbols */
    CHAR_LETTER, /* a symbol in a large grid, if none are stated */
} CharClass;

/* Facts about the puzzle being read that come from outside its grid. */
typedef struct {
    StatedGeometry geometry;
    int size; /* the side of a square grid; 0 unless stated, or implied by symbols or boxes */
    char symbols[MAX_VALUES + 1]; /* "" unless stated */
    int box_height;               /* 0 unless stated */
    int box_width;
    RuleSet rules;
    bool latin;
    unsigned keywords; /* a bit for each Keyword that the record has had */
    unsigned heading;  /* those of them that stood above its grid */
    bool has_solution; /* in Input.solution, and not yet checked */
    uint64_t line;     /* where the puzzle starts */
} Record;

/* Whether its cells are stated to be other than one square of four rows or more, or raw. */
static inline bool record_has_canvas(const Record *record) {
    const StatedGeometry *stated = &record->geometry;
    return stated->grid_count || stated->rows != stated->columns || stated->is_raw ||
           (stated->rows && stated->rows < MIN_VALUES);
}

enum { MAX_LIST_COLUMNS = 128, COLUMN_NAME_BYTES = 48 };

/* What a column of a list holds. Where the words of a name say several things, the last wins. */
typedef enum {
    COLUMN_OTHER,
    COLUMN_PUZZLE,
    COLUMN_KEY,
    COLUMN_ID,
    COLUMN_TITLE,
    COLUMN_AUTHOR,
    COLUMN_RULES,
    COLUMN_REGIONS,
    COLUMN_CLUES,  /* cages or the like, which a list cannot state */
    COLUMN_SWITCH, /* is named after a rule, and says whether that holds */
} ColumnRole;

typedef struct {
    ColumnRole role;
    int rank;                     /* of two columns with one role, the lower is the likelier */
    RuleSet rules;                /* for COLUMN_SWITCH */
    char name[COLUMN_NAME_BYTES]; /* in quotes, for messages */
} Column;

typedef struct {
    char delimiter; /* 0 until a header has been seen */
    int count;
    /* The column that was chosen for each role up to COLUMN_AUTHOR, from 0, or -1. */
    int chosen[COLUMN_AUTHOR + 1];
    Column columns[MAX_LIST_COLUMNS];
} ListHeader;

typedef struct Input Input;

/* The rest of a record that holds several puzzles. Its reader sets this, and returns the first. */
typedef struct {
    void *state; /* NULL if nothing is pending */
    /* The next puzzle with its format set, or an error. Neither of them is the end. */
    Puzzle *(*next)(Input *input, void *state, cluecore_error **error);
    void (*free)(void *state);
} Pending;

struct Input {
    Lines lines;
    Settings settings;
    char *name;
    Record record;
    Text title;
    Text author;
    Text ruleset;
    ListHeader list;
    int listed_cells; /* those of the last grid that was on one line */
    uint64_t listed_line;
    uint64_t iss_list_line; /* the line after the last ISS string that was one of a list */
    Text gathered;          /* a record whose lines have been dropped */
    uint64_t gathered_line;
    Pending pending;
    uint8_t classes[256]; /* a CharClass for each character */
    Token cells[MAX_CELLS];
    Value solution[MAX_CELLS];
};

static inline CharClass input_class(const Input *input, char character) {
    return (CharClass)input->classes[(unsigned char)character];
}

static inline const Line *input_line(Input *input, int index) {
    return lines_peek(&input->lines, index);
}

/* Whether the lines are the rows of a workbook's sheet, with tabs between their cells. */
static inline bool input_is_sheet(const Input *input) {
    return input->lines.read_row != NULL;
}

/* Frees whatever is pending. */
void input_drop_pending(Input *input);

/* Frees all that it holds but its name. */
void input_free(Input *input);

/* Whether the options ask for this reader. */
bool input_is_from(const Input *input, const char *reader);

/* States the record's symbols, or with "" that they are to be detected. */
void input_set_symbols(Input *input, const char *symbols);

/* States the record's geometry, which decides whether 0 is a blank. */
void input_set_geometry(Input *input, const StatedGeometry *stated);

/* Sets an input error at `place`, which lies in `gathered` or a line not yet dropped. */
bool input_fail(const Input *input, const char *place, cluecore_error **error, const char *format,
                ...) PRINTF_LIKE(4, 5);

/* Gives that place to an error that has none. Returns false. */
bool input_locate(const Input *input, const char *place, cluecore_error **error);

/* Sets the error for a line that has a fault. */
bool input_fail_line(const Input *input, const Line *line, cluecore_error **error);

/* UTF-8 for a message: in quotes, on one line, and shortened if need be. */
Name quote_text(Token text);

/* The same for a token of a line, as it was written. */
Name input_quote(const Input *input, Token token);

/* Adds a token as it was written. */
void input_copy(const Input *input, Token token, Text *text);

#endif
