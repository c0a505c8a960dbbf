monsters.balor.name: Balor
monsters.balor.description: Huge fiend (demon), chaotic evil.
monsters.balor.texts.armor: natural armor
monsters.balor.texts.languages: Abyssal
monsters.balor.magic-resistance.name: Magic Resistance
monsters.balor.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.balor.magic-weapons.name: Magic Weapons
monsters.balor.magic-weapons.description: Its weapon attacks count as magical.
monsters.balor.teleport.name: Teleport
monsters.balor.teleport.description: >-
  It teleports with its gear up to 120 ft, to a free space in sight.
monsters.balor.death-throes.name: Death Throes
monsters.balor.death-throes.description: >-
  It explodes on death, destroying its weapons and igniting unattended objects. All within 30 ft: 70
  (20d6) fire, DC 20 Dexterity save for half.
monsters.balor.fire-aura.name: Fire Aura
monsters.balor.fire-aura.description: >-
  As its turn starts, all within 5 ft take 10 (3d6) fire and unattended objects ignite. Touching it,
  or hitting it in melee from within 5 ft, deals the same.
monsters.balor.multiattack.name: Multiattack
monsters.balor.multiattack.description: 'Two attacks: Longsword, Whip.'
monsters.balor.longsword.name: Longsword
monsters.balor.longsword.description: >-
  Melee +14, reach 10 ft: 21 (3d8 + 8) slashing plus 13 (3d8) lightning. A critical hit triples the
  dice.
monsters.balor.whip.name: Whip
monsters.balor.whip.description: >-
  Melee +14, reach 30 ft: 15 (2d6 + 8) slashing plus 10 (3d6) fire. DC 20 Strength save or be pulled
  up to 25 ft closer.

monsters.barbed-devil.name: Barbed Devil
monsters.barbed-devil.description: Medium fiend (devil), lawful evil.
monsters.barbed-devil.texts.armor: natural armor
monsters.barbed-devil.texts.languages: Infernal
monsters.barbed-devil.devils-sight.name: Devil’s Sight
monsters.barbed-devil.devils-sight.description: Its darkvision works in magical darkness.
monsters.barbed-devil.magic-resistance.name: Magic Resistance
monsters.barbed-devil.magic-resistance.description: >-
  Advantage on saves against spells and other magic.
monsters.barbed-devil.barbed-hide.name: Barbed Hide
monsters.barbed-devil.barbed-hide.description: >-
  As its turn starts, anyone grappling it takes 5 (1d10) piercing.
monsters.barbed-devil.multiattack.name: Multiattack
monsters.barbed-devil.multiattack.description: 'Three attacks: Tail, Claw ×2.'
monsters.barbed-devil.multiattack-ranged.name: Multiattack (Ranged)
monsters.barbed-devil.multiattack-ranged.description: Two Hurl Flame attacks.
monsters.barbed-devil.claw.name: Claw
monsters.barbed-devil.claw.description: 'Melee +6, reach 5 ft: 6 (1d6 + 3) piercing.'
monsters.barbed-devil.tail.name: Tail
monsters.barbed-devil.tail.description: 'Melee +6, reach 5 ft: 10 (2d6 + 3) piercing.'
monsters.barbed-devil.hurl-flame.name: Hurl Flame
monsters.barbed-devil.hurl-flame.description: >-
  Ranged spell +5, range 150 ft: 10 (3d6) fire. An unattended object that can burn ignites.

monsters.bearded-devil.name: Bearded Devil
monsters.bearded-devil.description: Medium fiend (devil), lawful evil.
monsters.bearded-devil.texts.armor: natural armor
monsters.bearded-devil.texts.languages: Infernal
monsters.bearded-devil.devils-sight.name: Devil’s Sight
monsters.bearded-devil.devils-sight.description: Its darkvision works in magical darkness.
monsters.bearded-devil.magic-resistance.name: Magic Resistance
monsters.bearded-devil.magic-resistance.description: >-
  Advantage on saves against spells and other magic.
monsters.bearded-devil.steadfast.name: Steadfast
monsters.bearded-devil.steadfast.description: >-
  It is immune to fright while it sees an ally within 30 ft.
monsters.bearded-devil.multiattack.name: Multiattack
monsters.bearded-devil.multiattack.description: 'Two attacks: Beard, Glaive.'
monsters.bearded-devil.beard.name: Beard
monsters.bearded-devil.beard.description: >-
  Melee +5, reach 5 ft: 6 (1d8 + 2) piercing. DC 12 Constitution save or poisoned and unable to heal
  for 1 minute. It saves again as each of its turns ends.
monsters.bearded-devil.glaive.name: Glaive
monsters.bearded-devil.glaive.description: >-
  Melee +5, reach 10 ft: 8 (1d10 + 3) slashing. Unless undead or a construct, the target makes a DC
  12 Constitution save or bleeds 5 (1d10) hit points as each of its turns starts, and 1d10 more per
  further hit. Magical healing closes the wound, as does an action and DC 12 Medicine.

monsters.bone-devil.name: Bone Devil
monsters.bone-devil.description: Large fiend (devil), lawful evil.
monsters.bone-devil.texts.armor: natural armor
monsters.bone-devil.texts.languages: Infernal
monsters.bone-devil.devils-sight.name: Devil’s Sight
monsters.bone-devil.devils-sight.description: Its darkvision works in magical darkness.
monsters.bone-devil.magic-resistance.name: Magic Resistance
monsters.bone-devil.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.bone-devil.multiattack.name: Multiattack
monsters.bone-devil.multiattack.description: 'Three attacks: Claw ×2, Sting.'
monsters.bone-devil.claw.name: Claw
monsters.bone-devil.claw.description: 'Melee +8, reach 10 ft: 8 (1d8 + 4) slashing.'
monsters.bone-devil.sting.name: Sting
monsters.bone-devil.sting.description: >-
  Melee +8, reach 10 ft: 13 (2d8 + 4) piercing plus 17 (5d6) poison. The target makes a DC 14
  Constitution save or is poisoned for 1 minute. It saves again as each of its turns ends.

monsters.chain-devil.name: Chain Devil
monsters.chain-devil.description: Medium fiend (devil), lawful evil.
monsters.chain-devil.texts.armor: natural armor
monsters.chain-devil.texts.languages: Infernal
monsters.chain-devil.devils-sight.name: Devil’s Sight
monsters.chain-devil.devils-sight.description: Its darkvision works in magical darkness.
monsters.chain-devil.magic-resistance.name: Magic Resistance
monsters.chain-devil.magic-resistance.description: >-
  Advantage on saves against spells and other magic.
monsters.chain-devil.multiattack.name: Multiattack
monsters.chain-devil.multiattack.description: Two Chain attacks. Each animated chain adds one more.
monsters.chain-devil.chain.name: Chain
monsters.chain-devil.chain.description: >-
  Melee +8, reach 10 ft: 11 (2d6 + 4) slashing. The target is grappled (escape DC 14) and
  restrained, taking 7 (2d6) piercing as each of its turns starts. It holds one at a time.
monsters.chain-devil.animate-chains.name: Animate Chains (1/Rest)
monsters.chain-devil.animate-chains.description: >-
  Up to four loose chains that it sees within 60 ft come alive: AC 20, 20 hit points, resistant to
  piercing, immune to psychic and thunder. Each adds a Chain attack to its Multiattack, unless it is
  busy grappling a creature of its own. They fall still at 0 hit points, or when the devil is
  incapacitated or dead.
monsters.chain-devil.unnerving-mask.name: Unnerving Mask
monsters.chain-devil.unnerving-mask.description: >-
  A creature starting its turn within 30 ft, if they see each other, sees a lost love or old enemy.
  It makes a DC 14 Wisdom save or is frightened for that turn.

monsters.dretch.name: Dretch
monsters.dretch.description: Small fiend (demon), chaotic evil.
monsters.dretch.texts.armor: natural armor
monsters.dretch.texts.languages: Abyssal; its telepathy reaches only those who know Abyssal
monsters.dretch.multiattack.name: Multiattack
monsters.dretch.multiattack.description: 'Two attacks: Bite, Claws.'
monsters.dretch.bite.name: Bite
monsters.dretch.bite.description: 'Melee +2, reach 5 ft: 3 (1d6) piercing.'
monsters.dretch.claws.name: Claws
monsters.dretch.claws.description: 'Melee +2, reach 5 ft: 5 (2d4) slashing.'
monsters.dretch.fetid-cloud.name: Fetid Cloud (1/Day)
monsters.dretch.fetid-cloud.description: >-
  Gas lightly obscures 10 ft around it for 1 minute, or until a strong wind. A creature starting its
  turn there makes a DC 11 Constitution save or is poisoned until its next turn, with no reactions
  and only an action or a bonus action.

monsters.erinyes.name: Erinyes
monsters.erinyes.description: Medium fiend (devil), lawful evil.
monsters.erinyes.texts.armor: plate armor
monsters.erinyes.texts.languages: Infernal
monsters.erinyes.magic-resistance.name: Magic Resistance
monsters.erinyes.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.erinyes.hellish-weapons.name: Hellish Weapons
monsters.erinyes.hellish-weapons.description: >-
  Its weapons count as magical. Their damage already includes 3d8 poison.
monsters.erinyes.multiattack.name: Multiattack
monsters.erinyes.multiattack.description: Three Longsword attacks. Any may be Longbow instead.
monsters.erinyes.multiattack-ranged.name: Multiattack (Ranged)
monsters.erinyes.multiattack-ranged.description: Three Longbow attacks.
monsters.erinyes.longsword.name: Longsword
monsters.erinyes.longsword.description: >-
  Melee +8, reach 5 ft: 8 (1d8 + 4) slashing plus 13 (3d8) poison. Two-handed: 9 (1d10 + 4) for the
  slashing.
monsters.erinyes.longbow.name: Longbow
monsters.erinyes.longbow.description: >-
  Ranged +7, range 150/600 ft: 7 (1d8 + 3) piercing plus 13 (3d8) poison. DC 14 Constitution save or
  poisoned until cured by magic such as Lesser Restoration.
monsters.erinyes.parry.name: Parry
monsters.erinyes.parry.description: >-
  +4 AC against one melee attack that would hit, if it sees the attacker and holds a melee weapon.

monsters.glabrezu.name: Glabrezu
monsters.glabrezu.description: Large fiend (demon), chaotic evil.
monsters.glabrezu.texts.armor: natural armor
monsters.glabrezu.texts.languages: Abyssal
monsters.glabrezu.magic-resistance.name: Magic Resistance
monsters.glabrezu.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.glabrezu.innate-spellcasting.name: Innate Spellcasting
monsters.glabrezu.innate-spellcasting.description: >-
  By Intelligence: save DC 16, +8 to hit. It needs no material components.


  **At will:** Darkness, Detect Magic, Dispel Magic.


  **1/day each:** Confusion, Fly, Power Word Stun.
monsters.glabrezu.multiattack.name: Multiattack
monsters.glabrezu.multiattack.description: >-
  Four attacks: Pincer ×2, Fist ×2. One spell may replace both fists.
monsters.glabrezu.pincer.name: Pincer
monsters.glabrezu.pincer.description: >-
  Melee +9, reach 10 ft: 16 (2d10 + 5) bludgeoning. A target up to Medium is grappled (escape DC
  15). It can hold two at once.
monsters.glabrezu.fist.name: Fist
monsters.glabrezu.fist.description: 'Melee +9, reach 5 ft: 7 (2d4 + 2) bludgeoning.'

monsters.hell-hound.name: Hell Hound
monsters.hell-hound.description: Medium fiend, lawful evil.
monsters.hell-hound.texts.armor: natural armor
monsters.hell-hound.texts.languages: understands Infernal without speaking
monsters.hell-hound.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.hell-hound.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monsters.hell-hound.pack-tactics.name: Pack Tactics
monsters.hell-hound.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.hell-hound.bite.name: Bite
monsters.hell-hound.bite.description: >-
  Melee +5, reach 5 ft: 7 (1d8 + 3) piercing plus 7 (2d6) fire.
monsters.hell-hound.fire-breath.name: Fire Breath (Recharge 5–6)
monsters.hell-hound.fire-breath.description: >-
  15 ft cone: 21 (6d6) fire, DC 12 Dexterity save for half.

monsters.hezrou.name: Hezrou
monsters.hezrou.description: Large fiend (demon), chaotic evil.
monsters.hezrou.texts.armor: natural armor
monsters.hezrou.texts.languages: Abyssal
monsters.hezrou.magic-resistance.name: Magic Resistance
monsters.hezrou.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.hezrou.stench.name: Stench
monsters.hezrou.stench.description: >-
  A creature starting its turn within 10 ft makes a DC 14 Constitution save or is poisoned until its
  next turn. A success makes it immune for 24 hours.
monsters.hezrou.multiattack.name: Multiattack
monsters.hezrou.multiattack.description: 'Three attacks: Bite, Claws ×2.'
monsters.hezrou.bite.name: Bite
monsters.hezrou.bite.description: 'Melee +7, reach 5 ft: 15 (2d10 + 4) piercing.'
monsters.hezrou.claws.name: Claws
monsters.hezrou.claws.description: 'Melee +7, reach 5 ft: 11 (2d6 + 4) slashing.'

monsters.horned-devil.name: Horned Devil
monsters.horned-devil.description: Large fiend (devil), lawful evil.
monsters.horned-devil.texts.armor: natural armor
monsters.horned-devil.texts.languages: Infernal
monsters.horned-devil.devils-sight.name: Devil’s Sight
monsters.horned-devil.devils-sight.description: Its darkvision works in magical darkness.
monsters.horned-devil.magic-resistance.name: Magic Resistance
monsters.horned-devil.magic-resistance.description: >-
  Advantage on saves against spells and other magic.
monsters.horned-devil.multiattack.name: Multiattack
monsters.horned-devil.multiattack.description: >-
  Three attacks: Fork ×2, Tail. Hurl Flame may replace any of them.
monsters.horned-devil.fork.name: Fork
monsters.horned-devil.fork.description: 'Melee +10, reach 10 ft: 15 (2d8 + 6) piercing.'
monsters.horned-devil.tail.name: Tail
monsters.horned-devil.tail.description: >-
  Melee +10, reach 10 ft: 10 (1d8 + 6) piercing. Unless undead or a construct, the target makes a DC
  17 Constitution save or bleeds 10 (3d6) hit points as each of its turns starts, and 3d6 more per
  further hit. Magical healing closes the wound, as does an action and DC 12 Medicine.
monsters.horned-devil.hurl-flame.name: Hurl Flame
monsters.horned-devil.hurl-flame.description: >-
  Ranged spell +7, range 150 ft: 14 (4d6) fire. An unattended object that can burn ignites.

monsters.ice-devil.name: Ice Devil
monsters.ice-devil.description: Large fiend (devil), lawful evil.
monsters.ice-devil.texts.armor: natural armor
monsters.ice-devil.texts.languages: Infernal
monsters.ice-devil.devils-sight.name: Devil’s Sight
monsters.ice-devil.devils-sight.description: Its darkvision works in magical darkness.
monsters.ice-devil.magic-resistance.name: Magic Resistance
monsters.ice-devil.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.ice-devil.multiattack.name: Multiattack
monsters.ice-devil.multiattack.description: 'Three attacks: Bite, Claws, Tail.'
monsters.ice-devil.bite.name: Bite
monsters.ice-devil.bite.description: >-
  Melee +10, reach 5 ft: 12 (2d6 + 5) piercing plus 10 (3d6) cold.
monsters.ice-devil.claws.name: Claws
monsters.ice-devil.claws.description: >-
  Melee +10, reach 5 ft: 10 (2d4 + 5) slashing plus 10 (3d6) cold.
monsters.ice-devil.tail.name: Tail
monsters.ice-devil.tail.description: >-
  Melee +10, reach 10 ft: 12 (2d6 + 5) bludgeoning plus 10 (3d6) cold.
monsters.ice-devil.wall-of-ice.name: Wall of Ice (Recharge 6)
monsters.ice-devil.wall-of-ice.description: >-
  On a surface within 60 ft it raises opaque ice 1 ft thick: a wall up to 30 ft by 10 ft, or a dome
  up to 20 ft across. Creatures there are pushed to a side of their choice: 35 (10d6) cold, DC 17
  Dexterity save for half.


  It lasts 1 minute, or until the devil is incapacitated. Each 10 ft section has AC 5 and 30 hit
  points, is vulnerable to fire, and is immune to acid, cold, necrotic, poison and psychic. Passing
  through a broken section: 17 (5d6) cold, DC 17 Constitution save for half.

monsters.imp.name: Imp
monsters.imp.description: Tiny fiend (devil), lawful evil.
monsters.imp.texts.languages: Infernal, Common
monsters.imp.devils-sight.name: Devil’s Sight
monsters.imp.devils-sight.description: Its darkvision works in magical darkness.
monsters.imp.magic-resistance.name: Magic Resistance
monsters.imp.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.imp.shapechanger.name: Shapechanger
monsters.imp.shapechanger.description: >-
  Action: become a rat, a raven, a spider or itself again. Only its speed changes. Its gear does not
  change, and it reverts on death.
monsters.imp.sting.name: Sting (Bite in Beast Form)
monsters.imp.sting.description: >-
  Melee +5, reach 5 ft: 5 (1d4 + 3) piercing. Also 10 (3d6) poison, DC 11 Constitution save for
  half.
monsters.imp.invisibility.name: Invisibility
monsters.imp.invisibility.description: >-
  It and its gear turn invisible while it concentrates. Attacking ends this.
monsters.imp.rat-shape.name: Rat Shape
monsters.imp.rat-shape.description: Speed 20 ft, until it changes shape again.
monsters.imp.raven-shape.name: Raven Shape
monsters.imp.raven-shape.description: Speed 20 ft, fly 60 ft, until it changes shape again.
monsters.imp.spider-shape.name: Spider Shape
monsters.imp.spider-shape.description: Speed 20 ft, climb 20 ft, until it changes shape again.

monsters.lemure.name: Lemure
monsters.lemure.description: Medium fiend (devil), lawful evil.
monsters.lemure.texts.languages: understands Infernal without speaking
monsters.lemure.devils-sight.name: Devil’s Sight
monsters.lemure.devils-sight.description: Its darkvision works in magical darkness.
monsters.lemure.hellish-rejuvenation.name: Hellish Rejuvenation
monsters.lemure.hellish-rejuvenation.description: >-
  Killed in the Nine Hells, it revives fully in 1d10 days. Holy water on the remains prevents this,
  as does death at the hands of a good creature under Bless.
monsters.lemure.fist.name: Fist
monsters.lemure.fist.description: 'Melee +3, reach 5 ft: 2 (1d4) bludgeoning.'

monsters.marilith.name: Marilith
monsters.marilith.description: Large fiend (demon), chaotic evil.
monsters.marilith.texts.armor: natural armor
monsters.marilith.texts.languages: Abyssal
monsters.marilith.magic-resistance.name: Magic Resistance
monsters.marilith.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.marilith.magic-weapons.name: Magic Weapons
monsters.marilith.magic-weapons.description: Its weapon attacks count as magical.
monsters.marilith.teleport.name: Teleport
monsters.marilith.teleport.description: >-
  It teleports with its gear up to 120 ft, to a free space in sight.
monsters.marilith.reactive.name: Reactive
monsters.marilith.reactive.description: It has a reaction on every turn, not just one a round.
monsters.marilith.multiattack.name: Multiattack
monsters.marilith.multiattack.description: 'Seven attacks: Longsword ×6, Tail.'
monsters.marilith.longsword.name: Longsword
monsters.marilith.longsword.description: 'Melee +9, reach 5 ft: 13 (2d8 + 4) slashing.'
monsters.marilith.tail.name: Tail
monsters.marilith.tail.description: >-
  Melee +9, reach 10 ft: 15 (2d10 + 4) bludgeoning. A target up to Medium is grappled (escape DC 19)
  and restrained. Until it lets go, this attack always hits that target and can have no other.
monsters.marilith.parry.name: Parry
monsters.marilith.parry.description: >-
  +5 AC against one melee attack that would hit, if it sees the attacker and holds a melee weapon.

monsters.nalfeshnee.name: Nalfeshnee
monsters.nalfeshnee.description: Large fiend (demon), chaotic evil.
monsters.nalfeshnee.texts.armor: natural armor
monsters.nalfeshnee.texts.languages: Abyssal
monsters.nalfeshnee.magic-resistance.name: Magic Resistance
monsters.nalfeshnee.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.nalfeshnee.teleport.name: Teleport
monsters.nalfeshnee.teleport.description: >-
  It teleports with its gear up to 120 ft, to a free space in sight.
monsters.nalfeshnee.multiattack.name: Multiattack
monsters.nalfeshnee.multiattack.description: >-
  Three attacks: Bite, Claw ×2. Horror Nimbus comes first, if charged.
monsters.nalfeshnee.bite.name: Bite
monsters.nalfeshnee.bite.description: 'Melee +10, reach 5 ft: 32 (5d10 + 5) piercing.'
monsters.nalfeshnee.claw.name: Claw
monsters.nalfeshnee.claw.description: 'Melee +10, reach 10 ft: 15 (3d6 + 5) slashing.'
monsters.nalfeshnee.horror-nimbus.name: Horror Nimbus (Recharge 5–6)
monsters.nalfeshnee.horror-nimbus.description: >-
  All who see its lights within 15 ft make a DC 15 Wisdom save or are frightened for 1 minute. Each
  saves again as its turns end. Once it saves or recovers, it is immune for 24 hours.

monsters.night-hag.name: Night Hag
monsters.night-hag.description: Medium fiend, neutral evil.
monsters.night-hag.texts.armor: natural armor
monsters.night-hag.texts.languages: Abyssal, Common, Infernal, Primordial
monsters.night-hag.magic-resistance.name: Magic Resistance
monsters.night-hag.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.night-hag.innate-spellcasting.name: Innate Spellcasting
monsters.night-hag.innate-spellcasting.description: >-
  By Charisma: save DC 14, +6 to hit. It needs no material components.


  **At will:** Detect Magic, Magic Missile.


  **2/day each:** Plane Shift (self only), Ray of Enfeeblement, Sleep.
monsters.night-hag.night-hag-items.name: Night Hag Items
monsters.night-hag.night-hag-items.description: >-
  She carries two very rare items of her own making, and will do much to recover them. The
  heartstone (30 days to make) lets her turn ethereal, and cures disease by touch. The soul bag (7
  days and a humanoid sacrifice) holds one evil soul taken by her Nightmare Haunting.
monsters.night-hag.claws.name: Claws (Hag Form Only)
monsters.night-hag.claws.description: 'Melee +7, reach 5 ft: 13 (2d8 + 4) slashing.'
monsters.night-hag.change-shape.name: Change Shape
monsters.night-hag.change-shape.description: >-
  She becomes a Small or Medium woman of any humanoid kind, or herself again, with the same numbers.
  Her gear does not change, and she reverts on death.
monsters.night-hag.etherealness.name: Etherealness
monsters.night-hag.etherealness.description: >-
  With her heartstone, she crosses between the Material and Ethereal Planes.
monsters.night-hag.nightmare-haunting.name: Nightmare Haunting (1/Day)
monsters.night-hag.nightmare-haunting.description: >-
  From the Ethereal Plane she touches a sleeping humanoid, unless Protection from Evil and Good or a
  Magic Circle guards it. An hour of this spoils its rest and lowers its hit point maximum by 1d10,
  until Greater Restoration. At 0 it dies, and an evil soul goes into her bag.

monsters.nightmare.name: Nightmare
monsters.nightmare.description: Large fiend, neutral evil.
monsters.nightmare.texts.armor: natural armor
monsters.nightmare.texts.languages: understands Abyssal, Common and Infernal without speaking
monsters.nightmare.illumination.name: Illumination
monsters.nightmare.illumination.description: It gives 10 ft of bright light and 10 ft more of dim.
monsters.nightmare.confer-fire-resistance.name: Confer Fire Resistance
monsters.nightmare.confer-fire-resistance.description: It can give its rider resistance to fire.
monsters.nightmare.hooves.name: Hooves
monsters.nightmare.hooves.description: >-
  Melee +6, reach 5 ft: 13 (2d8 + 4) bludgeoning plus 7 (2d6) fire.
monsters.nightmare.ethereal-stride.name: Ethereal Stride
monsters.nightmare.ethereal-stride.description: >-
  It crosses between the Material and Ethereal Planes, with up to three willing creatures within 5
  ft.

monsters.pit-fiend.name: Pit Fiend
monsters.pit-fiend.description: Large fiend (devil), lawful evil.
monsters.pit-fiend.texts.armor: natural armor
monsters.pit-fiend.texts.languages: Infernal
monsters.pit-fiend.magic-resistance.name: Magic Resistance
monsters.pit-fiend.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.pit-fiend.magic-weapons.name: Magic Weapons
monsters.pit-fiend.magic-weapons.description: Its weapon attacks count as magical.
monsters.pit-fiend.fear-aura.name: Fear Aura
monsters.pit-fiend.fear-aura.description: >-
  Unless it is incapacitated, an enemy starting its turn within 20 ft makes a DC 21 Wisdom save or
  is frightened until its next turn. A success makes it immune for 24 hours.
monsters.pit-fiend.innate-spellcasting.name: Innate Spellcasting
monsters.pit-fiend.innate-spellcasting.description: >-
  By Charisma: save DC 21, +13 to hit. It needs no material components.


  **At will:** Detect Magic, Fireball.


  **3/day each:** Hold Monster, Wall of Fire.
monsters.pit-fiend.multiattack.name: Multiattack
monsters.pit-fiend.multiattack.description: 'Four attacks: Bite, Claw, Mace, Tail.'
monsters.pit-fiend.bite.name: Bite
monsters.pit-fiend.bite.description: >-
  Melee +14, reach 5 ft: 22 (4d6 + 8) piercing. DC 21 Constitution save or poisoned: no healing, and
  21 (6d6) poison as each of its turns starts. It saves again as each of its turns ends.
monsters.pit-fiend.claw.name: Claw
monsters.pit-fiend.claw.description: 'Melee +14, reach 10 ft: 17 (2d8 + 8) slashing.'
monsters.pit-fiend.mace.name: Mace
monsters.pit-fiend.mace.description: >-
  Melee +14, reach 10 ft: 15 (2d6 + 8) bludgeoning plus 21 (6d6) fire.
monsters.pit-fiend.tail.name: Tail
monsters.pit-fiend.tail.description: 'Melee +14, reach 10 ft: 24 (3d10 + 8) bludgeoning.'

monsters.quasit.name: Quasit
monsters.quasit.description: Tiny fiend (demon), chaotic evil.
monsters.quasit.texts.languages: Abyssal, Common
monsters.quasit.magic-resistance.name: Magic Resistance
monsters.quasit.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.quasit.shapechanger.name: Shapechanger
monsters.quasit.shapechanger.description: >-
  Action: become a bat, a centipede, a toad or itself again. Only its speed changes. Its gear does
  not change, and it reverts on death.
monsters.quasit.claw.name: Claw (Bite in Beast Form)
monsters.quasit.claw.description: >-
  Melee +4, reach 5 ft: 5 (1d4 + 3) piercing. DC 10 Constitution save or 5 (2d4) poison as well, and
  poisoned for 1 minute. It saves again as each of its turns ends.
monsters.quasit.scare.name: Scare (1/Day)
monsters.quasit.scare.description: >-
  One creature within 20 ft makes a DC 10 Wisdom save or is frightened for 1 minute. It saves again
  as each of its turns ends, with disadvantage while the quasit is in sight.
monsters.quasit.invisibility.name: Invisibility
monsters.quasit.invisibility.description: >-
  It and its gear turn invisible while it concentrates. Attacking or using Scare ends this.
monsters.quasit.bat-shape.name: Bat Shape
monsters.quasit.bat-shape.description: Speed 10 ft, fly 40 ft, until it changes shape again.
monsters.quasit.centipede-shape.name: Centipede Shape
monsters.quasit.centipede-shape.description: Speed 40 ft, climb 40 ft, until it changes shape again.
monsters.quasit.toad-shape.name: Toad Shape
monsters.quasit.toad-shape.description: Speed 40 ft, swim 40 ft, until it changes shape again.

monsters.rakshasa.name: Rakshasa
monsters.rakshasa.description: Medium fiend, lawful evil.
monsters.rakshasa.texts.armor: natural armor
monsters.rakshasa.texts.languages: Common, Infernal
monsters.rakshasa.limited-magic-immunity.name: Limited Magic Immunity
monsters.rakshasa.limited-magic-immunity.description: >-
  Spells up to 6th level affect or detect it only if it chooses. It has advantage on saves against
  all other magic.
monsters.rakshasa.innate-spellcasting.name: Innate Spellcasting
monsters.rakshasa.innate-spellcasting.description: >-
  By Charisma: save DC 18, +10 to hit. It needs no material components.


  **At will:** Detect Thoughts, Disguise Self, Mage Hand, Minor Illusion.


  **3/day each:** Charm Person, Detect Magic, Invisibility, Major Image, Suggestion.


  **1/day each:** Dominate Person, Fly, Plane Shift, True Seeing.
monsters.rakshasa.multiattack.name: Multiattack
monsters.rakshasa.multiattack.description: Two Claw attacks.
monsters.rakshasa.claw.name: Claw
monsters.rakshasa.claw.description: >-
  Melee +7, reach 5 ft: 9 (2d6 + 2) slashing. The target is cursed with nightmares, and gains
  nothing from rests until Remove Curse.

monsters.succubus-incubus.name: Succubus/Incubus
monsters.succubus-incubus.description: Medium fiend (shapechanger), neutral evil.
monsters.succubus-incubus.texts.armor: natural armor
monsters.succubus-incubus.texts.languages: Abyssal, Common, Infernal
monsters.succubus-incubus.telepathic-bond.name: Telepathic Bond
monsters.succubus-incubus.telepathic-bond.description: >-
  Its telepathy reaches anyone it has charmed, at any distance and on any plane.
monsters.succubus-incubus.shapechanger.name: Shapechanger
monsters.succubus-incubus.shapechanger.description: >-
  Action: become a Small or Medium humanoid, which cannot fly, or itself again. Its gear does not
  change, and it reverts on death.
monsters.succubus-incubus.claw.name: Claw (Fiend Form Only)
monsters.succubus-incubus.claw.description: 'Melee +5, reach 5 ft: 6 (1d6 + 3) slashing.'
monsters.succubus-incubus.charm.name: Charm
monsters.succubus-incubus.charm.description: >-
  A humanoid that it sees within 30 ft makes a DC 15 Wisdom save or is charmed and obedient for 1
  day. It saves again when harmed or given a suicidal order. Once it saves or recovers, it is immune
  for 24 hours. The fiend holds one victim at a time.
monsters.succubus-incubus.draining-kiss.name: Draining Kiss
monsters.succubus-incubus.draining-kiss.description: >-
  A charmed or willing creature takes 32 (5d10 + 5) psychic, DC 15 Constitution save for half. Its
  hit point maximum drops by the damage until a long rest, and it dies at 0.
monsters.succubus-incubus.etherealness.name: Etherealness
monsters.succubus-incubus.etherealness.description: >-
  It crosses between the Material and Ethereal Planes.

monsters.vrock.name: Vrock
monsters.vrock.description: Large fiend (demon), chaotic evil.
monsters.vrock.texts.armor: natural armor
monsters.vrock.texts.languages: Abyssal
monsters.vrock.magic-resistance.name: Magic Resistance
monsters.vrock.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.vrock.multiattack.name: Multiattack
monsters.vrock.multiattack.description: 'Two attacks: Beak, Talons.'
monsters.vrock.beak.name: Beak
monsters.vrock.beak.description: 'Melee +6, reach 5 ft: 10 (2d6 + 3) piercing.'
monsters.vrock.talons.name: Talons
monsters.vrock.talons.description: 'Melee +6, reach 5 ft: 14 (2d10 + 3) slashing.'
monsters.vrock.spores.name: Spores (Recharge 6)
monsters.vrock.spores.description: >-
  All within 15 ft make a DC 14 Constitution save or are poisoned, taking 5 (1d10) poison as each of
  their turns starts. A victim saves again as its turns end, and holy water also cures it.
monsters.vrock.stunning-screech.name: Stunning Screech (1/Day)
monsters.vrock.stunning-screech.description: >-
  All but demons who hear it within 20 ft make a DC 14 Constitution save or are stunned until its
  next turn ends.
