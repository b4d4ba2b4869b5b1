// The six Actions.
#pragma once

#include "games/factions/rules/combat.h"

#ifdef LANES_TELLER
RULE const char *journey(const Match *match, int model, const Path *path) {
    Bits contacts = match->contacts[model];
    return WORDS("%s to %s%s%s", inches(path->length), where(place_of(match, model)),
                 contacts ? ", and engages " : "", story_names(match->names, contacts));
}
#endif

RULE bool may_take_orders(const Match *match, int model) {
    return fatigue_left(match, model) && !is_in(match->engaged, model);
}

// `usual` is the length that the rules allow before any effects. An effect that only lengthens the
// move is used if the path is longer.
RULE void make_move(Match *match, int model, const Path *path, int usual) {
    Scene scene = {match, {model, NOBODY}};
    Steps steps;
    gather(&scene, AT_MOVE, &steps);
    walk(match, model, path);
    for (const Step *step = steps.at; step < steps.at + steps.count; step++)
        if (match->rules->verbs[step->place].inches <= 0 || path->length > usual)
            take_plain_step(match, &scene, *step);
}

// The friends in its Control Area, and any that need not be.
RULE Bits listeners_to(const Match *match, int model) {
    Bits listeners = controlled_by(match, model, 0);
    FOR_EACH_BIT (other, friends_of(match, model) & ~listeners)
        listeners |= profile_of(match, other)->standing[ORDERED_FROM_AFAR] ? bit(other) : 0;
    return listeners;
}

RULE void give_orders(Match *match, Bits listeners) {
    FOR_EACH_BIT (model, listeners) {
        Path path;
        if (!may_take_orders(match, model) || !wants_orders(match, model, &path))
            continue;
        take_fatigue(match, model, 1);
        make_move(match, model, &path, match->rules->move);
        count_use(match, side_of(match, model), USE_ORDER);
        SAY("  On its order, %s moves %s.", who(match, model), journey(match, model, &path));
    }
}

RULE void get_moving(Match *match, int model, const Path *path) {
    const Chem *chem = choose_chem_for_orders(match, model);
    if (chem)
        take_chem(match, model, chem);
    Bits listeners = listeners_to(match, model);
    bool is_long = path->length > move_length(match, model, match->rules->move);
    if (is_long) {
        take_fatigue(match, model, 1);
        count_use(match, side_of(match, model), USE_LONG_MOVE);
    }
    make_move(match, model, path, is_long ? match->rules->long_move : match->rules->move);
    match->turn.moved_into_contact = is_in(match->engaged, model);
    SAY("%s moves %s%s.", who(match, model), journey(match, model, path),
        is_long ? ", for a second Fatigue" : "");
    give_orders(match, listeners);
}

// The chems that the total allows and the crew has room for.
RULE Bits chems_on_offer(const Match *match, int side, int total) {
    const Factions *rules = match->rules;
    Bits offered = 0;
    for (int i = 0; i < rules->chem_count; i++) {
        const Chem *chem = &rules->chems[i];
        if ((total >= rules->rare_chem_total || (!chem->is_rare && chem->cost <= total)) &&
            match->players[side].doses[i] < rules->most_doses)
            offered |= bit(i);
    }
    return offered;
}

RULE void rummage(Match *match, int model) {
    int token = first_in(tokens_in_reach(match, model)), side = side_of(match, model);
    int first = roll_d10(match), second = roll_d10(match);
    int found = choose_find(match, chems_on_offer(match, side, first + second));
    Player *player = &match->players[side];
    if (found != NOBODY) {
        player->doses[found]++;
        WITNESS(true, HAPPENED, 0, FINDS_A_CHEM + side);
    } else {
        player->caps += greater(first, second);
        player->parts += lesser(first, second);
    }
    SAY("%s rummages %s and finds %s.", who(match, model), rolled(),
        found != NOBODY ? match->rules->chems[found].name
                        : WORDS("%s and %s", counted(greater(first, second), "Cap", "Caps"),
                                counted(lesser(first, second), "Part", "Parts")));
    match->unsearched &= ~bit(token);
    SHOW(sketch_token(token, (Point){0}, 0, NULL));
    if (greater(first, second) >= match->rules->radiation_face) {
        leave_radiation(match, point_at(&match->search_tokens, token));
        SAY("  A Radiation Token takes the Search Token's place.");
    }
}

// The Active model makes one Action.
RULE void act(Match *match, const Declaration *declared) {
    int model = match->turn.model;
    take_fatigue(match, model, 1);
    count_use(match, side_of(match, model), declared->action);
    if (declared->action == GET_MOVING) {
        get_moving(match, model, &declared->path);
    } else if (declared->action == BACK_OFF) {
        walk(match, model, &declared->path);
        SAY("%s backs off to %s.", who(match, model), where(place_of(match, model)));
    } else if (declared->action == PATCH_UP) {
        match->wounds[model].harm =
            greater(match->wounds[model].harm - patch_up_amount(match, model), 0);
        SHOW(draw_model(match, model));
        SAY("%s patches up: %s.", who(match, model), state_of(match, model));
    } else if (declared->action == RUMMAGE) {
        rummage(match, model);
    } else {
        resolve_attack(match, &declared->attack);
    }
    remove_fallen(match);
    match->turn.actions |= bit(declared->action);
    match->turn.action_count++;
    SHOW(sketch_frame());
}
