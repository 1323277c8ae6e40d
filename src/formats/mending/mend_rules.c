/* Switching a rule on or off where the text lists rules by their words. */
#include "formats/mending/patcher.h"

#include "formats/mending/sites.h"

static RuleSet rules_named(Token word) {
    Name lower = name_printf("%.*s", word.length, word.text);
    for (char *letter = lower.text; *letter; letter++)
        *letter = to_lower(*letter);
    return rules_parse(lower.text);
}

/* Writes the words of some rules, the first of them after `before`. */
static bool try_words(Patcher *patcher, Token place, const char *before, RuleSet rules) {
    Text words = {0};
    FOR_EACH_RULE (rule, rules)
        text_printf(&words, "%s%s", words.length ? " " : before, rule_at(rule)->word);
    return words.length || words.failed ? patcher_try_text(patcher, place, &words, 1) : false;
}

static bool try_dropping(Patcher *patcher, Token line, Token word) {
    const bool is_quoted = word.text > line.text && word.text[-1] == '"' && *token_end(word) == '"';
    const Token item = is_quoted ? (Token){word.text - 1, word.length + 2} : word;
    const char *value = token_end(item) + strspn(token_end(item), ": ");
    if (is_quoted && strncmp(value, "true", 4) == 0)
        return patcher_try(patcher, (Token){value, 4}, "false");
    const Token content = content_of(line);
    const char *second = content.text + strcspn(content.text, " \t");
    const bool is_alone =
        second + strspn(second, " \t") == word.text && token_end(word) == token_end(content);
    return (is_alone && patcher_try(patcher, directive_on(patcher_lines(patcher), line), "")) ||
           patcher_try(patcher, word_in_list(line, item), "") || patcher_try(patcher, item, "");
}

static bool try_word(Patcher *patcher, Token line, Token word) {
    const RuleSet named = rules_named(word);
    const RuleSet missing = rules_minus(patcher->target->rules, patcher->puzzle->rules);
    const RuleSet stray = rules_minus(named, patcher->target->rules);
    if (rules_any(stray))
        return try_words(patcher, word, "", rules_union(rules_minus(named, stray), missing)) ||
               try_dropping(patcher, line, word);
    const Token after = {token_end(word), 0};
    return rules_any(named) &&
           ((*after.text == '"' && try_words(patcher, after, "\", \"", missing)) ||
            try_words(patcher, after, " ", missing));
}

bool mend_rule_word(Patcher *patcher) {
    static const char gaps[] = " \t\r\n,;:|\"[]{}#";
    if (rules_equal(patcher->puzzle->rules, patcher->target->rules))
        return false;
    const Token lines = patcher_lines(patcher);
    for (const char *next = lines.text; (next += strspn(next, gaps)) < token_end(lines);) {
        const Token word = {next, (int)strcspn(next, gaps)};
        if (try_word(patcher, line_around(lines, next), word))
            return true;
        next = token_end(word);
    }
    return false;
}
