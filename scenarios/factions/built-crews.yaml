# A crew for each gang that `daybreak build` found, at 250 points, against factions/gangs.
game: factions
bands:
  operators:
    models:
      boss: {class: boss, weapons: [combat_rifle]}
      made_man: {class: made_man, weapons: [combat_rifle]}
      made_man_2: {class: made_man, weapons: [missile_launcher]}
      operators_psycho: {class: operators_psycho, weapons: [combat_shotgun]}
      operators_scavver: {class: operators_scavver, weapons: [handmade_rifle]}
      operators_scavver_2: {class: operators_scavver, weapons: [marksmans_handmade]}
      operators_scavver_3: {count: 2, class: operators_scavver, weapons: [combat_rifle]}
  disciples:
    models:
      tormentor: {class: tormentor, weapons: [precision_hunting]}
      butcher: {class: butcher, weapons: [syringer]}
      butcher_2: {class: butcher, weapons: [marksmans_handmade]}
      disciples_scavver: {count: 7, class: disciples_scavver, weapons: [hunting_rifle]}
  pack:
    models:
      alpha: {class: alpha, weapons: [automatic_handmade, baseball_bat]}
      top_dog: {class: top_dog, weapons: [handmade_rifle, baseball_bat]}
      pack_scavver: {count: 7, class: pack_scavver, weapons: [handmade_rifle]}
      pack_waster: {class: pack_waster, weapons: [light_handmade]}
