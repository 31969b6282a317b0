// `icewright diff`.
#include "apps/cli/cli.h"
#include "toolkit/docs/docs.h"

static bool load_version(Cards *cards, const char *const *path) {
    cards_link(cards, path, 1, FOR_USE);
    if (cards->pool && !cards->compilation)
        text_format(&cards->problem, "%s: bytecode cannot be compared; give the .card files",
                    *path);
    return cards_report(cards) && cards->compilation;
}

static void print_changes(const Cards versions[2]) {
    Catalogue *catalogues[2];
    Text notes = {0};
    for (int i = 0; i < 2; i++)
        catalogues[i] =
            catalogue_create(versions[i].pool, versions[i].first, versions[i].compilation, NULL);
    changes_in_markdown(catalogues[0], catalogues[1], &notes);
    print_text(&notes);
    catalogue_destroy(catalogues[0]);
    catalogue_destroy(catalogues[1]);
}

static ExitStatus diff_command(const Arguments *arguments) {
    Cards versions[2];
    bool loaded = true;
    for (int i = 0; i < 2; i++)
        loaded &= load_version(&versions[i], &arguments->operands[i]);
    if (loaded)
        print_changes(versions);
    cards_destroy(&versions[0]);
    cards_destroy(&versions[1]);
    return loaded ? FINE : BAD_INPUT;
}

const Command DIFF_COMMAND = {"diff",
                              "OLD NEW",
                              "Say what changed between two versions of a set, as patch notes.",
                              "icewright diff last_week.zip night_market",
                              0,
                              0,
                              diff_command};
