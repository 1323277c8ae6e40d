/* An explanation as a page. Each step is a section that shows while it is the link's target. */
#include "explanation/scene.h"
#include "report/page.h"

#include <inttypes.h>

enum { WIDEST_SMALL_CANVAS = 16 };

static const char style[] =
    ".step{display:none;gap:0 1.5rem;flex-wrap:wrap;scroll-margin-top:100vh}"
    ".step:target,#start{display:flex}.step:target~#start{display:none}"
    ".step nav{flex:0 0 100%;display:flex;gap:.5rem;margin-bottom:1rem}"
    ".step nav>*{padding:.35rem .9rem;border:1px solid var(--rule);border-radius:.3rem;"
    "text-decoration:none}.step nav span{color:var(--quiet)}"
    ".step figure{flex:3 1 22rem;margin:0}.step figure svg{width:100%;height:auto}"
    ".step>div{flex:2 1 16rem;max-height:36rem;overflow:auto}.step h2{margin-top:0}"
    "main:has(.large){max-width:110rem}.large~.step figure{flex:6 1 44rem}"
    ".step ul{padding-left:1.1rem}"
    "@media print{.step{display:flex;break-inside:avoid}.step nav,#start{display:none}"
    ".step>div{max-height:none}}";

static void add_link(Text *page, const char *label, char key, int number, bool enabled) {
    if (!enabled)
        text_printf(page, "<span>%s</span>", label);
    else if (number)
        text_printf(page, "<a href=\"#step-%d\" accesskey=\"%c\">%s</a>", number, key, label);
    else
        text_printf(page, "<a href=\"#start\" accesskey=\"%c\">%s</a>", key, label);
}

/* Number 0 is the start. */
static void add_navigation(Text *page, int number, int count) {
    text_add(page, "<nav>");
    add_link(page, "Start", 's', 0, number > 0);
    add_link(page, "Previous", 'p', number - 1, number > 0);
    add_link(page, "Next", 'n', number + 1, number < count);
    add_link(page, "Last", 'l', count, number < count);
    text_add(page, "</nav>");
}

static void add_inner(Text *page, const Told *step) {
    if (!step->inner_count)
        return;
    text_add(page, "<ul>");
    for (const Told *inner = step->inner; inner < step->inner + step->inner_count; inner++) {
        text_add(page, inner->inner_count ? "<li><details>" : "<li>");
        page_element(page, inner->inner_count ? "summary" : "span", inner->text);
        add_inner(page, inner);
        text_add(page, inner->inner_count ? "</details></li>" : "</li>");
    }
    text_add(page, "</ul>");
}

static void add_step(Text *page, Scene *scene, const Explanation *explanation, int number) {
    const Told *step = &explanation->steps[number - 1];
    scene_share(scene, page);
    text_printf(page, "<section class=\"step\" id=\"step-%d\">", number);
    add_navigation(page, number, explanation->step_count);
    scene_draw(scene, page, step);
    text_printf(page, "<div><h2>Step %d of %d: %s</h2>", number, explanation->step_count,
                step->technique->title);
    page_element(page, "p", step->text);
    add_inner(page, step);
    text_printf(page, "<p class=\"note\">Cost %" PRIu64 ". Uncertainty left: ", step->cost);
    tell_bits(page, step->uncertainty);
    text_add(page, ".</p></div></section>\n");
    scene_advance(scene, step);
}

static void add_summary(Text *page, const Explanation *explanation) {
    const cluecore_verdict verdict = explanation->result->verdict;
    if (explanation->end) {
        text_add(page, "<p>The verdict is <strong>multiple</strong>. The steps hold in every "
                       "solution, and stop short of a full grid.</p>");
    } else if (verdict != CLUECORE_UNIQUE) {
        text_printf(page,
                    "<p>The verdict is <strong>%s</strong>. Only a puzzle with one solution "
                    "has a path to it.</p>",
                    cluecore_verdict_name(verdict));
        return;
    }
    if (explanation->complete && !explanation->is_hint)
        text_printf(page, "<p>The band is <strong>%s</strong> and the score %" PRIu64 ".</p>",
                    cluecore_band_name(explanation_band(explanation)), explanation->score);
    if (explanation->result->interrupted)
        text_add(page, "<p>The work was stopped early.</p>");
    text_add(page, "<p class=\"note\">Uncertainty: ");
    tell_bits(page, explanation->uncertainty);
    text_add(page, ".</p><p class=\"note\">In each step the reason is blue, a placed value green, "
                   "and what goes is crossed out. An assumption is amber, what follows from it is "
                   "ringed, and the contradiction is red.</p>");
}

static void add_index(Text *page, const Explanation *explanation) {
    if (!explanation->step_count)
        return;
    text_add(page, "<h2>All steps</h2><ol>");
    for (int i = 0; i < explanation->step_count; i++) {
        text_printf(page, "<li><a href=\"#step-%d\">%s</a>: ", i + 1,
                    explanation->steps[i].technique->title);
        page_escape(page, explanation->steps[i].text);
        text_add(page, "</li>\n");
    }
    text_add(page, "</ol>");
}

static void add_page(Text *page, Scene *scene, const Explanation *explanation) {
    const Puzzle *puzzle = explanation->result->puzzle;
    const char *title = puzzle->title ? puzzle->title : "How the puzzle solves";
    page_begin(page, title, style);
    text_add(page, puzzle->canvas.columns > WIDEST_SMALL_CANVAS ? "<h1 class=\"large\">" : "<h1>");
    page_escape(page, title);
    text_add(page, "</h1>");
    drawing_share(&scene->drawing, page, SCENE_PUZZLE);
    /* The start comes last, so that the style can hide it behind any step. */
    Text start = {0};
    text_add(&start, "<section class=\"step\" id=\"start\">");
    add_navigation(&start, 0, explanation->step_count);
    scene_draw(scene, &start, NULL);
    text_add(&start, "<div><h2>The start</h2>");
    add_summary(&start, explanation);
    text_add(&start, "</div></section>\n");
    for (int number = 1; number <= explanation->step_count; number++)
        add_step(page, scene, explanation, number);
    text_add(page, text_view(&start));
    page->failed |= start.failed;
    text_free(&start);
    add_index(page, explanation);
    page_end(page);
}

char *cluecore_explanation_html(const Explanation *explanation, cluecore_error **error) {
    Scene scene;
    Text page = {0};
    const bool ready = scene_init(&scene, explanation, error);
    if (ready)
        add_page(&page, &scene, explanation);
    scene_free(&scene);
    return ready ? text_finish(&page, error) : NULL;
}
