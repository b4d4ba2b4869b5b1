# The squad does roughly what it does in the film, against a pack that gangs up on the weakest.
game: night
plan: {style: film}
tactic: cunning
