// Operations that do more together than apart: a tag and what punishes it, or two lots of damage.
#include "engine/ai/judgement/judgement.h"
#include "engine/procedures/cards/cards.h"

enum { MAX_PLAYED = 3 };

typedef struct {
    const Card *played[MAX_PLAYED];
    int count;
    float start;
    Combination best;
} Line;

static bool is_harmful(Mind *mind, const Card *card) {
    return card->type == OPERATION &&
           (has_effect(mind, card, EFFECT_DAMAGE) || appraise(mind, card)->punishes_tags);
}

static bool can_come_next(Mind *mind, const Line *line, const Card *card, const Outcome *so_far) {
    for (int i = 0; i < line->count; i++)
        if (line->played[i] == card)
            return false;
    suppose_outcome(mind, so_far);
    bool playable =
        mind->game->players[CORP].clicks > 0 && can_play(mind->table, card, USUAL_TERMS);
    suppose_outcome(mind, NULL);
    return playable;
}

static void extend(Mind *mind, Line *line, const Outcome *so_far) {
    FOR_EACH_CARD (card, mind->game, ZONE_HQ) {
        if (!is_harmful(mind, card) || !can_come_next(mind, line, card, so_far))
            continue;
        Forecast forecast = {*so_far};
        rehearse_play(mind, card, &forecast);
        line->played[line->count++] = card;
        float worth = outcome_worth(mind, CORP, &forecast.outcome) - line->start;
        if (worth > line->best.worth)
            line->best = (Combination){forecast.outcome, worth, line->played[0]};
        if (line->count < MAX_PLAYED && grip_after(mind, &forecast.outcome) >= 0)
            extend(mind, line, &forecast.outcome);
        line->count--;
    }
}

// Whatever gives the tags is taken to have had a click.
static Combination best_with_tags(Mind *mind, int tags) {
    Outcome start = {.tags = (int16_t)tags};
    start.clicks[CORP] = (int16_t) - (tags && mind->game->decision.kind == IW_DECIDE_ACTION);
    Line line = {.start = outcome_worth(mind, CORP, &start)};
    extend(mind, &line, &start);
    outcome_subtract(&line.best.outcome, &start);
    return line.best;
}

void list_follow_ups(Mind *mind) {
    Combination found[1 + MAX_FOLLOWED_TAGS] = {0};
    bool armed = false;
    FOR_EACH_CARD (card, mind->game, ZONE_HQ)
        armed |= is_harmful(mind, card);
    for (int tags = 0; armed && mind->clicks[CORP] && tags <= MAX_FOLLOWED_TAGS; tags++)
        found[tags] = best_with_tags(mind, tags);
    memcpy(mind->follow_ups, found, sizeof found);
}
