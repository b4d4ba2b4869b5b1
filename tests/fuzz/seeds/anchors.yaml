---
extends: firefight
sides:
  army:
    figures:
      "Sgt. Zoë": &veteran {rep: '5', weapon: A-3, attributes: [Crack Shot, tough]}
      twin:
        <<: [*veteran]
        star: yes
      recruit: ~
  gang: {cover: 50%, tactic: charge}
