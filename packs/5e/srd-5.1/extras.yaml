edition: 1
health: hp.current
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
  invocations.bewitching-whispers: { spent: bewitchingWhispersUsed }
  invocations.dreadful-word: { spent: dreadfulWordUsed }
  invocations.minions-of-chaos: { spent: minionsOfChaosUsed }
  invocations.mire-the-mind: { spent: mireTheMindUsed }
  invocations.sculptor-of-flesh: { spent: sculptorOfFleshUsed }
  invocations.sign-of-ill-omen: { spent: signOfIllOmenUsed }
  invocations.thief-of-five-fates: { spent: thiefOfFiveFatesUsed }
