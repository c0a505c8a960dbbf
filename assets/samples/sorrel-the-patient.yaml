# An adult green dragon, as the monster start makes it: AC 19, 207 hit points, bite +11 to hit.
specVersion: 0.4.1
id: ad625dc1-b958-462a-b1ab-302178954414
packs:
  - { id: 5e-srd-5.1, version: 0.4.0 }
values:
  5e-srd-5.1:abilities.str.base: 23
  5e-srd-5.1:abilities.dex.base: 12
  5e-srd-5.1:abilities.con.base: 21
  5e-srd-5.1:abilities.int.base: 18
  5e-srd-5.1:abilities.wis.base: 15
  5e-srd-5.1:abilities.cha.base: 17
  5e-srd-5.1:challenge.rating: 15
  5e-srd-5.1:creature.size: huge
  5e-srd-5.1:creature.type: dragon
  5e-srd-5.1:creature.alignment: lawful-evil
  5e-srd-5.1:challenge.xp: 13000
  5e-srd-5.1:combat.printedAc: 19
  5e-srd-5.1:combat.speed: 40
  5e-srd-5.1:senses.blindsight: 60
  5e-srd-5.1:senses.darkvision: 120
  5e-srd-5.1:legendary.actions: 3
  5e-srd-5.1:proficiencies.saves: [save.dex, save.con, save.wis, save.cha]
  5e-srd-5.1:proficiencies.skills:
    [skill.deception, skill.insight, skill.perception, skill.persuasion, skill.stealth]
  5e-srd-5.1:proficiencies.expertise: [skill.perception]
  5e-srd-5.1:proficiencies.languages: [5e-srd-5.1:languages.common, 5e-srd-5.1:languages.draconic]
  5e-srd-5.1:damage.immunities: [damage.poison]
  5e-srd-5.1:conditions.immunities: [5e-srd-5.1:conditions.poisoned]
  5e-srd-5.1:hp.base: 207
  5e-srd-5.1:hp.current: 207
features:
  - { id: monster, item: 5e-srd-5.1:monsters.adult-green-dragon }
  - id: legendary-resistance
    item: 5e-srd-5.1:monsters.adult-green-dragon.legendary-resistance
    state: { usesLeft: 3 }
  - id: poison-breath
    item: 5e-srd-5.1:monsters.adult-green-dragon.poison-breath
    state: { usesLeft: 1 }
  - { id: amphibious, item: 5e-srd-5.1:monsters.adult-green-dragon.amphibious }
  - { id: multiattack, item: 5e-srd-5.1:monsters.adult-green-dragon.multiattack }
  - { id: bite, item: 5e-srd-5.1:monsters.adult-green-dragon.bite }
  - { id: claw, item: 5e-srd-5.1:monsters.adult-green-dragon.claw }
  - { id: tail, item: 5e-srd-5.1:monsters.adult-green-dragon.tail }
  - { id: frightful-presence, item: 5e-srd-5.1:monsters.adult-green-dragon.frightful-presence }
  - { id: detect, item: 5e-srd-5.1:monsters.adult-green-dragon.detect }
  - { id: tail-attack, item: 5e-srd-5.1:monsters.adult-green-dragon.tail-attack }
  - { id: wing-attack, item: 5e-srd-5.1:monsters.adult-green-dragon.wing-attack }
extensions:
  app.sheaf:
    version: 1
    name: Sorrel the Patient
    folder: NPCs
    notes: |
      Has owned the only bridge over the Withy for sixty years, and takes her toll in secrets.

      - Talks first. Breathes only when three or more stand together.
      - Below 70 hit points, dives for the flooded mill and bargains from there.
