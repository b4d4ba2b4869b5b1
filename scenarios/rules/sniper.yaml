# A sniper: cover is no help against her.
#   daybreak compare rules/sniper --change 'sides.army.figures.sergeant.attributes=[]'
extends: firefight
attributes:
  sniper:
    shooting: {ignore: other.in_cover}
sides:
  army:
    figures:
      sergeant: {rep: 4, attributes: [sniper]}
