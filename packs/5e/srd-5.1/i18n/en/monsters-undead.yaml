monsters.ghast.name: Ghast
monsters.ghast.description: Medium undead, chaotic evil.
monsters.ghast.texts.languages: Common
monsters.ghast.stench.name: Stench
monsters.ghast.stench.description: >-
  A creature starting its turn within 5 ft makes a DC 10 Constitution save or is poisoned until its
  next turn. A success makes it immune for 24 hours.
monsters.ghast.turn-defiance.name: Turn Defiance
monsters.ghast.turn-defiance.description: >-
  It and ghouls within 30 ft have advantage on saves against being turned.
monsters.ghast.bite.name: Bite
monsters.ghast.bite.description: 'Melee +3, reach 5 ft: 12 (2d8 + 3) piercing.'
monsters.ghast.claws.name: Claws
monsters.ghast.claws.description: >-
  Melee +5, reach 5 ft: 10 (2d6 + 3) slashing. Unless undead, the target makes a DC 10 Constitution
  save or is paralyzed for 1 minute. It saves again as each of its turns ends.

monsters.ghost.name: Ghost
monsters.ghost.description: Medium undead, any alignment.
monsters.ghost.texts.languages: those it knew in life
monsters.ghost.incorporeal-movement.name: Incorporeal Movement
monsters.ghost.incorporeal-movement.description: >-
  It passes through creatures and objects as difficult terrain. Ending its turn in an object costs
  it 5 (1d10) force.
monsters.ghost.ethereal-sight.name: Ethereal Sight
monsters.ghost.ethereal-sight.description: >-
  From either the Material or the Ethereal Plane, it sees 60 ft into the other.
monsters.ghost.withering-touch.name: Withering Touch
monsters.ghost.withering-touch.description: 'Melee +5, reach 5 ft: 17 (4d6 + 3) necrotic.'
monsters.ghost.etherealness.name: Etherealness
monsters.ghost.etherealness.description: >-
  It crosses between the Material and Ethereal Planes. From the Border Ethereal it can be seen on
  the Material, and the reverse, but nothing reaches across.
monsters.ghost.horrifying-visage.name: Horrifying Visage
monsters.ghost.horrifying-visage.description: >-
  All but undead who see it within 60 ft make a DC 13 Wisdom save or are frightened for 1 minute,
  saving again as their turns end. Failing by 5 or more also ages a victim 1d4 × 10 years, which
  Greater Restoration undoes within 24 hours. Whoever saves or recovers is immune for 24 hours.
monsters.ghost.possession.name: Possession (Recharge 6)
monsters.ghost.possession.description: >-
  A humanoid that it sees within 5 ft makes a DC 13 Charisma save or is possessed: aware but
  incapacitated, while the ghost uses its body and statistics, though not its knowledge, class
  features or proficiencies. The ghost keeps its mind, its alignment and its immunity to charm and
  fright, and only turning can target it.


  It emerges within 5 ft when the body drops to 0 hit points, when turned or expelled, or as a bonus
  action. A target that saves or is freed is immune for 24 hours.

monsters.ghoul.name: Ghoul
monsters.ghoul.description: Medium undead, chaotic evil.
monsters.ghoul.texts.languages: Common
monsters.ghoul.bite.name: Bite
monsters.ghoul.bite.description: 'Melee +2, reach 5 ft: 9 (2d6 + 2) piercing.'
monsters.ghoul.claws.name: Claws
monsters.ghoul.claws.description: >-
  Melee +4, reach 5 ft: 7 (2d4 + 2) slashing. Unless an elf or undead, the target makes a DC 10
  Constitution save or is paralyzed for 1 minute. It saves again as each of its turns ends.

monsters.lich.name: Lich
monsters.lich.description: Medium undead, any evil alignment.
monsters.lich.texts.armor: natural armor
monsters.lich.texts.languages: Common plus up to five other languages
monsters.lich.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.lich.legendary-resistance.description: It can turn a failed save into a success.
monsters.lich.rejuvenation.name: Rejuvenation
monsters.lich.rejuvenation.description: >-
  While its phylactery lasts, a destroyed lich re-forms beside it in 1d10 days, at full health.
monsters.lich.spellcasting.name: Spellcasting
monsters.lich.spellcasting.description: >-
  18th-level wizard, by Intelligence: save DC 20, +12 to hit.
monsters.lich.turn-resistance.name: Turn Resistance
monsters.lich.turn-resistance.description: Advantage on saves against being turned.
monsters.lich.paralyzing-touch.name: Paralyzing Touch
monsters.lich.paralyzing-touch.description: >-
  Melee spell +12, reach 5 ft: 10 (3d6) cold. The target makes a DC 18 Constitution save or is
  paralyzed for 1 minute. It saves again as each of its turns ends.
monsters.lich.cantrip.name: Cantrip
monsters.lich.cantrip.description: It casts one of its cantrips.
monsters.lich.legendary-paralyzing-touch.name: Paralyzing Touch (Costs 2 Actions)
monsters.lich.legendary-paralyzing-touch.description: One Paralyzing Touch attack.
monsters.lich.frightening-gaze.name: Frightening Gaze (Costs 2 Actions)
monsters.lich.frightening-gaze.description: >-
  One creature that it sees within 10 ft makes a DC 18 Wisdom save or is frightened for 1 minute. It
  saves again as each of its turns ends. Once it saves or recovers, it is immune for 24 hours.
monsters.lich.disrupt-life.name: Disrupt Life (Costs 3 Actions)
monsters.lich.disrupt-life.description: >-
  All living creatures within 20 ft: 21 (6d6) necrotic, DC 18 Constitution save for half.

monsters.minotaur-skeleton.name: Minotaur Skeleton
monsters.minotaur-skeleton.description: Large undead, lawful evil.
monsters.minotaur-skeleton.texts.armor: natural armor
monsters.minotaur-skeleton.texts.languages: understands Abyssal without speaking
monsters.minotaur-skeleton.charge.name: Charge
monsters.minotaur-skeleton.charge.description: >-
  After a straight run of 10 ft, a hit with its gore adds 2d8 damage, and the target makes a DC 14
  Strength save or is shoved up to 10 ft and falls prone.
monsters.minotaur-skeleton.greataxe.name: Greataxe
monsters.minotaur-skeleton.greataxe.description: 'Melee +6, reach 5 ft: 17 (2d12 + 4) slashing.'
monsters.minotaur-skeleton.gore.name: Gore
monsters.minotaur-skeleton.gore.description: 'Melee +6, reach 5 ft: 13 (2d8 + 4) piercing.'

monsters.mummy.name: Mummy
monsters.mummy.description: Medium undead, lawful evil.
monsters.mummy.texts.armor: natural armor
monsters.mummy.texts.languages: those it knew in life
monsters.mummy.multiattack.name: Multiattack
monsters.mummy.multiattack.description: One Rotting Fist attack. It may also use Dreadful Glare.
monsters.mummy.rotting-fist.name: Rotting Fist
monsters.mummy.rotting-fist.description: >-
  Melee +5, reach 5 ft: 10 (2d6 + 3) bludgeoning plus 10 (3d6) necrotic. DC 12 Constitution save or
  mummy rot, until Remove Curse: no healing, and 3d6 off the hit point maximum every 24 hours. At 0
  the victim crumbles to dust.
monsters.mummy.dreadful-glare.name: Dreadful Glare
monsters.mummy.dreadful-glare.description: >-
  One creature within 60 ft, if they see each other, makes a DC 11 Wisdom save or is frightened
  until the mummy’s next turn ends. Failing by 5 or more also paralyzes it. A success makes it
  immune for 24 hours to the glare of mummies, though not their lords.

monsters.mummy-lord.name: Mummy Lord
monsters.mummy-lord.description: Medium undead, lawful evil.
monsters.mummy-lord.texts.armor: natural armor
monsters.mummy-lord.texts.languages: those it knew in life
monsters.mummy-lord.magic-resistance.name: Magic Resistance
monsters.mummy-lord.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.mummy-lord.rejuvenation.name: Rejuvenation
monsters.mummy-lord.rejuvenation.description: >-
  While its heart is intact, a destroyed mummy lord re-forms beside it in 24 hours, at full health.
monsters.mummy-lord.spellcasting.name: Spellcasting
monsters.mummy-lord.spellcasting.description: '10th-level cleric, by Wisdom: save DC 17, +9 to hit.'
monsters.mummy-lord.multiattack.name: Multiattack
monsters.mummy-lord.multiattack.description: >-
  One Rotting Fist attack. It may also use Dreadful Glare.
monsters.mummy-lord.rotting-fist.name: Rotting Fist
monsters.mummy-lord.rotting-fist.description: >-
  Melee +9, reach 5 ft: 14 (3d6 + 4) bludgeoning plus 21 (6d6) necrotic. DC 16 Constitution save or
  mummy rot, until Remove Curse: no healing, and 3d6 off the hit point maximum every 24 hours. At 0
  the victim crumbles to dust.
monsters.mummy-lord.dreadful-glare.name: Dreadful Glare
monsters.mummy-lord.dreadful-glare.description: >-
  One creature within 60 ft, if they see each other, makes a DC 16 Wisdom save or is frightened
  until the mummy’s next turn ends. Failing by 5 or more also paralyzes it. A success makes it
  immune for 24 hours to the glare of mummies and their lords.
monsters.mummy-lord.legendary-rotting-fist.name: Rotting Fist
monsters.mummy-lord.legendary-rotting-fist.description: One Rotting Fist attack.
monsters.mummy-lord.legendary-dreadful-glare.name: Dreadful Glare
monsters.mummy-lord.legendary-dreadful-glare.description: One use of Dreadful Glare.
monsters.mummy-lord.blinding-dust.name: Blinding Dust
monsters.mummy-lord.blinding-dust.description: >-
  All within 5 ft make a DC 16 Constitution save or are blinded until their next turn ends.
monsters.mummy-lord.blasphemous-word.name: Blasphemous Word (Costs 2 Actions)
monsters.mummy-lord.blasphemous-word.description: >-
  All but undead who hear it within 10 ft make a DC 16 Constitution save or are stunned until its
  next turn ends.
monsters.mummy-lord.channel-negative-energy.name: Channel Negative Energy (Costs 2 Actions)
monsters.mummy-lord.channel-negative-energy.description: >-
  Nobody within 60 ft can heal until its next turn ends, whatever their cover.
monsters.mummy-lord.whirlwind-of-sand.name: Whirlwind of Sand (Costs 2 Actions)
monsters.mummy-lord.whirlwind-of-sand.description: >-
  It moves up to 60 ft as whirling sand, gear and all. On the way it cannot be damaged, grappled,
  petrified, restrained, stunned or knocked prone.

monsters.ogre-zombie.name: Ogre Zombie
monsters.ogre-zombie.description: Large undead, neutral evil.
monsters.ogre-zombie.texts.languages: understands Common and Giant without speaking
monsters.ogre-zombie.undead-fortitude.name: Undead Fortitude
monsters.ogre-zombie.undead-fortitude.description: >-
  Dropped to 0 hit points, it stays at 1 on a Constitution save of DC 5 + the damage. Radiant damage
  and critical hits allow no save.
monsters.ogre-zombie.undead-fortitude.actions.undead-fortitude.name: Undead Fortitude
monsters.ogre-zombie.undead-fortitude.actions.undead-fortitude.params.damage.name: Damage taken
monsters.ogre-zombie.morningstar.name: Morningstar
monsters.ogre-zombie.morningstar.description: 'Melee +6, reach 5 ft: 13 (2d8 + 4) bludgeoning.'

monsters.shadow.name: Shadow
monsters.shadow.description: Medium undead, chaotic evil.
monsters.shadow.amorphous.name: Amorphous
monsters.shadow.amorphous.description: It slips through 1-inch gaps without squeezing.
monsters.shadow.shadow-stealth.name: Shadow Stealth
monsters.shadow.shadow-stealth.description: >-
  In dim light or darkness it can Hide as a bonus action, and its Stealth is +6.
monsters.shadow.sunlight-weakness.name: Sunlight Weakness
monsters.shadow.sunlight-weakness.description: >-
  Sunlight gives it disadvantage on attacks, checks and saves.
monsters.shadow.strength-drain.name: Strength Drain
monsters.shadow.strength-drain.description: >-
  Melee +4, reach 5 ft: 9 (2d6 + 2) necrotic. The target loses 1d4 Strength until it rests, and dies
  at 0. A non-evil humanoid killed this way yields a new shadow in 1d4 hours.

monsters.skeleton.name: Skeleton
monsters.skeleton.description: Medium undead, lawful evil.
monsters.skeleton.texts.armor: armor scraps
monsters.skeleton.texts.languages: understands those it knew in life without speaking
monsters.skeleton.shortsword.name: Shortsword
monsters.skeleton.shortsword.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'
monsters.skeleton.shortbow.name: Shortbow
monsters.skeleton.shortbow.description: 'Ranged +4, range 80/320 ft: 5 (1d6 + 2) piercing.'

monsters.specter.name: Specter
monsters.specter.description: Medium undead, chaotic evil.
monsters.specter.texts.languages: understands those it knew in life without speaking
monsters.specter.incorporeal-movement.name: Incorporeal Movement
monsters.specter.incorporeal-movement.description: >-
  It passes through creatures and objects as difficult terrain. Ending its turn in an object costs
  it 5 (1d10) force.
monsters.specter.sunlight-sensitivity.name: Sunlight Sensitivity
monsters.specter.sunlight-sensitivity.description: >-
  Sunlight gives it disadvantage on attacks and on Perception by sight.
monsters.specter.life-drain.name: Life Drain
monsters.specter.life-drain.description: >-
  Melee spell +4, reach 5 ft: 10 (3d6) necrotic. DC 10 Constitution save, or the target’s hit point
  maximum drops by the damage until a long rest, and it dies at 0.

monsters.vampire.name: Vampire
monsters.vampire.description: Medium undead (shapechanger), lawful evil.
monsters.vampire.texts.armor: natural armor
monsters.vampire.texts.languages: those it knew in life
monsters.vampire.spider-climb.name: Spider Climb
monsters.vampire.spider-climb.description: It climbs walls and ceilings without checks.
monsters.vampire.choices.form.prompt: Form
monsters.vampire.choices.form.options.vampire.name: Vampire
monsters.vampire.choices.form.options.bat.name: Bat
monsters.vampire.choices.form.options.mist.name: Mist
monsters.vampire.shapechanger.name: Shapechanger
monsters.vampire.shapechanger.description: >-
  Action, out of sunlight and running water: become a Tiny bat, a Medium mist or itself again. What
  it wears changes with it, what it carries does not, and it reverts on death.


  The bat cannot speak. The mist cannot act, speak or handle things. It hovers, shares spaces and
  goes wherever air does, though not through water. It has advantage on Strength, Dexterity and
  Constitution saves, and of nonmagical damage only sunlight hurts it.
monsters.vampire.legendary-resistance.name: Legendary Resistance (3/Day)
monsters.vampire.legendary-resistance.description: It can turn a failed save into a success.
monsters.vampire.misty-escape.name: Misty Escape
monsters.vampire.misty-escape.description: >-
  At 0 hit points away from its resting place it turns to mist, or is destroyed if sunlight or
  running water prevents that. It stays mist, and is destroyed unless it gets home within 2 hours.
  There it takes its true form, paralyzed until it has a hit point, which takes 1 hour.
monsters.vampire.misty-escape.followUps.misty-escape.name: Escape as mist
monsters.vampire.regeneration.name: Regeneration
monsters.vampire.regeneration.description: >-
  It heals 20 as its turn starts, if above 0 hit points and out of sunlight and running water.
  Radiant damage or holy water stops this for its next turn.
monsters.vampire.vampire-weaknesses.name: Vampire Weaknesses
monsters.vampire.vampire-weaknesses.description: >-
  It cannot enter a home uninvited. Ending its turn in running water deals it 20 acid. Starting its
  turn in sunlight deals it 20 radiant, and sunlight gives it disadvantage on attacks and checks. A
  wooden stake through the heart, while it lies incapacitated in its resting place, paralyzes it
  until removed.
monsters.vampire.multiattack.name: Multiattack
monsters.vampire.multiattack.description: Two Unarmed Strike attacks. Bite may replace one of them.
monsters.vampire.unarmed-strike.name: Unarmed Strike
monsters.vampire.unarmed-strike.description: >-
  Melee +9, reach 5 ft: 8 (1d8 + 4) bludgeoning. It may grapple (escape DC 18) in place of the
  damage.
monsters.vampire.bite.name: Bite
monsters.vampire.bite.description: >-
  Melee +9, reach 5 ft, target that is willing, incapacitated, restrained or in its grapple: 7 (1d6
  + 4) piercing plus 10 (3d6) necrotic. The vampire heals as much as the necrotic damage. The
  target’s hit point maximum drops by that much until a long rest, and it dies at 0. A humanoid
  killed this way and buried rises the next night as its spawn.
monsters.vampire.charm.name: Charm
monsters.vampire.charm.description: >-
  A humanoid within 30 ft, if they see each other, makes a DC 17 Wisdom save or is charmed for 24
  hours: a trusting friend, willing to be bitten. It saves again whenever the vampire’s side harms
  it. The charm ends if the vampire is destroyed, leaves the plane or drops it as a bonus action.
monsters.vampire.children-of-the-night.name: Children of the Night (1/Day)
monsters.vampire.children-of-the-night.description: >-
  With the sun down it calls 2d4 swarms of bats or rats, or outdoors 3d6 wolves. They come in 1d4
  rounds and obey for 1 hour, or until it dies or dismisses them as a bonus action.
monsters.vampire.move.name: Move
monsters.vampire.move.description: It moves its speed, drawing no opportunity attacks.
monsters.vampire.legendary-unarmed-strike.name: Unarmed Strike
monsters.vampire.legendary-unarmed-strike.description: One Unarmed Strike attack.
monsters.vampire.legendary-bite.name: Bite (Costs 2 Actions)
monsters.vampire.legendary-bite.description: One Bite attack.

monsters.vampire-spawn.name: Vampire Spawn
monsters.vampire-spawn.description: Medium undead, neutral evil.
monsters.vampire-spawn.texts.armor: natural armor
monsters.vampire-spawn.texts.languages: those it knew in life
monsters.vampire-spawn.spider-climb.name: Spider Climb
monsters.vampire-spawn.spider-climb.description: It climbs walls and ceilings without checks.
monsters.vampire-spawn.regeneration.name: Regeneration
monsters.vampire-spawn.regeneration.description: >-
  It heals 10 as its turn starts, if above 0 hit points and out of sunlight and running water.
  Radiant damage or holy water stops this for its next turn.
monsters.vampire-spawn.vampire-weaknesses.name: Vampire Weaknesses
monsters.vampire-spawn.vampire-weaknesses.description: >-
  It cannot enter a home uninvited. Ending its turn in running water deals it 20 acid. Starting its
  turn in sunlight deals it 20 radiant, and sunlight gives it disadvantage on attacks and checks. A
  wooden stake through the heart, while it lies incapacitated in its resting place, destroys it.
monsters.vampire-spawn.multiattack.name: Multiattack
monsters.vampire-spawn.multiattack.description: Two Claws attacks. Bite may replace one of them.
monsters.vampire-spawn.bite.name: Bite
monsters.vampire-spawn.bite.description: >-
  Melee +6, reach 5 ft, target that is willing, incapacitated, restrained or in its grapple: 6 (1d6
  + 3) piercing plus 7 (2d6) necrotic. The vampire heals as much as the necrotic damage. The
  target’s hit point maximum drops by that much until a long rest, and it dies at 0.
monsters.vampire-spawn.claws.name: Claws
monsters.vampire-spawn.claws.description: >-
  Melee +6, reach 5 ft: 8 (2d4 + 3) slashing. It may grapple (escape DC 13) in place of the damage.

monsters.warhorse-skeleton.name: Warhorse Skeleton
monsters.warhorse-skeleton.description: Large undead, lawful evil.
monsters.warhorse-skeleton.texts.armor: barding scraps
monsters.warhorse-skeleton.hooves.name: Hooves
monsters.warhorse-skeleton.hooves.description: 'Melee +6, reach 5 ft: 11 (2d6 + 4) bludgeoning.'

monsters.wight.name: Wight
monsters.wight.description: Medium undead, neutral evil.
monsters.wight.texts.armor: studded leather armor
monsters.wight.texts.languages: those it knew in life
monsters.wight.sunlight-sensitivity.name: Sunlight Sensitivity
monsters.wight.sunlight-sensitivity.description: >-
  Sunlight gives it disadvantage on attacks and on Perception by sight.
monsters.wight.multiattack.name: Multiattack
monsters.wight.multiattack.description: Two Longsword attacks. Life Drain may replace one.
monsters.wight.multiattack-ranged.name: Multiattack (Ranged)
monsters.wight.multiattack-ranged.description: Two Longbow attacks.
monsters.wight.life-drain.name: Life Drain
monsters.wight.life-drain.description: >-
  Melee +4, reach 5 ft: 5 (1d6 + 2) necrotic. DC 13 Constitution save, or the target’s hit point
  maximum drops by the damage until a long rest, and it dies at 0. A humanoid slain this way rises
  in 24 hours as its zombie, unless revived or destroyed. It can command twelve.
monsters.wight.longsword.name: Longsword
monsters.wight.longsword.description: >-
  Melee +4, reach 5 ft: 6 (1d8 + 2) slashing. Two-handed: 7 (1d10 + 2).
monsters.wight.longbow.name: Longbow
monsters.wight.longbow.description: 'Ranged +4, range 150/600 ft: 6 (1d8 + 2) piercing.'

monsters.will-o-wisp.name: Will-o’-Wisp
monsters.will-o-wisp.description: Tiny undead, chaotic evil.
monsters.will-o-wisp.texts.languages: those it knew in life
monsters.will-o-wisp.incorporeal-movement.name: Incorporeal Movement
monsters.will-o-wisp.incorporeal-movement.description: >-
  It passes through creatures and objects as difficult terrain. Ending its turn in an object costs
  it 5 (1d10) force.
monsters.will-o-wisp.consume-life.name: Consume Life
monsters.will-o-wisp.consume-life.description: >-
  Bonus action: a dying creature that it sees within 5 ft makes a DC 10 Constitution save or dies. A
  death restores 10 (3d6) hit points to the wisp.
monsters.will-o-wisp.consume-life.actions.feed.name: Feed on a death
monsters.will-o-wisp.consume-life.actions.feed.steps.healing.name: Healing
monsters.will-o-wisp.ephemeral.name: Ephemeral
monsters.will-o-wisp.ephemeral.description: It can neither wear nor carry things.
monsters.will-o-wisp.variable-illumination.name: Variable Illumination
monsters.will-o-wisp.variable-illumination.description: >-
  It gives 5 to 20 ft of bright light and as much again of dim, changed with a bonus action.
monsters.will-o-wisp.shock.name: Shock
monsters.will-o-wisp.shock.description: 'Melee spell +4, reach 5 ft: 9 (2d8) lightning.'
monsters.will-o-wisp.invisibility.name: Invisibility
monsters.will-o-wisp.invisibility.description: >-
  It and its light turn invisible while it concentrates. Attacking or using Consume Life ends this.

monsters.wraith.name: Wraith
monsters.wraith.description: Medium undead, neutral evil.
monsters.wraith.texts.languages: those it knew in life
monsters.wraith.incorporeal-movement.name: Incorporeal Movement
monsters.wraith.incorporeal-movement.description: >-
  It passes through creatures and objects as difficult terrain. Ending its turn in an object costs
  it 5 (1d10) force.
monsters.wraith.sunlight-sensitivity.name: Sunlight Sensitivity
monsters.wraith.sunlight-sensitivity.description: >-
  Sunlight gives it disadvantage on attacks and on Perception by sight.
monsters.wraith.life-drain.name: Life Drain
monsters.wraith.life-drain.description: >-
  Melee +6, reach 5 ft: 21 (4d8 + 3) necrotic. DC 14 Constitution save, or the target’s hit point
  maximum drops by the damage until a long rest, and it dies at 0.
monsters.wraith.create-specter.name: Create Specter
monsters.wraith.create-specter.description: >-
  A humanoid within 10 ft that died violently in the last minute rises as a specter under its
  control. It can command seven.

monsters.zombie.name: Zombie
monsters.zombie.description: Medium undead, neutral evil.
monsters.zombie.texts.languages: understands those it knew in life without speaking
monsters.zombie.undead-fortitude.name: Undead Fortitude
monsters.zombie.undead-fortitude.description: >-
  Dropped to 0 hit points, it stays at 1 on a Constitution save of DC 5 + the damage. Radiant damage
  and critical hits allow no save.
monsters.zombie.undead-fortitude.actions.undead-fortitude.name: Undead Fortitude
monsters.zombie.undead-fortitude.actions.undead-fortitude.params.damage.name: Damage taken
monsters.zombie.slam.name: Slam
monsters.zombie.slam.description: 'Melee +3, reach 5 ft: 4 (1d6 + 1) bludgeoning.'
