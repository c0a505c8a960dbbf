class-features.master-of-fate.name: Master of Fate
class-features.master-of-fate.description: Presence DR8 tells you which way to go.
class-features.book-of-boiling-blood.name: A Book of Boiling Blood
class-features.book-of-boiling-blood.description: >-
  Daily, unless a foe passes DR12: summons d2 fighters, who are hostile 2 times in 6.
class-features.speaker-of-truths.name: Speaker of Truths
class-features.speaker-of-truths.description: Twice a day, make someone's next test DR −4.
class-features.initiate-of-the-invisible-college.name: Initiate of the Invisible College
class-features.initiate-of-the-invisible-college.description: >-
  Daily: d2 random scrolls, each good for one use before dawn.
class-features.bard-of-the-undying.name: Bard of the Undying
class-features.bard-of-the-undying.description: Adds d4 to reaction rolls.
class-features.hawk-as-weapon.name: Hawk as Weapon
class-features.hawk-as-weapon.description: >-
  A companion with 8 HP. Attacks at DR10 for d4, and defends at DR10.
class-features.crumpled-monster-mask.name: Crumpled Monster Mask
class-features.crumpled-monster-mask.description: >-
  While it is worn, weak foes check morale each round.
class-features.brown-scimitar.name: The Brown Scimitar of Galgenbeck
class-features.brown-scimitar.description: >-
  A d6 sword. Attack and defend at DR −2. On 1 hit in 6, the target dies in 10 minutes.
class-features.wizard-teeth.name: Wizard Teeth
class-features.wizard-teeth.description: >-
  Roll 4d6 as a fight starts. Each 6 makes one hit deal its maximum.
class-features.old-sigurds-sling.name: Old Sigûrd's Sling
class-features.old-sigurds-sling.description: A 2d4 ranged weapon that needs no bought ammunition.
class-features.ancient-gore-hound.name: Ancient Gore-Hound
class-features.ancient-gore-hound.description: >-
  A companion with 10 HP, able to find treasure. Attacks at DR10 for d6, and defends at DR12.
class-features.shoe-of-deaths-horse.name: The Shoe of Death's Horse
class-features.shoe-of-deaths-horse.description: >-
  A d4 weapon. Thrown at DR −2, and comes back. On 1 hit in 6, it kills anything up to medium size.
class-features.cowards-jab.name: Coward's Jab
class-features.cowards-jab.description: >-
  From surprise, Agility DR10 lands a light one-handed weapon for +3 damage.
class-features.filthy-fingersmith.name: Filthy Fingersmith
class-features.filthy-fingersmith.description: >-
  Locks and pockets are Agility DR8. You have lockpicks.
class-features.abominable-gob-lobber.name: Abominable Gob Lobber
class-features.abominable-gob-lobber.description: >-
  d2 times a fight, Presence DR8 blinds and disables a target for d4 rounds. Onlookers resist with
  Toughness: allies DR10, foes DR12.
class-features.escaping-fate.name: Escaping Fate
class-features.escaping-fate.description: A spent omen comes back at even odds.
class-features.excretal-stealth.name: Excretal Stealth
class-features.excretal-stealth.description: >-
  While you hide in dirt, spotting you takes Presence DR16.
class-features.dodging-death.name: Dodging Death
class-features.dodging-death.description: >-
  Even odds to outlive any death that leaves a doubt: up in 10 rounds, with d4 HP.
class-features.sacred-shepherds-crook.name: Sacred Shepherd's Crook
class-features.sacred-shepherds-crook.description: >-
  A 2d4 staff. Its damage does not count against humans of no faith.
class-features.stolen-mitre.name: Stolen Mitre
class-features.stolen-mitre.description: Defend at DR −2. Outside a fight, stealth is DR8.
class-features.list-of-sins.name: List of Sins
class-features.list-of-sins.description: >-
  Presence DR10 reveals who is evil. You have +2 to defend against them.
class-features.blasphemous-nechrubel-bible.name: The Blasphemous Nechrubel Bible
class-features.blasphemous-nechrubel-bible.description: >-
  Daily, at even odds: a five-minute rest heals the party d4 all day, or you have d3 hallucinations.
class-features.stones-of-thel-emas.name: Stones of Thel-Emas
class-features.stones-of-thel-emas.description: >-
  Presence DR10 tells truly whether the next room is dangerous. A failure ends it for the day.
class-features.crucifix.name: Crucifix
class-features.crucifix.description: >-
  Undead, goblins and lesser trolls check morale, with your Presence, or withdraw.
class-features.blade-of-your-ancestors.name: The Blade of Your Ancestors
class-features.blade-of-your-ancestors.description: >-
  A d6 + 1 sword. Attack and defend at DR −2. After repeated failures, the GM may have it attack you
  or an ally 1 time in 6.
class-features.poltroon.name: Poltroon the Court Jester
class-features.poltroon.description: Your side has +2 to attack and defend in rounds 1 and 2.
class-features.barbarister.name: Barbarister the Incredible Horse
class-features.barbarister.description: When willing, makes a Presence test of reasoning DR −2.
class-features.hamfund.name: Hamfund the Squire
class-features.hamfund.description: >-
  Carries Eurekia: 2d6 damage, drawn once a fight. Each swing has a 1 in 6 chance to kill him.
class-features.snake-skin-gift.name: The Snake-Skin Gift
class-features.snake-skin-gift.description: A d4 dagger. A 1 on its damage die kills the target.
class-features.horn-of-the-schleswig-lords.name: Horn of the Schleswig Lords
class-features.horn-of-the-schleswig-lords.description: >-
  Daily, Presence DR12 makes someone's next test outside combat succeed.
