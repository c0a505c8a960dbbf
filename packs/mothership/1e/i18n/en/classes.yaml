classes.android.name: Android
classes.android.description: |-
  Crew close to you make Fear saves at disadvantage.

  Intellect +20, Fear +60, one more wound, and −10 to a stat of your choice. Knows Linguistics,
  Computers and Mathematics, plus one Expert or two Trained skills.
classes.android.auras.unease.name: Close to an Android
classes.android.choices.stat-penalty.name: Weak stat
classes.android.choices.stat-penalty.prompt: Choose the stat that drops by 10
classes.android.choices.stat-penalty.options.strength.name: Strength
classes.android.choices.stat-penalty.options.strength.description: >-
  Lifting, climbing and forcing things.
classes.android.choices.stat-penalty.options.speed.name: Speed
classes.android.choices.stat-penalty.options.speed.description: Reacting and getting there first.
classes.android.choices.stat-penalty.options.intellect.name: Intellect
classes.android.choices.stat-penalty.options.intellect.description: Knowing and working things out.
classes.android.choices.stat-penalty.options.combat.name: Combat
classes.android.choices.stat-penalty.options.combat.description: Landing an attack.
classes.android.choices.bonus-skills.name: Bonus skills
classes.android.choices.bonus-skills.prompt: Choose your bonus skills
classes.android.choices.bonus-skills.options.expert.name: One Expert skill (+15)
classes.android.choices.bonus-skills.options.expert.description: >-
  A bigger bonus, in a field that one of your skills leads to.
classes.android.choices.bonus-skills.options.expert.choices.expert.name: Expert skill
classes.android.choices.bonus-skills.options.expert.choices.expert.prompt: Choose an Expert skill
classes.android.choices.bonus-skills.options.trained.name: Two Trained skills (+10)
classes.android.choices.bonus-skills.options.trained.description: >-
  A smaller bonus in two new fields, with no prerequisites.
classes.android.choices.bonus-skills.options.trained.choices.trained.name: Trained skills
classes.android.choices.bonus-skills.options.trained.choices.trained.prompt: >-
  Choose two Trained skills

classes.marine.name: Marine
classes.marine.description: |-
  When you panic, crew close to you make a Fear save.

  Combat +10, Body +10, Fear +20 and one more wound. Knows Military Training and Athletics, plus one
  Expert or two Trained skills.
classes.marine.choices.bonus-skills.name: Bonus skills
classes.marine.choices.bonus-skills.prompt: Choose your bonus skills
classes.marine.choices.bonus-skills.options.expert.name: One Expert skill (+15)
classes.marine.choices.bonus-skills.options.expert.description: >-
  A bigger bonus, in a field that one of your skills leads to.
classes.marine.choices.bonus-skills.options.expert.choices.expert.name: Expert skill
classes.marine.choices.bonus-skills.options.expert.choices.expert.prompt: Choose an Expert skill
classes.marine.choices.bonus-skills.options.trained.name: Two Trained skills (+10)
classes.marine.choices.bonus-skills.options.trained.description: >-
  A smaller bonus in two new fields, with no prerequisites.
classes.marine.choices.bonus-skills.options.trained.choices.trained.name: Trained skills
classes.marine.choices.bonus-skills.options.trained.choices.trained.prompt: >-
  Choose two Trained skills

classes.scientist.name: Scientist
classes.scientist.description: |-
  When you fail a Sanity save, crew close to you gain 1 stress.

  Intellect +10, Sanity +30, and +5 to a stat of your choice. Knows a Master skill, the Expert and
  Trained skills that lead to it, and one more Trained skill.
classes.scientist.choices.stat-bonus.name: Strong stat
classes.scientist.choices.stat-bonus.prompt: Choose the stat that rises by 5
classes.scientist.choices.stat-bonus.options.strength.name: Strength
classes.scientist.choices.stat-bonus.options.strength.description: >-
  Lifting, climbing and forcing things.
classes.scientist.choices.stat-bonus.options.speed.name: Speed
classes.scientist.choices.stat-bonus.options.speed.description: Reacting and getting there first.
classes.scientist.choices.stat-bonus.options.intellect.name: Intellect
classes.scientist.choices.stat-bonus.options.intellect.description: Knowing and working things out.
classes.scientist.choices.stat-bonus.options.combat.name: Combat
classes.scientist.choices.stat-bonus.options.combat.description: Landing an attack.
classes.scientist.choices.trained.name: Trained skill
classes.scientist.choices.trained.prompt: Choose the Trained skill that starts your specialty
classes.scientist.choices.expert.name: Expert skill
classes.scientist.choices.expert.prompt: Choose the Expert skill that it leads to
classes.scientist.choices.master.name: Master skill
classes.scientist.choices.master.prompt: Choose your Master skill
classes.scientist.choices.bonus.name: Bonus skill
classes.scientist.choices.bonus.prompt: Choose one more Trained skill

classes.teamster.name: Teamster
classes.teamster.description: |-
  One panic check each session may have advantage.

  Every stat +5 and every save +10. Knows Industrial Equipment and Zero-G, plus one Trained and one
  Expert skill.
classes.teamster.choices.trained.name: Trained skill
classes.teamster.choices.trained.prompt: Choose a Trained skill
classes.teamster.choices.expert.name: Expert skill
classes.teamster.choices.expert.prompt: Choose an Expert skill
