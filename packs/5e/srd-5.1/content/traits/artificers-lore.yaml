id: traits.artificers-lore
type: trait
effects:
  - { target: racial.artificersLore, op: set, value: true }
  # Tops up whatever the skill already adds.
  - target: { rolls: [skill.history] }
    op: add
    value: >-
      !trained.history ? 2 * proficiency.bonus - untrained.int : 'skill.history' in
      proficiencies.expertise ? 0 : proficiency.bonus
    when: situational.artificersLore
