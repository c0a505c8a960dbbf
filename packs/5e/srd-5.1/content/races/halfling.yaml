id: races.halfling
type: race
fields: { speed: 25, size: small }
effects:
  - { target: abilities.dex.base, op: add, value: 2 }
  - { target: proficiencies.languages, op: grant, value: { item: languages.common } }
  - { target: proficiencies.languages, op: grant, value: { item: languages.halfling } }
grants:
  - { item: traits.lucky }
  - { item: traits.brave }
  - { item: traits.halfling-nimbleness }
choices:
  - id: subrace
    from: { type: subrace, where: item.race == @races.halfling }
    recommend: '@subraces.lightfoot'
