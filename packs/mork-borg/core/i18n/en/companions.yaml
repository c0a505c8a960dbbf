companions.ancient-gore-hound.name: Ancient gore-hound
companions.ancient-gore-hound.description: 10 HP. Attacks at DR10 for d6, and defends at DR12.
companions.hawk.name: Hawk
companions.hawk.description: 8 HP. Attacks at DR10 for d4, and defends at DR10.
companions.poltroon.name: Poltroon the Court Jester
companions.poltroon.description: Your side has +2 to attack and defend in rounds 1 and 2.
companions.poltroon.auras.capering.name: Poltroon distracts the foe
companions.barbarister.name: Barbarister the Incredible Horse
companions.barbarister.description: When willing, makes a Presence test of reasoning DR −2.
companions.hamfund.name: Hamfund the Squire
companions.hamfund.description: >-
  Carries Eurekia: 2d6 damage, drawn once a fight. Each swing has a 1 in 6 chance to kill him.
