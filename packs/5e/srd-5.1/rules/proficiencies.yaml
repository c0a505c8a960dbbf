# A file saves only what the player added by hand. Classes, races and picks grant the rest.
fields:
  proficiency.bonus:
    type: integer
    min: 2
    formula: '1 + ceil((level.total > 0 ? level.total : challenge.rating) / 4)'
  proficiencies.saves:
    type: set
    of: tag
    input: true
    default: []
    members: { under: [save], except: [save.death, save.concentration] }
  proficiencies.skills:
    type: set
    of: tag
    input: true
    default: []
    members: { under: [skill] }
  proficiencies.expertise:
    type: set
    of: tag
    input: true
    default: []
    members: { under: [skill], tags: [tool.thieves-tools] }
  proficiencies.armor:
    type: set
    of: tag
    input: true
    default: []
    members: { tags: [light, medium, heavy, shield] }
  proficiencies.weapons: { type: set, of: weapon, input: true, default: [] }
  proficiencies.tools: { type: set, of: tool, input: true, default: [] }
  proficiencies.languages: { type: set, of: language, input: true, default: [] }
  # Two chips on the play sheet in place of three dozen weapons.
  proficiencies.weaponGroups: { type: set, of: tag, members: { tags: [simple, martial] } }
  proficiencies.groupedWeapons: { type: set, of: weapon }
  proficiencies.singleWeapons:
    type: set
    of: weapon
    formula: filterList(proficiencies.weapons, !(x in proficiencies.groupedWeapons))

contentTypes:
  language:
    fields:
      exotic: { type: boolean, default: false }
    effects:
      - { target: proficiencies.languages, op: grant, value: { formula: item.id } }

effects:
  - id: simple-weapons
    target: proficiencies.groupedWeapons
    op: grant
    value: { query: { type: weapon, where: "item.category == 'simple'" } }
    when: "'simple' in proficiencies.weaponGroups"
  - id: martial-weapons
    target: proficiencies.groupedWeapons
    op: grant
    value: { query: { type: weapon, where: "item.category == 'martial'" } }
    when: "'martial' in proficiencies.weaponGroups"
  - id: grouped-weapons
    target: proficiencies.weapons
    op: grant
    value: { query: { type: weapon, where: item.id in proficiencies.groupedWeapons } }
