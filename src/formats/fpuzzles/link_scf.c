/* SudokuPad's scf form. Each character, as a number in base 62, is a cell's digit plus ten for
 * each blank after it. A letter for each rule follows the 81 cells. */
#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/fpuzzles/links.h"

enum { MOST_BLANKS = 5 };

static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

static const struct {
    char letter;
    const char *word;
} rules[] = {{'w', "windoku"}, {'x', "diagonal"}};

typedef struct {
    Value grid[CLASSIC_CELLS];
    int count;
    RuleSet rules;
    const char *unknown; /* the first character that means nothing, or NULL */
} Decoded;

static RuleSet rules_of_letter(char letter) {
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].letter == letter)
            return rules_parse(rules[i].word);
    return (RuleSet){{0}};
}

static Decoded decode(Token payload) {
    Decoded decoded = {0};
    for (const char *next = payload.text; next < token_end(payload) && !decoded.unknown; next++) {
        const char *digit = strchr(digits, *next);
        if (digit && decoded.count < CLASSIC_CELLS) {
            decoded.grid[decoded.count] = (Value)((digit - digits) % 10);
            decoded.count += 1 + (int)(digit - digits) / 10;
        } else if (rules_any(rules_of_letter(*next)) && decoded.count >= CLASSIC_CELLS) {
            decoded.rules = rules_union(decoded.rules, rules_of_letter(*next));
        } else {
            decoded.unknown = next;
        }
    }
    return decoded;
}

bool scf_is_whole(Token payload) {
    const Decoded decoded = decode(payload);
    return decoded.count == CLASSIC_CELLS && !decoded.unknown;
}

Puzzle *scf_link_read(Input *input, Link link, cluecore_error **error) {
    const Decoded decoded = decode(link.payload);
    if (decoded.unknown) {
        input_fail(input, decoded.unknown, error, "the scf link has %s, expected %s",
                   input_quote(input, (Token){decoded.unknown, 1}).text,
                   decoded.count < CLASSIC_CELLS ? "a letter or digit"
                                                 : "only the rules w and x after its 81 cells");
        return NULL;
    }
    if (decoded.count != CLASSIC_CELLS) {
        input_fail(input, link.word.text, error,
                   "the scf link has %d cells, expected 81: copy it again", decoded.count);
        return NULL;
    }
    input->record.rules = rules_union(input->record.rules, decoded.rules);
    return link_keep(puzzle_from_values(CLASSIC_SIZE, decoded.grid, error), link.word, error);
}

/* Those of a puzzle's rules that one letter states. */
static RuleSet rules_stated(const Puzzle *puzzle, size_t index) {
    const RuleSet all = rules_parse(rules[index].word);
    return rules_contain(puzzle->rules, all) ? all : (RuleSet){{0}};
}

bool scf_link_holds(const Puzzle *puzzle) {
    RuleSet stated = {{0}};
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        stated = rules_union(stated, rules_stated(puzzle, i));
    return is_bare_classic(puzzle) && !puzzle->intended && rules_equal(stated, puzzle->rules);
}

void scf_link_write(Text *text, const Puzzle *puzzle, Link link) {
    Value grid[MAX_CELLS];
    puzzle_givens(puzzle, grid);
    text_add_bytes(text, link.word.text, (size_t)(link.payload.text - link.word.text));
    for (int cell = 0; cell < CLASSIC_CELLS;) {
        const int value = grid[cell++];
        int blanks = 0;
        for (; blanks < MOST_BLANKS && cell < CLASSIC_CELLS && !grid[cell]; cell++)
            blanks++;
        text_add_char(text, digits[value + 10 * blanks]);
    }
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules_any(rules_stated(puzzle, i)))
            text_add_char(text, rules[i].letter);
    const Token rest = token_between(token_end(link.payload), token_end(link.word));
    text_add_bytes(text, rest.text, (size_t)rest.length);
}
