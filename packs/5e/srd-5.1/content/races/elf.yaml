id: races.elf
type: race
fields: { speed: 30, size: medium }
effects:
  - { target: abilities.dex.base, op: add, value: 2 }
  - { target: proficiencies.languages, op: grant, value: { item: languages.common } }
  - { target: proficiencies.languages, op: grant, value: { item: languages.elvish } }
grants:
  - { item: traits.darkvision }
  - { item: traits.keen-senses }
  - { item: traits.fey-ancestry }
  - { item: traits.trance }
choices:
  - id: subrace
    from: { type: subrace, where: item.race == @races.elf }
    recommend: '@subraces.high-elf'
