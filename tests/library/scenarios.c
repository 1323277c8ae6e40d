#include "library/scenarios.h"

#include "base/memory.h"

#include <string.h>

typedef struct {
    const cluecore_puzzle *puzzle;
    const char *source;
    const cluecore_options *options;
    const char *detail;
    cluecore_error **error;
} Use;

static bool got(char *text) {
    cluecore_string_free(text);
    return text != NULL;
}

static bool report(cluecore_result *result, cluecore_error **error) {
    const bool done = result && got(cluecore_result_text(result, CLUECORE_TEXT_COLOUR, error)) &&
                      got(cluecore_result_json(result, error));
    cluecore_result_free(result);
    return done;
}

static bool convert(Use use) {
    char *text = cluecore_puzzle_format(use.puzzle, use.detail, use.error);
    cluecore_puzzle *again = text ? cluecore_puzzle_parse(text, NULL, use.error) : NULL;
    cluecore_string_free(text);
    const bool done = again && got(cluecore_puzzle_svg(again, use.error));
    cluecore_puzzle_free(again);
    return done;
}

static bool patch(Use use) {
    cluecore_result *result = cluecore_diagnose(use.puzzle, use.options, use.error);
    const cluecore_repair *repair = result ? cluecore_result_repair(result, 0) : NULL;
    cluecore_puzzle *mended = repair ? cluecore_repair_apply(repair, use.error) : NULL;
    size_t length = strlen(use.source);
    char *warning = NULL;
    const bool done = mended && got(cluecore_puzzle_patch(use.puzzle, mended, use.source, &length,
                                                          use.options, &warning, use.error));
    cluecore_string_free(warning);
    cluecore_puzzle_free(mended);
    cluecore_result_free(result);
    return done;
}

static bool edit(Use use) {
    cluecore_error **error = use.error;
    cluecore_puzzle *copy = cluecore_puzzle_copy(use.puzzle, error);
    const bool done =
        copy && cluecore_puzzle_add_directive(copy, "title T\nrules antiking\nodd r1c1", error) &&
        cluecore_puzzle_add_clue(copy, "cage", 3, (int[]){0, 1}, 2, NULL, 0, error) &&
        cluecore_puzzle_remove_directive(copy, "odd r1c1\nrules antiking", error) &&
        cluecore_puzzle_replace_clue(copy, 1, "thermo r1c1 r1c2", error) &&
        got(cluecore_clue_directive(copy, cluecore_puzzle_clue(copy, 1), error));
    cluecore_puzzle_free(copy);
    return done;
}

static bool count(Use use) {
    return report(cluecore_count(use.puzzle, use.options, NULL, NULL, use.error), use.error);
}

static bool count_large(Use use) {
    if (!report(cluecore_count_by_symmetry(use.puzzle, use.options, NULL, NULL, use.error),
                use.error))
        return false;
    cluecore_estimate *estimate = cluecore_estimate_count(use.puzzle, 20, use.options, use.error);
    const bool done = estimate && got(cluecore_estimate_text(estimate, use.error)) &&
                      got(cluecore_estimate_json(estimate, use.error));
    cluecore_estimate_free(estimate);
    return done;
}

static bool draw(const cluecore_result *result, cluecore_error **error) {
    FILE *stream = tmpfile();
    cluecore_page *page = cluecore_page_new(error);
    const bool done = page && cluecore_page_add_result(page, result, error) &&
                      cluecore_page_write(page, stream, error) &&
                      got(cluecore_result_svg(result, error)) &&
                      got(cluecore_result_view(result, error)) &&
                      got(cluecore_result_findings_json(result, error)) &&
                      (!cluecore_result_fix(result, 0) ||
                       got(cluecore_fix_svg(cluecore_result_fix(result, 0), error)));
    cluecore_page_free(page);
    fclose(stream);
    return done;
}

static bool diagnose(Use use) {
    cluecore_result *result = cluecore_diagnose(use.puzzle, use.options, use.error);
    const cluecore_repair *repair = result ? cluecore_result_repair(result, 0) : NULL;
    cluecore_puzzle *mended = repair ? cluecore_repair_apply(repair, use.error) : NULL;
    cluecore_puzzle_free(mended);
    if (result && (mended || !repair) && draw(result, use.error))
        return report(result, use.error);
    cluecore_result_free(result);
    return false;
}

static bool export(Use use) {
    char unsatisfiable[] = "s UNSATISFIABLE\nv 1 2 0\n";
    if (strcmp(use.detail, "gcnf") != 0)
        *strchr(unsatisfiable, '\n') = '\0';
    FILE *formula = tmpfile();
    FILE *answer = fmemopen(unsatisfiable, strlen(unsatisfiable), "r");
    bool done = got(cluecore_export_string(use.puzzle, use.detail, use.options, use.error)) &&
                cluecore_export(use.puzzle, use.detail, use.options, formula, use.error);
    rewind(formula);
    if (done && strstr("dimacs gcnf wcnf opb", use.detail))
        done = report(cluecore_decode(formula, "formula", answer, "answer", use.error), use.error);
    fclose(formula);
    fclose(answer);
    return done;
}

static bool certify(Use use) {
    FILE *files[] = {tmpfile(), tmpfile(), tmpfile()};
    const bool proved =
        report(cluecore_prove(use.puzzle, use.options, files[0], files[1], files[2], use.error),
               use.error);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        rewind(files[i]);
    cluecore_verification *verification =
        proved ? cluecore_verify(use.puzzle, NULL, "it", files[0], files[1], files[2], use.error)
               : NULL;
    const bool done = verification && cluecore_verification_accepted(verification) &&
                      got(cluecore_verification_json(verification, use.error));
    cluecore_verification_free(verification);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        fclose(files[i]);
    return done;
}

static bool compare(Use use) {
    cluecore_error **error = use.error;
    cluecore_comparison *comparison = cluecore_comparison_new(use.options, 2, error);
    FILE *runs = tmpfile();
    if (comparison)
        cluecore_comparison_set_runs(comparison, runs);
    const bool done = comparison &&
                      cluecore_comparison_add(comparison, NULL, NULL, "product", "triad", error) &&
                      cluecore_comparison_add(comparison, "dlx", NULL, NULL, NULL, error) &&
                      cluecore_comparison_run(comparison, use.puzzle, error) &&
                      got(cluecore_comparison_text(comparison, error)) &&
                      got(cluecore_comparison_csv(comparison, error)) &&
                      got(cluecore_comparison_json(comparison, error)) &&
                      got(cluecore_comparison_html(comparison, error));
    cluecore_comparison_free(comparison);
    fclose(runs);
    return done;
}

static bool rate(Use use) {
    cluecore_rating *rating = cluecore_rate(use.puzzle, use.options, use.error);
    const cluecore_explanation *steps = rating ? cluecore_rating_explanation(rating) : NULL;
    const bool done = rating && got(cluecore_rating_text(rating, use.error)) &&
                      got(cluecore_rating_json(rating, use.error)) &&
                      got(cluecore_explanation_text(steps, CLUECORE_TEXT_UNCERTAINTY, use.error)) &&
                      got(cluecore_explanation_json(steps, use.error)) &&
                      (!cluecore_explanation_step(steps, 0) ||
                       got(cluecore_explanation_view(steps, 0, use.error))) &&
                      got(cluecore_explanation_html(steps, use.error));
    cluecore_rating_free(rating);
    return done;
}

static bool print_draft(cluecore_draft *draft, cluecore_error **error) {
    const bool done = draft && got(cluecore_draft_format(draft, NULL, error)) &&
                      got(cluecore_draft_json(draft, NULL, error));
    cluecore_draft_free(draft);
    return done;
}

static bool minimize(Use use) {
    return print_draft(cluecore_minimize(use.puzzle, NULL, use.options, use.error), use.error) &&
           got(cluecore_canonical_form(use.puzzle, use.options, use.error));
}

static bool generate(Use use) {
    cluecore_generator *generator = cluecore_generator_new(use.puzzle, use.options, use.error);
    const bool done = generator &&
                      cluecore_generator_set_difficulty(generator, "easy", use.error) &&
                      print_draft(cluecore_generate(generator, 0, use.error), use.error);
    cluecore_generator_free(generator);
    return done;
}

static const char empty[] = "................";
static const char sound[] = "12.4.4....4.4..2";
static const char ambiguous[] = "12343412........";
static const char impossible[] = "12....3...4.....";
static const char two_slips[] = "1134341221434322";
static const char named_kinds[] =
    "1234\n3412\n....\n....\nrules distinctranks\nentropic r1c1 r1c2\nnabner r1c1 r1c3\n"
    "lunchbox 2 r1c1 r1c2 r1c3\nequalsum r1c1 r1c2 / r1c3\ncircles r1c1\nlockout r1c1 r1c3 r1c4\n"
    "valueindex r1c2 r2c3 r2c4\nfullrank 1 r1c1 right\ncolumnindex r1c1\n";
static const char variant[] = "1...\n....\n....\n....\ncage 5 r1c2 r1c3\ncage 3 r2c3 r2c4\n"
                              "cage 8 r2c1 r2c2\narrow r4c1 r3c1 r3c2\nthermo r4c3 r4c4\n";
static const char sound_variant[] = "12..\n3...\n....\n...1\ncage 7 r1c3 r1c4\nthermo r1c3 r1c4\n"
                                    "thermo r3c1 r4c1\n";
static const char areas[] = "size 2x4\n1234\n3412\nrules latin\nchaos\nchaoscount r2c2\n"
                            "connected : 1 3\nconnected : 2\n";
static const char ambiguous_text[] = "# kept\n1234\n3412\n....\n....\neven r3c1\n";
static const char wrong_cage[] = "12.4\n.4..\n..4.\n4..2\ncage 4 r1c1 r1c2 # kept\n";
static const char impossible_json[] =
    "{\"size\":4,\"grid\":[[{\"value\":1,\"given\":true},{\"value\":1,\"given\":true},{},{}],"
    "[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}";
static const char nine[] =
    "9.........4.1.8..68.2.75.9...84...7.27.....14.3...76...5.86.9.36..7.1.2.........8";

static const struct {
    bool (*run)(Use use);
    const char *puzzle;
    const char *option; /* or NULL */
    const char *value;  /* of the option, or else a detail for `run` */
} scenarios[] = {
    {convert, sound, NULL, "grid"},
    {convert, sound, NULL, "sukaku"},
    {convert, variant, NULL, "text"},
    {convert, variant, NULL, "link"},
    {edit, variant, NULL, NULL},
    {count, empty, NULL, NULL},
    {count, ambiguous, "presolve", "none"},
    {count, ambiguous, "engine", "backtrack"},
    {count, ambiguous, "engine", "dlx"},
    {count, nine, NULL, NULL},
    {count, named_kinds, NULL, NULL},
    {count_large, empty, NULL, NULL},
    {diagnose, sound, NULL, NULL},
    {diagnose, ambiguous, "limit", "2"},
    {diagnose, impossible, "all-cores", "on"},
    {diagnose, two_slips, NULL, NULL},
    {diagnose, sound, "rules", "antiking"},
    {diagnose, variant, NULL, NULL},
    {patch, two_slips, NULL, NULL},
    {patch, ambiguous_text, NULL, NULL},
    {patch, wrong_cage, NULL, NULL},
    {patch, impossible_json, NULL, NULL},
    {export, variant, NULL, "dimacs"},
    {export, two_slips, NULL, "gcnf"},
    {export, sound, NULL, "wcnf"},
    {export, variant, NULL, "opb"},
    {export, variant, NULL, "lp"},
    {export, sound, NULL, "dlx"},
    {export, sound, NULL, "col"},
    {export, areas, NULL, "dimacs"},
    {certify, sound_variant, NULL, NULL},
    {certify, areas, NULL, NULL},
    {compare, ambiguous, "probing", "binary"},
    {rate, sound_variant, NULL, NULL},
    {minimize, "1234341221434321", NULL, NULL},
    {generate, empty, NULL, NULL},
};

int scenario_count(void) {
    return (int)COUNT_OF(scenarios);
}

bool scenario_run(int index, cluecore_error **error) {
    const char *option = scenarios[index].option;
    const char *value = scenarios[index].value;
    cluecore_options *options = cluecore_options_new(error);
    cluecore_puzzle *puzzle =
        options && (!option || cluecore_options_set(options, option, value, error))
            ? cluecore_puzzle_parse(scenarios[index].puzzle, options, error)
            : NULL;
    const bool done = puzzle && scenarios[index].run(
                                    (Use){puzzle, scenarios[index].puzzle, options, value, error});
    cluecore_puzzle_free(puzzle);
    cluecore_options_free(options);
    return done;
}
