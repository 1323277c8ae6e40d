#include "report/page.h"

#include "base/printable.h"

#include <inttypes.h>
#include <string.h>

static const char base_style[] =
    ":root{--ink:#1c2330;--quiet:#596273;--rule:#d5d9e0;--tint:#f3f5f8;"
    "--accent:#1552b8;--good:#16693a;--warn:#855400;--bad:#b81d24}\n"
    "*{box-sizing:border-box}\n"
    "body{margin:0;background:#fff;color:var(--ink);overflow-wrap:anywhere;"
    "font:16px/1.5 system-ui,'Segoe UI',Helvetica,Arial,sans-serif}\n"
    "main,footer{max-width:72rem;margin:0 auto;padding:1.5rem}\n"
    "h1,h2,h3{margin:0 0 .25rem;line-height:1.25;break-after:avoid}\n"
    "h1{font-size:1.75rem}h2{font-size:1.4rem}h3{font-size:1rem}\n"
    "a{color:var(--accent)}\n"
    ":focus-visible{outline:2px solid var(--accent);outline-offset:2px}\n"
    "table{width:100%;margin:1rem 0;border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th,td{padding:.35rem .75rem .35rem 0;border-bottom:1px solid var(--rule);text-align:left;"
    "vertical-align:top}\n"
    "thead th{border-bottom:2px solid var(--ink)}\n"
    "th,.number{overflow-wrap:normal}.number{text-align:right}\n"
    "figure{margin:0}figure,tr{break-inside:avoid}\n"
    "svg{max-width:100%;height:auto}\n"
    ".note,figcaption,footer{color:var(--quiet);font-size:.875rem}\n"
    "@media print{:root,body{font-size:10pt}main,footer{max-width:none;padding:0}"
    "a{color:inherit;text-decoration:none}}\n";

static bool is_fit_for_xml(uint32_t code) {
    if (code < 0xa0 && is_control_character(code))
        return code == '\t' || code == '\n' || code == '\r';
    return code != 0xfffe && code != 0xffff;
}

void page_escape(Text *text, const char *string) {
    static const char special[] = "&<>\"'";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
    while (*string) {
        uint32_t code = 0;
        const int length = utf8_decode(string, &code);
        const char *found = strchr(special, *string);
        if (found)
            text_add(text, entities[found - special]);
        else if (!length || !is_fit_for_xml(code))
            text_add(text, "&#xfffd;");
        else if (code != '\n' && is_control_character(code))
            text_printf(text, "&#x%" PRIx32 ";", code); /* a page may be sent to the terminal */
        else
            text_add_bytes(text, string, (size_t)length);
        string += length ? length : 1;
    }
}

void page_element(Text *text, const char *tag, const char *string) {
    text_printf(text, "<%s>", tag);
    page_escape(text, string);
    text_printf(text, "</%s>", tag);
}

void page_begin(Text *text, const char *title, const char *style) {
    text_add(text, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
                   "<meta http-equiv=\"Content-Security-Policy\" "
                   "content=\"default-src 'none'; style-src 'unsafe-inline'\"/>\n"
                   "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\"/>\n");
    page_element(text, "title", title);
    text_printf(text, "\n<style>\n%s%s</style>\n</head>\n<body>\n<main>\n", base_style,
                style ? style : "");
}

void page_end(Text *text) {
    text_add(text, "</main>\n<footer>Made with cluecore.</footer>\n</body>\n</html>\n");
}
