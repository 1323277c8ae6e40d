#include "base/printable.h"

#include <inttypes.h>

int utf8_decode(const char *string, uint32_t *code) {
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)string;
    *code = bytes[0];
    if (bytes[0] < 0x80)
        return 1;
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return 0;
    const int length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    *code &= 0x7fU >> length;
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    const bool surrogate = *code >= 0xd800 && *code < 0xe000;
    return *code < lowest[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

bool is_control_character(uint32_t code) {
    const bool separates_or_overrides = code >= 0x2028 && code <= 0x202e;
    const bool isolates = code >= 0x2066 && code <= 0x2069;
    return code < ' ' || (code >= 0x7f && code < 0xa0) || separates_or_overrides || isolates;
}

static bool is_layout(const char *string) {
    return string[0] == '\n' || string[0] == '\t' || (string[0] == '\r' && string[1] == '\n');
}

void text_add_printable(Text *text, const char *string, bool keep_layout) {
    for (;;) {
        size_t plain = 0;
        while (string[plain] >= ' ' && string[plain] <= '~')
            plain++;
        text_add_bytes(text, string, plain);
        string += plain;
        if (!*string)
            return;
        uint32_t code = 0;
        const int length = utf8_decode(string, &code);
        if (!length)
            text_printf(text, "\\x%02x", (unsigned char)*string);
        else if (is_control_character(code) && !(keep_layout && is_layout(string)))
            text_printf(text, "\\u%04" PRIx32, code);
        else
            text_add_bytes(text, string, (size_t)length);
        string += length ? length : 1;
    }
}
