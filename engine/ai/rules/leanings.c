#include "engine/ai/rules/leanings.h"

#include "engine/ai/rules/weighing.h"

static const Leanings LEARNED_LEANINGS = {{
#define LEANING(ploy, cue, credits) [PLOY_##ploy][CUE_##cue] = (float)(credits),
#include "engine/ai/rules/leanings.def"
#undef LEANING
}};

static const int MOST[CUE_COUNT] = {
#define CUE(name, most) most,
#include "engine/ai/rules/cues.def"
#undef CUE
};

static inline void note_amount(Glance *glance, Cue cue, float amount) {
    glance->cues[cue] = between(0, amount, (float)MOST[cue]);
}

static inline void note(Glance *glance, Cue cue, int count) {
    note_amount(glance, cue, (float)count);
}

// ---- The game

static bool could_be_agenda(const Mind *mind, const Card *card) {
    return knows(mind, card) ? card->type == AGENDA : card->server >= FIRST_REMOTE;
}

static int count_breakers(const Mind *mind, Zone zone) {
    int count = 0;
    FOR_EACH_CARD (card, mind->game, zone)
        count += is_breaker(mind, card) && knows(mind, card);
    return count;
}

static void glance_at_players(const Mind *mind, Glance *glance) {
    Side own = mind->side;
    Side other = opponent(own);
    note(glance, CUE_CLICKS, mind->clicks[mind->game->active]);
    note(glance, CUE_LAST_CLICK, mind->clicks[mind->game->active] <= 1);
    note(glance, CUE_CREDITS, mind->credits[own]);
    note(glance, CUE_POVERTY, MOST[CUE_POVERTY] - mind->credits[own]);
    note(glance, CUE_THEIR_CREDITS, mind->credits[other]);
    note(glance, CUE_THEIR_POVERTY, MOST[CUE_THEIR_POVERTY] - mind->credits[other]);
    note(glance, CUE_HAND, mind->hand[own]);
    note(glance, CUE_THIN_HAND, MOST[CUE_THIN_HAND] - mind->hand[own]);
    note(glance, CUE_THEIR_HAND, mind->hand[other]);
    note(glance, CUE_POINTS_NEEDED, mind->points_needed[own]);
    note(glance, CUE_THEIR_POINTS_NEEDED, mind->points_needed[other]);
    note(glance, CUE_MATCH_POINT, mind->points_needed[own] <= 2);
    note(glance, CUE_THEIR_MATCH_POINT, mind->points_needed[other] <= 2);
    note(glance, CUE_FULL_HAND, mind->hand[own] - mind->hand_limit[own] + 1);
    note(glance, CUE_FREE_MEMORY,
         own == RUNNER ? memory_limit(mind->table) - memory_used(mind->table) : 0);
    note(glance, CUE_TAGS, mind->tags);
    note(glance, CUE_THIN_DECK, MOST[CUE_THIN_DECK] - mind->game->piles[deck_of(own)].size);
    note(glance, CUE_NEEDS, mind->credit_need.amount - mind->credits[own]);
    note(glance, CUE_SPARES, count_in(mind, hand_of(own), own == CORP ? ICE : EVENT));
    note(glance, CUE_KEY_CARDS,
         own == CORP ? count_in(mind, ZONE_HQ, AGENDA) : count_breakers(mind, ZONE_GRIP));
}

void glance_at_game(Mind *mind, Glance *glance) {
    const Game *game = mind->game;
    Server scoring = scoring_server(mind);
    int agendas = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT)
        agendas += card->server == scoring && could_be_agenda(mind, card);
    note(glance, CUE_ALWAYS, 1);
    note(glance, CUE_TURN, game->turn);
    note(glance, CUE_OPENING, MOST[CUE_OPENING] - game->turn);
    note(glance, CUE_BREAKERS, count_breakers(mind, ZONE_RIG));
    note(glance, CUE_RIG, game->piles[ZONE_RIG].size);
    note(glance, CUE_ICE, game->piles[ZONE_ICE].size);
    note(glance, CUE_OPEN_CENTRALS,
         !game->servers[SERVER_HQ].positions + !game->servers[SERVER_RD].positions);
    note(glance, CUE_REMOTE_ICE, game->servers[scoring].positions);
    note(glance, CUE_IN_REMOTE, agendas);
    glance_at_players(mind, glance);
}

// ---- A choice

static Card *card_in_question(const Mind *mind, IwChoice choice) {
    Game *game = mind->game;
    return &game->cards[game->decision.kind == IW_DECIDE_DESTINATION  ? top_frame(mind->game)->card
                        : game->decision.kind == IW_DECIDE_MID_ACCESS ? game->accessed
                                                                      : choice.card];
}

static Server server_in_question(const Mind *mind, IwChoice choice, const Card *card) {
    return mind->aim.server                        ? mind->aim.server
           : choice.kind == IW_INSTALL_AT          ? (Server)choice.value
           : zone_in(card->zone, ZONES_IN_SERVERS) ? card->server
                                                   : NO_SERVER;
}

static void glance_at_root(Mind *mind, Server server, Glance *glance) {
    int counters = 0;
    int agendas = 0;
    float assets = 0;
    FOR_EACH_CARD (card, mind->game, ZONE_ROOT) {
        if (card->server != server)
            continue;
        counters += advancement_on(mind, card);
        agendas += could_be_agenda(mind, card);
        assets += knows(mind, card) && card->type == ASSET ? installed_worth(mind, card) : 0;
    }
    note(glance, CUE_COUNTERS, counters);
    note(glance, CUE_AGENDAS, agendas);
    note_amount(glance, CUE_ASSETS, assets);
}

// The Runner has priced a run there, if anything.
static void glance_at_ice(Mind *mind, Server server, Glance *glance) {
    int unrezzed = 0;
    int stoppers = 0;
    int credits = mind->credits[CORP];
    bool corp = mind->side == CORP;
    FOR_EACH_CARD (ice, mind->game, ZONE_ICE)
        unrezzed += ice->server == server && !card_is_rezzed(ice);
    note(glance, CUE_DEPTH, mind->game->servers[server].positions);
    note(glance, CUE_UNREZZED, unrezzed);
    note(glance, CUE_SURPRISES, fewer(unrezzed, credits / 4));
    float toll = corp ? defences(mind, server, credits, &stoppers) : (float)mind->aim.run.credits;
    note_amount(glance, CUE_TOLL, toll);
    note_amount(glance, CUE_OPENNESS,
                corp ? exposure_behind(mind, toll, stoppers) : mind->aim.run.chance);
}

static void glance_at_choice(Mind *mind, Card *card, float worth, Glance *glance) {
    const Aim *aim = &mind->aim;
    int credits = aim->outcome.credits[mind->side] - aim->run.credits;
    bool agenda = card->type == AGENDA && mind->side == CORP;
    memset(&glance->cues[CUE_GAIN], 0, (CUE_COUNT - CUE_GAIN) * sizeof *glance->cues);
    note_amount(glance, CUE_GAIN, worth);
    note_amount(glance, CUE_LOSS, -worth);
    note(glance, CUE_BY_CARD, card->id);
    note(glance, CUE_SPENT, -credits);
    note(glance, CUE_LEFT_SHORT, MOST[CUE_LEFT_SHORT] - mind->credits[mind->side] - credits);
    note(glance, CUE_DRAWN, aim->outcome.cards[mind->side] + zone_in(card->zone, ZONES_HANDS));
    note_amount(glance, CUE_POINTS,
                agenda ? (float)stat_of(mind, card, STAT_POINTS) : aim->run.prize / 10);
    note(glance, CUE_HARM, aim->outcome.damage + aim->outcome.tags);
    if (card->id && knows(mind, card))
        note(glance, CUE_COST, printed_cost(mind->table, card));
    if (card->type == ICE && mind->side == CORP)
        note_amount(glance, CUE_HINDRANCE, hindrance_of(mind, card));
    if (agenda)
        note(glance, CUE_TO_ADVANCE,
             stat_of(mind, card, STAT_ADVANCEMENT) - advancement_on(mind, card));
}

// In four parts, which a processor can add at once.
static float sum_of_products(const float *credits, const float *cues) {
    enum { LANES = 4 };
    _Static_assert(CUE_COUNT % LANES == 0, "there is none left over");
    float sums[LANES] = {0};
    for (int cue = 0; cue < CUE_COUNT; cue += LANES)
        for (int lane = 0; lane < LANES; lane++)
            sums[lane] += credits[cue + lane] * cues[cue + lane];
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

float lean(Mind *mind, int index, float worth, Glance *glance) {
    IwChoice choice = mind->game->decision.choices[index];
    Lesson *lesson = mind->notes->lesson;
    Card *card = card_in_question(mind, choice);
    Server server = server_in_question(mind, choice, card);
    glance->ploy = ploy_of(mind, choice, card, server);
    if (glance->ploy)
        glance_at_choice(mind, card, worth, glance);
    if (glance->ploy && server) {
        glance_at_root(mind, server, glance);
        glance_at_ice(mind, server, glance);
    }
    if (lesson)
        lesson->glances[index] = *glance;
    const Leanings *leanings = lesson ? lesson->leanings : &LEARNED_LEANINGS;
    return glance->ploy ? sum_of_products(leanings->credits[glance->ploy], glance->cues) : 0;
}
