#include "formats/iss/packing.h"

#include "formats/common/unicode.h"

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

int iss_sextet(char character) {
    const char *found = character ? strchr(alphabet, character) : NULL;
    return found ? (int)(found - alphabet) : -1;
}

char iss_sextet_character(int sextet) {
    return alphabet[sextet];
}

const char *iss_find_unpacked(Token packed) {
    for (const char *next = packed.text; next < token_end(packed); next++)
        if (iss_sextet(*next) < 0)
            return next;
    return NULL;
}

BitReader bits_open(Token packed) {
    return (BitReader){.text = packed.text, .count = (int64_t)packed.length * 6 / 8 * 8};
}

int bits_read(BitReader *reader, int count) {
    if (count > reader->count - reader->position) {
        reader->is_overrun = true;
        return 0;
    }
    int number = 0;
    for (; count > 0; count--, reader->position++) {
        const unsigned sextet = (unsigned)iss_sextet(reader->text[reader->position / 6]);
        number = 2 * number + (int)(sextet >> (5 - reader->position % 6) & 1);
    }
    return number;
}

void bits_write(BitWriter *writer, int number, int count) {
    while (count-- > 0) {
        writer->sextet = 2 * writer->sextet + (number >> count & 1);
        if (++writer->count % 6 == 0) {
            text_add_char(writer->text, alphabet[writer->sextet]);
            writer->sextet = 0;
        }
    }
}

void bits_close(BitWriter *writer) {
    bits_write(writer, 0, (int)(7 - (writer->count + 7) % 8));
    bits_write(writer, 0, (int)(5 - (writer->count + 5) % 6));
}

int bits_needed(int number) {
    int count = 0;
    while (number >> count)
        count++;
    return count;
}

void iss_unescape(Text *text, Token escaped) {
    Text bytes = {0};
    for (int i = 0; i < escaped.length; i++) {
        const int byte =
            escaped.text[i] == '%' && i + 2 < escaped.length ? hex_pair(&escaped.text[i + 1]) : -1;
        text_add_char(&bytes, (char)(byte > 0 ? byte : escaped.text[i]));
        i += byte > 0 ? 2 : 0;
    }
    for (const char *next = text_view(&bytes); *next;) {
        const bool is_control = control_length(next) > 0;
        const uint32_t code = unicode_next(&next);
        unicode_add(text, is_control ? ' ' : code);
    }
    text->failed = text->failed || bytes.failed;
    text_free(&bytes);
}

void iss_escape(Text *text, const char *name) {
    for (; *name; name++) {
        if (iss_sextet(*name) >= 0)
            text_add_char(text, *name);
        else
            text_printf(text, "%%%02X", (unsigned char)*name);
    }
}
