# Run for the Land Rover as soon as the first werewolves come.
escape: {from: 8pm}
carry_wounded: true
