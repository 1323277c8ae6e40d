#include "formats/common/alphabet.h"

#include "base/memory.h"
#include "puzzle/stated.h"

static const char digits_first[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/* The characters of a grid whose cells have one each. */
typedef struct {
    int counts[128]; /* with letters in upper case */
    int digits;      /* from 1 */
    int letters;
    int lower_case;
    int marks;   /* blanks that cannot be a symbol */
    int numbers; /* cells of several characters */
} Census;

static Census take_census(const Token *cells, int count) {
    Census census = {0};
    for (int i = 0; i < count; i++) {
        const char character = (char)(cells[i].length ? cells[i].text[0] : '.');
        const bool x = to_lower(character) == 'x';
        census.counts[to_upper(character) & 127] += cells[i].length <= 1;
        census.counts['0'] += token_is(cells[i], "00");
        census.numbers += cells[i].length > 1;
        census.digits += is_digit(character) && character != '0';
        census.letters += is_letter(character) && !x;
        census.lower_case += is_lower(character) && !x;
        census.marks += is_one_of(character, "._-*");
    }
    return census;
}

Alphabet alphabet_from(char first, int value_count) {
    Alphabet alphabet = {.value_count = value_count};
    snprintf(alphabet.symbols, sizeof alphabet.symbols, "%.*s", value_count,
             strchr(digits_first, first));
    return alphabet;
}

/* The same in the case that most of the grid's letters have. */
static Alphabet run_from(char first, int value_count, const Census *census) {
    Alphabet alphabet = alphabet_from(first, value_count);
    for (char *symbol = alphabet.symbols; *symbol && 2 * census->lower_case > census->letters;
         symbol++)
        *symbol = to_lower(*symbol);
    return alphabet;
}

/* Whether every letter of the grid is among the first `value_count` of the run. */
static bool has_letters_of(const Census *census, char first, int value_count) {
    const char *run = strchr(digits_first, first);
    for (int i = value_count; i < (int)strlen(run); i++)
        if (run[i] != 'X' && census->counts[(int)run[i]])
            return false;
    return true;
}

static bool ask(const Input *input, const Token *cells, Alphabet one, Alphabet other,
                cluecore_error **error) {
    return input_fail(input, cells[0].text, error,
                      "the symbols could be %s or %s: say which with --symbols", one.symbols,
                      other.symbols);
}

/* Chooses among 1-9A-G, 0-9A-F and A-P, and their like at other sizes. */
static bool choose_letters(const Input *input, const Token *cells, const Census *census,
                           Alphabet *alphabet, cluecore_error **error) {
    const int value_count = alphabet->value_count;
    const Alphabet from_one = run_from('1', value_count, census);
    const Alphabet from_zero = run_from('0', value_count, census);
    const Alphabet from_a = run_from('A', value_count, census);
    const int zeros = census->counts['0'];
    *alphabet = from_one;
    if (value_count <= 26 && census->letters > 8 * census->digits) {
        *alphabet = from_a;
        return census->digits || !has_letters_of(census, '1', value_count) ||
               ask(input, cells, from_one, from_a, error);
    }
    const int tops = census->counts[(int)digits_first[value_count]];
    /* A symbol occurs about once for each value at most, so more zeros than that are blanks. */
    if (zeros > tops && (census->marks || (!tops && zeros <= value_count + 2)))
        *alphabet = from_zero;
    else if (zeros && census->marks)
        return ask(input, cells, from_one, from_zero, error);
    const bool either = value_count == 16 && census->letters && !zeros && !tops;
    return !either || !has_letters_of(census, '1', value_count) ||
           ask(input, cells, from_one, from_zero, error);
}

/* Some programs count from 0 and mark blanks otherwise, which would be misread in silence. */
static bool check_decimals(const Input *input, const Token *cells, int count, const Census *census,
                           int value_count, cluecore_error **error) {
    if (!census->counts['0'] || !census->marks)
        return true;
    for (int i = 0; i < count; i++)
        if (token_number(cells[i]) == value_count)
            return true;
    return input_fail(input, cells[0].text, error,
                      "the grid has both 0 and another blank but no %d, so it may count from 0: "
                      "expected values from 1 to %d and one kind of blank, or --values 0-%d",
                      value_count, value_count, value_count - 1);
}

bool alphabet_detect(const Input *input, const Token *cells, int count, bool packed,
                     Alphabet *alphabet, cluecore_error **error) {
    const int highest = alphabet_highest(alphabet);
    memcpy(alphabet->symbols, input->record.symbols, sizeof alphabet->symbols);
    if (alphabet->symbols[0] || highest <= 9)
        return true;
    const Census census = take_census(cells, count);
    if ((!packed || alphabet->shift > 0) && census.letters <= census.numbers)
        return input->record.geometry.highest ||
               check_decimals(input, cells, count, &census, highest, error);
    if (highest > MAX_LETTERED_SIZE)
        return !census.letters ||
               input_fail(input, cells[0].text, error,
                          "a grid of size %d has no usual letters: list them with --symbols",
                          alphabet->value_count);
    if (!alphabet->shift)
        return choose_letters(input, cells, &census, alphabet, error);
    const Alphabet run =
        run_from(digits_first[alphabet->shift + 1], alphabet->value_count, &census);
    memcpy(alphabet->symbols, run.symbols, sizeof run.symbols);
    return true;
}

Alphabet alphabet_of(const Puzzle *puzzle) {
    Alphabet alphabet = {.value_count = puzzle->value_count, .shift = puzzle->lowest - 1};
    memcpy(alphabet.symbols, puzzle->symbols, sizeof alphabet.symbols);
    return alphabet;
}

Alphabet alphabet_of_numbers(const StatedGeometry *stated, int side) {
    if (!stated->highest)
        return (Alphabet){.value_count = side};
    return (Alphabet){.value_count = stated_value_count(stated), .shift = stated->lowest - 1};
}

/* 0 is a blank unless it is a value. */
static int number_value(const Alphabet *alphabet, int number) {
    const int value = number - alphabet->shift;
    if (value >= 1 && value <= alphabet->value_count)
        return value;
    return number ? -1 : 0;
}

static int symbol_value(const char *symbols, char character) {
    const char *found = strchr(symbols, character);
    if (!found)
        found = strchr(symbols, is_lower(character) ? to_upper(character) : to_lower(character));
    return found ? (int)(found - symbols) + 1 : 0;
}

int alphabet_value(const Alphabet *alphabet, Token cell) {
    if (cell.length != 1) {
        const int number = alphabet->symbols[0] ? -1 : token_number(cell);
        if (!cell.length || token_is(cell, "-1") || token_is(cell, "..") || token_is(cell, "--") ||
            token_is(cell, "__"))
            return 0;
        return number_value(alphabet, number);
    }
    const char character = cell.text[0];
    if (alphabet->symbols[0]) {
        const int value = symbol_value(alphabet->symbols, character);
        if (value)
            return value;
    } else if (is_digit(character)) {
        return number_value(alphabet, character - '0');
    }
    return character == '.' || is_one_of(character, BLANKS) ? 0 : -1;
}

Name alphabet_name(const Alphabet *alphabet) {
    Name name;
    if (alphabet->symbols[0])
        snprintf(name.text, sizeof name.text, "one of %s", alphabet->symbols);
    else
        snprintf(name.text, sizeof name.text, "%d to %d", alphabet->shift + 1,
                 alphabet_highest(alphabet));
    return name;
}

static Reading reading_of(const Clue *clue) {
    const bool is_void = clue->kind->value_use == VALUE_OPTIONAL && clue->value == NO_VALUE;
    return is_void ? READS_IDENTITY : clue->kind->reading;
}

/* Names the first rule or clue that needs more than `met`, or gives "". */
static Name name_unmet(const Puzzle *puzzle, Reading met) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (reading_of(&puzzle->clues[i]) < met)
            return name_clue(puzzle, &puzzle->clues[i]);
    for (Rule rule = 0; rule < rule_count; rule++)
        if (rules_has(puzzle->rules, rule) && rule_at(rule)->reading < met)
            return name_printf("%s", rule_at(rule)->phrase);
    return (Name){""};
}

/* A few digits among other characters are mere signs, which can only count by their order. */
static bool are_numerals(const char *symbols, int value_count) {
    int digits = 0;
    for (; *symbols; symbols++) {
        if (!is_digit(*symbols) && !is_letter(*symbols) && value_count > 10)
            return false;
        digits += is_digit(*symbols);
    }
    return digits >= (value_count < 9 ? value_count : 9);
}

bool alphabet_check_numbers(const Puzzle *puzzle, cluecore_error **error) {
    const char *symbols = puzzle->symbols;
    const char *wrong = symbols;
    while (*wrong && (!is_digit(*wrong) || *wrong - '0' == wrong - symbols + puzzle->lowest))
        wrong++;
    if (!*wrong || !are_numerals(symbols, puzzle->value_count))
        return true;
    /* An unbroken run such as 0-8 or 0-9A-F keeps the order and the differences. */
    const char *run = is_digit(*symbols) ? strchr(digits_first, *symbols) : "";
    const bool shifted = token_starts_with(token_of(run), symbols);
    const Name unmet = name_unmet(puzzle, shifted ? READS_DIFFERENCES : READS_IDENTITY);
    if (!unmet.text[0])
        return true;
    const int first = *symbols - '0';
    const int last = first + puzzle->value_count - 1;
    const Name as_written =
        shifted ? name_printf("'values %d-%d' or --values %d-%d", first, last, first, last)
                : (Name){"the symbols in rising order"};
    return error_set(error, CLUECORE_ERROR_INPUT,
                     "%s would count the symbol %c as %d: give %s for the numbers as written, or "
                     "'values 1-%d' or --values 1-%d to count the symbols by their order",
                     unmet.text, *wrong, (int)(wrong - symbols) + puzzle->lowest, as_written.text,
                     puzzle->value_count, puzzle->value_count);
}

const char *alphabet_problem(const char *symbols) {
    for (const char *symbol = symbols; *symbol; symbol++) {
        if (*symbol <= ' ' || *symbol > '~' || is_one_of(*symbol, ".#|,;:\"'`=[]{}"))
            return "must be printable ASCII other than a space and . # | , ; : \" ' ` = [ ] { }";
        if (strchr(symbol + 1, *symbol))
            return "must all differ";
    }
    return NULL;
}
