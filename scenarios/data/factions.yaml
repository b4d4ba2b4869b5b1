# Fallout: Factions' missions, attributes, chems, weapons and classes, and four crews.
# Every game starts from these.
missions:
  skirmish: {goal: points, rounds: 4}
  last_model: {goal: last_model, rounds: 30}
attributes:
  # Weapon traits
  aim:
    shooting: {bonus_dice: 1, per: x, if: aimed}
    brawl: {bonus_dice: 1, per: x, if: aimed}
  area: {always: {area: 1, per: x}}
  bladed: {critical: {endurance: -1, if: makeshift}}
  bladed_bonus_die:
    about: Bladed, when rulings.bladed is bonus_die.
    brawl: {bonus_dice: 1, if: makeshift}
  cqb: {drawback: true, always: {cqb: true}}
  fast: {always: {fast: true}}
  irradiate: {always: {irradiate: true}}
  non_lethal: {drawback: true, damage: {change: {injury: harm, incapacitated: harm}}}
  one_and_done: {drawback: true, always: {one_and_done: true}}
  pulse: {always: {sweeps: true}}
  slow: {drawback: true, always: {slow: true}}
  storm: {shooting: {bonus_dice: 1, per: x, if: close}}
  unwieldy:
    drawback: true
    shooting: {bonus_needs_strength: 1, per: x}
    brawl: {bonus_needs_strength: 1, per: x}
  wind_up: {brawl: {bonus_dice: 1, if: charging}}
  # Critical effects
  flush_out: {critical: {flush_out: 1, per: x}}
  ignite: {critical: {damage: 1, per: x, each_over: agility}}
  maim: {critical: {harm: 1}}
  meltdown: {critical: {injuries: 1, resist: endurance, resist_dice: 2}}
  pierce: {critical: {endurance: -1}}
  poison:
    critical: {harm: 1, excess_injures: true, per: x, each_over: endurance, unless: other.has.machine}
  pushback: {critical: {push: 1, per: x, each_over: strength}}
  showstopper: {critical: {injuries: 1, after: injury, if: other.at_harm_limit}}
  suppress: {critical: {fatigue: 1, per: x, each_over: intelligence}}
  tranquilize:
    critical: {harm: 1, excess_injures: true, per: x, each_over: endurance, unless: other.has.machine}
  # Perks
  burly: {always: {harm_limit: 1}}
  eye_catching: {drawback: true, shooting: {ignore: other.in_cover, for: other}}
  flight: {always: {leaves_melee: true, passes_enemies: true}}
  freight_train: {always: {leaves_melee: true}}
  hardy: {always: {no_fatigue: true}}
  inspirational: {always: {control_area: 2}}
  life_giver: {round_starts: {harm: -2}}
  machine:
    always: {never_confused: true, causes_no_confusion: true, no_chems: true, no_radiation: true}
  medic:
    about: Patches up only itself, though the perk also allows a friend.
    always: {patch_up: 1}
  natural_leader: {always: {never_confused: true, lends_intelligence: true}}
  pacifist: {drawback: true, always: {cannot_shoot: true, cannot_brawl: true}}
  power_armor: {always: {no_fatigue: true, harm_limit: 1, no_radiation: true}}
  rad_resistant: {always: {no_radiation: true}}
  self_destruct: {falls: {harm: 1, around: 3}}
  sic_em: {always: {ordered_from_afar: true}}
  sniper: {shooting: {ignore: other.in_cover, if: rifle}}
  sprint: {move: {inches: 2}}
  survivalist:
    about: Passes on an attack that does only Harm. The Harm that comes with an Injury stays.
    wounded: {change: {harm: nothing}, harm_to_friend: 3}
  wide_swings: {brawl: {bonus_dice: 1, per: extra_enemy}}
  # What chems lend
  resist_radiation: {always: {no_radiation: true}}
  bonus_dice:
    shooting: {bonus_dice: 1, per: x}
    brawl: {bonus_dice: 1, per: x}
  control_area: {always: {control_area: 1, per: x}, dose: {lasts: turn}}
  recover_harm: {dose: {harm: -1, per: x}}
  perception: {shooting: {stat: 1, per: x, if: tests_perception}}
  recover_fatigue: {dose: {fatigue: -1, per: x}}
chems:
  rad_x: {effect: resist_radiation, cost: 5}
  psycho: {effect: bonus_dice, amount: 2, cost: 6}
  nuka_cola: {effect: control_area, amount: 3, cost: 8}
  stimpak: {effect: recover_harm, amount: 2, cost: 9}
  steady: {effect: perception, amount: 1, cost: 10}
  jet: {effect: recover_fatigue, amount: 1, cost: 15}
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
  automatic_handmade: {type: rifle, range: 14, dice: 3, fast: true, storm: 2, critical: suppress, critical_x: 2}
  marksmans_handmade: {type: rifle, range: 30, dice: 2, aim: 3, critical: suppress, critical_x: 3}
  hunting_rifle: {type: rifle, range: 22, dice: 3, aim: 1, critical: pierce}
  short_hunting: {type: rifle, range: 14, dice: 3, critical: pierce}
  precision_hunting: {type: rifle, range: 24, dice: 3, aim: 2, critical: pierce}
  rangers_hunting: {type: rifle, range: 18, dice: 3, aim: 1, bladed: true, critical: pierce}
  syringer: {type: rifle, range: 16, dice: 2, aim: 2, critical: poison, critical_x: 3}
  institute_rifle: {type: rifle, range: 15, dice: 4, critical: flush_out, critical_x: 3}
  automatic_institute_rifle: {type: rifle, range: 12, dice: 4, critical: flush_out, critical_x: 4}
  scattered_institute_rifle: {type: rifle, range: 14, dice: 4, storm: 2, critical: flush_out, critical_x: 2}
  flamer: {type: heavy, range: 6, dice: 4, area: 2, cqb: true, critical: ignite, critical_x: 3}
  missile_launcher: {type: heavy, range: 26, dice: 5, area: 3, slow: true, critical: maim}
  minigun: {type: heavy, range: 14, dice: 4, slow: true, storm: 3, critical: pierce}
  frag_grenades: {type: grenade, range: 10, dice: 3, area: 1, cqb: true, critical: suppress, critical_x: 2}
  predator_grenades: {type: grenade, range: 8, dice: 4, area: 3, cqb: true, critical: maim}
  nuka_grenade: {type: grenade, range: 8, dice: 5, area: 2, cqb: true, irradiate: true, one_and_done: true, critical: maim}
  synth_relay_grenade: {type: grenade, range: 10, dice: 1, area: 1, cqb: true, reinforcements: 1, reinforces: gen_1_synth}
classes:
  boss: {gang: operators, rank: leader, health: 3,
    strength: 5, perception: 6, endurance: 5, charisma: 5, intelligence: 6, agility: 5, luck: 3,
    weapon_sets: {marksmans_handmade: 44, combat_rifle: 50, plasma_pistol + shishkebab: 51}}
  made_man: {gang: operators, rank: champion, health: 2,
    strength: 4, perception: 6, endurance: 4, charisma: 4, intelligence: 5, agility: 4, luck: 2,
    weapon_sets: {syringer: 31, combat_rifle: 33, combat_shotgun + frag_grenades: 38,
      missile_launcher: 48}}
  operators_psycho: {gang: operators, rank: grunt, health: 1,
    strength: 4, perception: 4, endurance: 4, charisma: 3, intelligence: 4, agility: 4, luck: 2,
    weapon_sets: {10mm_pistol: 15, combat_shotgun: 17, 10mm_pistol + hand_weapon: 21,
      10mm_pistol + baseball_bat: 22}}
  operators_scavver: {gang: operators, rank: grunt, health: 1,
    strength: 3, perception: 4, endurance: 4, charisma: 4, intelligence: 5, agility: 3, luck: 2,
    weapon_sets: {handmade_rifle: 23, marksmans_handmade: 24, combat_rifle: 27}}
  operators_waster: {gang: operators, rank: grunt, health: 1,
    strength: 3, perception: 4, endurance: 3, charisma: 3, intelligence: 3, agility: 3, luck: 1,
    weapon_sets: {baseball_bat: 10, 10mm_pistol + hand_weapon: 13, handmade_rifle: 14}}
  tormentor: {gang: disciples, rank: leader, health: 3,
    strength: 6, perception: 5, endurance: 5, charisma: 5, intelligence: 5, agility: 6, luck: 3,
    weapon_sets: {handmade_rifle: 44, precision_hunting: 45, 44_pistol + machete: 47}}
  butcher: {gang: disciples, rank: champion, health: 2,
    strength: 4, perception: 5, endurance: 4, charisma: 4, intelligence: 5, agility: 5, luck: 2,
    weapon_sets: {syringer: 28, handmade_rifle: 30, marksmans_handmade: 30,
      10mm_pistol + nuka_grenade: 40}}
  disciples_psycho: {gang: disciples, rank: grunt, health: 1,
    strength: 5, perception: 3, endurance: 4, charisma: 4, intelligence: 3, agility: 4, luck: 2,
    weapon_sets: {short_hunting: 15, light_handmade: 20, pipe_revolver + hand_weapon: 21,
      10mm_pistol + machete: 21}}
  disciples_scavver: {gang: disciples, rank: grunt, health: 1,
    strength: 4, perception: 4, endurance: 4, charisma: 3, intelligence: 4, agility: 4, luck: 2,
    weapon_sets: {hunting_rifle: 21, handmade_rifle: 23, rangers_hunting: 23}}
  disciples_waster: {gang: disciples, rank: grunt, health: 1,
    strength: 4, perception: 3, endurance: 3, charisma: 3, intelligence: 3, agility: 3, luck: 1,
    weapon_sets: {short_hunting: 10, pipe_revolver + hand_weapon: 14,
      10mm_pistol + hand_weapon: 15}}
  alpha: {gang: pack, rank: leader, health: 3,
    strength: 5, perception: 5, endurance: 5, charisma: 6, intelligence: 6, agility: 5, luck: 3,
    weapon_sets: {sawn_off_shotgun: 35, 10mm_pistol + deathclaw_gauntlet: 42,
      automatic_handmade + baseball_bat: 48}}
  top_dog: {gang: pack, rank: champion, health: 2,
    strength: 5, perception: 4, endurance: 4, charisma: 5, intelligence: 4, agility: 5, luck: 2,
    weapon_sets: {10mm_pistol + baseball_bat: 23, handmade_rifle + baseball_bat: 25,
      sledgehammer + predator_grenades: 33, flamer: 36}}
  pack_psycho: {gang: pack, rank: grunt, health: 1,
    strength: 4, perception: 3, endurance: 4, charisma: 4, intelligence: 3, agility: 5, luck: 2,
    weapon_sets: {sledgehammer: 14, light_handmade: 18, pipe_revolver + baseball_bat: 23,
      10mm_pistol + hand_weapon: 23, 10mm_pistol + baseball_bat: 24}}
  pack_scavver: {gang: pack, rank: grunt, health: 1,
    strength: 4, perception: 4, endurance: 4, charisma: 3, intelligence: 4, agility: 4, luck: 2,
    weapon_sets: {sawn_off_shotgun: 18, handmade_rifle: 23, automatic_handmade: 27}}
  pack_waster: {gang: pack, rank: grunt, health: 1,
    strength: 3, perception: 3, endurance: 3, charisma: 4, intelligence: 3, agility: 3, luck: 1,
    weapon_sets: {pipe_revolver: 12, 10mm_pistol: 13, pipe_revolver + hand_weapon: 14,
      light_handmade: 16}}
  # The Institute's numbers come from a fan's data set, not from a printed list.
  courser: {gang: institute, rank: leader, health: 3,
    strength: 6, perception: 7, endurance: 6, charisma: 6, intelligence: 6, agility: 7, luck: 3,
    weapon_sets: {synth_relay_grenade + focused_institute_pistol: 57,
      automatic_institute_rifle: 60}}
  gen_1_synth: {gang: institute, rank: grunt, health: 1,
    strength: 3, perception: 3, endurance: 3, charisma: 2, intelligence: 2, agility: 3, luck: 1,
    weapon_sets: {shock_baton: 8, institute_pistol: 9, institute_pistol + shock_baton: 11,
      institute_rifle: 15}}
crews:
  operators: # rating 250
    boss: {class: boss, weapons: [combat_rifle]}
    lieutenant: {class: made_man, weapons: [combat_rifle]}
    doctor: {class: made_man, weapons: [syringer]}
    breacher: {class: operators_psycho, weapons: [combat_shotgun]}
    slugger: {class: operators_psycho, weapons: [10mm_pistol, baseball_bat]}
    scavver: {class: operators_scavver, weapons: [handmade_rifle], count: 2}
    sniper: {class: operators_scavver, weapons: [marksmans_handmade]}
    lookout: {class: operators_waster, weapons: [handmade_rifle]}
    runner: {class: operators_waster, weapons: [10mm_pistol, hand_weapon]}
  disciples: # rating 250
    tormentor: {class: tormentor, weapons: [handmade_rifle]}
    butcher: {class: butcher, weapons: [handmade_rifle]}
    bomber: {class: butcher, weapons: [10mm_pistol, nuka_grenade]}
    slasher: {class: disciples_psycho, weapons: [10mm_pistol, machete]}
    stalker: {class: disciples_psycho, weapons: [light_handmade]}
    scavver: {class: disciples_scavver, weapons: [handmade_rifle], count: 2}
    hunter: {class: disciples_scavver, weapons: [hunting_rifle]}
    waster: {class: disciples_waster, weapons: [pipe_revolver, hand_weapon], count: 2}
  pack: # rating 250
    alpha: {class: alpha, weapons: [automatic_handmade, baseball_bat]}
    top_dog: {class: top_dog, weapons: [handmade_rifle, baseball_bat]}
    torch: {class: top_dog, weapons: [flamer]}
    smasher: {class: pack_psycho, weapons: [sledgehammer]}
    slugger: {class: pack_psycho, weapons: [10mm_pistol, baseball_bat]}
    gunner: {class: pack_scavver, weapons: [automatic_handmade]}
    scavver: {class: pack_scavver, weapons: [handmade_rifle], count: 2}
    blaster: {class: pack_scavver, weapons: [sawn_off_shotgun]}
    pup: {class: pack_waster, weapons: [pipe_revolver]}
  institute: # rating 124
    courser: {class: courser, weapons: [synth_relay_grenade, focused_institute_pistol]}
    trooper: {class: gen_1_synth, weapons: [institute_rifle], count: 3}
    guard: {class: gen_1_synth, weapons: [institute_pistol, shock_baton], count: 2}
# Not on the sheet: what the players weigh, found by self-play. See scripts/fit_weights.py.
greedy:
  harm: 370
  fatigue: 195
  blast: 28
  ability: 23
  firepower: 25
  shot: 10
  contact: 3
  tie_up: 7
  caution: 16
  charge_caution: 5
  reach_caution: 8
  lull: 13
  distraction: 16
  most_danger: 22
  crowding: 9
  out_of_range: 6
  out_of_reach: 19
  onward: 6
  move: 16
  orders: 113
  rummage: 54
  ploy: 239
expert:
  harm: 292
  fatigue: 270
  blast: 30
  ability: 2
  firepower: 29
  shot: 10
  contact: 9
  tie_up: 9
  caution: 4
  charge_caution: 5
  reach_caution: 3
  lull: 15
  distraction: 21
  most_danger: 21
  crowding: 2
  out_of_range: 4
  out_of_reach: 4
  onward: 9
  move: 14
  orders: 145
  rummage: 72
  ploy: 188
  readiness: 9
  caution_now: 5
  reach_caution_now: 14
  attack_first: 7
  gain_first: 20
  doomed_first: 33
  patience: 92
  escape: 42
  tempo: 54
