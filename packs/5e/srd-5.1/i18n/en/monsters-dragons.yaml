monsters.adult-black-dragon.name: Adult Black Dragon
monsters.adult-black-dragon.description: Huge dragon, chaotic evil.
monsters.adult-black-dragon.texts.armor: natural armor
monsters.adult-black-dragon.texts.languages: Common, Draconic
monsters.adult-black-dragon.amphibious.name: Amphibious
monsters.adult-black-dragon.amphibious.description: It breathes both air and water.
monsters.adult-black-dragon.detect.name: Detect
monsters.adult-black-dragon.detect.description: One Perception check.
monsters.adult-black-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.adult-black-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.adult-black-dragon.multiattack.name: Multiattack
monsters.adult-black-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.adult-black-dragon.bite.name: Bite
monsters.adult-black-dragon.bite.description: >-
  Melee +11, reach 10 ft: 17 (2d10 + 6) piercing plus 4 (1d8) acid.
monsters.adult-black-dragon.claw.name: Claw
monsters.adult-black-dragon.claw.description: 'Melee +11, reach 5 ft: 13 (2d6 + 6) slashing.'
monsters.adult-black-dragon.tail.name: Tail
monsters.adult-black-dragon.tail.description: 'Melee +11, reach 15 ft: 15 (2d8 + 6) bludgeoning.'
monsters.adult-black-dragon.frightful-presence.name: Frightful Presence
monsters.adult-black-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 16 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.adult-black-dragon.acid-breath.name: Acid Breath (Recharge 5–6)
monsters.adult-black-dragon.acid-breath.description: >-
  60 ft line, 5 ft wide: 54 (12d8) acid, DC 18 Dexterity save for half.
monsters.adult-black-dragon.tail-attack.name: Tail Attack
monsters.adult-black-dragon.tail-attack.description: One Tail attack.
monsters.adult-black-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.adult-black-dragon.wing-attack.description: >-
  All within 10 ft make a DC 19 Dexterity save or take 13 (2d6 + 6) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.adult-blue-dragon.name: Adult Blue Dragon
monsters.adult-blue-dragon.description: Huge dragon, lawful evil.
monsters.adult-blue-dragon.texts.armor: natural armor
monsters.adult-blue-dragon.texts.languages: Common, Draconic
monsters.adult-blue-dragon.detect.name: Detect
monsters.adult-blue-dragon.detect.description: One Perception check.
monsters.adult-blue-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.adult-blue-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.adult-blue-dragon.multiattack.name: Multiattack
monsters.adult-blue-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.adult-blue-dragon.bite.name: Bite
monsters.adult-blue-dragon.bite.description: >-
  Melee +12, reach 10 ft: 18 (2d10 + 7) piercing plus 5 (1d10) lightning.
monsters.adult-blue-dragon.claw.name: Claw
monsters.adult-blue-dragon.claw.description: 'Melee +12, reach 5 ft: 14 (2d6 + 7) slashing.'
monsters.adult-blue-dragon.tail.name: Tail
monsters.adult-blue-dragon.tail.description: 'Melee +12, reach 15 ft: 16 (2d8 + 7) bludgeoning.'
monsters.adult-blue-dragon.frightful-presence.name: Frightful Presence
monsters.adult-blue-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 17 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.adult-blue-dragon.lightning-breath.name: Lightning Breath (Recharge 5–6)
monsters.adult-blue-dragon.lightning-breath.description: >-
  90 ft line, 5 ft wide: 66 (12d10) lightning, DC 19 Dexterity save for half.
monsters.adult-blue-dragon.tail-attack.name: Tail Attack
monsters.adult-blue-dragon.tail-attack.description: One Tail attack.
monsters.adult-blue-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.adult-blue-dragon.wing-attack.description: >-
  All within 10 ft make a DC 20 Dexterity save or take 14 (2d6 + 7) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.adult-brass-dragon.name: Adult Brass Dragon
monsters.adult-brass-dragon.description: Huge dragon, chaotic good.
monsters.adult-brass-dragon.texts.armor: natural armor
monsters.adult-brass-dragon.texts.languages: Common, Draconic
monsters.adult-brass-dragon.detect.name: Detect
monsters.adult-brass-dragon.detect.description: One Perception check.
monsters.adult-brass-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.adult-brass-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.adult-brass-dragon.multiattack.name: Multiattack
monsters.adult-brass-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.adult-brass-dragon.bite.name: Bite
monsters.adult-brass-dragon.bite.description: 'Melee +11, reach 10 ft: 17 (2d10 + 6) piercing.'
monsters.adult-brass-dragon.claw.name: Claw
monsters.adult-brass-dragon.claw.description: 'Melee +11, reach 5 ft: 13 (2d6 + 6) slashing.'
monsters.adult-brass-dragon.tail.name: Tail
monsters.adult-brass-dragon.tail.description: 'Melee +11, reach 15 ft: 15 (2d8 + 6) bludgeoning.'
monsters.adult-brass-dragon.frightful-presence.name: Frightful Presence
monsters.adult-brass-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 16 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.adult-brass-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.adult-brass-dragon.breath-weapons.description: Either Fire Breath or Sleep Breath.
monsters.adult-brass-dragon.fire-breath.name: Fire Breath
monsters.adult-brass-dragon.fire-breath.description: >-
  60 ft line, 5 ft wide: 45 (13d6) fire, DC 18 Dexterity save for half.
monsters.adult-brass-dragon.sleep-breath.name: Sleep Breath
monsters.adult-brass-dragon.sleep-breath.description: >-
  60 ft cone: DC 18 Constitution save or unconscious for 10 minutes. Damage, or someone’s action,
  wakes a sleeper.
monsters.adult-brass-dragon.tail-attack.name: Tail Attack
monsters.adult-brass-dragon.tail-attack.description: One Tail attack.
monsters.adult-brass-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.adult-brass-dragon.wing-attack.description: >-
  All within 10 ft make a DC 19 Dexterity save or take 13 (2d6 + 6) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.adult-bronze-dragon.name: Adult Bronze Dragon
monsters.adult-bronze-dragon.description: Huge dragon, lawful good.
monsters.adult-bronze-dragon.texts.armor: natural armor
monsters.adult-bronze-dragon.texts.languages: Common, Draconic
monsters.adult-bronze-dragon.amphibious.name: Amphibious
monsters.adult-bronze-dragon.amphibious.description: It breathes both air and water.
monsters.adult-bronze-dragon.change-shape.name: Change Shape
monsters.adult-bronze-dragon.change-shape.description: >-
  It becomes a humanoid or beast of its challenge rating or lower, or itself again, and reverts on
  death. Its gear merges or stays, as it likes. It keeps its hit points, Hit Dice, alignment,
  speech, mental scores, proficiencies, Legendary Resistance, lair actions and this action. All else
  is the form’s, without class features or legendary actions.
monsters.adult-bronze-dragon.detect.name: Detect
monsters.adult-bronze-dragon.detect.description: One Perception check.
monsters.adult-bronze-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.adult-bronze-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.adult-bronze-dragon.multiattack.name: Multiattack
monsters.adult-bronze-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.adult-bronze-dragon.bite.name: Bite
monsters.adult-bronze-dragon.bite.description: 'Melee +12, reach 10 ft: 18 (2d10 + 7) piercing.'
monsters.adult-bronze-dragon.claw.name: Claw
monsters.adult-bronze-dragon.claw.description: 'Melee +12, reach 5 ft: 14 (2d6 + 7) slashing.'
monsters.adult-bronze-dragon.tail.name: Tail
monsters.adult-bronze-dragon.tail.description: 'Melee +12, reach 15 ft: 16 (2d8 + 7) bludgeoning.'
monsters.adult-bronze-dragon.frightful-presence.name: Frightful Presence
monsters.adult-bronze-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 17 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.adult-bronze-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.adult-bronze-dragon.breath-weapons.description: >-
  Either Lightning Breath or Repulsion Breath.
monsters.adult-bronze-dragon.lightning-breath.name: Lightning Breath
monsters.adult-bronze-dragon.lightning-breath.description: >-
  90 ft line, 5 ft wide: 66 (12d10) lightning, DC 19 Dexterity save for half.
monsters.adult-bronze-dragon.repulsion-breath.name: Repulsion Breath
monsters.adult-bronze-dragon.repulsion-breath.description: >-
  30 ft cone: DC 19 Strength save or be pushed 60 ft away.
monsters.adult-bronze-dragon.tail-attack.name: Tail Attack
monsters.adult-bronze-dragon.tail-attack.description: One Tail attack.
monsters.adult-bronze-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.adult-bronze-dragon.wing-attack.description: >-
  All within 10 ft make a DC 20 Dexterity save or take 14 (2d6 + 7) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.adult-copper-dragon.name: Adult Copper Dragon
monsters.adult-copper-dragon.description: Huge dragon, chaotic good.
monsters.adult-copper-dragon.texts.armor: natural armor
monsters.adult-copper-dragon.texts.languages: Common, Draconic
monsters.adult-copper-dragon.detect.name: Detect
monsters.adult-copper-dragon.detect.description: One Perception check.
monsters.adult-copper-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.adult-copper-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.adult-copper-dragon.multiattack.name: Multiattack
monsters.adult-copper-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.adult-copper-dragon.bite.name: Bite
monsters.adult-copper-dragon.bite.description: 'Melee +11, reach 10 ft: 17 (2d10 + 6) piercing.'
monsters.adult-copper-dragon.claw.name: Claw
monsters.adult-copper-dragon.claw.description: 'Melee +11, reach 5 ft: 13 (2d6 + 6) slashing.'
monsters.adult-copper-dragon.tail.name: Tail
monsters.adult-copper-dragon.tail.description: 'Melee +11, reach 15 ft: 15 (2d8 + 6) bludgeoning.'
monsters.adult-copper-dragon.frightful-presence.name: Frightful Presence
monsters.adult-copper-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 16 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.adult-copper-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.adult-copper-dragon.breath-weapons.description: Either Acid Breath or Slowing Breath.
monsters.adult-copper-dragon.acid-breath.name: Acid Breath
monsters.adult-copper-dragon.acid-breath.description: >-
  60 ft line, 5 ft wide: 54 (12d8) acid, DC 18 Dexterity save for half.
monsters.adult-copper-dragon.slowing-breath.name: Slowing Breath
monsters.adult-copper-dragon.slowing-breath.description: >-
  60 ft cone: DC 18 Constitution save or be slowed for 1 minute: half speed, no reactions, one
  attack a turn, and an action or a bonus action but not both. A victim saves again as each of its
  turns ends.
monsters.adult-copper-dragon.tail-attack.name: Tail Attack
monsters.adult-copper-dragon.tail-attack.description: One Tail attack.
monsters.adult-copper-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.adult-copper-dragon.wing-attack.description: >-
  All within 10 ft make a DC 19 Dexterity save or take 13 (2d6 + 6) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.adult-gold-dragon.name: Adult Gold Dragon
monsters.adult-gold-dragon.description: Huge dragon, lawful good.
monsters.adult-gold-dragon.texts.armor: natural armor
monsters.adult-gold-dragon.texts.languages: Common, Draconic
monsters.adult-gold-dragon.amphibious.name: Amphibious
monsters.adult-gold-dragon.amphibious.description: It breathes both air and water.
monsters.adult-gold-dragon.change-shape.name: Change Shape
monsters.adult-gold-dragon.change-shape.description: >-
  It becomes a humanoid or beast of its challenge rating or lower, or itself again, and reverts on
  death. Its gear merges or stays, as it likes. It keeps its hit points, Hit Dice, alignment,
  speech, mental scores, proficiencies, Legendary Resistance, lair actions and this action. All else
  is the form’s, without class features or legendary actions.
monsters.adult-gold-dragon.detect.name: Detect
monsters.adult-gold-dragon.detect.description: One Perception check.
monsters.adult-gold-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.adult-gold-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.adult-gold-dragon.multiattack.name: Multiattack
monsters.adult-gold-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.adult-gold-dragon.bite.name: Bite
monsters.adult-gold-dragon.bite.description: 'Melee +14, reach 10 ft: 19 (2d10 + 8) piercing.'
monsters.adult-gold-dragon.claw.name: Claw
monsters.adult-gold-dragon.claw.description: 'Melee +14, reach 5 ft: 15 (2d6 + 8) slashing.'
monsters.adult-gold-dragon.tail.name: Tail
monsters.adult-gold-dragon.tail.description: 'Melee +14, reach 15 ft: 17 (2d8 + 8) bludgeoning.'
monsters.adult-gold-dragon.frightful-presence.name: Frightful Presence
monsters.adult-gold-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 21 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.adult-gold-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.adult-gold-dragon.breath-weapons.description: Either Fire Breath or Weakening Breath.
monsters.adult-gold-dragon.fire-breath.name: Fire Breath
monsters.adult-gold-dragon.fire-breath.description: >-
  60 ft cone: 66 (12d10) fire, DC 21 Dexterity save for half.
monsters.adult-gold-dragon.weakening-breath.name: Weakening Breath
monsters.adult-gold-dragon.weakening-breath.description: >-
  60 ft cone: DC 21 Strength save or 1 minute of disadvantage on attacks, checks and saves that use
  Strength. A victim saves again as each of its turns ends.
monsters.adult-gold-dragon.tail-attack.name: Tail Attack
monsters.adult-gold-dragon.tail-attack.description: One Tail attack.
monsters.adult-gold-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.adult-gold-dragon.wing-attack.description: >-
  All within 10 ft make a DC 22 Dexterity save or take 15 (2d6 + 8) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.adult-green-dragon.name: Adult Green Dragon
monsters.adult-green-dragon.description: Huge dragon, lawful evil.
monsters.adult-green-dragon.texts.armor: natural armor
monsters.adult-green-dragon.texts.languages: Common, Draconic
monsters.adult-green-dragon.amphibious.name: Amphibious
monsters.adult-green-dragon.amphibious.description: It breathes both air and water.
monsters.adult-green-dragon.detect.name: Detect
monsters.adult-green-dragon.detect.description: One Perception check.
monsters.adult-green-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.adult-green-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.adult-green-dragon.multiattack.name: Multiattack
monsters.adult-green-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.adult-green-dragon.bite.name: Bite
monsters.adult-green-dragon.bite.description: >-
  Melee +11, reach 10 ft: 17 (2d10 + 6) piercing plus 7 (2d6) poison.
monsters.adult-green-dragon.claw.name: Claw
monsters.adult-green-dragon.claw.description: 'Melee +11, reach 5 ft: 13 (2d6 + 6) slashing.'
monsters.adult-green-dragon.tail.name: Tail
monsters.adult-green-dragon.tail.description: 'Melee +11, reach 15 ft: 15 (2d8 + 6) bludgeoning.'
monsters.adult-green-dragon.frightful-presence.name: Frightful Presence
monsters.adult-green-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 16 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.adult-green-dragon.poison-breath.name: Poison Breath (Recharge 5–6)
monsters.adult-green-dragon.poison-breath.description: >-
  60 ft cone: 56 (16d6) poison, DC 18 Constitution save for half.
monsters.adult-green-dragon.tail-attack.name: Tail Attack
monsters.adult-green-dragon.tail-attack.description: One Tail attack.
monsters.adult-green-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.adult-green-dragon.wing-attack.description: >-
  All within 10 ft make a DC 19 Dexterity save or take 13 (2d6 + 6) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.adult-red-dragon.name: Adult Red Dragon
monsters.adult-red-dragon.description: Huge dragon, chaotic evil.
monsters.adult-red-dragon.texts.armor: natural armor
monsters.adult-red-dragon.texts.languages: Common, Draconic
monsters.adult-red-dragon.detect.name: Detect
monsters.adult-red-dragon.detect.description: One Perception check.
monsters.adult-red-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.adult-red-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.adult-red-dragon.multiattack.name: Multiattack
monsters.adult-red-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.adult-red-dragon.bite.name: Bite
monsters.adult-red-dragon.bite.description: >-
  Melee +14, reach 10 ft: 19 (2d10 + 8) piercing plus 7 (2d6) fire.
monsters.adult-red-dragon.claw.name: Claw
monsters.adult-red-dragon.claw.description: 'Melee +14, reach 5 ft: 15 (2d6 + 8) slashing.'
monsters.adult-red-dragon.tail.name: Tail
monsters.adult-red-dragon.tail.description: 'Melee +14, reach 15 ft: 17 (2d8 + 8) bludgeoning.'
monsters.adult-red-dragon.frightful-presence.name: Frightful Presence
monsters.adult-red-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 19 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.adult-red-dragon.fire-breath.name: Fire Breath (Recharge 5–6)
monsters.adult-red-dragon.fire-breath.description: >-
  60 ft cone: 63 (18d6) fire, DC 21 Dexterity save for half.
monsters.adult-red-dragon.tail-attack.name: Tail Attack
monsters.adult-red-dragon.tail-attack.description: One Tail attack.
monsters.adult-red-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.adult-red-dragon.wing-attack.description: >-
  All within 10 ft make a DC 22 Dexterity save or take 15 (2d6 + 8) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.adult-silver-dragon.name: Adult Silver Dragon
monsters.adult-silver-dragon.description: Huge dragon, lawful good.
monsters.adult-silver-dragon.texts.armor: natural armor
monsters.adult-silver-dragon.texts.languages: Common, Draconic
monsters.adult-silver-dragon.change-shape.name: Change Shape
monsters.adult-silver-dragon.change-shape.description: >-
  It becomes a humanoid or beast of its challenge rating or lower, or itself again, and reverts on
  death. Its gear merges or stays, as it likes. It keeps its hit points, Hit Dice, alignment,
  speech, mental scores, proficiencies, Legendary Resistance, lair actions and this action. All else
  is the form’s, without class features or legendary actions.
monsters.adult-silver-dragon.detect.name: Detect
monsters.adult-silver-dragon.detect.description: One Perception check.
monsters.adult-silver-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.adult-silver-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.adult-silver-dragon.multiattack.name: Multiattack
monsters.adult-silver-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.adult-silver-dragon.bite.name: Bite
monsters.adult-silver-dragon.bite.description: 'Melee +13, reach 10 ft: 19 (2d10 + 8) piercing.'
monsters.adult-silver-dragon.claw.name: Claw
monsters.adult-silver-dragon.claw.description: 'Melee +13, reach 5 ft: 15 (2d6 + 8) slashing.'
monsters.adult-silver-dragon.tail.name: Tail
monsters.adult-silver-dragon.tail.description: 'Melee +13, reach 15 ft: 17 (2d8 + 8) bludgeoning.'
monsters.adult-silver-dragon.frightful-presence.name: Frightful Presence
monsters.adult-silver-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 18 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.adult-silver-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.adult-silver-dragon.breath-weapons.description: Either Cold Breath or Paralyzing Breath.
monsters.adult-silver-dragon.cold-breath.name: Cold Breath
monsters.adult-silver-dragon.cold-breath.description: >-
  60 ft cone: 58 (13d8) cold, DC 20 Constitution save for half.
monsters.adult-silver-dragon.paralyzing-breath.name: Paralyzing Breath
monsters.adult-silver-dragon.paralyzing-breath.description: >-
  60 ft cone: DC 20 Constitution save or paralyzed for 1 minute. A victim saves again as each of its
  turns ends.
monsters.adult-silver-dragon.tail-attack.name: Tail Attack
monsters.adult-silver-dragon.tail-attack.description: One Tail attack.
monsters.adult-silver-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.adult-silver-dragon.wing-attack.description: >-
  All within 10 ft make a DC 22 Dexterity save or take 15 (2d6 + 8) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.adult-white-dragon.name: Adult White Dragon
monsters.adult-white-dragon.description: Huge dragon, chaotic evil.
monsters.adult-white-dragon.texts.armor: natural armor
monsters.adult-white-dragon.texts.languages: Common, Draconic
monsters.adult-white-dragon.ice-walk.name: Ice Walk
monsters.adult-white-dragon.ice-walk.description: >-
  It crosses and climbs ice without checks. Ice and snow never slow it.
monsters.adult-white-dragon.detect.name: Detect
monsters.adult-white-dragon.detect.description: One Perception check.
monsters.adult-white-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.adult-white-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.adult-white-dragon.multiattack.name: Multiattack
monsters.adult-white-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.adult-white-dragon.bite.name: Bite
monsters.adult-white-dragon.bite.description: >-
  Melee +11, reach 10 ft: 17 (2d10 + 6) piercing plus 4 (1d8) cold.
monsters.adult-white-dragon.claw.name: Claw
monsters.adult-white-dragon.claw.description: 'Melee +11, reach 5 ft: 13 (2d6 + 6) slashing.'
monsters.adult-white-dragon.tail.name: Tail
monsters.adult-white-dragon.tail.description: 'Melee +11, reach 15 ft: 15 (2d8 + 6) bludgeoning.'
monsters.adult-white-dragon.frightful-presence.name: Frightful Presence
monsters.adult-white-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 14 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.adult-white-dragon.cold-breath.name: Cold Breath (Recharge 5–6)
monsters.adult-white-dragon.cold-breath.description: >-
  60 ft cone: 54 (12d8) cold, DC 19 Constitution save for half.
monsters.adult-white-dragon.tail-attack.name: Tail Attack
monsters.adult-white-dragon.tail-attack.description: One Tail attack.
monsters.adult-white-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.adult-white-dragon.wing-attack.description: >-
  All within 10 ft make a DC 19 Dexterity save or take 13 (2d6 + 6) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.ancient-black-dragon.name: Ancient Black Dragon
monsters.ancient-black-dragon.description: Gargantuan dragon, chaotic evil.
monsters.ancient-black-dragon.texts.armor: natural armor
monsters.ancient-black-dragon.texts.languages: Common, Draconic
monsters.ancient-black-dragon.amphibious.name: Amphibious
monsters.ancient-black-dragon.amphibious.description: It breathes both air and water.
monsters.ancient-black-dragon.detect.name: Detect
monsters.ancient-black-dragon.detect.description: One Perception check.
monsters.ancient-black-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.ancient-black-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.ancient-black-dragon.multiattack.name: Multiattack
monsters.ancient-black-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.ancient-black-dragon.bite.name: Bite
monsters.ancient-black-dragon.bite.description: >-
  Melee +15, reach 15 ft: 19 (2d10 + 8) piercing plus 9 (2d8) acid.
monsters.ancient-black-dragon.claw.name: Claw
monsters.ancient-black-dragon.claw.description: 'Melee +15, reach 10 ft: 15 (2d6 + 8) slashing.'
monsters.ancient-black-dragon.tail.name: Tail
monsters.ancient-black-dragon.tail.description: 'Melee +15, reach 20 ft: 17 (2d8 + 8) bludgeoning.'
monsters.ancient-black-dragon.frightful-presence.name: Frightful Presence
monsters.ancient-black-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 19 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.ancient-black-dragon.acid-breath.name: Acid Breath (Recharge 5–6)
monsters.ancient-black-dragon.acid-breath.description: >-
  90 ft line, 10 ft wide: 67 (15d8) acid, DC 22 Dexterity save for half.
monsters.ancient-black-dragon.tail-attack.name: Tail Attack
monsters.ancient-black-dragon.tail-attack.description: One Tail attack.
monsters.ancient-black-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.ancient-black-dragon.wing-attack.description: >-
  All within 15 ft make a DC 23 Dexterity save or take 15 (2d6 + 8) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.ancient-blue-dragon.name: Ancient Blue Dragon
monsters.ancient-blue-dragon.description: Gargantuan dragon, lawful evil.
monsters.ancient-blue-dragon.texts.armor: natural armor
monsters.ancient-blue-dragon.texts.languages: Common, Draconic
monsters.ancient-blue-dragon.detect.name: Detect
monsters.ancient-blue-dragon.detect.description: One Perception check.
monsters.ancient-blue-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.ancient-blue-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.ancient-blue-dragon.multiattack.name: Multiattack
monsters.ancient-blue-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.ancient-blue-dragon.bite.name: Bite
monsters.ancient-blue-dragon.bite.description: >-
  Melee +16, reach 15 ft: 20 (2d10 + 9) piercing plus 11 (2d10) lightning.
monsters.ancient-blue-dragon.claw.name: Claw
monsters.ancient-blue-dragon.claw.description: 'Melee +16, reach 10 ft: 16 (2d6 + 9) slashing.'
monsters.ancient-blue-dragon.tail.name: Tail
monsters.ancient-blue-dragon.tail.description: 'Melee +16, reach 20 ft: 18 (2d8 + 9) bludgeoning.'
monsters.ancient-blue-dragon.frightful-presence.name: Frightful Presence
monsters.ancient-blue-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 20 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.ancient-blue-dragon.lightning-breath.name: Lightning Breath (Recharge 5–6)
monsters.ancient-blue-dragon.lightning-breath.description: >-
  120 ft line, 10 ft wide: 88 (16d10) lightning, DC 23 Dexterity save for half.
monsters.ancient-blue-dragon.tail-attack.name: Tail Attack
monsters.ancient-blue-dragon.tail-attack.description: One Tail attack.
monsters.ancient-blue-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.ancient-blue-dragon.wing-attack.description: >-
  All within 15 ft make a DC 24 Dexterity save or take 16 (2d6 + 9) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.ancient-brass-dragon.name: Ancient Brass Dragon
monsters.ancient-brass-dragon.description: Gargantuan dragon, chaotic good.
monsters.ancient-brass-dragon.texts.armor: natural armor
monsters.ancient-brass-dragon.texts.languages: Common, Draconic
monsters.ancient-brass-dragon.change-shape.name: Change Shape
monsters.ancient-brass-dragon.change-shape.description: >-
  It becomes a humanoid or beast of its challenge rating or lower, or itself again, and reverts on
  death. Its gear merges or stays, as it likes. It keeps its hit points, Hit Dice, alignment,
  speech, mental scores, proficiencies, Legendary Resistance, lair actions and this action. All else
  is the form’s, without class features or legendary actions.
monsters.ancient-brass-dragon.detect.name: Detect
monsters.ancient-brass-dragon.detect.description: One Perception check.
monsters.ancient-brass-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.ancient-brass-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.ancient-brass-dragon.multiattack.name: Multiattack
monsters.ancient-brass-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.ancient-brass-dragon.bite.name: Bite
monsters.ancient-brass-dragon.bite.description: 'Melee +14, reach 15 ft: 19 (2d10 + 8) piercing.'
monsters.ancient-brass-dragon.claw.name: Claw
monsters.ancient-brass-dragon.claw.description: 'Melee +14, reach 10 ft: 15 (2d6 + 8) slashing.'
monsters.ancient-brass-dragon.tail.name: Tail
monsters.ancient-brass-dragon.tail.description: 'Melee +14, reach 20 ft: 17 (2d8 + 8) bludgeoning.'
monsters.ancient-brass-dragon.frightful-presence.name: Frightful Presence
monsters.ancient-brass-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 18 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.ancient-brass-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.ancient-brass-dragon.breath-weapons.description: Either Fire Breath or Sleep Breath.
monsters.ancient-brass-dragon.fire-breath.name: Fire Breath
monsters.ancient-brass-dragon.fire-breath.description: >-
  90 ft line, 10 ft wide: 56 (16d6) fire, DC 21 Dexterity save for half.
monsters.ancient-brass-dragon.sleep-breath.name: Sleep Breath
monsters.ancient-brass-dragon.sleep-breath.description: >-
  90 ft cone: DC 21 Constitution save or unconscious for 10 minutes. Damage, or someone’s action,
  wakes a sleeper.
monsters.ancient-brass-dragon.tail-attack.name: Tail Attack
monsters.ancient-brass-dragon.tail-attack.description: One Tail attack.
monsters.ancient-brass-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.ancient-brass-dragon.wing-attack.description: >-
  All within 15 ft make a DC 22 Dexterity save or take 15 (2d6 + 8) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.ancient-bronze-dragon.name: Ancient Bronze Dragon
monsters.ancient-bronze-dragon.description: Gargantuan dragon, lawful good.
monsters.ancient-bronze-dragon.texts.armor: natural armor
monsters.ancient-bronze-dragon.texts.languages: Common, Draconic
monsters.ancient-bronze-dragon.amphibious.name: Amphibious
monsters.ancient-bronze-dragon.amphibious.description: It breathes both air and water.
monsters.ancient-bronze-dragon.change-shape.name: Change Shape
monsters.ancient-bronze-dragon.change-shape.description: >-
  It becomes a humanoid or beast of its challenge rating or lower, or itself again, and reverts on
  death. Its gear merges or stays, as it likes. It keeps its hit points, Hit Dice, alignment,
  speech, mental scores, proficiencies, Legendary Resistance, lair actions and this action. All else
  is the form’s, without class features or legendary actions.
monsters.ancient-bronze-dragon.detect.name: Detect
monsters.ancient-bronze-dragon.detect.description: One Perception check.
monsters.ancient-bronze-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.ancient-bronze-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.ancient-bronze-dragon.multiattack.name: Multiattack
monsters.ancient-bronze-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.ancient-bronze-dragon.bite.name: Bite
monsters.ancient-bronze-dragon.bite.description: 'Melee +16, reach 15 ft: 20 (2d10 + 9) piercing.'
monsters.ancient-bronze-dragon.claw.name: Claw
monsters.ancient-bronze-dragon.claw.description: 'Melee +16, reach 10 ft: 16 (2d6 + 9) slashing.'
monsters.ancient-bronze-dragon.tail.name: Tail
monsters.ancient-bronze-dragon.tail.description: 'Melee +16, reach 20 ft: 18 (2d8 + 9) bludgeoning.'
monsters.ancient-bronze-dragon.frightful-presence.name: Frightful Presence
monsters.ancient-bronze-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 20 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.ancient-bronze-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.ancient-bronze-dragon.breath-weapons.description: >-
  Either Lightning Breath or Repulsion Breath.
monsters.ancient-bronze-dragon.lightning-breath.name: Lightning Breath
monsters.ancient-bronze-dragon.lightning-breath.description: >-
  120 ft line, 10 ft wide: 88 (16d10) lightning, DC 23 Dexterity save for half.
monsters.ancient-bronze-dragon.repulsion-breath.name: Repulsion Breath
monsters.ancient-bronze-dragon.repulsion-breath.description: >-
  30 ft cone: DC 23 Strength save or be pushed 60 ft away.
monsters.ancient-bronze-dragon.tail-attack.name: Tail Attack
monsters.ancient-bronze-dragon.tail-attack.description: One Tail attack.
monsters.ancient-bronze-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.ancient-bronze-dragon.wing-attack.description: >-
  All within 15 ft make a DC 24 Dexterity save or take 16 (2d6 + 9) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.ancient-copper-dragon.name: Ancient Copper Dragon
monsters.ancient-copper-dragon.description: Gargantuan dragon, chaotic good.
monsters.ancient-copper-dragon.texts.armor: natural armor
monsters.ancient-copper-dragon.texts.languages: Common, Draconic
monsters.ancient-copper-dragon.change-shape.name: Change Shape
monsters.ancient-copper-dragon.change-shape.description: >-
  It becomes a humanoid or beast of its challenge rating or lower, or itself again, and reverts on
  death. Its gear merges or stays, as it likes. It keeps its hit points, Hit Dice, alignment,
  speech, mental scores, proficiencies, Legendary Resistance, lair actions and this action. All else
  is the form’s, without class features or legendary actions.
monsters.ancient-copper-dragon.detect.name: Detect
monsters.ancient-copper-dragon.detect.description: One Perception check.
monsters.ancient-copper-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.ancient-copper-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.ancient-copper-dragon.multiattack.name: Multiattack
monsters.ancient-copper-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.ancient-copper-dragon.bite.name: Bite
monsters.ancient-copper-dragon.bite.description: 'Melee +15, reach 15 ft: 19 (2d10 + 8) piercing.'
monsters.ancient-copper-dragon.claw.name: Claw
monsters.ancient-copper-dragon.claw.description: 'Melee +15, reach 10 ft: 15 (2d6 + 8) slashing.'
monsters.ancient-copper-dragon.tail.name: Tail
monsters.ancient-copper-dragon.tail.description: 'Melee +15, reach 20 ft: 17 (2d8 + 8) bludgeoning.'
monsters.ancient-copper-dragon.frightful-presence.name: Frightful Presence
monsters.ancient-copper-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 19 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.ancient-copper-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.ancient-copper-dragon.breath-weapons.description: Either Acid Breath or Slowing Breath.
monsters.ancient-copper-dragon.acid-breath.name: Acid Breath
monsters.ancient-copper-dragon.acid-breath.description: >-
  90 ft line, 10 ft wide: 63 (14d8) acid, DC 22 Dexterity save for half.
monsters.ancient-copper-dragon.slowing-breath.name: Slowing Breath
monsters.ancient-copper-dragon.slowing-breath.description: >-
  90 ft cone: DC 22 Constitution save or be slowed for 1 minute: half speed, no reactions, one
  attack a turn, and an action or a bonus action but not both. A victim saves again as each of its
  turns ends.
monsters.ancient-copper-dragon.tail-attack.name: Tail Attack
monsters.ancient-copper-dragon.tail-attack.description: One Tail attack.
monsters.ancient-copper-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.ancient-copper-dragon.wing-attack.description: >-
  All within 15 ft make a DC 23 Dexterity save or take 15 (2d6 + 8) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.ancient-gold-dragon.name: Ancient Gold Dragon
monsters.ancient-gold-dragon.description: Gargantuan dragon, lawful good.
monsters.ancient-gold-dragon.texts.armor: natural armor
monsters.ancient-gold-dragon.texts.languages: Common, Draconic
monsters.ancient-gold-dragon.amphibious.name: Amphibious
monsters.ancient-gold-dragon.amphibious.description: It breathes both air and water.
monsters.ancient-gold-dragon.change-shape.name: Change Shape
monsters.ancient-gold-dragon.change-shape.description: >-
  It becomes a humanoid or beast of its challenge rating or lower, or itself again, and reverts on
  death. Its gear merges or stays, as it likes. It keeps its hit points, Hit Dice, alignment,
  speech, mental scores, proficiencies, Legendary Resistance, lair actions and this action. All else
  is the form’s, without class features or legendary actions.
monsters.ancient-gold-dragon.detect.name: Detect
monsters.ancient-gold-dragon.detect.description: One Perception check.
monsters.ancient-gold-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.ancient-gold-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.ancient-gold-dragon.multiattack.name: Multiattack
monsters.ancient-gold-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.ancient-gold-dragon.bite.name: Bite
monsters.ancient-gold-dragon.bite.description: 'Melee +17, reach 15 ft: 21 (2d10 + 10) piercing.'
monsters.ancient-gold-dragon.claw.name: Claw
monsters.ancient-gold-dragon.claw.description: 'Melee +17, reach 10 ft: 17 (2d6 + 10) slashing.'
monsters.ancient-gold-dragon.tail.name: Tail
monsters.ancient-gold-dragon.tail.description: 'Melee +17, reach 20 ft: 19 (2d8 + 10) bludgeoning.'
monsters.ancient-gold-dragon.frightful-presence.name: Frightful Presence
monsters.ancient-gold-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 24 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.ancient-gold-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.ancient-gold-dragon.breath-weapons.description: Either Fire Breath or Weakening Breath.
monsters.ancient-gold-dragon.fire-breath.name: Fire Breath
monsters.ancient-gold-dragon.fire-breath.description: >-
  90 ft cone: 71 (13d10) fire, DC 24 Dexterity save for half.
monsters.ancient-gold-dragon.weakening-breath.name: Weakening Breath
monsters.ancient-gold-dragon.weakening-breath.description: >-
  90 ft cone: DC 24 Strength save or 1 minute of disadvantage on attacks, checks and saves that use
  Strength. A victim saves again as each of its turns ends.
monsters.ancient-gold-dragon.tail-attack.name: Tail Attack
monsters.ancient-gold-dragon.tail-attack.description: One Tail attack.
monsters.ancient-gold-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.ancient-gold-dragon.wing-attack.description: >-
  All within 15 ft make a DC 25 Dexterity save or take 17 (2d6 + 10) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.ancient-green-dragon.name: Ancient Green Dragon
monsters.ancient-green-dragon.description: Gargantuan dragon, lawful evil.
monsters.ancient-green-dragon.texts.armor: natural armor
monsters.ancient-green-dragon.texts.languages: Common, Draconic
monsters.ancient-green-dragon.amphibious.name: Amphibious
monsters.ancient-green-dragon.amphibious.description: It breathes both air and water.
monsters.ancient-green-dragon.detect.name: Detect
monsters.ancient-green-dragon.detect.description: One Perception check.
monsters.ancient-green-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.ancient-green-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.ancient-green-dragon.multiattack.name: Multiattack
monsters.ancient-green-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.ancient-green-dragon.bite.name: Bite
monsters.ancient-green-dragon.bite.description: >-
  Melee +15, reach 15 ft: 19 (2d10 + 8) piercing plus 10 (3d6) poison.
monsters.ancient-green-dragon.claw.name: Claw
monsters.ancient-green-dragon.claw.description: 'Melee +15, reach 10 ft: 22 (4d6 + 8) slashing.'
monsters.ancient-green-dragon.tail.name: Tail
monsters.ancient-green-dragon.tail.description: 'Melee +15, reach 20 ft: 17 (2d8 + 8) bludgeoning.'
monsters.ancient-green-dragon.frightful-presence.name: Frightful Presence
monsters.ancient-green-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 19 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.ancient-green-dragon.poison-breath.name: Poison Breath (Recharge 5–6)
monsters.ancient-green-dragon.poison-breath.description: >-
  90 ft cone: 77 (22d6) poison, DC 22 Constitution save for half.
monsters.ancient-green-dragon.tail-attack.name: Tail Attack
monsters.ancient-green-dragon.tail-attack.description: One Tail attack.
monsters.ancient-green-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.ancient-green-dragon.wing-attack.description: >-
  All within 15 ft make a DC 23 Dexterity save or take 15 (2d6 + 8) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.ancient-red-dragon.name: Ancient Red Dragon
monsters.ancient-red-dragon.description: Gargantuan dragon, chaotic evil.
monsters.ancient-red-dragon.texts.armor: natural armor
monsters.ancient-red-dragon.texts.languages: Common, Draconic
monsters.ancient-red-dragon.detect.name: Detect
monsters.ancient-red-dragon.detect.description: One Perception check.
monsters.ancient-red-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.ancient-red-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.ancient-red-dragon.multiattack.name: Multiattack
monsters.ancient-red-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.ancient-red-dragon.bite.name: Bite
monsters.ancient-red-dragon.bite.description: >-
  Melee +17, reach 15 ft: 21 (2d10 + 10) piercing plus 14 (4d6) fire.
monsters.ancient-red-dragon.claw.name: Claw
monsters.ancient-red-dragon.claw.description: 'Melee +17, reach 10 ft: 17 (2d6 + 10) slashing.'
monsters.ancient-red-dragon.tail.name: Tail
monsters.ancient-red-dragon.tail.description: 'Melee +17, reach 20 ft: 19 (2d8 + 10) bludgeoning.'
monsters.ancient-red-dragon.frightful-presence.name: Frightful Presence
monsters.ancient-red-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 21 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.ancient-red-dragon.fire-breath.name: Fire Breath (Recharge 5–6)
monsters.ancient-red-dragon.fire-breath.description: >-
  90 ft cone: 91 (26d6) fire, DC 24 Dexterity save for half.
monsters.ancient-red-dragon.tail-attack.name: Tail Attack
monsters.ancient-red-dragon.tail-attack.description: One Tail attack.
monsters.ancient-red-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.ancient-red-dragon.wing-attack.description: >-
  All within 15 ft make a DC 25 Dexterity save or take 17 (2d6 + 10) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.ancient-silver-dragon.name: Ancient Silver Dragon
monsters.ancient-silver-dragon.description: Gargantuan dragon, lawful good.
monsters.ancient-silver-dragon.texts.armor: natural armor
monsters.ancient-silver-dragon.texts.languages: Common, Draconic
monsters.ancient-silver-dragon.change-shape.name: Change Shape
monsters.ancient-silver-dragon.change-shape.description: >-
  It becomes a humanoid or beast of its challenge rating or lower, or itself again, and reverts on
  death. Its gear merges or stays, as it likes. It keeps its hit points, Hit Dice, alignment,
  speech, mental scores, proficiencies, Legendary Resistance, lair actions and this action. All else
  is the form’s, without class features or legendary actions.
monsters.ancient-silver-dragon.detect.name: Detect
monsters.ancient-silver-dragon.detect.description: One Perception check.
monsters.ancient-silver-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.ancient-silver-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.ancient-silver-dragon.multiattack.name: Multiattack
monsters.ancient-silver-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.ancient-silver-dragon.bite.name: Bite
monsters.ancient-silver-dragon.bite.description: 'Melee +17, reach 15 ft: 21 (2d10 + 10) piercing.'
monsters.ancient-silver-dragon.claw.name: Claw
monsters.ancient-silver-dragon.claw.description: 'Melee +17, reach 10 ft: 17 (2d6 + 10) slashing.'
monsters.ancient-silver-dragon.tail.name: Tail
monsters.ancient-silver-dragon.tail.description: >-
  Melee +17, reach 20 ft: 19 (2d8 + 10) bludgeoning.
monsters.ancient-silver-dragon.frightful-presence.name: Frightful Presence
monsters.ancient-silver-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 21 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.ancient-silver-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.ancient-silver-dragon.breath-weapons.description: Either Cold Breath or Paralyzing Breath.
monsters.ancient-silver-dragon.cold-breath.name: Cold Breath
monsters.ancient-silver-dragon.cold-breath.description: >-
  90 ft cone: 67 (15d8) cold, DC 24 Constitution save for half.
monsters.ancient-silver-dragon.paralyzing-breath.name: Paralyzing Breath
monsters.ancient-silver-dragon.paralyzing-breath.description: >-
  90 ft cone: DC 24 Constitution save or paralyzed for 1 minute. A victim saves again as each of its
  turns ends.
monsters.ancient-silver-dragon.tail-attack.name: Tail Attack
monsters.ancient-silver-dragon.tail-attack.description: One Tail attack.
monsters.ancient-silver-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.ancient-silver-dragon.wing-attack.description: >-
  All within 15 ft make a DC 25 Dexterity save or take 17 (2d6 + 10) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.ancient-white-dragon.name: Ancient White Dragon
monsters.ancient-white-dragon.description: Gargantuan dragon, chaotic evil.
monsters.ancient-white-dragon.texts.armor: natural armor
monsters.ancient-white-dragon.texts.languages: Common, Draconic
monsters.ancient-white-dragon.ice-walk.name: Ice Walk
monsters.ancient-white-dragon.ice-walk.description: >-
  It crosses and climbs ice without checks. Ice and snow never slow it.
monsters.ancient-white-dragon.detect.name: Detect
monsters.ancient-white-dragon.detect.description: One Perception check.
monsters.ancient-white-dragon.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.ancient-white-dragon.legendary-resistance.description: >-
  It can turn a failed save into a success.
monsters.ancient-white-dragon.multiattack.name: Multiattack
monsters.ancient-white-dragon.multiattack.description: >-
  Three attacks: Bite, Claw ×2. It may use Frightful Presence first.
monsters.ancient-white-dragon.bite.name: Bite
monsters.ancient-white-dragon.bite.description: >-
  Melee +14, reach 15 ft: 19 (2d10 + 8) piercing plus 9 (2d8) cold.
monsters.ancient-white-dragon.claw.name: Claw
monsters.ancient-white-dragon.claw.description: 'Melee +14, reach 10 ft: 15 (2d6 + 8) slashing.'
monsters.ancient-white-dragon.tail.name: Tail
monsters.ancient-white-dragon.tail.description: 'Melee +14, reach 20 ft: 17 (2d8 + 8) bludgeoning.'
monsters.ancient-white-dragon.frightful-presence.name: Frightful Presence
monsters.ancient-white-dragon.frightful-presence.description: >-
  Creatures that it picks within 120 ft, if aware of it, make a DC 16 Wisdom save or are frightened
  for 1 minute. Each saves again as its turns end. Once it saves or recovers, it is immune for 24
  hours.
monsters.ancient-white-dragon.cold-breath.name: Cold Breath (Recharge 5–6)
monsters.ancient-white-dragon.cold-breath.description: >-
  90 ft cone: 72 (16d8) cold, DC 22 Constitution save for half.
monsters.ancient-white-dragon.tail-attack.name: Tail Attack
monsters.ancient-white-dragon.tail-attack.description: One Tail attack.
monsters.ancient-white-dragon.wing-attack.name: Wing Attack (Costs 2 Actions)
monsters.ancient-white-dragon.wing-attack.description: >-
  All within 15 ft make a DC 22 Dexterity save or take 15 (2d6 + 8) bludgeoning and fall prone. It
  may then fly half its speed.

monsters.black-dragon-wyrmling.name: Black Dragon Wyrmling
monsters.black-dragon-wyrmling.description: Medium dragon, chaotic evil.
monsters.black-dragon-wyrmling.texts.armor: natural armor
monsters.black-dragon-wyrmling.texts.languages: Draconic
monsters.black-dragon-wyrmling.amphibious.name: Amphibious
monsters.black-dragon-wyrmling.amphibious.description: It breathes both air and water.
monsters.black-dragon-wyrmling.bite.name: Bite
monsters.black-dragon-wyrmling.bite.description: >-
  Melee +4, reach 5 ft: 7 (1d10 + 2) piercing plus 2 (1d4) acid.
monsters.black-dragon-wyrmling.acid-breath.name: Acid Breath (Recharge 5–6)
monsters.black-dragon-wyrmling.acid-breath.description: >-
  15 ft line, 5 ft wide: 22 (5d8) acid, DC 11 Dexterity save for half.

monsters.blue-dragon-wyrmling.name: Blue Dragon Wyrmling
monsters.blue-dragon-wyrmling.description: Medium dragon, lawful evil.
monsters.blue-dragon-wyrmling.texts.armor: natural armor
monsters.blue-dragon-wyrmling.texts.languages: Draconic
monsters.blue-dragon-wyrmling.bite.name: Bite
monsters.blue-dragon-wyrmling.bite.description: >-
  Melee +5, reach 5 ft: 8 (1d10 + 3) piercing plus 3 (1d6) lightning.
monsters.blue-dragon-wyrmling.lightning-breath.name: Lightning Breath (Recharge 5–6)
monsters.blue-dragon-wyrmling.lightning-breath.description: >-
  30 ft line, 5 ft wide: 22 (4d10) lightning, DC 12 Dexterity save for half.

monsters.brass-dragon-wyrmling.name: Brass Dragon Wyrmling
monsters.brass-dragon-wyrmling.description: Medium dragon, chaotic good.
monsters.brass-dragon-wyrmling.texts.armor: natural armor
monsters.brass-dragon-wyrmling.texts.languages: Draconic
monsters.brass-dragon-wyrmling.bite.name: Bite
monsters.brass-dragon-wyrmling.bite.description: 'Melee +4, reach 5 ft: 7 (1d10 + 2) piercing.'
monsters.brass-dragon-wyrmling.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.brass-dragon-wyrmling.breath-weapons.description: Either Fire Breath or Sleep Breath.
monsters.brass-dragon-wyrmling.fire-breath.name: Fire Breath
monsters.brass-dragon-wyrmling.fire-breath.description: >-
  20 ft line, 5 ft wide: 14 (4d6) fire, DC 11 Dexterity save for half.
monsters.brass-dragon-wyrmling.sleep-breath.name: Sleep Breath
monsters.brass-dragon-wyrmling.sleep-breath.description: >-
  15 ft cone: DC 11 Constitution save or unconscious for 1 minute. Damage, or someone’s action,
  wakes a sleeper.

monsters.bronze-dragon-wyrmling.name: Bronze Dragon Wyrmling
monsters.bronze-dragon-wyrmling.description: Medium dragon, lawful good.
monsters.bronze-dragon-wyrmling.texts.armor: natural armor
monsters.bronze-dragon-wyrmling.texts.languages: Draconic
monsters.bronze-dragon-wyrmling.amphibious.name: Amphibious
monsters.bronze-dragon-wyrmling.amphibious.description: It breathes both air and water.
monsters.bronze-dragon-wyrmling.bite.name: Bite
monsters.bronze-dragon-wyrmling.bite.description: 'Melee +5, reach 5 ft: 8 (1d10 + 3) piercing.'
monsters.bronze-dragon-wyrmling.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.bronze-dragon-wyrmling.breath-weapons.description: >-
  Either Lightning Breath or Repulsion Breath.
monsters.bronze-dragon-wyrmling.lightning-breath.name: Lightning Breath
monsters.bronze-dragon-wyrmling.lightning-breath.description: >-
  40 ft line, 5 ft wide: 16 (3d10) lightning, DC 12 Dexterity save for half.
monsters.bronze-dragon-wyrmling.repulsion-breath.name: Repulsion Breath
monsters.bronze-dragon-wyrmling.repulsion-breath.description: >-
  30 ft cone: DC 12 Strength save or be pushed 30 ft away.

monsters.copper-dragon-wyrmling.name: Copper Dragon Wyrmling
monsters.copper-dragon-wyrmling.description: Medium dragon, chaotic good.
monsters.copper-dragon-wyrmling.texts.armor: natural armor
monsters.copper-dragon-wyrmling.texts.languages: Draconic
monsters.copper-dragon-wyrmling.bite.name: Bite
monsters.copper-dragon-wyrmling.bite.description: 'Melee +4, reach 5 ft: 7 (1d10 + 2) piercing.'
monsters.copper-dragon-wyrmling.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.copper-dragon-wyrmling.breath-weapons.description: Either Acid Breath or Slowing Breath.
monsters.copper-dragon-wyrmling.acid-breath.name: Acid Breath
monsters.copper-dragon-wyrmling.acid-breath.description: >-
  20 ft line, 5 ft wide: 18 (4d8) acid, DC 11 Dexterity save for half.
monsters.copper-dragon-wyrmling.slowing-breath.name: Slowing Breath
monsters.copper-dragon-wyrmling.slowing-breath.description: >-
  15 ft cone: DC 11 Constitution save or be slowed for 1 minute: half speed, no reactions, one
  attack a turn, and an action or a bonus action but not both. A victim saves again as each of its
  turns ends.

monsters.dragon-turtle.name: Dragon Turtle
monsters.dragon-turtle.description: Gargantuan dragon, neutral.
monsters.dragon-turtle.texts.armor: natural armor
monsters.dragon-turtle.texts.languages: Aquan, Draconic
monsters.dragon-turtle.amphibious.name: Amphibious
monsters.dragon-turtle.amphibious.description: It breathes both air and water.
monsters.dragon-turtle.multiattack.name: Multiattack
monsters.dragon-turtle.multiattack.description: >-
  Three attacks: Bite, Claw ×2. One Tail may replace both claws.
monsters.dragon-turtle.bite.name: Bite
monsters.dragon-turtle.bite.description: 'Melee +13, reach 15 ft: 26 (3d12 + 7) piercing.'
monsters.dragon-turtle.claw.name: Claw
monsters.dragon-turtle.claw.description: 'Melee +13, reach 10 ft: 16 (2d8 + 7) slashing.'
monsters.dragon-turtle.tail.name: Tail
monsters.dragon-turtle.tail.description: >-
  Melee +13, reach 15 ft: 26 (3d12 + 7) bludgeoning. DC 20 Strength save or be shoved up to 10 ft
  and fall prone.
monsters.dragon-turtle.steam-breath.name: Steam Breath (Recharge 5–6)
monsters.dragon-turtle.steam-breath.description: >-
  60 ft cone: 52 (15d6) fire, DC 18 Constitution save for half. Being underwater gives no resistance
  to it.

monsters.gold-dragon-wyrmling.name: Gold Dragon Wyrmling
monsters.gold-dragon-wyrmling.description: Medium dragon, lawful good.
monsters.gold-dragon-wyrmling.texts.armor: natural armor
monsters.gold-dragon-wyrmling.texts.languages: Draconic
monsters.gold-dragon-wyrmling.amphibious.name: Amphibious
monsters.gold-dragon-wyrmling.amphibious.description: It breathes both air and water.
monsters.gold-dragon-wyrmling.bite.name: Bite
monsters.gold-dragon-wyrmling.bite.description: 'Melee +6, reach 5 ft: 9 (1d10 + 4) piercing.'
monsters.gold-dragon-wyrmling.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.gold-dragon-wyrmling.breath-weapons.description: Either Fire Breath or Weakening Breath.
monsters.gold-dragon-wyrmling.fire-breath.name: Fire Breath
monsters.gold-dragon-wyrmling.fire-breath.description: >-
  15 ft cone: 22 (4d10) fire, DC 13 Dexterity save for half.
monsters.gold-dragon-wyrmling.weakening-breath.name: Weakening Breath
monsters.gold-dragon-wyrmling.weakening-breath.description: >-
  15 ft cone: DC 13 Strength save or 1 minute of disadvantage on attacks, checks and saves that use
  Strength. A victim saves again as each of its turns ends.

monsters.green-dragon-wyrmling.name: Green Dragon Wyrmling
monsters.green-dragon-wyrmling.description: Medium dragon, lawful evil.
monsters.green-dragon-wyrmling.texts.armor: natural armor
monsters.green-dragon-wyrmling.texts.languages: Draconic
monsters.green-dragon-wyrmling.amphibious.name: Amphibious
monsters.green-dragon-wyrmling.amphibious.description: It breathes both air and water.
monsters.green-dragon-wyrmling.bite.name: Bite
monsters.green-dragon-wyrmling.bite.description: >-
  Melee +4, reach 5 ft: 7 (1d10 + 2) piercing plus 3 (1d6) poison.
monsters.green-dragon-wyrmling.poison-breath.name: Poison Breath (Recharge 5–6)
monsters.green-dragon-wyrmling.poison-breath.description: >-
  15 ft cone: 21 (6d6) poison, DC 11 Constitution save for half.

monsters.pseudodragon.name: Pseudodragon
monsters.pseudodragon.description: Tiny dragon, neutral good.
monsters.pseudodragon.texts.armor: natural armor
monsters.pseudodragon.texts.languages: understands Common and Draconic without speaking
monsters.pseudodragon.magic-resistance.name: Magic Resistance
monsters.pseudodragon.magic-resistance.description: >-
  Advantage on saves against spells and other magic.
monsters.pseudodragon.keen-senses.name: Keen Senses
monsters.pseudodragon.keen-senses.description: Advantage on Perception by sight, hearing or smell.
monsters.pseudodragon.limited-telepathy.name: Limited Telepathy
monsters.pseudodragon.limited-telepathy.description: >-
  It can share simple ideas, feelings and images with anyone within 100 ft who knows a language.
monsters.pseudodragon.bite.name: Bite
monsters.pseudodragon.bite.description: 'Melee +4, reach 5 ft: 4 (1d4 + 2) piercing.'
monsters.pseudodragon.sting.name: Sting
monsters.pseudodragon.sting.description: >-
  Melee +4, reach 5 ft: 4 (1d4 + 2) piercing. DC 11 Constitution save or poisoned for 1 hour.
  Failing by 5 or more also leaves it unconscious. Damage, or someone’s action, wakes it.

monsters.red-dragon-wyrmling.name: Red Dragon Wyrmling
monsters.red-dragon-wyrmling.description: Medium dragon, chaotic evil.
monsters.red-dragon-wyrmling.texts.armor: natural armor
monsters.red-dragon-wyrmling.texts.languages: Draconic
monsters.red-dragon-wyrmling.bite.name: Bite
monsters.red-dragon-wyrmling.bite.description: >-
  Melee +6, reach 5 ft: 9 (1d10 + 4) piercing plus 3 (1d6) fire.
monsters.red-dragon-wyrmling.fire-breath.name: Fire Breath (Recharge 5–6)
monsters.red-dragon-wyrmling.fire-breath.description: >-
  15 ft cone: 24 (7d6) fire, DC 13 Dexterity save for half.

monsters.silver-dragon-wyrmling.name: Silver Dragon Wyrmling
monsters.silver-dragon-wyrmling.description: Medium dragon, lawful good.
monsters.silver-dragon-wyrmling.texts.armor: natural armor
monsters.silver-dragon-wyrmling.texts.languages: Draconic
monsters.silver-dragon-wyrmling.bite.name: Bite
monsters.silver-dragon-wyrmling.bite.description: 'Melee +6, reach 5 ft: 9 (1d10 + 4) piercing.'
monsters.silver-dragon-wyrmling.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.silver-dragon-wyrmling.breath-weapons.description: Either Cold Breath or Paralyzing Breath.
monsters.silver-dragon-wyrmling.cold-breath.name: Cold Breath
monsters.silver-dragon-wyrmling.cold-breath.description: >-
  15 ft cone: 18 (4d8) cold, DC 13 Constitution save for half.
monsters.silver-dragon-wyrmling.paralyzing-breath.name: Paralyzing Breath
monsters.silver-dragon-wyrmling.paralyzing-breath.description: >-
  15 ft cone: DC 13 Constitution save or paralyzed for 1 minute. A victim saves again as each of its
  turns ends.

monsters.white-dragon-wyrmling.name: White Dragon Wyrmling
monsters.white-dragon-wyrmling.description: Medium dragon, chaotic evil.
monsters.white-dragon-wyrmling.texts.armor: natural armor
monsters.white-dragon-wyrmling.texts.languages: Draconic
monsters.white-dragon-wyrmling.bite.name: Bite
monsters.white-dragon-wyrmling.bite.description: >-
  Melee +4, reach 5 ft: 7 (1d10 + 2) piercing plus 2 (1d4) cold.
monsters.white-dragon-wyrmling.cold-breath.name: Cold Breath (Recharge 5–6)
monsters.white-dragon-wyrmling.cold-breath.description: >-
  15 ft cone: 22 (5d8) cold, DC 12 Constitution save for half.

monsters.wyvern.name: Wyvern
monsters.wyvern.description: Large dragon, unaligned.
monsters.wyvern.texts.armor: natural armor
monsters.wyvern.multiattack.name: Multiattack
monsters.wyvern.multiattack.description: >-
  Two attacks: Bite, Stinger. In flight, Claws may replace either.
monsters.wyvern.bite.name: Bite
monsters.wyvern.bite.description: 'Melee +7, reach 10 ft: 11 (2d6 + 4) piercing.'
monsters.wyvern.claws.name: Claws
monsters.wyvern.claws.description: 'Melee +7, reach 5 ft: 13 (2d8 + 4) slashing.'
monsters.wyvern.stinger.name: Stinger
monsters.wyvern.stinger.description: >-
  Melee +7, reach 10 ft: 11 (2d6 + 4) piercing. Also 24 (7d6) poison, DC 15 Constitution save for
  half.

monsters.young-black-dragon.name: Young Black Dragon
monsters.young-black-dragon.description: Large dragon, chaotic evil.
monsters.young-black-dragon.texts.armor: natural armor
monsters.young-black-dragon.texts.languages: Common, Draconic
monsters.young-black-dragon.amphibious.name: Amphibious
monsters.young-black-dragon.amphibious.description: It breathes both air and water.
monsters.young-black-dragon.multiattack.name: Multiattack
monsters.young-black-dragon.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.young-black-dragon.bite.name: Bite
monsters.young-black-dragon.bite.description: >-
  Melee +7, reach 10 ft: 15 (2d10 + 4) piercing plus 4 (1d8) acid.
monsters.young-black-dragon.claw.name: Claw
monsters.young-black-dragon.claw.description: 'Melee +7, reach 5 ft: 11 (2d6 + 4) slashing.'
monsters.young-black-dragon.acid-breath.name: Acid Breath (Recharge 5–6)
monsters.young-black-dragon.acid-breath.description: >-
  30 ft line, 5 ft wide: 49 (11d8) acid, DC 14 Dexterity save for half.

monsters.young-blue-dragon.name: Young Blue Dragon
monsters.young-blue-dragon.description: Large dragon, lawful evil.
monsters.young-blue-dragon.texts.armor: natural armor
monsters.young-blue-dragon.texts.languages: Common, Draconic
monsters.young-blue-dragon.multiattack.name: Multiattack
monsters.young-blue-dragon.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.young-blue-dragon.bite.name: Bite
monsters.young-blue-dragon.bite.description: >-
  Melee +9, reach 10 ft: 16 (2d10 + 5) piercing plus 5 (1d10) lightning.
monsters.young-blue-dragon.claw.name: Claw
monsters.young-blue-dragon.claw.description: 'Melee +9, reach 5 ft: 12 (2d6 + 5) slashing.'
monsters.young-blue-dragon.lightning-breath.name: Lightning Breath (Recharge 5–6)
monsters.young-blue-dragon.lightning-breath.description: >-
  60 ft line, 5 ft wide: 55 (10d10) lightning, DC 16 Dexterity save for half.

monsters.young-brass-dragon.name: Young Brass Dragon
monsters.young-brass-dragon.description: Large dragon, chaotic good.
monsters.young-brass-dragon.texts.armor: natural armor
monsters.young-brass-dragon.texts.languages: Common, Draconic
monsters.young-brass-dragon.multiattack.name: Multiattack
monsters.young-brass-dragon.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.young-brass-dragon.bite.name: Bite
monsters.young-brass-dragon.bite.description: 'Melee +7, reach 10 ft: 15 (2d10 + 4) piercing.'
monsters.young-brass-dragon.claw.name: Claw
monsters.young-brass-dragon.claw.description: 'Melee +7, reach 5 ft: 11 (2d6 + 4) slashing.'
monsters.young-brass-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.young-brass-dragon.breath-weapons.description: Either Fire Breath or Sleep Breath.
monsters.young-brass-dragon.fire-breath.name: Fire Breath
monsters.young-brass-dragon.fire-breath.description: >-
  40 ft line, 5 ft wide: 42 (12d6) fire, DC 14 Dexterity save for half.
monsters.young-brass-dragon.sleep-breath.name: Sleep Breath
monsters.young-brass-dragon.sleep-breath.description: >-
  30 ft cone: DC 14 Constitution save or unconscious for 5 minutes. Damage, or someone’s action,
  wakes a sleeper.

monsters.young-bronze-dragon.name: Young Bronze Dragon
monsters.young-bronze-dragon.description: Large dragon, lawful good.
monsters.young-bronze-dragon.texts.armor: natural armor
monsters.young-bronze-dragon.texts.languages: Common, Draconic
monsters.young-bronze-dragon.amphibious.name: Amphibious
monsters.young-bronze-dragon.amphibious.description: It breathes both air and water.
monsters.young-bronze-dragon.multiattack.name: Multiattack
monsters.young-bronze-dragon.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.young-bronze-dragon.bite.name: Bite
monsters.young-bronze-dragon.bite.description: 'Melee +8, reach 10 ft: 16 (2d10 + 5) piercing.'
monsters.young-bronze-dragon.claw.name: Claw
monsters.young-bronze-dragon.claw.description: 'Melee +8, reach 5 ft: 12 (2d6 + 5) slashing.'
monsters.young-bronze-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.young-bronze-dragon.breath-weapons.description: >-
  Either Lightning Breath or Repulsion Breath.
monsters.young-bronze-dragon.lightning-breath.name: Lightning Breath
monsters.young-bronze-dragon.lightning-breath.description: >-
  60 ft line, 5 ft wide: 55 (10d10) lightning, DC 15 Dexterity save for half.
monsters.young-bronze-dragon.repulsion-breath.name: Repulsion Breath
monsters.young-bronze-dragon.repulsion-breath.description: >-
  30 ft cone: DC 15 Strength save or be pushed 40 ft away.

monsters.young-copper-dragon.name: Young Copper Dragon
monsters.young-copper-dragon.description: Large dragon, chaotic good.
monsters.young-copper-dragon.texts.armor: natural armor
monsters.young-copper-dragon.texts.languages: Common, Draconic
monsters.young-copper-dragon.multiattack.name: Multiattack
monsters.young-copper-dragon.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.young-copper-dragon.bite.name: Bite
monsters.young-copper-dragon.bite.description: 'Melee +7, reach 10 ft: 15 (2d10 + 4) piercing.'
monsters.young-copper-dragon.claw.name: Claw
monsters.young-copper-dragon.claw.description: 'Melee +7, reach 5 ft: 11 (2d6 + 4) slashing.'
monsters.young-copper-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.young-copper-dragon.breath-weapons.description: Either Acid Breath or Slowing Breath.
monsters.young-copper-dragon.acid-breath.name: Acid Breath
monsters.young-copper-dragon.acid-breath.description: >-
  40 ft line, 5 ft wide: 40 (9d8) acid, DC 14 Dexterity save for half.
monsters.young-copper-dragon.slowing-breath.name: Slowing Breath
monsters.young-copper-dragon.slowing-breath.description: >-
  30 ft cone: DC 14 Constitution save or be slowed for 1 minute: half speed, no reactions, one
  attack a turn, and an action or a bonus action but not both. A victim saves again as each of its
  turns ends.

monsters.young-gold-dragon.name: Young Gold Dragon
monsters.young-gold-dragon.description: Large dragon, lawful good.
monsters.young-gold-dragon.texts.armor: natural armor
monsters.young-gold-dragon.texts.languages: Common, Draconic
monsters.young-gold-dragon.amphibious.name: Amphibious
monsters.young-gold-dragon.amphibious.description: It breathes both air and water.
monsters.young-gold-dragon.multiattack.name: Multiattack
monsters.young-gold-dragon.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.young-gold-dragon.bite.name: Bite
monsters.young-gold-dragon.bite.description: 'Melee +10, reach 10 ft: 17 (2d10 + 6) piercing.'
monsters.young-gold-dragon.claw.name: Claw
monsters.young-gold-dragon.claw.description: 'Melee +10, reach 5 ft: 13 (2d6 + 6) slashing.'
monsters.young-gold-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.young-gold-dragon.breath-weapons.description: Either Fire Breath or Weakening Breath.
monsters.young-gold-dragon.fire-breath.name: Fire Breath
monsters.young-gold-dragon.fire-breath.description: >-
  30 ft cone: 55 (10d10) fire, DC 17 Dexterity save for half.
monsters.young-gold-dragon.weakening-breath.name: Weakening Breath
monsters.young-gold-dragon.weakening-breath.description: >-
  30 ft cone: DC 17 Strength save or 1 minute of disadvantage on attacks, checks and saves that use
  Strength. A victim saves again as each of its turns ends.

monsters.young-green-dragon.name: Young Green Dragon
monsters.young-green-dragon.description: Large dragon, lawful evil.
monsters.young-green-dragon.texts.armor: natural armor
monsters.young-green-dragon.texts.languages: Common, Draconic
monsters.young-green-dragon.amphibious.name: Amphibious
monsters.young-green-dragon.amphibious.description: It breathes both air and water.
monsters.young-green-dragon.multiattack.name: Multiattack
monsters.young-green-dragon.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.young-green-dragon.bite.name: Bite
monsters.young-green-dragon.bite.description: >-
  Melee +7, reach 10 ft: 15 (2d10 + 4) piercing plus 7 (2d6) poison.
monsters.young-green-dragon.claw.name: Claw
monsters.young-green-dragon.claw.description: 'Melee +7, reach 5 ft: 11 (2d6 + 4) slashing.'
monsters.young-green-dragon.poison-breath.name: Poison Breath (Recharge 5–6)
monsters.young-green-dragon.poison-breath.description: >-
  30 ft cone: 42 (12d6) poison, DC 14 Constitution save for half.

monsters.young-red-dragon.name: Young Red Dragon
monsters.young-red-dragon.description: Large dragon, chaotic evil.
monsters.young-red-dragon.texts.armor: natural armor
monsters.young-red-dragon.texts.languages: Common, Draconic
monsters.young-red-dragon.multiattack.name: Multiattack
monsters.young-red-dragon.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.young-red-dragon.bite.name: Bite
monsters.young-red-dragon.bite.description: >-
  Melee +10, reach 10 ft: 17 (2d10 + 6) piercing plus 3 (1d6) fire.
monsters.young-red-dragon.claw.name: Claw
monsters.young-red-dragon.claw.description: 'Melee +10, reach 5 ft: 13 (2d6 + 6) slashing.'
monsters.young-red-dragon.fire-breath.name: Fire Breath (Recharge 5–6)
monsters.young-red-dragon.fire-breath.description: >-
  30 ft cone: 56 (16d6) fire, DC 17 Dexterity save for half.

monsters.young-silver-dragon.name: Young Silver Dragon
monsters.young-silver-dragon.description: Large dragon, lawful good.
monsters.young-silver-dragon.texts.armor: natural armor
monsters.young-silver-dragon.texts.languages: Common, Draconic
monsters.young-silver-dragon.multiattack.name: Multiattack
monsters.young-silver-dragon.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.young-silver-dragon.bite.name: Bite
monsters.young-silver-dragon.bite.description: 'Melee +10, reach 10 ft: 17 (2d10 + 6) piercing.'
monsters.young-silver-dragon.claw.name: Claw
monsters.young-silver-dragon.claw.description: 'Melee +10, reach 5 ft: 13 (2d6 + 6) slashing.'
monsters.young-silver-dragon.breath-weapons.name: Breath Weapons (Recharge 5–6)
monsters.young-silver-dragon.breath-weapons.description: Either Cold Breath or Paralyzing Breath.
monsters.young-silver-dragon.cold-breath.name: Cold Breath
monsters.young-silver-dragon.cold-breath.description: >-
  30 ft cone: 54 (12d8) cold, DC 17 Constitution save for half.
monsters.young-silver-dragon.paralyzing-breath.name: Paralyzing Breath
monsters.young-silver-dragon.paralyzing-breath.description: >-
  30 ft cone: DC 17 Constitution save or paralyzed for 1 minute. A victim saves again as each of its
  turns ends.

monsters.young-white-dragon.name: Young White Dragon
monsters.young-white-dragon.description: Large dragon, chaotic evil.
monsters.young-white-dragon.texts.armor: natural armor
monsters.young-white-dragon.texts.languages: Common, Draconic
monsters.young-white-dragon.ice-walk.name: Ice Walk
monsters.young-white-dragon.ice-walk.description: >-
  It crosses and climbs ice without checks. Ice and snow never slow it.
monsters.young-white-dragon.multiattack.name: Multiattack
monsters.young-white-dragon.multiattack.description: 'Three attacks: Bite, Claw ×2.'
monsters.young-white-dragon.bite.name: Bite
monsters.young-white-dragon.bite.description: >-
  Melee +7, reach 10 ft: 15 (2d10 + 4) piercing plus 4 (1d8) cold.
monsters.young-white-dragon.claw.name: Claw
monsters.young-white-dragon.claw.description: 'Melee +7, reach 5 ft: 11 (2d6 + 4) slashing.'
monsters.young-white-dragon.cold-breath.name: Cold Breath (Recharge 5–6)
monsters.young-white-dragon.cold-breath.description: >-
  30 ft cone: 45 (10d8) cold, DC 15 Constitution save for half.
