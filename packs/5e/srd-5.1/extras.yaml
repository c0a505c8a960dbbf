edition: 1
tones:
  attack: { critical: good, hit: good, natural-miss: bad, miss: bad }
  spell-attack: { critical: good, hit: good, natural-miss: bad, miss: bad }
  dc: { success: good, failure: bad }
  death: { natural-twenty: good, success: good, natural-one: bad, failure: bad }
health: hp.current
turnOrder: { action: initiative }
statBlocks: { type: monster, start: monster, param: monster }
levels:
  class: { state: level, raise: level-up, lower: level-down }
refusals: [no-slot, no-ritual, dead, unconscious, incapacitated, dying, no-hit-points, not-dying, shaped]
stacks:
  - [death-saves, abilities, base-scores]
  - [spellcasting, ongoing-spells, spells-0, slots-1, slots-2, slots-3, slots-4, slots-5, slots-6, slots-7, slots-8, slots-9]
playChoices:
  spellcasting:
    - features.cleric.spellcasting/spells
    - features.druid.spellcasting/spells
    - features.paladin.spellcasting/spells
    - features.wizard.spellcasting/spells
    - features.wizard.spellcasting/copied
names:
  [
    Aldra Venn, Belric Thorne, Cassia Mourne, Dorrin Hale, Edda Wintermere, Fenwick Ash, Greta Stonewell,
    Hollis Marsh, Isolde Brack, Joram Teal, Kestrel Dunn, Lysa Harrow, Maddoc Reed, Nerys Vale, Osric Penn,
    Perrin Oake, Quilla Fane, Rurik Dale, Sable Wick, Tamber Roe, Ulla Crane, Varek Lowe, Wynne Alder,
    Yorrin Flint, Zella Moss, Bram Tallow, Corvin Shale, Dessa Lark, Emrys Cobb, Thessaly Rook,
  ]
countsSpent:
  - spellSlots.level1.used
  - spellSlots.level2.used
  - spellSlots.level3.used
  - spellSlots.level4.used
  - spellSlots.level5.used
  - spellSlots.level6.used
  - spellSlots.level7.used
  - spellSlots.level8.used
  - spellSlots.level9.used
  - pactSlots.used
  - legendary.spent
uses:
  class: { spent: hitDiceSpent, max: self.level }
  features.barbarian.rage: { spent: rageSpent, max: rage.uses }
  features.fighter.action-surge: { spent: actionSurgeSpent, max: actionSurge.uses }
  features.fighter.indomitable: { spent: indomitableSpent, max: indomitable.uses }
  features.fighter.second-wind: { spent: secondWindUsed }
  invocations.bewitching-whispers: { spent: used }
  invocations.dreadful-word: { spent: used }
  invocations.minions-of-chaos: { spent: used }
  invocations.mire-the-mind: { spent: used }
  invocations.sculptor-of-flesh: { spent: used }
  invocations.sign-of-ill-omen: { spent: used }
  invocations.thief-of-five-fates: { spent: used }
  features.bard.bardic-inspiration: { spent: bardicInspirationSpent, max: bardicInspiration.uses }
  features.cleric.channel-divinity:
    { spent: channelDivinitySpent, max: channelDivinity.left + self.channelDivinitySpent }
  features.druid.wild-shape:
    { spent: wildShapeSpent, max: 'wildShape.unlimited ? 0 : wildShape.uses' }
  features.druid.natural-recovery: { spent: naturalRecoveryUsed }
  features.monk.ki: { spent: kiSpent, max: ki.points }
  features.monk.wholeness-of-body: { spent: wholenessUsed }
  features.paladin.divine-sense: { spent: divineSenseSpent, max: divineSense.uses }
  features.paladin.lay-on-hands: { spent: layOnHandsSpent, max: layOnHands.pool }
  features.paladin.channel-divinity:
    { spent: channelDivinitySpent, max: channelDivinity.left + self.channelDivinitySpent }
  features.paladin.cleansing-touch: { spent: cleansingTouchSpent, max: cleansingTouch.uses }
  features.paladin.holy-nimbus: { spent: holyNimbusUsed }
  features.rogue.stroke-of-luck: { spent: strokeOfLuckUsed }
  features.warlock.eldritch-master: { spent: eldritchMasterUsed }
  features.warlock.dark-ones-own-luck: { spent: darkOnesOwnLuckUsed }
  features.warlock.hurl-through-hell: { spent: hurlThroughHellUsed }
  features.wizard.arcane-recovery: { spent: arcaneRecoveryUsed }
  spells.hellish-rebuke: { spent: hellishRebukeUsed }
  spells.darkness: { spent: darknessUsed }
  draconic-ancestries.black: { spent: used }
  draconic-ancestries.blue: { spent: used }
  draconic-ancestries.brass: { spent: used }
  draconic-ancestries.bronze: { spent: used }
  draconic-ancestries.copper: { spent: used }
  draconic-ancestries.gold: { spent: used }
  draconic-ancestries.green: { spent: used }
  draconic-ancestries.red: { spent: used }
  draconic-ancestries.silver: { spent: used }
  draconic-ancestries.white: { spent: used }
  traits.relentless-endurance: { spent: used }
  features.sorcerer.font-of-magic: { spent: sorceryPointsSpent, max: sorcery.points }
cards:
  - name: Purse
    values:
      - { name: Gold, value: 0, min: 0 }
      - { name: Silver, value: 0, min: 0 }
      - { name: Copper, value: 0, min: 0 }
  - name: Personality
    fields: { Traits: '', Ideal: '', Bond: '', Flaw: '' }
