// How one match differs from another: what a comparison is about, and why a merge is refused.
#include "toolkit/sim/report/tally.h"

static void describe_cards(const Seat *from, const Seat *to, const char *owner, Text *out) {
    for (int i = 0; i < from->card_count; i++) {
        const CardTally *card = &from->cards[i];
        const char *title = text_string(&card->title);
        const CardTally *other = seat_find(to, title);
        int copies = other ? other->copies : 0;
        if (copies != card->copies)
            text_format(out, "%s's deck has %d %s, not %d\n", owner, copies, title, card->copies);
        if (other && other->checksum != card->checksum)
            text_format(out, "%s has other stats or text\n", title);
    }
    for (int i = 0; i < to->card_count; i++) {
        const char *title = text_string(&to->cards[i].title);
        if (!seat_find(from, title))
            text_format(out, "%s's deck has %d %s, not 0\n", owner, to->cards[i].copies, title);
    }
}

static void describe_seat(const Seat *from, const Seat *to, const char *owner, Text *out) {
    size_t before = out->length;
    describe_cards(from, to, owner, out);
    if (out->length == before && from->order != to->order)
        text_format(out, "%s's list is in another order\n", owner);
    if (!same_text(text_string(&from->player), text_string(&to->player)))
        text_format(out, "%s's player is %s, not %s\n", owner, text_string(&to->player),
                    text_string(&from->player));
}

void describe_changes(const Tally *from, const Tally *to, Text *out) {
    size_t before = out->length;
    for (Side side = CORP; side < SIDE_COUNT; side++)
        describe_seat(&from->seats[side], &to->seats[side], SIDE_NAMES[side], out);
    if (out->length == before && from->pool != to->pool)
        text_add(out, "the pool of cards is another, though those in the decks read the same\n");
    if (from->points_to_win != to->points_to_win)
        text_format(out, "games are to %d points, not %d\n", to->points_to_win,
                    from->points_to_win);
    if (from->turn_limit != to->turn_limit)
        text_add(out, "games have another turn limit\n");
    if (from->open_hq_access != to->open_hq_access)
        text_format(out, "accesses in HQ are %s\n",
                    to->open_hq_access ? "open, not private" : "private, not open");
}

void report_describe_changes(const Report *report, Text *out) {
    if (report->version_count > VARIANT)
        describe_changes(&report->tallies[BASELINE], &report->tallies[VARIANT], out);
}

void describe_version(const Tally *tally, Text *out) {
    for (Side side = CORP; side < SIDE_COUNT; side++)
        text_format(out, "%s (%s)%s", text_string(&tally->seats[side].deck),
                    text_string(&tally->seats[side].player), side == CORP ? " against " : "");
    if (tally->cards.length)
        text_format(out, ", with %s", tally->cards.bytes);
}

void report_describe_versions(const Report *report, Text *out) {
    for (int version = 0; version < report->version_count; version++) {
        text_add(out, version == BASELINE ? "The baseline is " : "The variant is ");
        describe_version(&report->tallies[version], out);
        text_add(out, ".\n");
    }
}

const char *report_warning(const Report *report) {
    const Tally *baseline = &report->tallies[BASELINE];
    const Tally *variant = &report->tallies[VARIANT];
    Text changes = {0};
    if (report->version_count <= VARIANT)
        return NULL;
    for (Side side = CORP; side < SIDE_COUNT; side++)
        if (baseline->pool == variant->pool)
            describe_seat(&baseline->seats[side], &variant->seats[side], "", &changes);
        else
            describe_cards(&baseline->seats[side], &variant->seats[side], "", &changes);
    bool measures = changes.length;
    text_destroy(&changes);
    return measures ? NULL
                    : "No card with other stats or text is in either deck, so these games do not "
                      "measure a change to the cards.";
}
