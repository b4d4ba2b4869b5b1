# A Courser and five synths (rating 124) meet a patrol of the Pack (123), written out model by model.
game: factions
sides:
  institute: {crew: institute}
  patrol:
    models:
      alpha: {class: alpha, weapons: [10mm_pistol, deathclaw_gauntlet]}
      top_dog: {class: top_dog, weapons: [sledgehammer, predator_grenades]}
      blaster: {class: pack_scavver, weapons: [sawn_off_shotgun]}
      smasher: {class: pack_psycho, weapons: [sledgehammer]}
      pup: {class: pack_waster, weapons: [light_handmade]}
