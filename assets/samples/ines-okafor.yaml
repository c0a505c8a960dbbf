# A Mothership Teamster partway through a bad shift. The pack has no gear, so hers is homebrew.
specVersion: 0.4.1
id: b41e9d07-5a6c-4f83-9c12-08d7e3a65fb4
packs:
  - { id: mothership-1e, version: 0.3.0 }
homebrew:
  defaultLanguage: en
  content:
    - id: weapons.heavy-wrench
      type: weapon
      fields: { damage: 1d5 + 1, range: adjacent, woundType: blunt }
    - id: weapons.sidearm
      type: weapon
      tags: [ranged]
      fields: { damage: 1d10, magazine: 8, range: close, woundType: gunshot }
    - { id: armor.pressure-suit, type: armor, fields: { ap: 4, bulky: true } }
  i18n:
    en:
      weapons.heavy-wrench.name: Heavy wrench
      weapons.sidearm.name: Sidearm
      armor.pressure-suit.name: Pressure suit
values:
  mothership-1e:stats.strength: 38
  mothership-1e:stats.speed: 33
  mothership-1e:stats.intellect: 40
  mothership-1e:stats.combat: 31
  mothership-1e:saves.sanity: 22
  mothership-1e:saves.fear: 18
  mothership-1e:saves.body: 26
  mothership-1e:stress.current: 6
  mothership-1e:health.max: 16
  mothership-1e:health.current: 12
  mothership-1e:credits.current: 130
  mothership-1e:highScore.current: 2
features:
  - id: class
    item: mothership-1e:classes.teamster
    choices:
      trained: [{ option: mothership-1e:skills.jury-rigging }]
      expert: [{ option: mothership-1e:skills.piloting }]
inventory:
  - { id: wrench, item: homebrew:weapons.heavy-wrench, equipped: true }
  - { id: sidearm, item: homebrew:weapons.sidearm, equipped: true, state: { shots: 5 } }
  - { id: suit, item: homebrew:armor.pressure-suit, equipped: true }
extensions:
  app.sheaf:
    version: 1
    name: Ines Okafor
    notes: |
      Cargo bay 3 weighs **forty kilos more** than it did at departure.
