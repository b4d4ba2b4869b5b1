# A Rep 5 mercenary and four more from the class list, at war with a gang.
game: campaign
band:
  class: mercenary
enemy:
  class: ganger
