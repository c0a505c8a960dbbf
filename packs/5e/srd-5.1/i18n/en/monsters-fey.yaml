monsters.blink-dog.name: Blink Dog
monsters.blink-dog.description: Medium fey, lawful good.
monsters.blink-dog.texts.languages: Blink Dog; understands Sylvan without speaking
monsters.blink-dog.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.blink-dog.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monsters.blink-dog.bite.name: Bite
monsters.blink-dog.bite.description: 'Melee +3, reach 5 ft: 4 (1d6 + 1) piercing.'
monsters.blink-dog.teleport.name: Teleport (Recharge 4–6)
monsters.blink-dog.teleport.description: >-
  It teleports up to 40 ft to a free space in sight, and may bite before or after.

monsters.dryad.name: Dryad
monsters.dryad.description: Medium fey, neutral.
monsters.dryad.texts.armor: 16 with Barkskin
monsters.dryad.texts.languages: Elvish, Sylvan
monsters.dryad.magic-resistance.name: Magic Resistance
monsters.dryad.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.dryad.innate-spellcasting.name: Innate Spellcasting
monsters.dryad.innate-spellcasting.description: >-
  By Charisma: save DC 14, +6 to hit. It needs no material components.


  **At will:** Druidcraft.


  **3/day each:** Entangle, Goodberry.


  **1/day each:** Barkskin, Pass Without Trace, Shillelagh.
monsters.dryad.speak-with-beasts-and-plants.name: Speak with Beasts and Plants
monsters.dryad.speak-with-beasts-and-plants.description: It converses freely with beasts and plants.
monsters.dryad.tree-stride.name: Tree Stride
monsters.dryad.tree-stride.description: >-
  Once a turn, for 10 ft of movement, it steps into a living tree in reach and out beside another
  within 60 ft. Both must be at least Large.
monsters.dryad.club.name: Club
monsters.dryad.club.description: 'Melee +2, reach 5 ft: 2 (1d4) bludgeoning.'
monsters.dryad.club-shillelagh.name: Club (Shillelagh)
monsters.dryad.club-shillelagh.description: >-
  Melee +6, reach 5 ft: 8 (1d8 + 4) bludgeoning, once it has cast Shillelagh.
monsters.dryad.fey-charm.name: Fey Charm
monsters.dryad.fey-charm.description: >-
  A humanoid or beast within 30 ft, if they see each other, makes a DC 14 Wisdom save or is charmed
  for 24 hours into treating her as a trusted friend. It saves again whenever her side harms it. A
  success makes it immune for 24 hours. The charm ends if she dies, leaves the plane or drops it as
  a bonus action. She can hold one humanoid and three beasts.

monsters.green-hag.name: Green Hag
monsters.green-hag.description: Medium fey, neutral evil.
monsters.green-hag.texts.armor: natural armor
monsters.green-hag.texts.languages: Common, Draconic, Sylvan
monsters.green-hag.amphibious.name: Amphibious
monsters.green-hag.amphibious.description: It breathes both air and water.
monsters.green-hag.innate-spellcasting.name: Innate Spellcasting
monsters.green-hag.innate-spellcasting.description: >-
  By Charisma: save DC 12, +4 to hit. It needs no material components.


  **At will:** Dancing Lights, Minor Illusion, Vicious Mockery.
monsters.green-hag.mimicry.name: Mimicry
monsters.green-hag.mimicry.description: >-
  It imitates animals and voices. DC 14 Insight sees through it.
monsters.green-hag.claws.name: Claws
monsters.green-hag.claws.description: 'Melee +6, reach 5 ft: 13 (2d8 + 4) slashing.'
monsters.green-hag.illusory-appearance.name: Illusory Appearance
monsters.green-hag.illusory-appearance.description: >-
  An illusion makes her and her gear look like another humanoid of similar size and shape, until she
  dies or ends it as a bonus action. Touch gives it away, as does an action and DC 20 Investigation.
monsters.green-hag.invisible-passage.name: Invisible Passage
monsters.green-hag.invisible-passage.description: >-
  She and her gear turn invisible while she concentrates, leaving no tracks. Attacking or casting
  ends this.

monsters.satyr.name: Satyr
monsters.satyr.description: Medium fey, chaotic neutral.
monsters.satyr.texts.armor: leather armor
monsters.satyr.texts.languages: Common, Elvish, Sylvan
monsters.satyr.magic-resistance.name: Magic Resistance
monsters.satyr.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.satyr.ram.name: Ram
monsters.satyr.ram.description: 'Melee +3, reach 5 ft: 6 (2d4 + 1) bludgeoning.'
monsters.satyr.shortsword.name: Shortsword
monsters.satyr.shortsword.description: 'Melee +5, reach 5 ft: 6 (1d6 + 3) piercing.'
monsters.satyr.shortbow.name: Shortbow
monsters.satyr.shortbow.description: 'Ranged +5, range 80/320 ft: 6 (1d6 + 3) piercing.'

monsters.sea-hag.name: Sea Hag
monsters.sea-hag.description: Medium fey, chaotic evil.
monsters.sea-hag.texts.armor: natural armor
monsters.sea-hag.texts.languages: Aquan, Common, Giant
monsters.sea-hag.amphibious.name: Amphibious
monsters.sea-hag.amphibious.description: It breathes both air and water.
monsters.sea-hag.horrific-appearance.name: Horrific Appearance
monsters.sea-hag.horrific-appearance.description: >-
  A humanoid that starts its turn within 30 ft and sees her true form makes a DC 11 Wisdom save or
  is frightened for 1 minute. It saves again as each of its turns ends, with disadvantage while she
  is in sight. Once it saves or recovers, it is immune for 24 hours. Unless caught off guard, it may
  look away instead, and attacks her with disadvantage until its next turn.
monsters.sea-hag.claws.name: Claws
monsters.sea-hag.claws.description: 'Melee +5, reach 5 ft: 10 (2d6 + 3) slashing.'
monsters.sea-hag.death-glare.name: Death Glare
monsters.sea-hag.death-glare.description: >-
  A frightened creature within 30 ft, if they see each other, makes a DC 11 Wisdom save or drops to
  0 hit points.
monsters.sea-hag.illusory-appearance.name: Illusory Appearance
monsters.sea-hag.illusory-appearance.description: >-
  An illusion makes her and her gear look like some other ugly humanoid of similar size and shape,
  until she dies or ends it as a bonus action. Touch gives it away, as does an action and DC 16
  Investigation.

monsters.sprite.name: Sprite
monsters.sprite.description: Tiny fey, neutral good.
monsters.sprite.texts.armor: leather armor
monsters.sprite.texts.languages: Common, Elvish, Sylvan
monsters.sprite.longsword.name: Longsword
monsters.sprite.longsword.description: 'Melee +2, reach 5 ft: 1 slashing.'
monsters.sprite.shortbow.name: Shortbow
monsters.sprite.shortbow.description: >-
  Ranged +6, range 40/160 ft: 1 piercing. DC 10 Constitution save or poisoned for 1 minute. A total
  of 5 or less also leaves it unconscious. Damage, or someone’s action, wakes it.
monsters.sprite.heart-sight.name: Heart Sight
monsters.sprite.heart-sight.description: >-
  Its touch reveals a creature’s mood, and its alignment too unless it makes a DC 10 Charisma save.
  Celestials, fiends and undead always fail.
monsters.sprite.invisibility.name: Invisibility
monsters.sprite.invisibility.description: >-
  It and its gear turn invisible while it concentrates. Attacking or casting ends this.
