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
subclasses.hunter.choices.defensive-tactics.prompt: Choose a defensive tactic
subclasses.hunter.choices.multiattack.prompt: Choose a way to attack many foes
subclasses.hunter.choices.superior-hunters-defense.prompt: Choose a superior defense
