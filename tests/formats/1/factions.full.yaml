game: factions
mission: skirmish
attacker: lower_rating
sides:
  blue:
    crew: operators
    ai: expert
    tier: 1
    ploys: [teamwork, second_wind, lucky_break]
    retreats: true
    chems: {stimpak: 2}
    models:
      boss:
        class: boss
        weapons: [combat_rifle]
        count: 1
        strength: 5
        perception: 6
        endurance: 5
        charisma: 5
        intelligence: 6
        agility: 5
        luck: 3
        health: 3
      lieutenant:
        class: made_man
        weapons: [combat_rifle]
        count: 1
        strength: 4
        perception: 6
        endurance: 4
        charisma: 4
        intelligence: 5
        agility: 4
        luck: 2
        health: 2
      doctor:
        class: made_man
        weapons: [combat_rifle]
        count: 1
        strength: 4
        perception: 6
        endurance: 4
        charisma: 4
        intelligence: 5
        agility: 4
        luck: 2
        health: 2
      breacher:
        class: operators_psycho
        weapons: [combat_shotgun]
        count: 1
        strength: 4
        perception: 4
        endurance: 4
        charisma: 3
        intelligence: 4
        agility: 4
        luck: 2
        health: 1
      slugger:
        class: operators_psycho
        weapons: [10mm_pistol, baseball_bat]
        count: 1
        strength: 4
        perception: 4
        endurance: 4
        charisma: 3
        intelligence: 4
        agility: 4
        luck: 2
        health: 1
      scavver:
        class: operators_scavver
        weapons: [handmade_rifle]
        count: 2
        strength: 3
        perception: 4
        endurance: 4
        charisma: 4
        intelligence: 5
        agility: 3
        luck: 2
        health: 1
      sniper:
        class: operators_scavver
        weapons: [marksmans_handmade]
        count: 1
        strength: 3
        perception: 4
        endurance: 4
        charisma: 4
        intelligence: 5
        agility: 3
        luck: 2
        health: 1
      lookout:
        class: operators_waster
        weapons: [handmade_rifle]
        count: 1
        strength: 3
        perception: 4
        endurance: 3
        charisma: 3
        intelligence: 3
        agility: 3
        luck: 1
        health: 1
      runner: null
  steel:
    ai: greedy
    tier: 1
    ploys: [teamwork, second_wind, lucky_break]
    retreats: true
    chems: {}
    models:
      paladin:
        class: paladin
        weapons: [gauss_rifle]
        count: 1
        strength: 6
        perception: 6
        endurance: 6
        charisma: 4
        intelligence: 5
        agility: 4
        luck: 2
        health: 3
      sergeant:
        class: paladin
        weapons: [machete]
        rating: 30
        count: 1
        strength: 6
        perception: 6
        endurance: 6
        charisma: 4
        intelligence: 5
        agility: 4
        luck: 2
        health: 2
table:
  width: 36
  depth: 24
  base: 5
  large_pieces: {least: 4, most: 6, shortest: 3, longest: 6}
  small_pieces: {least: 2, most: 4, shortest: 1, longest: 3}
rulings:
  pierce_lowers_doubling: true
  maim_can_injure: false
  poison_injures_once: true
  fire_into_melee: true
  traits_need_a_hit: false
  retreat_from: second_turn
  level_points: draw
rules:
  move: 8
  long_move: 12
  back_off: 2
  harm_limit: 3
  patch_up: 2
  confusion_range: 3
  confusion_dice: 2
  radiation_range: 3
  rare_chem_total: 18
  makeshift: makeshift
limits: {rating: 250, champions: 3, grunts_per_champion: 5, doses: 3}
missions:
  skirmish:
    goal: points
    rounds: 4
    zone: 15
    search_tokens: 5
    token_spacing: 4
    score: {grunt: 2, champion: 3, leader: 3, fled: 1}
  last_model:
    goal: last_model
    rounds: 30
    zone: 15
    search_tokens: 5
    token_spacing: 4
    score: {grunt: 2, champion: 3, leader: 3, fled: 1}
chems:
  rad_x: {effect: resist_radiation, amount: 1, cost: 5, rare: false}
  psycho: {effect: bonus_dice, amount: 2, cost: 6, rare: false}
  nuka_cola: {effect: control_area, amount: 3, cost: 8, rare: false}
  stimpak: {effect: recover_harm, amount: 2, cost: 9, rare: false}
  steady: {effect: perception, amount: 1, cost: 10, rare: false}
  jet: {effect: recover_fatigue, amount: 1, cost: 15, rare: false}
weapons:
  makeshift: {type: melee, dice: 2}
  baseball_bat: {type: melee, dice: 3, wind_up: true, critical: suppress, critical_x: 1}
  hand_weapon: {type: melee, dice: 3, fast: true}
  machete: {type: melee, dice: 4, critical: maim}
  shishkebab: {type: melee, dice: 4, critical: ignite, critical_x: 2}
  sledgehammer: {type: melee, dice: 4, unwieldy: 5, wind_up: true, critical: maim}
  deathclaw_gauntlet: {type: melee, dice: 5, wind_up: true, critical: pierce}
  shock_baton: {type: melee, dice: 3, critical: maim}
  10mm_pistol: {type: pistol, range: 10, dice: 3, cqb: true, fast: true}
  pipe_revolver: {type: pistol, range: 12, dice: 3, aim: 1, cqb: true, critical: pierce}
  44_pistol: {type: pistol, range: 14, dice: 4, aim: 1, critical: pierce}
  plasma_pistol: {type: pistol, range: 12, dice: 4, cqb: true, fast: true, critical: meltdown}
  institute_pistol: {type: pistol, range: 9, dice: 3, cqb: true, critical: flush_out, critical_x: 2}
  focused_institute_pistol: {type: pistol, range: 10, dice: 4, cqb: true, critical: ignite, critical_x: 2}
  combat_rifle: {type: rifle, range: 24, dice: 4, fast: true, critical: maim}
  combat_shotgun: {type: rifle, range: 10, dice: 4, storm: 1, critical: maim}
  sawn_off_shotgun: {type: rifle, range: 8, dice: 4, cqb: true, storm: 2, critical: maim}
  handmade_rifle: {type: rifle, range: 18, dice: 4, fast: true, critical: suppress, critical_x: 2}
  light_handmade: {type: rifle, range: 12, dice: 3, bladed: true, critical: suppress, critical_x: 1}
  automatic_handmade:
    type: rifle
    range: 14
    dice: 3
    fast: true
    storm: 2
    critical: suppress
    critical_x: 2
  marksmans_handmade: {type: rifle, range: 30, dice: 2, aim: 3, critical: suppress, critical_x: 3}
  hunting_rifle: {type: rifle, range: 22, dice: 3, aim: 1, critical: pierce}
  short_hunting: {type: rifle, range: 14, dice: 3, critical: pierce}
  precision_hunting: {type: rifle, range: 24, dice: 3, aim: 2, critical: pierce}
  rangers_hunting: {type: rifle, range: 18, dice: 3, aim: 1, bladed: true, critical: pierce}
  syringer: {type: rifle, range: 16, dice: 2, aim: 2, critical: poison, critical_x: 3}
  institute_rifle: {type: rifle, range: 15, dice: 4, critical: flush_out, critical_x: 3}
  automatic_institute_rifle: {type: rifle, range: 12, dice: 4, critical: flush_out, critical_x: 4}
  scattered_institute_rifle: {type: rifle, range: 14, dice: 4, storm: 2, critical: flush_out, critical_x: 2}
  flamer:
    type: heavy
    range: 6
    dice: 4
    area: 2
    cqb: true
    critical: ignite
    critical_x: 3
  missile_launcher: {type: heavy, range: 26, dice: 5, area: 3, slow: true, critical: maim}
  minigun: {type: heavy, range: 14, dice: 4, slow: true, storm: 3, critical: pierce}
  frag_grenades:
    type: grenade
    range: 10
    dice: 3
    area: 1
    cqb: true
    critical: suppress
    critical_x: 2
  predator_grenades: {type: grenade, range: 8, dice: 4, area: 3, cqb: true, critical: maim}
  nuka_grenade:
    type: grenade
    range: 8
    dice: 5
    area: 2
    cqb: true
    irradiate: true
    one_and_done: true
    critical: maim
  synth_relay_grenade:
    type: grenade
    range: 10
    dice: 1
    area: 1
    cqb: true
    reinforcements: 1
    reinforces: gen_1_synth
  gauss_rifle: {type: rifle, range: 30, dice: 5, slow: true, critical: pierce}
classes:
  boss:
    gang: operators
    rank: leader
    strength: 5
    perception: 6
    endurance: 5
    charisma: 5
    intelligence: 6
    agility: 5
    luck: 3
    health: 3
    weapon_sets: {marksmans_handmade: 44, combat_rifle: 50, plasma_pistol + shishkebab: 51}
  made_man:
    gang: operators
    rank: champion
    strength: 4
    perception: 6
    endurance: 4
    charisma: 4
    intelligence: 5
    agility: 4
    luck: 2
    health: 2
    weapon_sets: {syringer: 31, combat_rifle: 33, combat_shotgun + frag_grenades: 38, missile_launcher: 48}
  operators_psycho:
    gang: operators
    rank: grunt
    strength: 4
    perception: 4
    endurance: 4
    charisma: 3
    intelligence: 4
    agility: 4
    luck: 2
    health: 1
    weapon_sets: {10mm_pistol: 15, combat_shotgun: 17, 10mm_pistol + hand_weapon: 21, 10mm_pistol + baseball_bat: 22}
  operators_scavver:
    gang: operators
    rank: grunt
    strength: 3
    perception: 4
    endurance: 4
    charisma: 4
    intelligence: 5
    agility: 3
    luck: 2
    health: 1
    weapon_sets: {handmade_rifle: 23, marksmans_handmade: 24, combat_rifle: 27}
  operators_waster:
    gang: operators
    rank: grunt
    strength: 3
    perception: 4
    endurance: 3
    charisma: 3
    intelligence: 3
    agility: 3
    luck: 1
    health: 1
    weapon_sets: {baseball_bat: 10, 10mm_pistol + hand_weapon: 13, handmade_rifle: 14}
  tormentor:
    gang: disciples
    rank: leader
    strength: 6
    perception: 5
    endurance: 5
    charisma: 5
    intelligence: 5
    agility: 6
    luck: 3
    health: 3
    weapon_sets: {handmade_rifle: 44, precision_hunting: 45, 44_pistol + machete: 47}
  butcher:
    gang: disciples
    rank: champion
    strength: 4
    perception: 5
    endurance: 4
    charisma: 4
    intelligence: 5
    agility: 5
    luck: 2
    health: 2
    weapon_sets: {syringer: 28, handmade_rifle: 30, marksmans_handmade: 30, 10mm_pistol + nuka_grenade: 40}
  disciples_psycho:
    gang: disciples
    rank: grunt
    strength: 5
    perception: 3
    endurance: 4
    charisma: 4
    intelligence: 3
    agility: 4
    luck: 2
    health: 1
    weapon_sets: {short_hunting: 15, light_handmade: 20, pipe_revolver + hand_weapon: 21, 10mm_pistol + machete: 21}
  disciples_scavver:
    gang: disciples
    rank: grunt
    strength: 4
    perception: 4
    endurance: 4
    charisma: 3
    intelligence: 4
    agility: 4
    luck: 2
    health: 1
    weapon_sets: {hunting_rifle: 21, handmade_rifle: 23, rangers_hunting: 23}
  disciples_waster:
    gang: disciples
    rank: grunt
    strength: 4
    perception: 3
    endurance: 3
    charisma: 3
    intelligence: 3
    agility: 3
    luck: 1
    health: 1
    weapon_sets: {short_hunting: 10, pipe_revolver + hand_weapon: 14, 10mm_pistol + hand_weapon: 15}
  alpha:
    gang: pack
    rank: leader
    strength: 5
    perception: 5
    endurance: 5
    charisma: 6
    intelligence: 6
    agility: 5
    luck: 3
    health: 3
    weapon_sets: {sawn_off_shotgun: 35, 10mm_pistol + deathclaw_gauntlet: 42, automatic_handmade + baseball_bat: 48}
  top_dog:
    gang: pack
    rank: champion
    strength: 5
    perception: 4
    endurance: 4
    charisma: 5
    intelligence: 4
    agility: 5
    luck: 2
    health: 2
    weapon_sets: {10mm_pistol + baseball_bat: 23, handmade_rifle + baseball_bat: 25, sledgehammer + predator_grenades: 33, flamer: 36}
  pack_psycho:
    gang: pack
    rank: grunt
    strength: 4
    perception: 3
    endurance: 4
    charisma: 4
    intelligence: 3
    agility: 5
    luck: 2
    health: 1
    weapon_sets: {sledgehammer: 14, light_handmade: 18, pipe_revolver + baseball_bat: 23, 10mm_pistol + hand_weapon: 23, 10mm_pistol + baseball_bat: 24}
  pack_scavver:
    gang: pack
    rank: grunt
    strength: 4
    perception: 4
    endurance: 4
    charisma: 3
    intelligence: 4
    agility: 4
    luck: 2
    health: 1
    weapon_sets: {sawn_off_shotgun: 18, handmade_rifle: 23, automatic_handmade: 27}
  pack_waster:
    gang: pack
    rank: grunt
    strength: 3
    perception: 3
    endurance: 3
    charisma: 4
    intelligence: 3
    agility: 3
    luck: 1
    health: 1
    weapon_sets: {pipe_revolver: 12, 10mm_pistol: 13, pipe_revolver + hand_weapon: 14, light_handmade: 16}
  courser:
    gang: institute
    rank: leader
    strength: 6
    perception: 7
    endurance: 6
    charisma: 6
    intelligence: 6
    agility: 7
    luck: 3
    health: 3
    weapon_sets: {synth_relay_grenade + focused_institute_pistol: 57, automatic_institute_rifle: 60}
  gen_1_synth:
    gang: institute
    rank: grunt
    strength: 3
    perception: 3
    endurance: 3
    charisma: 2
    intelligence: 2
    agility: 3
    luck: 1
    health: 1
    weapon_sets: {shock_baton: 8, institute_pistol: 9, institute_pistol + shock_baton: 11, institute_rifle: 15}
  paladin:
    rank: leader
    strength: 6
    perception: 6
    endurance: 6
    charisma: 4
    intelligence: 5
    agility: 4
    luck: 2
    health: 3
    weapon_sets: {gauss_rifle: 70}
crews:
  operators:
    boss: {class: boss, weapons: [combat_rifle]}
    lieutenant: {class: made_man, weapons: [combat_rifle]}
    doctor: {class: made_man, weapons: [syringer]}
    breacher: {class: operators_psycho, weapons: [combat_shotgun]}
    slugger: {class: operators_psycho, weapons: [10mm_pistol, baseball_bat]}
    scavver: {class: operators_scavver, weapons: [handmade_rifle], count: 2}
    sniper: {class: operators_scavver, weapons: [marksmans_handmade]}
    lookout: {class: operators_waster, weapons: [handmade_rifle]}
    runner: {class: operators_waster, weapons: [10mm_pistol, hand_weapon]}
  disciples:
    tormentor: {class: tormentor, weapons: [handmade_rifle]}
    butcher: {class: butcher, weapons: [handmade_rifle]}
    bomber: {class: butcher, weapons: [10mm_pistol, nuka_grenade]}
    slasher: {class: disciples_psycho, weapons: [10mm_pistol, machete]}
    stalker: {class: disciples_psycho, weapons: [light_handmade]}
    scavver: {class: disciples_scavver, weapons: [handmade_rifle], count: 2}
    hunter: {class: disciples_scavver, weapons: [hunting_rifle]}
    waster: {class: disciples_waster, weapons: [pipe_revolver, hand_weapon], count: 2}
  pack:
    alpha: {class: alpha, weapons: [automatic_handmade, baseball_bat]}
    top_dog: {class: top_dog, weapons: [handmade_rifle, baseball_bat]}
    torch: {class: top_dog, weapons: [flamer]}
    smasher: {class: pack_psycho, weapons: [sledgehammer]}
    slugger: {class: pack_psycho, weapons: [10mm_pistol, baseball_bat]}
    gunner: {class: pack_scavver, weapons: [automatic_handmade]}
    scavver: {class: pack_scavver, weapons: [handmade_rifle], count: 2}
    blaster: {class: pack_scavver, weapons: [sawn_off_shotgun]}
    pup: {class: pack_waster, weapons: [pipe_revolver]}
  institute:
    courser: {class: courser, weapons: [synth_relay_grenade, focused_institute_pistol]}
    trooper: {class: gen_1_synth, weapons: [institute_rifle], count: 3}
    guard: {class: gen_1_synth, weapons: [institute_pistol, shock_baton], count: 2}
