subclasses.champion.name: Champion
subclasses.champion.description: Raw athletic power, and more critical hits.
subclasses.champion.choices.additional-fighting-style.prompt: Choose a second fighting style
subclasses.path-of-the-berserker.name: Path of the Berserker
subclasses.path-of-the-berserker.description: Rage with no thought for the cost.
subclasses.college-of-lore.name: College of Lore
subclasses.college-of-lore.description: Knows a little of everything, and undoes foes with a word.
subclasses.life-domain.name: Life Domain
subclasses.life-domain.description: The strongest healing, in heavy armor.
subclasses.circle-of-the-land.name: Circle of the Land
subclasses.circle-of-the-land.description: >-
  More spells, drawn from the land where you were initiated.
subclasses.way-of-the-open-hand.name: Way of the Open Hand
subclasses.way-of-the-open-hand.description: Unarmed blows that trip, shove and finally kill.
subclasses.oath-of-devotion.name: Oath of Devotion
subclasses.oath-of-devotion.description: Sworn to honesty, courage, compassion, honor and duty.
subclasses.hunter.name: Hunter
subclasses.hunter.description: A fighting trick of your choice at levels 3, 7, 11 and 15.
subclasses.thief.name: Thief
subclasses.thief.description: Quick hands, quick climbing and a knack for magic items.
subclasses.draconic-bloodline.name: Draconic Bloodline
subclasses.draconic-bloodline.description: >-
  A dragon in the family gives you scales, an element and in time wings.
subclasses.the-fiend.name: The Fiend
subclasses.the-fiend.description: A patron from the lower planes, who pays in fire and stolen vigor.
subclasses.school-of-evocation.name: School of Evocation
subclasses.school-of-evocation.description: Blasting spells that hit harder and spare your friends.
subclasses.hunter.choices.hunters-prey.prompt: Choose your Hunter's Prey
subclasses.hunter.choices.hunters-prey.options.colossus-slayer.name: Colossus Slayer
subclasses.hunter.choices.hunters-prey.options.colossus-slayer.description: >-
  Once per turn, a weapon hit deals 1d8 more to a creature that is already hurt.
subclasses.hunter.choices.hunters-prey.options.giant-killer.name: Giant Killer
subclasses.hunter.choices.hunters-prey.options.giant-killer.description: >-
  When a Large or bigger creature you see within 5 ft attacks you, attack it as a reaction.
subclasses.hunter.choices.hunters-prey.options.horde-breaker.name: Horde Breaker
subclasses.hunter.choices.hunters-prey.options.horde-breaker.description: >-
  Once on each of your turns, follow a weapon attack with another on a second creature within 5 ft
  of the first.
subclasses.hunter.choices.defensive-tactics.prompt: Choose a defensive tactic
subclasses.hunter.choices.defensive-tactics.options.escape-the-horde.name: Escape the Horde
subclasses.hunter.choices.defensive-tactics.options.escape-the-horde.description: >-
  Opportunity attacks on you have disadvantage.
subclasses.hunter.choices.defensive-tactics.options.multiattack-defense.name: Multiattack Defense
subclasses.hunter.choices.defensive-tactics.options.multiattack-defense.description: >-
  After a creature hits you, you have +4 AC against the rest of its attacks that turn.
subclasses.hunter.choices.defensive-tactics.options.steel-will.name: Steel Will
subclasses.hunter.choices.defensive-tactics.options.steel-will.description: >-
  Advantage on saves against being frightened.
subclasses.hunter.choices.multiattack.prompt: Choose a way to attack many foes
subclasses.hunter.choices.multiattack.options.volley.name: Volley
subclasses.hunter.choices.multiattack.options.volley.description: >-
  As an action, shoot once at each creature within 10 ft of a point that you see in range.
subclasses.hunter.choices.multiattack.options.whirlwind-attack.name: Whirlwind Attack
subclasses.hunter.choices.multiattack.options.whirlwind-attack.description: >-
  As an action, make one melee attack on each creature you choose within 5 ft.
subclasses.hunter.choices.superior-hunters-defense.prompt: Choose a superior defense
subclasses.hunter.choices.superior-hunters-defense.options.evasion.name: Evasion
subclasses.hunter.choices.superior-hunters-defense.options.evasion.description: >-
  When a Dexterity save would halve damage, a success takes none and a failure half.
subclasses.hunter.choices.superior-hunters-defense.options.stand-against-the-tide.name: >-
  Stand Against the Tide
subclasses.hunter.choices.superior-hunters-defense.options.stand-against-the-tide.description: >-
  When a foe misses you in melee, use your reaction to make it repeat the attack on another
  creature.
subclasses.hunter.choices.superior-hunters-defense.options.uncanny-dodge.name: Uncanny Dodge
subclasses.hunter.choices.superior-hunters-defense.options.uncanny-dodge.description: >-
  As a reaction, halve the damage of a hit from an attacker you see.
