#include "toolkit/docs/card/card.h"

#include "interp/support/checksum.h"
#include "interp/support/memory.h"
#include "toolkit/docs/html.h"

enum { INFLUENCE_PIPS = 5, HUES = 360 };

// card.css knows the printed factions. Any other gets a hue from its name, and so always the same.
void draw_faction_attributes(const Declared *faction, Text *out) {
    uint32_t sum = checksum_add(CHECKSUM_START, faction->word, strlen(faction->word));
    html(out, " data-faction=\"%s\" style=\"--hue:%d\"", faction->word, (int)(sum % HUES));
}

static void draw_stat(const Definition *card, Stat stat, const char *name, const char *symbol,
                      Text *out) {
    if (card->stats[stat] == NO_STAT)
        return;
    html(out, "<span class=\"stat %s\" title=\"%s\"><span class=\"said\"> %s </span>",
         STAT_WORDS[stat], name, name);
    if (symbol)
        draw_symbol(symbol, "", out);
    if (card->x_stats & BIT(stat))
        html(out, "X</span>");
    else
        html(out, "%d</span>", card->stats[stat]);
}

static void draw_heading(const CardTree *card, Text *out) {
    const char *title = card->title;
    const char *subtitle = card->printed.type == IDENTITY ? strstr(title, ": ") : NULL;
    html(out, "<div class=\"heading\">");
    draw_stat(&card->printed, STAT_COST, "Cost", NULL, out);
    draw_stat(&card->printed, STAT_ADVANCEMENT, "Advancement requirement", NULL, out);
    html(out, "<div class=\"title\">");
    if (card->printed.flags & DEFINITION_UNIQUE)
        draw_symbol("unique", "Unique: ", out);
    if (subtitle)
        html(out, "%.*s<span class=\"said\">: </span><small>%s</small>", (int)(subtitle - title),
             title, subtitle + strlen(": "));
    else
        html(out, "%s", title);
    html(out, "</div></div>");
}

static void draw_picture(const CardTree *card, int face, const char *art, Text *out) {
    html(out, "<div class=\"picture\">");
    if (art)
        html(out, "<img src=\"%s\" alt=\"\">", art);
    else
        draw_artwork(card, out);
    if (face) {
        html(out, "<span class=\"ribbon\">");
        english_for_face_name(card, face, out);
        html(out, "</span>");
    } else if (card->draft_count) {
        html(out, "<span class=\"ribbon\">Draft</span>");
    }
    html(out, "</div>");
}

static void draw_type_line(const Program *program, const Definition *card, Text *out) {
    html(out, "<div class=\"type-line\"><b>%s%s</b>", CARD_TYPE_WORDS[card->type],
         card->subtype_count ? ":" : "");
    for (int i = 0; i < card->subtype_count; i++)
        html(out, "%s %s", i ? " –" : "", program->subtypes.items[card->subtypes[i]].english);
    html(out, "</div>");
}

static void draw_text(const Program *program, const CardTree *card, int face, Text *out) {
    html(out, "<div class=\"text\">");
    if (!draw_own_wording(card, face, out))
        draw_generated_face(program, card, face, out);
    if (card->presentation.flavour && face == 0)
        html(out, "<p class=\"flavour\">%s</p>", card->presentation.flavour);
    html(out, "</div>");
}

static void draw_influence(int influence, Text *out) {
    if (influence == NO_STAT)
        return;
    html(out, "<span class=\"influence\" title=\"Influence %d\">", influence);
    html(out,
         influence > INFLUENCE_PIPS ? "%d<i class=\"on\"></i>"
                                    : "<span class=\"said\"> Influence %d </span>",
         influence);
    for (int pip = 0; pip < INFLUENCE_PIPS && influence <= INFLUENCE_PIPS; pip++)
        text_add(out, pip < influence ? "<i class=\"on\"></i>" : "<i></i>");
    html(out, "</span>");
}

static void draw_stats(const CardTree *card, Text *out) {
    static const struct {
        Stat stat;
        const char *name, *symbol;
    } STATS[] = {
        {STAT_STRENGTH, "Strength", "strength"},
        {STAT_POINTS, "Agenda points", "points"},
        {STAT_MEMORY, "Memory", "memory"},
        {STAT_TRASH_COST, "Trash cost", "trash"},
        {STAT_DECK_SIZE, "Minimum deck size", "deck"},
        {STAT_INFLUENCE_LIMIT, "Influence limit", "influence"},
        {STAT_LINK, "Link", "link"},
    };
    html(out, "<div class=\"stats\">");
    for (int i = 0; i < COUNT_OF(STATS); i++)
        draw_stat(&card->printed, STATS[i].stat, STATS[i].name, STATS[i].symbol, out);
    html(out, "<span class=\"faction\">%s</span>", card->faction->english);
    draw_influence(card->printed.stats[STAT_INFLUENCE], out);
    html(out, "</div>");
}

static void draw_credits(const CardTree *card, Text *out) {
    html(out, "<div class=\"credits\"><span>");
    if (card->presentation.artist)
        html(out, "Art: %s", card->presentation.artist);
    html(out, "</span> <span>%s", card->set ? card->set->name : "");
    if (card->set && card->set->version)
        html(out, " %s", card->set->version);
    if (card->code && *card->code)
        html(out, "%s%s", card->set ? " · " : "", card->code);
    html(out, "</span></div>");
}

void draw_card(const Program *program, const CardTree *card, int face, const char *art, Text *out) {
    html(out, "<div class=\"card %s%s\"", SIDE_WORDS[card->printed.side], face ? " reverse" : "");
    draw_faction_attributes(card->faction, out);
    html(out, ">");
    draw_heading(card, out);
    draw_picture(card, face, art, out);
    draw_type_line(program, &card->printed, out);
    draw_text(program, card, face, out);
    draw_stats(card, out);
    draw_credits(card, out);
    html(out, "</div>\n");
}
