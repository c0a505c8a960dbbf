monsters.acolyte.name: Acolyte
monsters.acolyte.description: Medium humanoid (any race), any alignment.
monsters.acolyte.texts.languages: any one language (usually Common)
monsters.acolyte.spellcasting.name: Spellcasting
monsters.acolyte.spellcasting.description: '1st-level cleric, by Wisdom: save DC 12, +4 to hit.'
monsters.acolyte.club.name: Club
monsters.acolyte.club.description: 'Melee +2, reach 5 ft: 2 (1d4) bludgeoning.'

monsters.archmage.name: Archmage
monsters.archmage.description: >-
  Medium humanoid (any race), any alignment. Its resistance to nonmagical weapons is from Stoneskin.
monsters.archmage.texts.armor: 15 with Mage Armor
monsters.archmage.texts.languages: any six languages
monsters.archmage.magic-resistance.name: Magic Resistance
monsters.archmage.magic-resistance.description: Advantage on saves against spells and other magic.
monsters.archmage.spellcasting.name: Spellcasting
monsters.archmage.spellcasting.description: >-
  18th-level wizard, by Intelligence: save DC 17, +9 to hit.


  **At will:** Disguise Self, Invisibility.


  Before a fight it casts Mage Armor, Stoneskin and Mind Blank on itself.
monsters.archmage.dagger.name: Dagger
monsters.archmage.dagger.description: >-
  Melee or ranged +6, reach 5 ft or range 20/60 ft: 4 (1d4 + 2) piercing.

monsters.assassin.name: Assassin
monsters.assassin.description: Medium humanoid (any race), any non-good alignment.
monsters.assassin.texts.armor: studded leather armor
monsters.assassin.texts.languages: Thieves’ cant plus any two languages
monsters.assassin.assassinate.name: Assassinate
monsters.assassin.assassinate.description: >-
  On its first turn it has advantage to hit anyone who has yet to act. Its hits on surprised
  creatures are critical.
monsters.assassin.evasion.name: Evasion
monsters.assassin.evasion.description: >-
  When a Dexterity save would halve damage, it takes none on a success and half on a failure.
monsters.assassin.sneak-attack.name: Sneak Attack (1/Turn)
monsters.assassin.sneak-attack.description: >-
  A weapon hit adds 4d6 if it had advantage, or if it had no disadvantage and an able ally is within
  5 ft of the target.
monsters.assassin.multiattack.name: Multiattack
monsters.assassin.multiattack.description: Two Shortsword attacks.
monsters.assassin.shortsword.name: Shortsword
monsters.assassin.shortsword.description: >-
  Melee +6, reach 5 ft: 6 (1d6 + 3) piercing. Also 24 (7d6) poison, DC 15 Constitution save for
  half.
monsters.assassin.light-crossbow.name: Light Crossbow
monsters.assassin.light-crossbow.description: >-
  Ranged +6, range 80/320 ft: 7 (1d8 + 3) piercing. Also 24 (7d6) poison, DC 15 Constitution save
  for half.

monsters.bandit.name: Bandit
monsters.bandit.description: Medium humanoid (any race), any non-lawful alignment.
monsters.bandit.texts.armor: leather armor
monsters.bandit.texts.languages: any one language (usually Common)
monsters.bandit.scimitar.name: Scimitar
monsters.bandit.scimitar.description: 'Melee +3, reach 5 ft: 4 (1d6 + 1) slashing.'
monsters.bandit.light-crossbow.name: Light Crossbow
monsters.bandit.light-crossbow.description: 'Ranged +3, range 80/320 ft: 5 (1d8 + 1) piercing.'

monsters.bandit-captain.name: Bandit Captain
monsters.bandit-captain.description: Medium humanoid (any race), any non-lawful alignment.
monsters.bandit-captain.texts.armor: studded leather armor
monsters.bandit-captain.texts.languages: any two languages
monsters.bandit-captain.multiattack.name: Multiattack
monsters.bandit-captain.multiattack.description: 'Three attacks: Scimitar ×2, Dagger.'
monsters.bandit-captain.multiattack-ranged.name: Multiattack (Ranged)
monsters.bandit-captain.multiattack-ranged.description: Two Dagger attacks, thrown.
monsters.bandit-captain.scimitar.name: Scimitar
monsters.bandit-captain.scimitar.description: 'Melee +5, reach 5 ft: 6 (1d6 + 3) slashing.'
monsters.bandit-captain.dagger.name: Dagger
monsters.bandit-captain.dagger.description: >-
  Melee or ranged +5, reach 5 ft or range 20/60 ft: 5 (1d4 + 3) piercing.
monsters.bandit-captain.parry.name: Parry
monsters.bandit-captain.parry.description: >-
  +2 AC against one melee attack that would hit, if it sees the attacker and holds a melee weapon.

monsters.berserker.name: Berserker
monsters.berserker.description: Medium humanoid (any race), any chaotic alignment.
monsters.berserker.texts.armor: hide armor
monsters.berserker.texts.languages: any one language (usually Common)
monsters.berserker.reckless.name: Reckless
monsters.berserker.reckless.description: >-
  As its turn starts it may take advantage on that turn’s melee weapon attacks. Attackers then have
  advantage on it until its next turn.
monsters.berserker.greataxe.name: Greataxe
monsters.berserker.greataxe.description: 'Melee +5, reach 5 ft: 9 (1d12 + 3) slashing.'

monsters.bugbear.name: Bugbear
monsters.bugbear.description: Medium humanoid (goblinoid), chaotic evil.
monsters.bugbear.texts.armor: hide armor, shield
monsters.bugbear.texts.languages: Common, Goblin
monsters.bugbear.brute.name: Brute
monsters.bugbear.brute.description: >-
  Its melee weapons deal one more die, which their damage already includes.
monsters.bugbear.surprise-attack.name: Surprise Attack
monsters.bugbear.surprise-attack.description: In round one, its hits on anyone it surprised add 2d6.
monsters.bugbear.morningstar.name: Morningstar
monsters.bugbear.morningstar.description: 'Melee +4, reach 5 ft: 11 (2d8 + 2) piercing.'
monsters.bugbear.javelin.name: Javelin
monsters.bugbear.javelin.description: >-
  Melee or ranged +4, reach 5 ft or range 30/120 ft: 9 (2d6 + 2) piercing. Thrown: 5 (1d6 + 2).

monsters.commoner.name: Commoner
monsters.commoner.description: Medium humanoid (any race), any alignment.
monsters.commoner.texts.languages: any one language (usually Common)
monsters.commoner.club.name: Club
monsters.commoner.club.description: 'Melee +2, reach 5 ft: 2 (1d4) bludgeoning.'

monsters.cult-fanatic.name: Cult Fanatic
monsters.cult-fanatic.description: Medium humanoid (any race), any non-good alignment.
monsters.cult-fanatic.texts.armor: leather armor
monsters.cult-fanatic.texts.languages: any one language (usually Common)
monsters.cult-fanatic.dark-devotion.name: Dark Devotion
monsters.cult-fanatic.dark-devotion.description: Advantage on saves against charm and fright.
monsters.cult-fanatic.spellcasting.name: Spellcasting
monsters.cult-fanatic.spellcasting.description: >-
  4th-level cleric, by Wisdom: save DC 11, +3 to hit.
monsters.cult-fanatic.multiattack.name: Multiattack
monsters.cult-fanatic.multiattack.description: Two Dagger attacks.
monsters.cult-fanatic.dagger.name: Dagger
monsters.cult-fanatic.dagger.description: >-
  Melee or ranged +4, reach 5 ft or range 20/60 ft: 4 (1d4 + 2) piercing.

monsters.cultist.name: Cultist
monsters.cultist.description: Medium humanoid (any race), any non-good alignment.
monsters.cultist.texts.armor: leather armor
monsters.cultist.texts.languages: any one language (usually Common)
monsters.cultist.dark-devotion.name: Dark Devotion
monsters.cultist.dark-devotion.description: Advantage on saves against charm and fright.
monsters.cultist.scimitar.name: Scimitar
monsters.cultist.scimitar.description: 'Melee +3, reach 5 ft: 4 (1d6 + 1) slashing.'

monsters.deep-gnome.name: Deep Gnome (Svirfneblin)
monsters.deep-gnome.description: Small humanoid (gnome), neutral good.
monsters.deep-gnome.texts.armor: chain shirt
monsters.deep-gnome.texts.languages: Gnomish, Terran, Undercommon
monsters.deep-gnome.stone-camouflage.name: Stone Camouflage
monsters.deep-gnome.stone-camouflage.description: Advantage on Stealth among rocks.
monsters.deep-gnome.gnome-cunning.name: Gnome Cunning
monsters.deep-gnome.gnome-cunning.description: >-
  Advantage on mental saves (Intelligence, Wisdom, Charisma) against magic.
monsters.deep-gnome.innate-spellcasting.name: Innate Spellcasting
monsters.deep-gnome.innate-spellcasting.description: >-
  By Intelligence: save DC 11, +3 to hit. It needs no material components.


  **At will:** Nondetection (self only).


  **1/day each:** Blindness/Deafness, Blur, Disguise Self.
monsters.deep-gnome.war-pick.name: War Pick
monsters.deep-gnome.war-pick.description: 'Melee +4, reach 5 ft: 6 (1d8 + 2) piercing.'
monsters.deep-gnome.poisoned-dart.name: Poisoned Dart
monsters.deep-gnome.poisoned-dart.description: >-
  Ranged +4, range 30/120 ft: 4 (1d4 + 2) piercing. The target makes a DC 12 Constitution save or is
  poisoned for 1 minute. It saves again as each of its turns ends.

monsters.drow.name: Drow
monsters.drow.description: Medium humanoid (elf), neutral evil.
monsters.drow.texts.armor: chain shirt
monsters.drow.texts.languages: Elvish, Undercommon
monsters.drow.fey-ancestry.name: Fey Ancestry
monsters.drow.fey-ancestry.description: >-
  Advantage on saves against charm. Magical sleep has no effect on it.
monsters.drow.sunlight-sensitivity.name: Sunlight Sensitivity
monsters.drow.sunlight-sensitivity.description: >-
  Sunlight gives it disadvantage on attacks and on Perception by sight.
monsters.drow.innate-spellcasting.name: Innate Spellcasting
monsters.drow.innate-spellcasting.description: >-
  By Charisma: save DC 11, +3 to hit. It needs no material components.


  **At will:** Dancing Lights.


  **1/day each:** Darkness, Faerie Fire.
monsters.drow.shortsword.name: Shortsword
monsters.drow.shortsword.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'
monsters.drow.hand-crossbow.name: Hand Crossbow
monsters.drow.hand-crossbow.description: >-
  Ranged +4, range 30/120 ft: 5 (1d6 + 2) piercing. DC 13 Constitution save or poisoned for 1 hour.
  Failing by 5 or more also leaves it unconscious. Damage, or someone’s action, wakes it.

monsters.druid.name: Druid
monsters.druid.description: Medium humanoid (any race), any alignment.
monsters.druid.texts.armor: 16 with Barkskin
monsters.druid.texts.languages: Druidic plus any two languages
monsters.druid.spellcasting.name: Spellcasting
monsters.druid.spellcasting.description: '4th-level druid, by Wisdom: save DC 12, +4 to hit.'
monsters.druid.quarterstaff.name: Quarterstaff
monsters.druid.quarterstaff.description: >-
  Melee +2, reach 5 ft: 3 (1d6) bludgeoning. Two-handed: 4 (1d8).
monsters.druid.quarterstaff-shillelagh.name: Quarterstaff (Shillelagh)
monsters.druid.quarterstaff-shillelagh.description: >-
  Melee +4, reach 5 ft: 6 (1d8 + 2) bludgeoning, once it has cast Shillelagh.

monsters.duergar.name: Duergar
monsters.duergar.description: Medium humanoid (dwarf), lawful evil.
monsters.duergar.texts.armor: scale mail, shield
monsters.duergar.texts.languages: Dwarvish, Undercommon
monsters.duergar.sunlight-sensitivity.name: Sunlight Sensitivity
monsters.duergar.sunlight-sensitivity.description: >-
  Sunlight gives it disadvantage on attacks and on Perception by sight.
monsters.duergar.duergar-resilience.name: Duergar Resilience
monsters.duergar.duergar-resilience.description: >-
  Advantage on saves against poison, spells, illusions, charm and paralysis.
monsters.duergar.enlarge.name: Enlarge (1/Rest)
monsters.duergar.enlarge.description: >-
  For 1 minute it is Large, if there is room, with doubled damage dice on Strength weapons and
  advantage on Strength checks and saves.
monsters.duergar.war-pick.name: War Pick
monsters.duergar.war-pick.description: >-
  Melee +4, reach 5 ft: 6 (1d8 + 2) piercing. Enlarge doubles the dice.
monsters.duergar.javelin.name: Javelin
monsters.duergar.javelin.description: >-
  Melee or ranged +4, reach 5 ft or range 30/120 ft: 5 (1d6 + 2) piercing. Enlarge doubles the dice.
monsters.duergar.invisibility.name: Invisibility (1/Rest)
monsters.duergar.invisibility.description: >-
  It and its gear turn invisible while it concentrates, for up to 1 hour. Attacking, casting or
  using Enlarge ends this.

monsters.gladiator.name: Gladiator
monsters.gladiator.description: Medium humanoid (any race), any alignment.
monsters.gladiator.texts.armor: studded leather armor, shield
monsters.gladiator.texts.languages: any one language (usually Common)
monsters.gladiator.brave.name: Brave
monsters.gladiator.brave.description: Advantage on saves against fright.
monsters.gladiator.brute.name: Brute
monsters.gladiator.brute.description: >-
  Its melee weapons deal one more die, which their damage already includes.
monsters.gladiator.multiattack.name: Multiattack
monsters.gladiator.multiattack.description: Three Spear attacks. Any may be Shield Bash instead.
monsters.gladiator.multiattack-ranged.name: Multiattack (Ranged)
monsters.gladiator.multiattack-ranged.description: Two Spear attacks, thrown.
monsters.gladiator.spear.name: Spear
monsters.gladiator.spear.description: >-
  Melee or ranged +7, reach 5 ft or range 20/60 ft: 11 (2d6 + 4) piercing. Two-handed: 13 (2d8 + 4).
monsters.gladiator.shield-bash.name: Shield Bash
monsters.gladiator.shield-bash.description: >-
  Melee +7, reach 5 ft: 9 (2d4 + 4) bludgeoning. A target up to Medium makes a DC 15 Strength save
  or falls prone.
monsters.gladiator.parry.name: Parry
monsters.gladiator.parry.description: >-
  +3 AC against one melee attack that would hit, if it sees the attacker and holds a melee weapon.

monsters.gnoll.name: Gnoll
monsters.gnoll.description: Medium humanoid (gnoll), chaotic evil.
monsters.gnoll.texts.armor: hide armor, shield
monsters.gnoll.texts.languages: Gnoll
monsters.gnoll.rampage.name: Rampage
monsters.gnoll.rampage.description: >-
  After its melee attack drops a creature on its turn, it may move half its speed and bite as a
  bonus action.
monsters.gnoll.bite.name: Bite
monsters.gnoll.bite.description: 'Melee +4, reach 5 ft: 4 (1d4 + 2) piercing.'
monsters.gnoll.spear.name: Spear
monsters.gnoll.spear.description: >-
  Melee or ranged +4, reach 5 ft or range 20/60 ft: 5 (1d6 + 2) piercing. Two-handed: 6 (1d8 + 2).
monsters.gnoll.longbow.name: Longbow
monsters.gnoll.longbow.description: 'Ranged +3, range 150/600 ft: 5 (1d8 + 1) piercing.'

monsters.goblin.name: Goblin
monsters.goblin.description: Small humanoid (goblinoid), neutral evil.
monsters.goblin.texts.armor: leather armor, shield
monsters.goblin.texts.languages: Common, Goblin
traits.nimble-escape.name: Nimble Escape
traits.nimble-escape.description: 'Bonus action: Disengage or Hide.'
monsters.goblin.scimitar.name: Scimitar
monsters.goblin.scimitar.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) slashing.'
monsters.goblin.shortbow.name: Shortbow
monsters.goblin.shortbow.description: 'Ranged +4, range 80/320 ft: 5 (1d6 + 2) piercing.'

monsters.grimlock.name: Grimlock
monsters.grimlock.description: >-
  Medium humanoid (grimlock), neutral evil. It is blind beyond its blindsight.
monsters.grimlock.texts.languages: Undercommon
monsters.grimlock.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.grimlock.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monsters.grimlock.stone-camouflage.name: Stone Camouflage
monsters.grimlock.stone-camouflage.description: Advantage on Stealth among rocks.
monsters.grimlock.blind-senses.name: Blind Senses
monsters.grimlock.blind-senses.description: >-
  It loses its blindsight if it can neither hear nor smell.
monsters.grimlock.spiked-bone-club.name: Spiked Bone Club
monsters.grimlock.spiked-bone-club.description: >-
  Melee +5, reach 5 ft: 5 (1d4 + 3) bludgeoning plus 2 (1d4) piercing.

monsters.guard.name: Guard
monsters.guard.description: Medium humanoid (any race), any alignment.
monsters.guard.texts.armor: chain shirt, shield
monsters.guard.texts.languages: any one language (usually Common)
monsters.guard.spear.name: Spear
monsters.guard.spear.description: >-
  Melee or ranged +3, reach 5 ft or range 20/60 ft: 4 (1d6 + 1) piercing. Two-handed: 5 (1d8 + 1).

monsters.half-red-dragon-veteran.name: Half-Red Dragon Veteran
monsters.half-red-dragon-veteran.description: Medium humanoid (human), any alignment.
monsters.half-red-dragon-veteran.texts.armor: plate armor
monsters.half-red-dragon-veteran.texts.languages: Common, Draconic
monsters.half-red-dragon-veteran.multiattack.name: Multiattack
monsters.half-red-dragon-veteran.multiattack.description: >-
  Three attacks: Longsword ×2, Shortsword. The shortsword only if it is drawn.
monsters.half-red-dragon-veteran.longsword.name: Longsword
monsters.half-red-dragon-veteran.longsword.description: >-
  Melee +5, reach 5 ft: 7 (1d8 + 3) slashing. Two-handed: 8 (1d10 + 3).
monsters.half-red-dragon-veteran.shortsword.name: Shortsword
monsters.half-red-dragon-veteran.shortsword.description: >-
  Melee +5, reach 5 ft: 6 (1d6 + 3) piercing.
monsters.half-red-dragon-veteran.heavy-crossbow.name: Heavy Crossbow
monsters.half-red-dragon-veteran.heavy-crossbow.description: >-
  Ranged +3, range 100/400 ft: 6 (1d10 + 1) piercing.
monsters.half-red-dragon-veteran.fire-breath.name: Fire Breath (Recharge 5–6)
monsters.half-red-dragon-veteran.fire-breath.description: >-
  15 ft cone: 24 (7d6) fire, DC 15 Dexterity save for half.

monsters.hobgoblin.name: Hobgoblin
monsters.hobgoblin.description: Medium humanoid (goblinoid), lawful evil.
monsters.hobgoblin.texts.armor: chain mail, shield
monsters.hobgoblin.texts.languages: Common, Goblin
monsters.hobgoblin.martial-advantage.name: Martial Advantage
monsters.hobgoblin.martial-advantage.description: >-
  Once a turn, a weapon hit adds 2d6 if an able ally is within 5 ft of the target.
monsters.hobgoblin.longsword.name: Longsword
monsters.hobgoblin.longsword.description: >-
  Melee +3, reach 5 ft: 5 (1d8 + 1) slashing. Two-handed: 6 (1d10 + 1).
monsters.hobgoblin.longbow.name: Longbow
monsters.hobgoblin.longbow.description: 'Ranged +3, range 150/600 ft: 5 (1d8 + 1) piercing.'

monsters.knight.name: Knight
monsters.knight.description: Medium humanoid (any race), any alignment.
monsters.knight.texts.armor: plate armor
monsters.knight.texts.languages: any one language (usually Common)
monsters.knight.brave.name: Brave
monsters.knight.brave.description: Advantage on saves against fright.
monsters.knight.multiattack.name: Multiattack
monsters.knight.multiattack.description: Two Greatsword attacks.
monsters.knight.greatsword.name: Greatsword
monsters.knight.greatsword.description: 'Melee +5, reach 5 ft: 10 (2d6 + 3) slashing.'
monsters.knight.heavy-crossbow.name: Heavy Crossbow
monsters.knight.heavy-crossbow.description: 'Ranged +2, range 100/400 ft: 5 (1d10) piercing.'
monsters.knight.leadership.name: Leadership (1/Rest)
monsters.knight.leadership.description: >-
  For 1 minute, or until it is incapacitated, non-hostile creatures that it sees within 30 ft add
  1d4 to attacks and saves if they hear and understand it. Several leaders do not stack.
monsters.knight.parry.name: Parry
monsters.knight.parry.description: >-
  +2 AC against one melee attack that would hit, if it sees the attacker and holds a melee weapon.

monsters.kobold.name: Kobold
monsters.kobold.description: Small humanoid (kobold), lawful evil.
monsters.kobold.texts.languages: Common, Draconic
monsters.kobold.sunlight-sensitivity.name: Sunlight Sensitivity
monsters.kobold.sunlight-sensitivity.description: >-
  Sunlight gives it disadvantage on attacks and on Perception by sight.
monsters.kobold.pack-tactics.name: Pack Tactics
monsters.kobold.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.kobold.dagger.name: Dagger
monsters.kobold.dagger.description: 'Melee +4, reach 5 ft: 4 (1d4 + 2) piercing.'
monsters.kobold.sling.name: Sling
monsters.kobold.sling.description: 'Ranged +4, range 30/120 ft: 4 (1d4 + 2) bludgeoning.'

monsters.lizardfolk.name: Lizardfolk
monsters.lizardfolk.description: Medium humanoid (lizardfolk), neutral.
monsters.lizardfolk.texts.armor: natural armor, shield
monsters.lizardfolk.texts.languages: Draconic
monsters.lizardfolk.hold-breath.name: Hold Breath
monsters.lizardfolk.hold-breath.description: One breath lasts it 15 minutes.
monsters.lizardfolk.multiattack.name: Multiattack
monsters.lizardfolk.multiattack.description: >-
  Two attacks: Bite, Heavy Club. Any two different melee attacks will do.
monsters.lizardfolk.bite.name: Bite
monsters.lizardfolk.bite.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'
monsters.lizardfolk.heavy-club.name: Heavy Club
monsters.lizardfolk.heavy-club.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) bludgeoning.'
monsters.lizardfolk.javelin.name: Javelin
monsters.lizardfolk.javelin.description: >-
  Melee or ranged +4, reach 5 ft or range 30/120 ft: 5 (1d6 + 2) piercing.
monsters.lizardfolk.spiked-shield.name: Spiked Shield
monsters.lizardfolk.spiked-shield.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'

monsters.mage.name: Mage
monsters.mage.description: Medium humanoid (any race), any alignment.
monsters.mage.texts.armor: 15 with Mage Armor
monsters.mage.texts.languages: any four languages
monsters.mage.spellcasting.name: Spellcasting
monsters.mage.spellcasting.description: '9th-level wizard, by Intelligence: save DC 14, +6 to hit.'
monsters.mage.dagger.name: Dagger
monsters.mage.dagger.description: >-
  Melee or ranged +5, reach 5 ft or range 20/60 ft: 4 (1d4 + 2) piercing.

monsters.merfolk.name: Merfolk
monsters.merfolk.description: Medium humanoid (merfolk), neutral.
monsters.merfolk.texts.languages: Aquan, Common
monsters.merfolk.amphibious.name: Amphibious
monsters.merfolk.amphibious.description: It breathes both air and water.
monsters.merfolk.spear.name: Spear
monsters.merfolk.spear.description: >-
  Melee or ranged +2, reach 5 ft or range 20/60 ft: 3 (1d6) piercing. Two-handed: 4 (1d8).

monsters.noble.name: Noble
monsters.noble.description: Medium humanoid (any race), any alignment.
monsters.noble.texts.armor: breastplate
monsters.noble.texts.languages: any two languages
monsters.noble.rapier.name: Rapier
monsters.noble.rapier.description: 'Melee +3, reach 5 ft: 5 (1d8 + 1) piercing.'
monsters.noble.parry.name: Parry
monsters.noble.parry.description: >-
  +2 AC against one melee attack that would hit, if it sees the attacker and holds a melee weapon.

monsters.orc.name: Orc
monsters.orc.description: Medium humanoid (orc), chaotic evil.
monsters.orc.texts.armor: hide armor
monsters.orc.texts.languages: Common, Orc
monsters.orc.aggressive.name: Aggressive
monsters.orc.aggressive.description: 'Bonus action: move up to its speed toward an enemy in sight.'
monsters.orc.greataxe.name: Greataxe
monsters.orc.greataxe.description: 'Melee +5, reach 5 ft: 9 (1d12 + 3) slashing.'
monsters.orc.javelin.name: Javelin
monsters.orc.javelin.description: >-
  Melee or ranged +5, reach 5 ft or range 30/120 ft: 6 (1d6 + 3) piercing.

monsters.priest.name: Priest
monsters.priest.description: Medium humanoid (any race), any alignment.
monsters.priest.texts.armor: chain shirt
monsters.priest.texts.languages: any two languages
monsters.priest.divine-eminence.name: Divine Eminence
monsters.priest.divine-eminence.description: >-
  Bonus action: spend a spell slot, and its melee weapon hits add 3d6 radiant this turn, plus 1d6
  per slot level above 1st. Use this after a hit to spend the slot and roll.
monsters.priest.divine-eminence.actions.smite.name: Extra damage
monsters.priest.divine-eminence.actions.smite.steps.damage.name: Damage
monsters.priest.divine-eminence.actions.smite.participants.target.name: Target
monsters.priest.spellcasting.name: Spellcasting
monsters.priest.spellcasting.description: '5th-level cleric, by Wisdom: save DC 13, +5 to hit.'
monsters.priest.mace.name: Mace
monsters.priest.mace.description: 'Melee +2, reach 5 ft: 3 (1d6) bludgeoning.'

monsters.sahuagin.name: Sahuagin
monsters.sahuagin.description: Medium humanoid (sahuagin), lawful evil.
monsters.sahuagin.texts.armor: natural armor
monsters.sahuagin.texts.languages: Sahuagin
monsters.sahuagin.blood-frenzy.name: Blood Frenzy
monsters.sahuagin.blood-frenzy.description: >-
  Advantage on melee attacks against anyone missing hit points.
monsters.sahuagin.limited-amphibiousness.name: Limited Amphibiousness
monsters.sahuagin.limited-amphibiousness.description: >-
  It breathes both air and water, but suffocates unless it submerges every 4 hours.
monsters.sahuagin.shark-telepathy.name: Shark Telepathy
monsters.sahuagin.shark-telepathy.description: It commands sharks within 120 ft by thought.
monsters.sahuagin.multiattack.name: Multiattack
monsters.sahuagin.multiattack.description: 'Two attacks: Bite, Claws. Spear may replace the claws.'
monsters.sahuagin.bite.name: Bite
monsters.sahuagin.bite.description: 'Melee +3, reach 5 ft: 3 (1d4 + 1) piercing.'
monsters.sahuagin.claws.name: Claws
monsters.sahuagin.claws.description: 'Melee +3, reach 5 ft: 3 (1d4 + 1) slashing.'
monsters.sahuagin.spear.name: Spear
monsters.sahuagin.spear.description: >-
  Melee or ranged +3, reach 5 ft or range 20/60 ft: 4 (1d6 + 1) piercing. Two-handed: 5 (1d8 + 1).

monsters.scout.name: Scout
monsters.scout.description: Medium humanoid (any race), any alignment.
monsters.scout.texts.armor: leather armor
monsters.scout.texts.languages: any one language (usually Common)
monsters.scout.keen-hearing-and-sight.name: Keen Hearing and Sight
monsters.scout.keen-hearing-and-sight.description: Advantage on Perception by hearing or sight.
monsters.scout.multiattack.name: Multiattack
monsters.scout.multiattack.description: Two Shortsword attacks.
monsters.scout.multiattack-ranged.name: Multiattack (Ranged)
monsters.scout.multiattack-ranged.description: Two Longbow attacks.
monsters.scout.shortsword.name: Shortsword
monsters.scout.shortsword.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'
monsters.scout.longbow.name: Longbow
monsters.scout.longbow.description: 'Ranged +4, range 150/600 ft: 6 (1d8 + 2) piercing.'

monsters.spy.name: Spy
monsters.spy.description: Medium humanoid (any race), any alignment.
monsters.spy.texts.languages: any two languages
monsters.spy.cunning-action.name: Cunning Action
monsters.spy.cunning-action.description: 'Bonus action: Dash, Disengage or Hide.'
monsters.spy.sneak-attack.name: Sneak Attack (1/Turn)
monsters.spy.sneak-attack.description: >-
  A weapon hit adds 2d6 if it had advantage, or if it had no disadvantage and an able ally is within
  5 ft of the target.
monsters.spy.multiattack.name: Multiattack
monsters.spy.multiattack.description: Two Shortsword attacks.
monsters.spy.shortsword.name: Shortsword
monsters.spy.shortsword.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'
monsters.spy.hand-crossbow.name: Hand Crossbow
monsters.spy.hand-crossbow.description: 'Ranged +4, range 30/120 ft: 5 (1d6 + 2) piercing.'

monsters.thug.name: Thug
monsters.thug.description: Medium humanoid (any race), any non-good alignment.
monsters.thug.texts.armor: leather armor
monsters.thug.texts.languages: any one language (usually Common)
monsters.thug.pack-tactics.name: Pack Tactics
monsters.thug.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.thug.multiattack.name: Multiattack
monsters.thug.multiattack.description: Two Mace attacks.
monsters.thug.mace.name: Mace
monsters.thug.mace.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) bludgeoning.'
monsters.thug.heavy-crossbow.name: Heavy Crossbow
monsters.thug.heavy-crossbow.description: 'Ranged +2, range 100/400 ft: 5 (1d10) piercing.'

monsters.tribal-warrior.name: Tribal Warrior
monsters.tribal-warrior.description: Medium humanoid (any race), any alignment.
monsters.tribal-warrior.texts.armor: hide armor
monsters.tribal-warrior.texts.languages: any one language
monsters.tribal-warrior.pack-tactics.name: Pack Tactics
monsters.tribal-warrior.pack-tactics.description: >-
  Advantage to hit while an ally that is not incapacitated is within 5 ft of the target.
monsters.tribal-warrior.spear.name: Spear
monsters.tribal-warrior.spear.description: >-
  Melee or ranged +3, reach 5 ft or range 20/60 ft: 4 (1d6 + 1) piercing. Two-handed: 5 (1d8 + 1).

monsters.veteran.name: Veteran
monsters.veteran.description: Medium humanoid (any race), any alignment.
monsters.veteran.texts.armor: splint armor
monsters.veteran.texts.languages: any one language (usually Common)
monsters.veteran.multiattack.name: Multiattack
monsters.veteran.multiattack.description: >-
  Three attacks: Longsword ×2, Shortsword. The shortsword only if it is drawn.
monsters.veteran.longsword.name: Longsword
monsters.veteran.longsword.description: >-
  Melee +5, reach 5 ft: 7 (1d8 + 3) slashing. Two-handed: 8 (1d10 + 3).
monsters.veteran.shortsword.name: Shortsword
monsters.veteran.shortsword.description: 'Melee +5, reach 5 ft: 6 (1d6 + 3) piercing.'
monsters.veteran.heavy-crossbow.name: Heavy Crossbow
monsters.veteran.heavy-crossbow.description: 'Ranged +3, range 100/400 ft: 6 (1d10 + 1) piercing.'

monsters.werebear.name: Werebear
monsters.werebear.description: Medium humanoid (human, shapechanger), neutral good.
monsters.werebear.texts.languages: Common, though not as a bear
monsters.werebear.keen-smell.name: Keen Smell
monsters.werebear.keen-smell.description: Advantage on Perception by smell.
monsters.werebear.choices.form.prompt: Form
monsters.werebear.choices.form.options.humanoid.name: Humanoid
monsters.werebear.choices.form.options.hybrid.name: Hybrid
monsters.werebear.choices.form.options.bear.name: Bear
monsters.werebear.shapechanger.name: Shapechanger
monsters.werebear.shapechanger.description: >-
  Action: become a bear, a hybrid or its true humanoid self. Its gear does not change, and it
  reverts on death.
monsters.werebear.multiattack.name: Multiattack (Greataxe)
monsters.werebear.multiattack.description: Two Greataxe attacks.
monsters.werebear.multiattack-claws.name: Multiattack (Claws)
monsters.werebear.multiattack-claws.description: Two Claw attacks.
monsters.werebear.greataxe.name: Greataxe
monsters.werebear.greataxe.description: 'Melee +7, reach 5 ft: 10 (1d12 + 4) slashing.'
monsters.werebear.bite.name: Bite
monsters.werebear.bite.description: >-
  Melee +7, reach 5 ft: 15 (2d10 + 4) piercing. A humanoid makes a DC 14 Constitution save or is
  cursed with its lycanthropy.
monsters.werebear.claw.name: Claw
monsters.werebear.claw.description: 'Melee +7, reach 5 ft: 13 (2d8 + 4) slashing.'

monsters.wereboar.name: Wereboar
monsters.wereboar.description: Medium humanoid (human, shapechanger), neutral evil.
monsters.wereboar.texts.languages: Common, though not as a boar
monsters.wereboar.choices.form.prompt: Form
monsters.wereboar.choices.form.options.humanoid.name: Humanoid
monsters.wereboar.choices.form.options.hybrid.name: Hybrid
monsters.wereboar.choices.form.options.boar.name: Boar
monsters.wereboar.shapechanger.name: Shapechanger
monsters.wereboar.shapechanger.description: >-
  Action: become a boar, a hybrid or its true humanoid self. Its gear does not change, and it
  reverts on death.
monsters.wereboar.relentless.name: Relentless (1/Rest)
monsters.wereboar.relentless.description: >-
  When 14 damage or less would drop it to 0 hit points, it stays at 1.
monsters.wereboar.relentless.followUps.relentless.name: Stay at 1 hit point
monsters.wereboar.charge.name: Charge
monsters.wereboar.charge.description: >-
  After a straight run of 15 ft, a hit with its tusks adds 2d6 damage, and the target makes a DC 13
  Strength save or falls prone.
monsters.wereboar.multiattack.name: Multiattack
monsters.wereboar.multiattack.description: Two Maul attacks. As a hybrid, Tusks may replace one.
monsters.wereboar.maul.name: Maul
monsters.wereboar.maul.description: 'Melee +5, reach 5 ft: 10 (2d6 + 3) bludgeoning.'
monsters.wereboar.tusks.name: Tusks
monsters.wereboar.tusks.description: >-
  Melee +5, reach 5 ft: 10 (2d6 + 3) slashing. A humanoid makes a DC 12 Constitution save or is
  cursed with its lycanthropy.

monsters.wererat.name: Wererat
monsters.wererat.description: Medium humanoid (human, shapechanger), lawful evil.
monsters.wererat.texts.languages: Common, though not as a rat
monsters.wererat.keen-smell.name: Keen Smell
monsters.wererat.keen-smell.description: Advantage on Perception by smell.
monsters.wererat.choices.form.prompt: Form
monsters.wererat.choices.form.options.humanoid.name: Humanoid
monsters.wererat.choices.form.options.hybrid.name: Hybrid
monsters.wererat.choices.form.options.rat.name: Rat
monsters.wererat.shapechanger.name: Shapechanger
monsters.wererat.shapechanger.description: >-
  Action: become a giant rat, a hybrid or its true humanoid self. Its gear does not change, and it
  reverts on death.
monsters.wererat.multiattack.name: Multiattack
monsters.wererat.multiattack.description: >-
  Two Shortsword attacks. Either may be Hand Crossbow instead. As a hybrid, Bite may replace one.
monsters.wererat.shortsword.name: Shortsword
monsters.wererat.shortsword.description: 'Melee +4, reach 5 ft: 5 (1d6 + 2) piercing.'
monsters.wererat.hand-crossbow.name: Hand Crossbow
monsters.wererat.hand-crossbow.description: 'Ranged +4, range 30/120 ft: 5 (1d6 + 2) piercing.'
monsters.wererat.bite.name: Bite
monsters.wererat.bite.description: >-
  Melee +4, reach 5 ft: 4 (1d4 + 2) piercing. A humanoid makes a DC 11 Constitution save or is
  cursed with its lycanthropy.

monsters.weretiger.name: Weretiger
monsters.weretiger.description: Medium humanoid (human, shapechanger), neutral.
monsters.weretiger.texts.languages: Common, though not as a tiger
monsters.weretiger.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.weretiger.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monsters.weretiger.choices.form.prompt: Form
monsters.weretiger.choices.form.options.humanoid.name: Humanoid
monsters.weretiger.choices.form.options.hybrid.name: Hybrid
monsters.weretiger.choices.form.options.tiger.name: Tiger
monsters.weretiger.shapechanger.name: Shapechanger
monsters.weretiger.shapechanger.description: >-
  Action: become a tiger, a hybrid or its true humanoid self. Its gear does not change, and it
  reverts on death.
monsters.weretiger.pounce.name: Pounce
monsters.weretiger.pounce.description: >-
  After a straight run of 15 ft, a claw hit forces a DC 14 Strength save against falling prone. It
  may then bite a prone target as a bonus action.
monsters.weretiger.multiattack.name: Multiattack
monsters.weretiger.multiattack.description: Two Scimitar attacks. Or Longbow twice.
monsters.weretiger.multiattack-claws.name: Multiattack (Claws)
monsters.weretiger.multiattack-claws.description: Two Claw attacks.
monsters.weretiger.scimitar.name: Scimitar
monsters.weretiger.scimitar.description: 'Melee +5, reach 5 ft: 6 (1d6 + 3) slashing.'
monsters.weretiger.longbow.name: Longbow
monsters.weretiger.longbow.description: 'Ranged +4, range 150/600 ft: 6 (1d8 + 2) piercing.'
monsters.weretiger.bite.name: Bite
monsters.weretiger.bite.description: >-
  Melee +5, reach 5 ft: 8 (1d10 + 3) piercing. A humanoid makes a DC 13 Constitution save or is
  cursed with its lycanthropy.
monsters.weretiger.claw.name: Claw
monsters.weretiger.claw.description: 'Melee +5, reach 5 ft: 7 (1d8 + 3) slashing.'

monsters.werewolf.name: Werewolf
monsters.werewolf.description: Medium humanoid (human, shapechanger), chaotic evil.
monsters.werewolf.texts.languages: Common, though not as a wolf
monsters.werewolf.keen-hearing-and-smell.name: Keen Hearing and Smell
monsters.werewolf.keen-hearing-and-smell.description: Advantage on Perception by hearing or smell.
monsters.werewolf.choices.form.prompt: Form
monsters.werewolf.choices.form.options.humanoid.name: Humanoid
monsters.werewolf.choices.form.options.hybrid.name: Hybrid
monsters.werewolf.choices.form.options.wolf.name: Wolf
monsters.werewolf.shapechanger.name: Shapechanger
monsters.werewolf.shapechanger.description: >-
  Action: become a wolf, a hybrid or its true humanoid self. Its gear does not change, and it
  reverts on death.
monsters.werewolf.multiattack.name: Multiattack
monsters.werewolf.multiattack.description: Two Spear attacks.
monsters.werewolf.multiattack-hybrid.name: Multiattack
monsters.werewolf.multiattack-hybrid.description: 'Two attacks: Bite, Claws.'
monsters.werewolf.spear.name: Spear
monsters.werewolf.spear.description: >-
  Melee or ranged +4, reach 5 ft or range 20/60 ft: 5 (1d6 + 2) piercing. Two-handed: 6 (1d8 + 2).
monsters.werewolf.bite.name: Bite
monsters.werewolf.bite.description: >-
  Melee +4, reach 5 ft: 6 (1d8 + 2) piercing. A humanoid makes a DC 12 Constitution save or is
  cursed with its lycanthropy.
monsters.werewolf.claws.name: Claws
monsters.werewolf.claws.description: 'Melee +4, reach 5 ft: 7 (2d4 + 2) slashing.'
