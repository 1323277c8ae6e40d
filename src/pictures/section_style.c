/* How a diagnosis page is laid out.
 *
 * Each fix's picture follows its radio button, and shows while that is checked. On a wide
 * screen it is laid over the puzzle's own picture; on a narrow one and on paper it stays beneath
 * its label. So picking needs no script, and no rule for each fix. */
#include "pictures/section.h"

#include "report/page.h"

static const char on_screen[] =
    "h1.single{margin-bottom:1rem;color:var(--quiet);font-size:.8rem;letter-spacing:.08em;"
    "text-transform:uppercase}\n"
    "td.number,td .verdict:not(.unknown,.wrong-key){white-space:nowrap}td .note{display:block}\n"
    "section{--side:min(48%,34rem)}section.large{--side:64%}main:has(.large){max-width:110rem}\n"
    "table~section{margin-top:4rem}\n"
    "header{display:flex;flex-wrap:wrap;gap:.5rem 1.5rem;align-items:center;"
    "justify-content:space-between;margin-bottom:1.25rem;padding:.25rem 0 .75rem;"
    "border-bottom:2px solid var(--ink)}\n"
    "header p{margin:0}\n"
    ".verdict{font-weight:600;color:var(--quiet)}.verdict::before{content:'? '}\n"
    "header .verdict{padding:.3rem 1rem;border:2px solid;border-radius:2rem}\n"
    ".unique{color:var(--good)}.unique::before{content:'\\2713\\a0'}\n"
    ".multiple,.wrong-key{color:var(--warn)}"
    ".multiple::before,.wrong-key::before{content:'\\25b2\\a0'}\n"
    ".impossible,.error{color:var(--bad)}.impossible::before{content:'\\2717\\a0'}\n"
    ".error::before{content:'!\\a0'}\n"
    ".warning{padding:.4rem .75rem;border-left:4px solid var(--warn);background:#fff8e4}\n"
    ".grid{display:block;width:100%;background:#fff;"
    "max-height:max(100vh - 5rem,var(--size)*1.5rem)}\n"
    "figcaption{padding:.4rem 0 0 5%;text-align:center}\n"
    ".findings h3,legend{margin:1.25rem 0 .4rem;padding:0;font-weight:600;line-height:1.4}\n"
    ".findings ul,.findings ol{margin:0;padding-left:1.6rem}.findings li{margin:.15rem 0}\n"
    ".findings .words{display:flex;flex-wrap:wrap;gap:.1rem .4rem;padding:0;list-style:none}\n"
    ".words li{padding:0 .5rem;border:1px solid var(--rule);border-radius:.35rem;"
    "background:var(--tint);font-variant-numeric:tabular-nums}\n"
    "fieldset{min-width:0;margin:1.25rem 0 0;padding:0;border:0}legend,.hint{margin:0 0 .3rem}\n"
    ".choice{display:grid;grid-template-columns:1.6rem 1fr;align-items:baseline}\n"
    ".choice input{justify-self:start;margin:0 0 0 .2rem;accent-color:var(--accent)}\n"
    "label{display:flex;gap:.4rem;padding:.25rem .6rem;border:1px solid transparent;"
    "border-radius:.35rem;cursor:pointer}label b{flex:none}\n"
    "label:hover{background:var(--tint)}\n"
    "input:checked+label{border-color:var(--accent);background:#e6eefb}\n"
    "summary{padding:.25rem 0;color:var(--accent);cursor:pointer}\n"
    ".view{display:none;grid-column:1/-1;margin:.5rem 0;background:#fff}\n"
    "input:checked~.view{display:block}\n"
    ".change{display:none;grid-column:2;gap:1rem;margin:.5rem 0 .5rem .6rem}"
    "input:checked~.change{display:flex}\n"
    ".change figure{flex:0 1 calc(var(--width)*.7px);min-width:0}.change figcaption{padding:0}\n"
    ".change .grid{border:1px solid var(--rule);border-radius:.35rem}\n"
    ".solutions{display:grid;grid-template-columns:repeat(auto-fit,minmax(15rem,26rem));"
    "gap:1rem 2.5rem;margin-top:2rem}.large .solutions{grid-template-columns:1fr}\n"
    ".key{display:grid;grid-template-columns:repeat(auto-fill,minmax(17rem,1fr));gap:.6rem 1.5rem;"
    "margin:2rem 0 0;padding:1rem 0 0;border-top:1px solid var(--rule);font-size:.875rem}\n"
    ".key li{display:flex;gap:.75rem;align-items:center;break-inside:avoid}\n"
    ".key svg{flex:none;width:4.5rem}.key p{margin:0;line-height:1.3}\n"
    ".key b{display:block}.key b::first-letter{text-transform:uppercase}\n"
    ".key i{display:block;color:var(--quiet)}\n"
    ".ruleset{white-space:pre-line}\n"
    ".back{display:none}table~section .back{display:inline-block;margin-top:1rem}\n"
    "@media screen{table~section{content-visibility:auto;contain-intrinsic-size:auto 50rem;"
    "padding:0 .25rem .25rem}}\n"
    "@media screen and (min-width:52rem){"
    ".diagnosis{position:relative;display:grid;grid-template-columns:var(--side) 1fr;gap:2.5rem;"
    "align-items:start}\n"
    ".diagnosis>figure,.view figure{position:sticky;top:1rem}\n"
    ".view{position:absolute;inset:0 auto 0 0;width:var(--side);margin:0}}\n";

static const char on_paper[] =
    "@media print{table~section{margin:0;break-before:page}\n"
    ".diagnosis{display:flow-root}.diagnosis>figure{float:left;width:48%}"
    ".findings{margin-left:52%}\n"
    ".large .diagnosis>figure{float:none;width:auto}.large .findings{margin:0}\n"
    ".grid{max-height:none}.solutions{grid-template-columns:1fr 1fr}\n"
    ".choice{display:block}label,input:checked+label{padding:.1rem 0;border:0;background:none}\n"
    ".choice input,.hint,.hint+.choice,table~section .back{display:none}\n"
    ".hint+.choice+.choice .view{display:block}.hint+.choice+.choice .change{display:flex}\n"
    "section:not(.large) .view{float:left;clear:left;width:100%;margin-left:-108.3%}\n"
    ".findings>details::details-content{content-visibility:visible}}\n";

void section_begin_page(Text *page, const char *title) {
    Text style = {0};
    text_printf(&style, "%s%s", on_screen, on_paper);
    page_begin(page, title, text_view(&style));
    page->failed |= style.failed;
    text_free(&style);
}
