// The questions that an ability puts to a player: which cards, and which option.
#include "engine/procedures/cards/cards.h"
#include "engine/procedures/runs/runs.h"

enum { OFFER, ANSWER };

static uint8_t at_most(int wanted, int available) {
    return (uint8_t)(wanted < 0 ? 0 : wanted < available ? wanted : available);
}

static Object resolving_source(const Game *game) {
    return game->resolution_count ? game->resolutions[game->resolution_count - 1].instance.source
                                  : NO_OBJECT;
}

Frame *begin_pick(Table *table, Side side, Value candidates, int least, int most, StringId prompt) {
    int size = at_most(group_size(table->game, candidates), MAX_CARDS);
    Frame *frame = push_frame(table, FRAME_PICK, side);
    frame->pick.group = candidates;
    frame->pick.least = at_most(least, size); // 1.15.2e
    frame->pick.most = at_most(most, MAX_CARDS);
    frame->pick.prompt = prompt;
    return frame;
}

void begin_arrange(Table *table, Side side, Value cards) {
    begin_pick(table, side, cards, MAX_CARDS, MAX_CARDS, 0)->pick.arranging = true;
}

// 8.3.3
static void put_back(Table *table, const Frame *frame) {
    for (int i = frame->pick.picked - 1; i >= 0; i--) {
        Card *card = group_card(table->game, frame->pick.group, i);
        if (i == 0)
            LOG(table, ARRANGE, .side = frame->side, .amount = frame->pick.picked,
                .detail = card->zone);
        card->flags &= (uint16_t) ~(CARD_REVEALED | CARD_KNOWN_TO_CORP << opponent(frame->side));
        card_move(table, card, card->zone, false);
        card_put_after(table->game, card, 0);
    }
}

// Picks gather at the front of the candidates, which then shrink to just those.
static void finish_pick(Table *table, const Frame *frame) {
    Game *game = table->game;
    Value group = frame->pick.group;
    int picked = frame->pick.picked;
    if (frame->pick.arranging)
        put_back(table, frame);
    game->result = picked == 0   ? 0
                   : picked == 1 ? group_member(game, group, 0)
                                 : group_at(group_start(group), picked);
    if (group < 0 && group_start(group) + group_size(game, group) == game->grouped_count)
        game->grouped_count = (uint16_t)(group_start(group) + (picked > 1 ? picked : 0));
    pop_frame(table);
}

static bool can_be_swapped(Table *table, const Card *card, const Card *other) {
    Occurrence swap = swapping(NOBODY, card, other);
    return room_swap(table, &swap);
}

// Whether it could be picked along with those that have been, or with none yet, with some other.
static bool is_kin(Table *table, const Frame *frame, const Card *card) {
    Game *game = table->game;
    bool swaps = frame->pick.kinship == SWAPPABLE;
    int others =
        swaps && !frame->pick.picked ? group_size(game, frame->pick.group) : frame->pick.picked;
    for (int i = 0; frame->pick.kinship != ANY_CARDS && i < others; i++) {
        const Card *other = group_card(game, frame->pick.group, i);
        if (other &&
            (swaps ? can_be_swapped(table, card, other) : other->definition == card->definition))
            return swaps;
    }
    return !swaps;
}

static void offer_candidates(Table *table, Frame *frame) {
    Game *game = table->game;
    int size = group_size(game, frame->pick.group);
    for (int i = frame->pick.picked; i < size && frame->pick.picked < frame->pick.most; i++) {
        const Card *card = group_card(game, frame->pick.group, i);
        if (card && is_kin(table, frame, card))
            offer_card(table, IW_PICK, card);
    }
    // At a table, not stopping would tell the opponent that nothing hidden is left to pick.
    bool any = game->decision.count > 0;
    if (!any && (frame->pick.picked == frame->pick.most || !keeps_up_appearances(game))) {
        finish_pick(table, frame);
        return;
    }
    // With every candidate needed, the order of picking them is no choice.
    if (any && frame->pick.least == size && !frame->pick.arranging &&
        frame->pick.kinship != DIFFERENTLY_NAMED)
        game->decision.count = 1;
    if (!any || frame->pick.picked >= frame->pick.least)
        offer_plain(table, IW_PASS);
    if (any)
        show_asking_card(game, frame->side, resolving_source(game));
    game->decision.prompt = frame->pick.prompt;
    game->decision.picked = frame->pick.picked;
    frame->step = ANSWER;
    ask(table, frame->side, frame->pick.arranging ? IW_DECIDE_ARRANGEMENT : IW_DECIDE_TARGET);
}

static void take_pick(Game *game, Frame *frame) {
    int place = frame->pick.picked++;
    knowledge_blur(game, answered_card(game), frame->side);
    if (frame->pick.group > 0)
        return;
    Value *members = &game->grouped[group_start(frame->pick.group)];
    int found = place;
    while (object_id(as_object(members[found])) != game->answer.card)
        found++;
    Value picked = members[found];
    memmove(&members[place + 1], &members[place], (size_t)(found - place) * sizeof *members);
    members[place] = picked;
}

void pick_step(Table *table, Frame *frame) {
    if (frame->step == ANSWER && passed(table->game)) {
        finish_pick(table, frame);
        return;
    }
    if (frame->step == ANSWER)
        take_pick(table->game, frame);
    offer_candidates(table, frame);
}

static IwDecisionKind question_for(IwChoiceKind offered) {
    return offered == IW_NUMBER   ? IW_DECIDE_NUMBER
           : offered == IW_SERVER ? IW_DECIDE_SERVER
           : offered == IW_NAME   ? IW_DECIDE_NAME
                                  : IW_DECIDE_OPTION;
}

// Taking an option of one's own conditional ability is using it (9.1.6b).
static bool would_use(const Table *table, Side side) {
    const Game *game = table->game;
    const Resolution *resolving = &game->resolutions[game->resolution_count - 1];
    const Ability *ability = ability_of(table, &resolving->instance);
    return game->decision.choices[game->decision.count - 1].kind == IW_PASS && !resolving->used &&
           side == ability->controller && !(ability->flags & ABILITY_HAS_COST);
}

static Occurrence optional_use(const Table *table) {
    const Game *game = table->game;
    return use_of(table, &game->resolutions[game->resolution_count - 1].instance);
}

static bool must_decline(Table *table) {
    const Game *game = table->game;
    return game->resolutions[game->resolution_count - 1].occurrence.marks & FEIGNED ||
           (heard(table, ABILITY_PROHIBITION, HOOK(EVENT_USE), NULL) &&
            prohibited(table, optional_use(table)));
}

Frame *begin_option(Table *table, Side side) {
    IwDecision *decision = &table->game->decision;
    if (decision->count == 0)
        offer_plain(table, IW_PASS); // 9.12.3c
    bool uses = would_use(table, side);
    if (uses && must_decline(table)) {
        decision->choices[0] = decision->choices[decision->count - 1];
        decision->count = 1;
    }
    show_asking_card(table->game, side, resolving_source(table->game));
    Frame *frame = push_frame(table, FRAME_OPTION, side);
    frame->option.uses = uses;
    frame->option.offered = decision->choices[0].kind != IW_PASS;
    ask(table, side, question_for(decision->choices[0].kind));
    return frame;
}

// Whether there was anything to take can turn on hidden cards, so only its chooser is told.
static void log_passing(Table *table, const Frame *frame, const Resolution *asking) {
    Mention for_chooser = mention_trigger(table, &asking->instance, &asking->occurrence);
    Mention for_others = for_chooser;
    for_chooser.witnesses &= (Witnesses)(frame->option.offered ? BIT(frame->side) : 0);
    for_others.witnesses &= (Witnesses)~BIT(frame->side);
    LOG(table, DECLINE, .side = frame->side, .card = for_chooser, .discreet = true);
    LOG(table, NO_OPTION, .side = frame->side, .card = for_others, .discreet = true);
}

// An amount, a server or a name is logged by the effect that it is for.
void option_step(Table *table, Frame *frame) {
    Game *game = table->game;
    Resolution *asking = &game->resolutions[game->resolution_count - 1];
    if (passed(game) && table->log)
        log_passing(table, frame, asking);
    else if (game->answer.kind == IW_OPTION)
        LOG(table, CHOOSE, .side = frame->side,
            .card = mention_source(game, asking->instance.source), .text = game->answer.text,
            .discreet = true);
    else if (frame->option.announced)
        LOG(table, CHOOSE_NUMBER, .side = frame->side, .amount = game->answer.value);
    if (frame->option.uses && !passed(game)) {
        asking->used = true;
        raise_event(table, optional_use(table));
    }
    game->result = game->answer.value;
    pop_frame(table);
}
