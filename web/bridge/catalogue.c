/* What the library offers, whatever the puzzle. */
#include "messages.h"

static json_t *list_names(const char *(*name_at)(size_t index)) {
    json_t *names = json_array();
    for (size_t i = 0; name_at(i); i++)
        names = append(names, json_string(name_at(i)));
    return names;
}

static json_t *describe_option(const char *name) {
    json_t *choices = json_array();
    for (size_t i = 0; cluecore_option_choice(name, i); i++)
        choices = append(choices, json_string(cluecore_option_choice(name, i)));
    return json_pack("{s:s, s:s, s:s*, s:o}", "name", name, "help", cluecore_option_help(name),
                     "placeholder", cluecore_option_placeholder(name), "choices", choices);
}

void answer_catalogue(Request *request) {
    json_t *options = json_array();
    for (size_t i = 0; cluecore_option_name(i); i++)
        options = append(options, describe_option(cluecore_option_name(i)));
    reply(request,
          json_pack("{s:s, s:o, s:o, s:o, s:s}", "type", "catalogue", "options", options, "exports",
                    list_names(cluecore_export_name), "rules", list_names(cluecore_rule_name),
                    "darkStyle", cluecore_view_dark_style()));
}
