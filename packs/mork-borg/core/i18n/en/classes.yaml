classes.classless.name: Classless
classes.classless.description: No special rules. Two abilities are rolled on the best three of 4d6.
classes.esoteric-hermit.name: Esoteric Hermit
classes.esoteric-hermit.description: >-
  Starts with a scroll. Rolls Presence on 3d6 + 2 and Strength on 3d6 − 2.
classes.esoteric-hermit.choices.feature.name: Class feature
classes.esoteric-hermit.choices.feature.prompt: Roll or choose what you start with
classes.esoteric-hermit.choices.feature.options.master-of-fate.name: Master of Fate
classes.esoteric-hermit.choices.feature.options.master-of-fate.description: >-
  Presence DR8 tells you which way to go.
classes.esoteric-hermit.choices.feature.options.book-of-boiling-blood.name: A Book of Boiling Blood
classes.esoteric-hermit.choices.feature.options.book-of-boiling-blood.description: >-
  Daily, unless a foe passes DR12: summons d2 fighters, who are hostile 2 times in 6.
classes.esoteric-hermit.choices.feature.options.speaker-of-truths.name: Speaker of Truths
classes.esoteric-hermit.choices.feature.options.speaker-of-truths.description: >-
  Twice a day, make someone's next test DR −4.
classes.esoteric-hermit.choices.feature.options.initiate-of-the-invisible-college.name: >-
  Initiate of the Invisible College
classes.esoteric-hermit.choices.feature.options.initiate-of-the-invisible-college.description: >-
  Daily: d2 random scrolls, each good for one use before dawn.
classes.esoteric-hermit.choices.feature.options.bard-of-the-undying.name: Bard of the Undying
classes.esoteric-hermit.choices.feature.options.bard-of-the-undying.description: >-
  Adds d4 to reaction rolls.
classes.esoteric-hermit.choices.feature.options.hawk-as-weapon.name: Hawk as Weapon
classes.esoteric-hermit.choices.feature.options.hawk-as-weapon.description: >-
  A companion with 8 HP. Attacks at DR10 for d4, and defends at DR10.
classes.fanged-deserter.name: Fanged Deserter
classes.fanged-deserter.description: >-
  Bites at DR10 for d6. Agility tests other than defense are DR +2. Cannot use scrolls. Rolls
  Strength on 3d6 + 2, and Agility and Presence on 3d6 − 1.
classes.fanged-deserter.choices.feature.name: Class feature
classes.fanged-deserter.choices.feature.prompt: Roll or choose what you start with
classes.fanged-deserter.choices.feature.options.crumpled-monster-mask.name: Crumpled Monster Mask
classes.fanged-deserter.choices.feature.options.crumpled-monster-mask.description: >-
  While it is worn, weak foes check morale each round.
classes.fanged-deserter.choices.feature.options.brown-scimitar.name: >-
  The Brown Scimitar of Galgenbeck
classes.fanged-deserter.choices.feature.options.brown-scimitar.description: >-
  A d6 sword. Attack and defend at DR −2. On 1 hit in 6, the target dies in 10 minutes.
classes.fanged-deserter.choices.feature.options.wizard-teeth.name: Wizard Teeth
classes.fanged-deserter.choices.feature.options.wizard-teeth.description: >-
  Roll 4d6 as a fight starts. Each 6 makes one hit deal its maximum.
classes.fanged-deserter.choices.feature.options.old-sigurds-sling.name: Old Sigûrd's Sling
classes.fanged-deserter.choices.feature.options.old-sigurds-sling.description: >-
  A 2d4 ranged weapon that needs no bought ammunition.
classes.fanged-deserter.choices.feature.options.ancient-gore-hound.name: Ancient Gore-Hound
classes.fanged-deserter.choices.feature.options.ancient-gore-hound.description: >-
  A companion with 10 HP, able to find treasure. Attacks at DR10 for d6, and defends at DR12.
classes.fanged-deserter.choices.feature.options.shoe-of-deaths-horse.name: The Shoe of Death's Horse
classes.fanged-deserter.choices.feature.options.shoe-of-deaths-horse.description: >-
  A d4 weapon. Thrown at DR −2, and comes back. On 1 hit in 6, it kills anything up to medium size.
classes.gutterborn-scum.name: Gutterborn Scum
classes.gutterborn-scum.description: >-
  Agility and Presence tests are DR −2, defense included. Gains a second specialty on first
  getting better. Rolls Strength on 3d6 − 2.
classes.gutterborn-scum.actions.get-better-part.name: Second specialty
classes.gutterborn-scum.actions.get-better-part.steps.specialty.name: Second specialty
classes.gutterborn-scum.choices.feature.name: Specialty
classes.gutterborn-scum.choices.feature.prompt: Roll or choose your specialty
classes.gutterborn-scum.choices.feature.options.cowards-jab.name: Coward's Jab
classes.gutterborn-scum.choices.feature.options.cowards-jab.description: >-
  From surprise, Agility DR10 lands a light one-handed weapon for +3 damage.
classes.gutterborn-scum.choices.feature.options.filthy-fingersmith.name: Filthy Fingersmith
classes.gutterborn-scum.choices.feature.options.filthy-fingersmith.description: >-
  Locks and pockets are Agility DR8. You have lockpicks.
classes.gutterborn-scum.choices.feature.options.abominable-gob-lobber.name: Abominable Gob Lobber
classes.gutterborn-scum.choices.feature.options.abominable-gob-lobber.description: >-
  d2 times a fight, Presence DR8 blinds and disables a target for d4 rounds. Onlookers resist with
  Toughness: allies DR10, foes DR12.
classes.gutterborn-scum.choices.feature.options.escaping-fate.name: Escaping Fate
classes.gutterborn-scum.choices.feature.options.escaping-fate.description: >-
  A spent omen comes back at even odds.
classes.gutterborn-scum.choices.feature.options.excretal-stealth.name: Excretal Stealth
classes.gutterborn-scum.choices.feature.options.excretal-stealth.description: >-
  While you hide in dirt, spotting you takes Presence DR16.
classes.gutterborn-scum.choices.feature.options.dodging-death.name: Dodging Death
classes.gutterborn-scum.choices.feature.options.dodging-death.description: >-
  Even odds to outlive any death that leaves a doubt: up in 10 rounds, with d4 HP.
classes.heretical-priest.name: Heretical Priest
classes.heretical-priest.description: >-
  Can use powers in medium armor. Rolls Presence on 3d6 + 2 and Strength on 3d6 − 2.
classes.heretical-priest.choices.feature.name: Class feature
classes.heretical-priest.choices.feature.prompt: Roll or choose what you start with
classes.heretical-priest.choices.feature.options.sacred-shepherds-crook.name: >-
  Sacred Shepherd's Crook
classes.heretical-priest.choices.feature.options.sacred-shepherds-crook.description: >-
  A 2d4 staff. Its damage does not count against humans of no faith.
classes.heretical-priest.choices.feature.options.stolen-mitre.name: Stolen Mitre
classes.heretical-priest.choices.feature.options.stolen-mitre.description: >-
  Defend at DR −2. Outside a fight, stealth is DR8.
classes.heretical-priest.choices.feature.options.list-of-sins.name: List of Sins
classes.heretical-priest.choices.feature.options.list-of-sins.description: >-
  Presence DR10 reveals who is evil. You have +2 to defend against them.
classes.heretical-priest.choices.feature.options.blasphemous-nechrubel-bible.name: >-
  The Blasphemous Nechrubel Bible
classes.heretical-priest.choices.feature.options.blasphemous-nechrubel-bible.description: >-
  Daily, at even odds: a five-minute rest heals the party d4 all day, or you have d3 hallucinations.
classes.heretical-priest.choices.feature.options.stones-of-thel-emas.name: Stones of Thel-Emas
classes.heretical-priest.choices.feature.options.stones-of-thel-emas.description: >-
  Presence DR10 tells truly whether the next room is dangerous. A failure ends it for the day.
classes.heretical-priest.choices.feature.options.crucifix.name: Crucifix
classes.heretical-priest.choices.feature.options.crucifix.description: >-
  Undead, goblins and lesser trolls check morale, with your Presence, or withdraw.
classes.occult-herbmaster.name: Occult Herbmaster
classes.occult-herbmaster.description: >-
  Each day, brews d4 doses of two random decoctions, which keep for 24 hours. Rolls Toughness on 3d6
  + 2 and Strength on 3d6 − 2.
classes.wretched-royalty.name: Wretched Royalty
classes.wretched-royalty.description: Starts with two gifts. Rolls every ability on 3d6.
classes.wretched-royalty.choices.feature.name: Gifts
classes.wretched-royalty.choices.feature.prompt: Roll or choose two gifts
classes.wretched-royalty.choices.feature.options.blade-of-your-ancestors.name: >-
  The Blade of Your Ancestors
classes.wretched-royalty.choices.feature.options.blade-of-your-ancestors.description: >-
  A d6 + 1 sword. Attack and defend at DR −2. After repeated failures, the GM may have it attack you
  or an ally 1 time in 6.
classes.wretched-royalty.choices.feature.options.poltroon.name: Poltroon the Court Jester
classes.wretched-royalty.choices.feature.options.poltroon.description: >-
  Your side has +2 to attack and defend in rounds 1 and 2.
classes.wretched-royalty.choices.feature.options.barbarister.name: Barbarister the Incredible Horse
classes.wretched-royalty.choices.feature.options.barbarister.description: >-
  When willing, makes a Presence test of reasoning DR −2.
classes.wretched-royalty.choices.feature.options.hamfund.name: Hamfund the Squire
classes.wretched-royalty.choices.feature.options.hamfund.description: >-
  Carries Eurekia: 2d6 damage, drawn once a fight. Each swing has a 1 in 6 chance to kill him.
classes.wretched-royalty.choices.feature.options.snake-skin-gift.name: The Snake-Skin Gift
classes.wretched-royalty.choices.feature.options.snake-skin-gift.description: >-
  A d4 dagger. A 1 on its damage die kills the target.
classes.wretched-royalty.choices.feature.options.horn-of-the-schleswig-lords.name: >-
  Horn of the Schleswig Lords
classes.wretched-royalty.choices.feature.options.horn-of-the-schleswig-lords.description: >-
  Daily, Presence DR12 makes someone's next test outside combat succeed.
