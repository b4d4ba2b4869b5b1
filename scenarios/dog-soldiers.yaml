# The whole night as the supplement prints it.
game: night
