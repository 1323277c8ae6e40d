/* The data is a string of codes over UTF-16 units, each written lowest bit first and just wide
 * enough for the phrases known so far. Code 0 or 1 brings in a new unit of 8 or 16 bits, code 2
 * ends the data, and each step makes a phrase of the last one and the next unit. */
#include "formats/fpuzzles/lzstring.h"

#include "base/memory.h"
#include "formats/common/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { NEW_BYTE, NEW_UNIT, END_MARK, FIRST_PHRASE };

static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static int bits_for(size_t highest) {
    int bits = 0;
    for (; highest; highest >>= 1)
        bits++;
    return bits;
}

/* Compressing. */

typedef struct {
    uint64_t key; /* a phrase's code, or 0 for none, and the unit that follows it */
    uint32_t code;
} Entry;

typedef struct {
    Text *packed;
    unsigned pending; /* bits that do not yet fill a character, after a leading 1 */
    Entry *table;
    size_t mask;
    uint32_t next_code;
    uint32_t phrase;  /* 0 before the first unit */
    int32_t unseen;   /* the phrase's one unit if it has yet to be brought in, otherwise -1 */
    size_t announced; /* the highest code that the other side expects */
} Packer;

static void put_bits(Packer *packer, uint32_t value, int count) {
    for (; count > 0; count--, value >>= 1) {
        packer->pending = packer->pending << 1 | (value & 1);
        if (packer->pending & 64) {
            text_add_char(packer->packed, base64[packer->pending & 63]);
            packer->pending = 1;
        }
    }
}

static Entry *find_entry(const Packer *packer, uint32_t phrase, uint32_t unit) {
    const uint64_t key = (uint64_t)phrase << 16 | unit;
    size_t slot = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & packer->mask;
    while (packer->table[slot].code && packer->table[slot].key != key)
        slot = (slot + 1) & packer->mask;
    packer->table[slot].key = key;
    return &packer->table[slot];
}

static void put_phrase(Packer *packer) {
    const int width = bits_for(packer->announced++);
    if (packer->unseen < 0) {
        put_bits(packer, packer->phrase, width);
        return;
    }
    const bool wide = packer->unseen > 0xff;
    put_bits(packer, wide ? NEW_UNIT : NEW_BYTE, width);
    put_bits(packer, (uint32_t)packer->unseen, wide ? 16 : 8);
    packer->announced++;
}

static void put_unit(Packer *packer, uint32_t unit) {
    Entry *single = find_entry(packer, 0, unit);
    const bool unseen = !single->code;
    if (unseen)
        single->code = packer->next_code++;
    if (packer->phrase) {
        Entry *longer = find_entry(packer, packer->phrase, unit);
        if (longer->code) {
            packer->phrase = longer->code;
            return;
        }
        put_phrase(packer);
        longer->code = packer->next_code++;
    }
    packer->phrase = single->code;
    packer->unseen = unseen ? (int32_t)unit : -1;
}

void lzstring_compress(const char *string, Text *packed) {
    size_t slots = 16;
    while (slots < 3 * strlen(string))
        slots *= 2;
    Packer packer = {.packed = packed,
                     .pending = 1,
                     .table = memory_new(slots, sizeof(Entry)),
                     .mask = slots - 1,
                     .next_code = FIRST_PHRASE,
                     .announced = END_MARK};
    packed->failed = packed->failed || !packer.table;
    const size_t start = packed->length;
    while (packer.table && *string) {
        const uint32_t code = unicode_next(&string);
        if (code > 0xffff)
            put_unit(&packer, 0xd800 + ((code - 0x10000) >> 10));
        put_unit(&packer, code > 0xffff ? 0xdc00 + (code & 0x3ff) : code);
    }
    if (packer.phrase)
        put_phrase(&packer);
    put_bits(&packer, END_MARK, bits_for(packer.announced));
    do
        put_bits(&packer, 0, 1);
    while (packer.pending != 1);
    text_repeat(packed, "=", (int)((start - packed->length) % 4));
    free(packer.table);
}

/* Expanding. */

/* Every phrase has been written out before, so it is a stretch of the output. */
typedef struct {
    uint32_t start;
    uint32_t length;
} Phrase;

typedef struct {
    const char *next;
    unsigned bits;
    int bit_count;
    bool cut_short;
    uint16_t *units;
    size_t unit_count;
    size_t unit_capacity;
    Phrase *phrases; /* from FIRST_PHRASE on */
    size_t phrase_count;
    size_t phrase_capacity;
} Expander;

static uint32_t get_bits(Expander *expander, int count) {
    uint32_t value = 0;
    for (int bit = 0; bit < count; bit++) {
        if (!expander->bit_count) {
            const char *found = *expander->next ? strchr(base64, *expander->next) : NULL;
            expander->cut_short = !found;
            if (!found)
                return END_MARK;
            expander->next++;
            expander->bits = (unsigned)(found - base64);
            expander->bit_count = 6;
        }
        value |= (expander->bits >> --expander->bit_count & 1) << bit;
    }
    return value;
}

static bool reserve(Expander *expander, size_t extra, size_t limit, cluecore_error **error) {
    if (expander->unit_count + extra > limit)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE,
                         "the link expands to more than %zu characters", limit);
    uint16_t *units = memory_reserve(expander->units, &expander->unit_capacity,
                                     expander->unit_count + extra, sizeof *units);
    expander->units = units ? units : expander->units;
    Phrase *phrases = memory_reserve(expander->phrases, &expander->phrase_capacity,
                                     expander->phrase_count + 2, sizeof *phrases);
    expander->phrases = phrases ? phrases : expander->phrases;
    return (units && phrases) || error_no_memory(error);
}

static bool expand_units(Expander *expander, size_t limit, cluecore_error **error) {
    for (Phrase last = {0};;) {
        const size_t known = expander->phrase_count;
        const uint32_t code = get_bits(expander, bits_for(FIRST_PHRASE + known));
        const uint32_t unit = code < END_MARK ? get_bits(expander, code == NEW_UNIT ? 16 : 8) : 0;
        if (expander->cut_short || code == END_MARK)
            return !expander->cut_short ||
                   error_set(error, CLUECORE_ERROR_INPUT,
                             "the link is damaged or cut short: copy the whole of it again");
        if (code >= FIRST_PHRASE + known + (last.length > 0))
            return error_set(error, CLUECORE_ERROR_INPUT, "the link is damaged: copy it again");
        const Phrase longer = {last.start, last.length + 1};
        const Phrase copied = code < END_MARK ? (Phrase){0, 1}
                              : code == FIRST_PHRASE + known
                                  ? longer
                                  : expander->phrases[code - FIRST_PHRASE];
        if (!reserve(expander, copied.length, limit, error))
            return false;
        const Phrase written = {(uint32_t)expander->unit_count, copied.length};
        for (uint32_t i = 0; i < copied.length; i++)
            expander->units[expander->unit_count++] =
                code < END_MARK ? (uint16_t)unit : expander->units[copied.start + i];
        if (code < END_MARK)
            expander->phrases[expander->phrase_count++] = written;
        if (last.length)
            expander->phrases[expander->phrase_count++] = longer;
        last = written;
    }
}

/* JavaScript allows half a surrogate pair, which is no character. */
static void add_units(const uint16_t *units, size_t count, Text *text) {
    static const uint16_t one = 1;
    const char *encoding = *(const unsigned char *)&one ? "UTF-16LE" : "UTF-16BE";
    Decoder decoder = {0};
    for (size_t done = 0; done < count && !text->failed; done++) {
        done +=
            decoder_add(&decoder, encoding, units + done, (count - done) * sizeof *units, text) /
            sizeof *units;
        if (done < count)
            unicode_add(text, REPLACEMENT_CHARACTER);
    }
    decoder_free(&decoder);
}

bool lzstring_expand(const char *packed, size_t limit, Text *text, cluecore_error **error) {
    Expander expander = {.next = packed};
    const bool expanded = expand_units(&expander, limit, error);
    if (expanded)
        add_units(expander.units, expander.unit_count, text);
    free(expander.units);
    free(expander.phrases);
    return expanded && (!text->failed || error_no_memory(error));
}
