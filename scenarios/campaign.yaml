# A Rep 5 mercenary and four more from the class list, at war with a gang.
game: campaign
band:
  class: mercenary
  size: 5
enemy:
  class: ganger
