# Two Tier 3 crews with a dose of every chem fight until one is gone.
game: factions
mission: last_model
sides:
  blue:
    crew: pack
    tier: 3
    chems: &kit {rad_x: 1, psycho: 1, nuka_cola: 1, stimpak: 1, steady: 1, jet: 1}
  red:
    crew: disciples
    tier: 3
    chems: *kit
